package board

import (
	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// DeploymentZones tints each player's zone in their colour.
func DeploymentZones(mission engine.Mission, table *scene.Table) (zones []render.Zone) {
	for _, player := range engine.Players {
		zone := mission.Zone(table, scene.Side(player+1))
		zones = append(zones, render.Zone{Min: zone.Min.Vec2(), Max: zone.Max.Vec2(), Colour: render.Tint(theme.Sides[player], 1)})
	}
	return zones
}
