package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

func TestTheRefereeTakesAClimberOffItsWall(t *testing.T) {
	s := hanging(t)
	carryTo(s, "blue", 6, 10)
	assert.Empty(t, states(s, "blue"))
}

func TestTheRefereeStartsAndEndsACloseCombat(t *testing.T) {
	s := suppressed(t, 10)
	carryTo(s, "mark", 24, 10+base)
	assert.Equal(t, []engine.RuleID{rules.EngagedID}, states(s, "gunner"), "which ends its Suppressive Fire")

	s.Give(engine.Correction{Trooper: s.ID("mark"), Enters: rules.ImmobilizedAID})
	assert.False(t, engaged(s, "gunner"))
	s.Give(engine.Correction{Trooper: s.ID("mark"), Leaves: rules.ImmobilizedAID})
	assert.True(t, engaged(s, "gunner"))

	wound(s, "mark", 1)
	assert.False(t, engaged(s, "gunner"))
	wound(s, "mark", 0)
	assert.True(t, engaged(s, "gunner"))

	s.Give(engine.Correction{Trooper: s.ID("gunner"), Enters: rules.SuppressiveFireID})
	assert.Equal(t, []engine.RuleID{rules.EngagedID}, states(s, "gunner"))
	carryTo(s, "mark", 24, 20)
	assert.Empty(t, states(s, "gunner"))
}

func TestTheUnconsciousStayProneUntilTheRefereeRevivesThem(t *testing.T) {
	s := firingRange(t, vita(1))
	wound(s, "mark", 1)
	carryTo(s, "mark", 30, 30)
	assert.True(t, s.Figure("mark").Prone)
	wound(s, "mark", 0)
	assert.False(t, s.Figure("mark").Prone)
}

func TestABoxGoesWhereTheRefereeMovesItsCarrier(t *testing.T) {
	s := boxed(t)
	carryTo(s, "Ada", 30, 10)
	wound(s, "Ada", 2)
	carryTo(s, "Bo", 30, 9)
	box, _ := s.Open().Objective("Centre Box")
	assert.Equal(t, at(30, 10), box.At)
	assert.Empty(t, box.Carrier)
}

func TestTheRefereesMODReachesAnAttackThatTakesNoOther(t *testing.T) {
	s := firingRange(t, armed("grenades")).Activate("gunner")
	s.Give(declared(s.Open().Drafts(s.ID("gunner"), rules.SpeculativeAttackID, "")[0])).React()
	s.Give(engine.Ruling{Matter: engine.RollMatter, Trooper: s.ID("gunner"), MOD: -2})
	assert.Equal(t, []int{10 + 3 - 6 - 2}, values(firstContest(s)))
}

// hanging has Blue hold on to a wall 250 mm high, in sight of Orange.
func hanging(t *testing.T, changes ...change) *scenario.Script {
	t.Helper()
	const height = 250
	table := lone(rifleman("blue", against(11), 10, 0, changes...), scenario.Block(11, 6, 16, 14, height))
	table.Orange[0] = rifleman("orange", 4, 20, 0)
	s := table.Start(t)
	if s.Open().Turn.Phase == engine.ImpetuousPhase {
		s.Give(engine.Proceed{})
	}
	s.Begin("blue", rules.ClimbID)
	s.Give(engine.TakeRoute{Legs: s.Ground().Climb(aloft(against(11), 10, height), 6*scene.Inch)}).React()
	assert.Equal(t, []engine.RuleID{rules.HoldingOnID}, states(s, "blue"))
	return s
}

// boxed has Ada carry a Supply Box, with Bo at her back.
func boxed(t *testing.T) *scenario.Script {
	t.Helper()
	s := unwatched(t, "supplies", operative("Ada", 24, 24-base), operative("Bo", 24, 24-2*base)).Start(t)
	return s.Activate("Ada").Idle().Give(s.Use(rules.PickUpBoxID, "Centre Box"))
}
