package board

import (
	"image/color"

	"firelane/engine"
	"firelane/engine/mission"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// DeploymentZones tints each player's zone in their colour, given who has the south edge.
func DeploymentZones(layout *mission.Layout, south engine.Player) []render.Zone {
	return tintedZones(layout, theme.Sides[south], theme.Sides[south.Opponent()])
}

// UnclaimedZones tints both Deployment Zones alike.
func UnclaimedZones(layout *mission.Layout) []render.Zone {
	return tintedZones(layout, theme.Accent, theme.Accent)
}

func tintedZones(layout *mission.Layout, south, north color.RGBA) []render.Zone {
	tinted := func(edge scene.Side, colour color.RGBA) render.Zone {
		zone := layout.Zone(edge)
		return render.Zone{Min: zone.Min.Vec2(), Max: zone.Max.Vec2(), Colour: render.Tint(colour, 1)}
	}
	return []render.Zone{tinted(engine.SouthEdge, south), tinted(engine.NorthEdge, north)}
}
