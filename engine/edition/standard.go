package edition

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/scene"
)

// StandardID names the Standard Game.
const StandardID engine.MissionID = "standard"

// Standard is three rounds, won by whoever has more points still fighting.
func Standard() engine.Mission {
	return engine.Mission{
		ID: StandardID, Name: "Standard Game", Rounds: 3,
		Zone: deploymentZone, Deploy: deployAutomatically, Score: victoryPoints,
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

// deploymentZone runs along the near edge for player one and the far edge for
// player two: 12" deep on a full-size table, 8" on a smaller one.
func deploymentZone(table *scene.Table, player engine.Player) scene.Box {
	width, length := table.Size.Elem()
	depth := 12 * scene.Inch
	if min(width, length) < 47*scene.Inch {
		depth = min(8*scene.Inch, length/3)
	}
	if player == engine.PlayerOne {
		return scene.Box{Max: mgl64.Vec3{width, depth, 0}}
	}
	return scene.Box{Min: mgl64.Vec3{0, length - depth, 0}, Max: mgl64.Vec3{width, length, 0}}
}
