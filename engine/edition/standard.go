package edition

import (
	"firelane/engine"
	"firelane/maps"
	"firelane/scene"
)

// StandardID names the Standard Game.
const StandardID engine.MissionID = "standard"

func n5Missions() []engine.Mission { return []engine.Mission{Standard()} }

// Standard is three rounds, won by whoever has more points still fighting.
func Standard() engine.Mission {
	return engine.Mission{
		ID: StandardID, Name: "Standard Game", Rounds: 3,
		Zone: deploymentZone, Score: victoryPoints,
		Decided: func(s *engine.Situation) bool {
			return len(s.Fighters(engine.PlayerOne)) == 0 || len(s.Fighters(engine.PlayerTwo)) == 0
		},
	}
}

func victoryPoints(s *engine.Situation, player engine.Player) (points int) {
	for _, trooper := range s.Troopers {
		if trooper.Owner == player && !s.Null(trooper.ID) {
			points += s.Entry(trooper.ID).Cost
		}
	}
	return points
}

func deploymentZone(table *scene.Table, edge scene.Side) scene.Box {
	return maps.DeploymentZone(table.Size, edge)
}
