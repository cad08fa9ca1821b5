package rules_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
	"firelane/scene/walk"
)

// alone has nobody who could react to Blue.
func alone(changes ...func(*army.Profile)) scenario.Table {
	return scenario.Table{
		Blue:   []scenario.Trooper{rifleman("blue", 10, 10, 0, changes...), rifleman("friend", 10, 12, 0)},
		Orange: []scenario.Trooper{rifleman("orange", 46, 46, 45)},
	}
}

func TestEachMoveHasItsOwnValue(t *testing.T) {
	s := alone(func(p *army.Profile) { p.MOV = [2]army.Inches{6, 2} }).Start(t)
	s.Activate("blue").Give(s.Skill(rules.MoveID))
	s.Refused(engine.TooFar, s.Route(at(16.01, 10)))
	s.Give(s.Route(at(16, 10))).Give(s.Skill(rules.MoveID))
	s.Refused(engine.TooFar, s.Route(at(17, 10), at(17, 11.01)))
	s.Give(s.Route(at(17, 10), at(17, 11)))
	assert.Equal(t, scene.Pose{At: at(17, 11), Facing: 90}, s.Figure("blue").Pose)
}

func TestARouteGoesRoundWhatIsInTheWay(t *testing.T) {
	table := alone()
	table.Scenery = []scene.Piece{scenario.Block(11, 9, 11.5, 11, 60)}
	table.Orange = append(table.Orange, rifleman("enemy", 8, 10, 180))
	s := table.Start(t)
	s.Activate("blue").Give(s.Skill(rules.MoveID))
	assert.Equal(t, walk.Scenery, s.Refused(engine.Obstructed, s.Route(at(13, 10))).Obstruction.Kind)
	assert.Equal(t, walk.Enemy, s.Refused(engine.Obstructed, s.Route(at(6.5, 10))).Obstruction.Kind)
	assert.Equal(t, walk.Occupied, s.Refused(engine.Obstructed, s.Route(at(10, 12.5))).Obstruction.Kind)
	s.Refused(engine.BadRoute, engine.TakeRoute{Legs: []scene.Leg{{Pose: scene.Pose{At: at(math.NaN(), 10)}, Mode: scene.Walk}}})
	s.Give(s.Route(at(10, 13.5)))
}

func TestProne(t *testing.T) {
	leg := func(x float64, prone bool) scene.Leg {
		return scene.Leg{Pose: scene.Pose{At: at(x, 10), Prone: prone}, Mode: scene.Walk}
	}
	route := func(legs ...scene.Leg) engine.TakeRoute { return engine.TakeRoute{Legs: legs} }
	s := alone().Start(t)
	s.Activate("blue").Give(s.Skill(rules.MoveID))
	s.Refused(engine.TooFar, route(leg(13, true)))
	s.Refused(engine.StanceMidway, route(leg(11, false), leg(12, true)))
	s.Refused(engine.StanceMidway, route(leg(11, true), leg(11, false)))
	s.Give(route(leg(14, false), leg(14, true)))
	assert.True(t, s.Figure("blue").Prone)

	s.Give(s.Skill(rules.MoveID))
	s.Refused(engine.TooFar, route(leg(17, true), leg(17, false)))
	s.Give(route(leg(18, false)))
	assert.False(t, s.Figure("blue").Prone)

	s = alone(func(p *army.Profile) { p.Type = army.TAG }).Start(t)
	s.Activate("blue").Give(s.Skill(rules.MoveID))
	s.Refused(engine.CannotLieDown, route(leg(10, true)))
}

func TestExampleDodgeAgainstABurst(t *testing.T) {
	s := duel().Start(t)
	s.Activate("blue").Move(at(24, 11)).React(s.Dodges("orange")).Fire(s.Shot("orange", 3))
	assert.Equal(t, []int{10, 15}, values(scenario.Asked[engine.RollDice](s).Contests[0]))
	s.Dice(8, 3, 7, 18)

	assert.Equal(t, engine.PlayerTwo, s.Open().Prompt.Player)
	s.Refused(engine.TooFar, s.Route(at(26.1, 22)))
	s.Give(s.Route(at(26, 22)))
	assert.Equal(t, at(26, 22), s.Figure("orange").At)
	scenario.Asked[engine.ChooseOrder](s)
}

func TestATiedDodgeIsNotHitAndDoesNotMove(t *testing.T) {
	s := duel().Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange")).Fire(s.Shot("orange", 3)).Dice(7, 3, 7, 18)
	scenario.Asked[engine.ChooseOrder](s)
	assert.Empty(t, scenario.Logged[engine.Saved](s))
}

func TestDodgingAnUnseenEnemyIsHarder(t *testing.T) {
	s := scenario.Table{Blue: []scenario.Trooper{rifleman("blue", 24, 16, 90)}, Orange: []scenario.Trooper{rifleman("orange", 24, 22, 90)}}.Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange")).Idle()
	assert.Equal(t, []int{7}, values(scenario.Asked[engine.RollDice](s).Contests[0]))
}

func TestOneDodgeDieFacesEveryAttacker(t *testing.T) {
	s := firefight(2).Start(t)
	s.Activate("active").Idle().React(s.Shoots("far"), s.Shoots("near")).Give(s.Skill(rules.DodgeID))
	assert.Len(t, scenario.Asked[engine.RollDice](s).Contests, 2)
	s.Dice(3, 9, 6)
	saves := scenario.Asked[engine.RollDice](s).Saves
	assert.Len(t, saves, 1)
	assert.Equal(t, s.ID("near"), saves[0].Attacker)
	s.Dice(1).Guts(rules.RollGuts).Dice(1)
	scenario.Asked[engine.ChooseOrder](s)
}

func TestTheActiveTrooperDodgesFirst(t *testing.T) {
	s := duel().Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange")).Give(s.Skill(rules.DodgeID)).Dice(1, 2)
	assert.Equal(t, s.FigureID("blue"), scenario.Asked[engine.ChooseRoute](s).Figure)
	s.Give(s.Route())
	assert.Equal(t, s.FigureID("orange"), scenario.Asked[engine.ChooseRoute](s).Figure)
}
