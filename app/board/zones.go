package board

import (
	"image/color"

	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// DeploymentZones tints each player's zone in their colour, given who has the south edge.
func DeploymentZones(mission engine.Mission, table *scene.Table, south engine.Player) []render.Zone {
	return tintedZones(mission, table, theme.Sides[south], theme.Sides[south.Opponent()])
}

// UnclaimedZones tints both Deployment Zones alike.
func UnclaimedZones(mission engine.Mission, table *scene.Table) []render.Zone {
	return tintedZones(mission, table, theme.Accent, theme.Accent)
}

func tintedZones(mission engine.Mission, table *scene.Table, south, north color.RGBA) []render.Zone {
	tinted := func(edge scene.Side, colour color.RGBA) render.Zone {
		zone := mission.Zone(table, edge)
		return render.Zone{Min: zone.Min.Vec2(), Max: zone.Max.Vec2(), Colour: render.Tint(colour, 1)}
	}
	return []render.Zone{tinted(engine.SouthEdge, south), tinted(engine.NorthEdge, north)}
}
