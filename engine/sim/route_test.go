package sim

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

func TestSampledRoutesAreLegalAndGoPlaces(t *testing.T) {
	table := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(11, 6, 16, 14, 70)},
		Blue:    []scenario.Trooper{scenario.Rifleman("blue", 11-scenario.Base/2, 10, 0)},
		Orange:  []scenario.Trooper{scenario.Rifleman("orange", 9, 13, 0)},
	}
	for skill, wanted := range map[engine.RuleID]func(*scenario.Script) bool{
		rules.MoveID:  func(s *scenario.Script) bool { return s.Trooper("blue").Marked(rules.EngagedID) },
		rules.JumpID:  func(s *scenario.Script) bool { return len(scenario.Logged[engine.Moved](s)) > 0 },
		rules.ClimbID: func(s *scenario.Script) bool { return s.Figure("blue").At.Z() >= 70 },
	} {
		random, happened := rand.New(rand.NewPCG(1, 0)), false
		for range 6 {
			s := table.Start(t).Begin("blue", skill)
			s.Give(player{View: s.Open(), random: random}.route(scenario.Asked[engine.ChooseRoute](s)))
			happened = happened || wanted(s)
		}
		assert.True(t, happened, skill)
	}
}
