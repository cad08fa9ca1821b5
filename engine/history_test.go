package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

func undo(t *testing.T, s *scenario.Script) (noted bool) {
	t.Helper()
	noted, err := s.Undo()
	require.NoError(t, err)
	return noted
}

func TestUndoTakesBackOneAnswerAtATime(t *testing.T) {
	s := street().Start(t)
	start := s.Open()
	s.Activate("blue").Move(at(24, 11)).React().Idle().Activate("blue")
	for range 6 {
		assert.False(t, undo(t, s))
	}
	assert.Equal(t, start.State, s.Open().State)
	assert.Equal(t, start.Log, s.Open().Log)
	_, err := s.Undo()
	assert.ErrorIs(t, err, engine.ErrNothingToUndo)
}

func TestUndoPastARollStaysInTheLog(t *testing.T) {
	s := street().Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("watcher", 3)).Dice(1, 19, 20).Dice(20)
	assert.True(t, undo(t, s))
	assert.Zero(t, s.Trooper("watcher").Wounds)
	log := s.Open().Log
	assert.IsType(t, engine.Undone{}, log[len(log)-1])
	assert.True(t, undo(t, s))
	for s.CanUndo() {
		assert.False(t, undo(t, s))
	}
	undone := scenario.Logged[engine.Undone](s)
	require.Len(t, undone, 2)
	assert.IsType(t, engine.Saved{}, undone[0].Entry.Event)
	assert.IsType(t, engine.Rolled{}, undone[1].Entry.Event)
}

func TestUndoPastAMeasurementOrARevealStaysInTheLog(t *testing.T) {
	table := street()
	table.Strict = true
	s := table.Start(t)
	s.Activate("blue")
	assert.False(t, undo(t, s))
	s.Activate("blue").Give(s.Skill(rules.MoveID))
	assert.True(t, undo(t, s))

	s = street().Start(t)
	s.Give(s.Order("leader", engine.LieutenantOrder))
	assert.True(t, undo(t, s))
	s.Give(engine.EndTurn{})
	assert.True(t, undo(t, s), "the enemy's Orders show whether its Lieutenant stands")
}

func TestAForkIsIndependent(t *testing.T) {
	s := street().Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("watcher", 3)).Dice(1, 19, 20)
	fork := *s.Game
	s.Dice(20)
	require.NoError(t, fork.Answer(engine.Dice{Faces: []dice.Face{1}}))
	assert.Equal(t, 1, s.Trooper("watcher").Wounds)
	assert.Zero(t, fork.View(engine.Public).Trooper(s.ID("watcher")).Wounds)
}

// resumeWithout takes a game up under an edition from which a rule has gone.
func resumeWithout(t *testing.T, s *scenario.Script, rule engine.RuleID) {
	t.Helper()
	changed := *s.Open().Edition
	changed.Rules = slices.DeleteFunc(slices.Clone(changed.Rules), func(r engine.Rule) bool { return r.ID == rule })
	resumed, err := engine.Resume(&changed, s.Open().Table, s.Record())
	require.NoError(t, err)
	s.Game = resumed
}

func TestFinishedOrdersOutliveAChangeOfRules(t *testing.T) {
	s := street().Start(t)
	s.Activate("blue").Move(at(24, 11)).React().Fire(s.Shot("watcher", 3)).Dice(1, 19, 20).Dice(20)
	before := s.Open()
	resumeWithout(t, s, rules.MoveID)
	assert.Equal(t, before.State, s.Open().State)
	assert.Equal(t, before.Log, s.Open().Log)
}

func TestAnUnfinishedOrderThatNoLongerRunsRestartsWithItsDice(t *testing.T) {
	s := street().Start(t)
	s.Activate("blue").Move(at(24, 11)).React().Fire(s.Shot("watcher", 3)).Dice(1, 19, 20)
	resumeWithout(t, s, rules.MoveID)
	assert.Len(t, scenario.Logged[engine.Restarted](s), 1)
	assert.Equal(t, at(24, 10), s.Figure("blue").At)

	s.Activate("blue").Idle().React(s.Dodges("watcher")).Fire(s.Shot("watcher", 3))
	require.NoError(t, s.Roll(func(int) int { return 6 }))
	attempts := scenario.Logged[engine.Rolled](s)[0].Attempts
	assert.Equal(t, []dice.Face{1, 19, 20, 7}, slices.Concat(attempts[0].Faces, attempts[1].Faces))
}
