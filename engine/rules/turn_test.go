package rules_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

// apart has a wall across the whole table, so that nobody reacts.
func apart(blue ...scenario.Trooper) scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(0, 30, 48, 31, 200)},
		Blue:    blue, Orange: []scenario.Trooper{scenario.Rifleman("far", 24, 46, -90)},
	}
}

func TestExampleOrderPoolsOfTwoCombatGroups(t *testing.T) {
	var troopers []scenario.Trooper
	for i := range 12 {
		trooper := scenario.Rifleman(fmt.Sprint("t", i), 2+2*float64(i), 4, 90)
		trooper.Group = 1 + i/8
		troopers = append(troopers, trooper)
	}
	s := apart(troopers...).Start(t)
	for range 4 {
		s.Activate("t8").Idle().Idle()
	}
	s.Refused(engine.NoSuchOrder, s.Order("t9", engine.RegularOrder))
	for range 8 {
		s.Activate("t0").Idle().Idle()
	}
	s.Refused(engine.NoSuchOrder, s.Order("t0", engine.RegularOrder))
}

func TestATacticalOrderIsItsOwnersAlone(t *testing.T) {
	s := apart(scenario.Rifleman("keen", 10, 4, 90, scenario.Having(rules.TacticalAwarenessID)), scenario.Rifleman("other", 14, 4, 90)).Start(t)
	assert.Equal(t,
		[]engine.OrderKind{engine.RegularOrder, engine.RegularOrder, engine.LieutenantOrder, engine.TacticalOrder},
		scenario.Logged[engine.OrdersCounted](s)[0].Orders)
	s.Refused(engine.NoSuchOrder, s.Order("other", engine.TacticalOrder))
	s.Give(s.Order("keen", engine.TacticalOrder)).Idle().Idle()
	s.Refused(engine.NoSuchOrder, s.Order("keen", engine.TacticalOrder))
}

func hothead(name string, x, y float64) scenario.Trooper {
	return scenario.Rifleman(name, x, y, 90, scenario.Having(rules.ImpetuousID))
}

func TestTheImpetuousPhaseComesFirstAndIsFree(t *testing.T) {
	s := apart(hothead("one", 10, 4), hothead("two", 14, 4), scenario.Rifleman("calm", 18, 4, 90)).Start(t)
	require.Equal(t, engine.ImpetuousPhase, s.Open().Turn.Phase)
	s.Refused(engine.ImpetuousFirst, s.Order("calm", engine.RegularOrder))
	s.Refused(engine.NoSuchOrder, s.Order("calm", engine.ImpetuousOrder))

	s.Give(s.Order("one", engine.ImpetuousOrder))
	assert.Equal(t, rules.ImpetuousID, s.Refused(engine.Forbidden, s.Skill(rules.IdleID)).Rule)
	s.Move(scenario.At(10, 8)).Idle()
	s.Refused(engine.NoSuchOrder, s.Order("one", engine.ImpetuousOrder))

	s.Give(engine.Proceed{})
	assert.Equal(t, []engine.Proceeded{{Player: engine.PlayerOne, Unspent: 1}}, scenario.Logged[engine.Proceeded](s))
	assert.Len(t, s.Open().Turn.Orders, 4, "three Regular Orders and the Lieutenant's")
	s.Refused(engine.NoSuchOrder, s.Order("two", engine.ImpetuousOrder))
	s.Refused(engine.OutOfSequence, engine.Proceed{})
}

func TestTheLastImpetuousActivationEndsThePhase(t *testing.T) {
	s := apart(hothead("one", 10, 4)).Start(t)
	s.Give(s.Order("one", engine.ImpetuousOrder)).Move(scenario.At(10, 8)).Idle()
	assert.Equal(t, engine.OrdersPhase, s.Open().Turn.Phase)
}

func rushAt(t *testing.T, table scenario.Table) *scenario.Script {
	t.Helper()
	s := table.Start(t)
	s.Give(s.Order("one", engine.ImpetuousOrder))
	return s.Give(s.Skill(rules.MoveID))
}

func TestAnImpetuousMoveGoesAllTheWayForward(t *testing.T) {
	prone := hothead("one", 10, 4)
	prone.Prone = true
	s := rushAt(t, apart(prone))
	s.Refused(rules.MustStand, engine.TakeRoute{})
	s.Refused(rules.MustStand, s.Route(at(10, 6)))
	s.AsOffered()
	assert.InDelta(t, 8*scene.Inch, s.Figure("one").At.Y(), 0.5)
	assert.False(t, s.Figure("one").Prone)

	s.Give(s.Skill(rules.MoveID))
	s.Refused(rules.MustAdvance, s.Route(at(10, 11)))
	s.Refused(rules.MustAdvance, s.Route(at(12.8, 10.8)))
	s.Give(s.Route(at(10.5, 11.9)))
}

func TestAnImpetuousMoveGoesRoundWhatIsInItsWay(t *testing.T) {
	table := apart(hothead("one", 10, 4))
	table.Scenery = append(table.Scenery, scenario.Block(4, 5, 10.2, 6, 100))
	s := rushAt(t, table)
	s.Refused(rules.MustAdvance, s.Route(at(10, 5-base/2)))
	assert.Greater(t, s.AsOffered().Figure("one").At.Y(), 7*scene.Inch)
}

func TestAnImpetuousTrooperWhoIsWalledInMayStayPut(t *testing.T) {
	rushAt(t, apart(hothead("one", 10, 30-base/2))).Give(engine.TakeRoute{})
}

func TestAnImpetuousTrooperChargesEvenBackwards(t *testing.T) {
	table := apart(hothead("one", 10, 20))
	table.Orange = append(table.Orange, scenario.Rifleman("behind", 10, 16, 90))
	s := rushAt(t, table)
	assert.Equal(t, s.FigureID("behind"), s.Refused(rules.MustCharge, s.Route(at(10, 24))).Figure)
	s.AsOffered()
	assert.InDelta(t, (16+base)*scene.Inch, s.Figure("one").At.Y(), 1)
}

func TestInsideTheEnemysZoneAnImpetuousTrooperMovesFreely(t *testing.T) {
	s := rushAt(t, apart(hothead("one", 4, 38)))
	s.Refused(rules.MustAdvance, s.Route(at(4, 34.5)))
	s.Give(s.Route(at(5, 37)))
}

func TestBreakingPointsMatchTheChart(t *testing.T) {
	for points, want := range map[int]int{400: 100, 350: 88, 300: 75, 250: 63, 200: 50, 150: 38} {
		assert.Equal(t, want, rules.BreakingPoint(points), points)
	}
}

// broken starts Blue with the given points left of a 150-point game.
func broken(t *testing.T, points int) *scenario.Script {
	t.Helper()
	runner, leader := hothead("runner", 10, 3), scenario.Rifleman("leader", 20, 8, 90)
	runner.Cost = points - leader.Cost
	table := apart(runner, leader)
	table.Retreats, table.Orange[0].Cost = true, 150
	table.Agreed = func(setup *engine.Setup) { setup.Points = 150 }
	return table.Start(t)
}

func TestAnArmyAboveAQuarterFightsOn(t *testing.T) {
	assert.Empty(t, broken(t, 39).Open().Turn.Conditions)
}

func TestARetreatingArmyIsLeaderlessAndCannotAttack(t *testing.T) {
	s := broken(t, 38)
	turn := s.Open().Turn
	assert.Equal(t, []engine.RuleID{rules.RetreatID, rules.LossOfLieutenantID, rules.LastTurnID}, turn.Conditions)
	assert.Equal(t, engine.OrdersPhase, turn.Phase, "there is no Impetuous Phase")
	assert.Equal(t, []engine.OrderKind{engine.IrregularOrder, engine.IrregularOrder, engine.LieutenantOrder}, scenario.Logged[engine.OrdersCounted](s)[0].Orders)

	s.Give(s.Order("leader", engine.IrregularOrder)).Idle()
	choice := scenario.Asked[engine.ChooseSkill](s).Choices[0]
	assert.Equal(t, rules.RetreatingID, choice.Offer(rules.BSAttackID).Barred.Rule)
	assert.True(t, choice.Offer(rules.DodgeID).Useful())
}

func TestATrooperWhoLeavesByItsOwnEdgeSurvives(t *testing.T) {
	s := broken(t, 38)
	s.Give(s.Order("runner", engine.IrregularOrder)).Move(scenario.At(10, scenario.Base/2+0.01)).Idle().Pick(engine.Option{ID: rules.Evacuate})
	own := s.View(engine.PlayerOne.Private())
	assert.False(t, own.Fighting(s.ID("runner")))
	assert.Equal(t, 38, rules.VictoryPoints(&own.Situation, engine.PlayerOne))
}
