package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

// standoff has two riflemen face each other, with or without a wall between them.
func standoff(t *testing.T, walled bool) *scenario.Script {
	t.Helper()
	table := scenario.Table{
		Blue:   []scenario.Trooper{scenario.Rifleman("blue", 10, 10, 90)},
		Orange: []scenario.Trooper{scenario.Rifleman("orange", 10, 24, -90)},
	}
	if walled {
		table.Scenery = []scene.Piece{scenario.Block(0, 16, 48, 17, 100)}
	}
	return table.Start(t)
}

func lof(s *scenario.Script, granted bool) engine.Ruling {
	return engine.Ruling{Matter: engine.LoFMatter, Trooper: s.ID("blue"), Other: s.ID("orange"), Granted: granted}
}

func TestGrantedLoFGivesTheAROThatWasSkippedAndLastsOneOrder(t *testing.T) {
	s := standoff(t, true)
	s.Activate("blue").Idle()
	scenario.Asked[engine.ChooseSkill](s)
	s.Give(lof(s, true))
	assert.Equal(t, []string{"orange"}, s.Reactors())
	s.React().Fire(s.Shot("orange", 3)).Dice(20, 20, 20)
	assert.Len(t, scenario.Logged[engine.Rolled](s), 1)

	s.Give(s.Order("blue", engine.LieutenantOrder)).Idle()
	scenario.Asked[engine.ChooseSkill](s)
}

func TestDeniedLoFWastesBothShots(t *testing.T) {
	s := standoff(t, false)
	s.Activate("blue").Idle().React(s.Shoots("orange")).Fire(s.Shot("orange", 3)).Give(lof(s, false))
	scenario.Asked[engine.ChooseOrder](s)
	assert.Len(t, scenario.Logged[engine.Wasted](s), 2)
}

func TestRulingsReachTheRollThatIsWaiting(t *testing.T) {
	s := standoff(t, false)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3))
	s.Give(engine.Ruling{Matter: engine.CoverMatter, Trooper: s.ID("orange"), Other: s.ID("blue"), Granted: true})
	s.Give(engine.Ruling{Matter: engine.RollMatter, Trooper: s.ID("blue"), MOD: -6})
	s.Give(engine.Ruling{Matter: engine.RollMatter, Trooper: s.ID("blue"), MOD: -2})
	assert.ElementsMatch(t,
		[]dice.Modifier{{Source: rules.RefereeID, Value: -2}, {Source: rules.RangeID, Value: 3}, {Source: rules.PartialCoverID, Value: -3}},
		scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0].Check.Modifiers)

	s.Dice(1, 20, 20).Give(engine.Ruling{Matter: engine.SaveMatter, Trooper: s.ID("orange"), MOD: 1})
	assert.Equal(t, 1+7+3+1, scenario.Asked[engine.RollDice](s).Saves[0].Check.Value())
}

func TestARulingThatIsUndoneStaysInTheLog(t *testing.T) {
	s := standoff(t, true)
	s.Activate("blue").Move(scenario.At(10, 12)).Give(lof(s, true))
	noted, err := s.Undo()
	require.NoError(t, err)
	assert.True(t, noted)
	assert.Equal(t, []engine.Undone{{Entry: engine.Entry{Event: engine.Ruled{Ruling: lof(s, true)}}}}, scenario.Logged[engine.Undone](s))
	scenario.Asked[engine.ChooseSkill](s)
}

func TestTheRefereeIsRefusedAtTheWrongTimeOrPlace(t *testing.T) {
	s := standoff(t, true)
	blue := s.ID("blue")
	s.Refused(engine.OnlyInAnOrder, lof(s, true))
	s.Refused(engine.Obstructed, engine.Correction{Trooper: blue, Pose: &scene.Pose{At: scenario.At(10, 16.5)}})
	s.Refused(engine.BadRuling, engine.Correction{Trooper: blue, Enters: rules.LieutenantID})
	s.Refused(engine.BadRuling, engine.Correction{Trooper: blue})
	s.Refused(engine.NoSuchOrder, engine.Correction{Trooper: blue, Loses: engine.LieutenantOrder})
	s.Activate("blue")
	s.Refused(engine.OnlyBetweenOrders, engine.Correction{Trooper: blue, Wounds: new(1)})
	s.Refused(engine.BadRuling, engine.Ruling{Matter: engine.RollMatter, Trooper: blue, MOD: 13})
}

func TestTheRefereeCanKillATrooperAndBringItBack(t *testing.T) {
	s := standoff(t, true)
	orange, pose := s.ID("orange"), &scene.Pose{At: scenario.At(20, 30)}
	s.Give(engine.Correction{Trooper: orange, Wounds: new(2)})
	assert.True(t, s.Trooper("orange").Marked(rules.DeadID))
	s.Refused(engine.CannotAct, engine.Correction{Trooper: orange, Pose: pose})

	s.Give(engine.Correction{Trooper: orange, Wounds: new(1)}).Give(engine.Correction{Trooper: orange, Wounds: new(0)})
	s.Give(engine.Correction{Trooper: orange, Pose: pose})
	assert.True(t, s.Open().Fighting(orange))
	assert.Equal(t, *pose, s.Figure("orange").Pose)
	assert.Len(t, scenario.Logged[engine.Corrected](s), 4)
}

func TestThePastIsReadFromHistoryAndKeepsItsSecrets(t *testing.T) {
	s := standoff(t, true)
	s.Activate("blue").Move(scenario.At(10, 12)).Idle()
	s.Give(s.Order("blue", engine.LieutenantOrder)).Move(scenario.At(12, 12)).Idle()

	stops := s.Stops(engine.Public)
	then := s.Past(engine.Public, stops[len(stops)-2])
	figure, _ := then.FigureOf(s.ID("blue"))
	assert.Equal(t, scenario.At(10, 12), figure.At)
	assert.False(t, then.Trooper(s.ID("blue")).Marked(rules.LieutenantID))
	assert.Zero(t, then.Entry(s.ID("blue")).Cost)
	assert.Equal(t, s.Open().Log[:len(then.Log)], then.Log)
	assert.Equal(t, s.Open().State, s.Past(engine.Public, stops[len(stops)-1]).State)
}
