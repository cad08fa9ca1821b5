package scenario

import (
	"testing"

	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/mission"
)

// Playing agrees on a shipped mission. In it, no army is too small to go on.
func Playing(t *testing.T, name string) func(*engine.Setup) {
	t.Helper()
	shipped, err := mission.Find(name)
	require.NoError(t, err)
	file := *shipped
	file.LastTurn = mission.LastTurn{}
	return func(setup *engine.Setup) { setup.Mission = &file }
}

// Use is the answer by which the active trooper uses a skill on an objective.
func (s *Script) Use(skill engine.RuleID, objective engine.ObjectiveID) engine.Declare {
	return engine.Declare{Declarations: []engine.Declaration{{Trooper: s.active(), Skill: skill, Objective: objective}}}
}

// PlayOut ends turns until the game asks for something else.
func (s *Script) PlayOut() *Script {
	s.t.Helper()
	for s.Open().Prompt.Question == (engine.ChooseOrder{}) {
		s.EndTurn()
	}
	return s
}
