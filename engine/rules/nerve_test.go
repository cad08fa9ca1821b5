package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

// winged has "orange" hit in the open, and unharmed.
func winged(t *testing.T, orange scenario.Trooper, blues ...scenario.Trooper) *scenario.Script {
	t.Helper()
	s := scenario.Table{Blue: append(squad(rifleman("blue", 24, 10, 90)), blues...), Orange: squad(orange), Without: []engine.RuleID{rules.AlertID}}.Start(t)
	return s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 20, 20).Dice(1)
}

func TestCouragePassesOrFailsAtWill(t *testing.T) {
	brave := rifleman("orange", 24, 24, -90, skilled(rules.CourageID))
	scenario.Asked[engine.ChooseOrder](winged(t, brave).Guts(rules.StandFirm))
	assert.True(t, winged(t, brave).Guts(rules.Withdraw).AsOffered().Figure("orange").Prone)
}

func TestAReligiousTroopMustRollToGiveGround(t *testing.T) {
	zealot := rifleman("orange", 24, 24, -90, skilled(rules.ReligiousTroopID), skilled(rules.CourageID))
	scenario.Asked[engine.ChooseOrder](winged(t, zealot).Guts(rules.StandFirm))
	scenario.Asked[engine.ChooseOrder](winged(t, zealot).Guts(rules.Withdraw).Dice(13))
	assert.True(t, winged(t, zealot).Guts(rules.Withdraw).Dice(11).AsOffered().Figure("orange").Prone)
}

func TestJournalistsSwayAGutsRollOnceASide(t *testing.T) {
	press := skilled(rules.JournalistID)
	needs := func(s *scenario.Script) []int { return values(firstContest(s.Guts(rules.RollGuts))) }
	assert.Equal(t, []int{15}, needs(winged(t, rifleman("orange", 24, 24, -90, press), rifleman("far", 40, 24, 0, press))))
	assert.Equal(t, []int{9}, needs(winged(t, rifleman("orange", 24, 24, -90), rifleman("a", 28, 24, 0, press), rifleman("b", 20, 24, 0, press))))
}

func TestTheSteadfastFightOnInARetreat(t *testing.T) {
	table := apart(rifleman("brave", 6, 8, 90, skilled(rules.CourageID)), rifleman("zealot", 10, 1, 90, skilled(rules.ReligiousTroopID)),
		rifleman("veteran", 14, 8, 90, skilled(rules.WarhorseID)), rifleman("plain", 18, 8, 90))
	table.Retreats = true
	s := table.Start(t)
	for name, retreats := range map[string]bool{"brave": false, "zealot": false, "veteran": false, "plain": true} {
		assert.Equal(t, retreats, s.Trooper(name).Marked(rules.RetreatingID), name)
	}
	var kinds []engine.OrderKind
	for _, token := range s.Open().Turn.Orders[:4] {
		kinds = append(kinds, token.Kind)
	}
	assert.Equal(t, []engine.OrderKind{engine.IrregularOrder, engine.IrregularOrder, engine.RegularOrder, engine.IrregularOrder}, kinds)
	scenario.Asked[engine.ChooseOrder](s.Give(s.Order("zealot", engine.IrregularOrder)).Move(at(10, base/2+0.1)).Idle())
}

func TestAWarhorseIgnoresIsolationAndABSAttackPenalty(t *testing.T) {
	s := parapet(outfit{shooting("-3")}, outfit{skilled(rules.WarhorseID)}, 12).Start(t)
	s.Give(engine.Correction{Trooper: s.ID("orange"), Enters: rules.IsolatedID})
	assert.False(t, s.Trooper("orange").Marked(rules.IsolatedID))
	s.Activate("blue").Idle().React(s.Shoots("orange")).Fire(s.Shot("orange", 3))
	assert.Equal(t, []int{15, 12}, values(firstContest(s)))
}

func TestFrenzyTakesHoldInTheStatesPhaseAfterAWound(t *testing.T) {
	s := parapet(outfit{skilled(rules.FrenzyID)}, outfit{vita(3)}, 12).Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 20, 20).Dice(1)
	assert.False(t, s.Trooper("blue").Marked(rules.BloodedID))
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 20, 20).Dice(20)
	assert.False(t, s.Open().Uses(s.ID("blue"), rules.ImpetuousID))
	s.Give(engine.EndTurn{})
	assert.True(t, s.Open().Uses(s.ID("blue"), rules.LimitedCoverID))
	assert.Equal(t, engine.ImpetuousPhase, s.Give(engine.EndTurn{}).Open().Turn.Phase)
}
