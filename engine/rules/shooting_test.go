package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/los"
	"firelane/scene"
)

// corner has Blue against a tall wall whose end is at x = 24, out of Orange's sight.
func corner() scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(14, 10+scenario.Base/2, 24, 11, 100)},
		Blue:    []scenario.Trooper{rifleman("blue", 22.5, 10, 180)},
		Orange:  []scenario.Trooper{rifleman("orange", 24, 24, -90)},
	}
}

func TestExamplePeekAndReturn(t *testing.T) {
	s := corner().Start(t)
	s.Activate("blue").Move(at(23.9, 10), at(22.5, 10)).React(s.Shoots("orange"))
	s.Give(s.Attack("combi-rifle", 1.4, s.Shot("orange", 3)))

	contest := scenario.Asked[engine.RollDice](s).Contests[0]
	assert.Equal(t, []int{12, 15}, values(contest), "only the one who peeks has cover")
	s.Dice(10, 1, 2, 3).Dice(20)
	assert.True(t, s.Trooper("blue").Marked(rules.UnconsciousID))
	assert.Equal(t, at(22.5, 10), s.Figure("blue").At, "a move is completed whatever happens on the way")
}

func TestAShotFromAPointWithNoLoFBecomesIdle(t *testing.T) {
	s := corner().Start(t)
	s.Activate("blue").Move(at(23.9, 10), at(22.5, 10)).React(s.Shoots("orange")).Fire(s.Shot("orange", 3))

	wasted := scenario.Logged[engine.Wasted](s)
	require.Len(t, wasted, 1)
	assert.True(t, wasted[0].Idle)
	assert.Equal(t, engine.NoLoF, wasted[0].Reason.Cause)
	assert.Equal(t, []int{12}, values(scenario.Asked[engine.RollDice](s).Contests[0]), "the ARO is now a Normal Roll")
}

func TestOnlyTheDiceWithoutLoFAreLost(t *testing.T) {
	table := corner()
	table.Orange = append(table.Orange, rifleman("hidden", 4, 20, 90))
	s := table.Start(t)
	s.Activate("blue").Move(at(23.9, 10)).React()
	s.Give(s.Attack("combi-rifle", 1.4, s.Shot("hidden", 1), s.Shot("orange", 2)))
	assert.False(t, scenario.Logged[engine.Wasted](s)[0].Idle)
	assert.Equal(t, 2, scenario.Asked[engine.RollDice](s).Count)
}

func TestAnAROIsTakenAtTheBestPointOfBothMoves(t *testing.T) {
	s := corner().Start(t)
	s.Activate("blue").Move(at(23.9, 10)).React(s.Shoots("orange")).Move(at(27, 10))
	attack := scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0].Attack
	assert.Equal(t, los.NoCover, attack.Cover)
	assert.Greater(t, attack.At.At.X(), 24*scene.Inch)
}

func TestAnAROMayNameItsPoint(t *testing.T) {
	s := corner().Start(t)
	s.Activate("blue").Move(at(26, 10))
	shot := s.Shoots("orange")
	shot.Shots[0].At = new(9 * scene.Inch)
	s.Refused(engine.OffRoute, engine.React{Declarations: []engine.Declaration{shot}})
	shot.Shots[0].At = new(1.4 * scene.Inch)
	s.React(shot).Idle()
	assert.Equal(t, los.PartialCover, scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0].Attack.Cover)
}

func TestTheWholeBurstMustBeShared(t *testing.T) {
	s := duel().Start(t)
	s.Activate("blue").Idle()
	greedy := s.Shoots("orange")
	greedy.Shots[0].Dice = 3
	s.Refused(engine.WrongBurst, engine.React{Declarations: []engine.Declaration{greedy}})
	s.React()
	s.Refused(engine.WrongBurst, s.Attack("combi-rifle", 0, s.Shot("orange", 2)))
	s.Refused(engine.WrongBurst, s.Attack("combi-rifle", 0, s.Shot("orange", 4), s.Shot("orange leader", -1)))
	s.Refused(engine.WrongBurst, s.Attack("combi-rifle", 0, s.Shot("orange", 2), s.Shot("orange", 1)))
	s.Refused(engine.NotAnEnemy, s.Attack("combi-rifle", 0, s.Shot("blue leader", 3)))
	s.Refused(engine.NoSuchWeapon, s.Attack("spitfire", 0, s.Shot("orange", 4)))
	s.Refused(engine.OffRoute, s.Attack("combi-rifle", 1, s.Shot("orange", 3)))
}

func TestRangeIsMeasuredOnlyAtResolution(t *testing.T) {
	s := scenario.Table{Strict: true, Blue: []scenario.Trooper{rifleman("blue", 24, 4, 90)}, Orange: []scenario.Trooper{rifleman("orange", 24, 30, -90)}}.Start(t)
	s.Activate("blue").Idle().React(s.Shoots("orange"))
	pistol := s.Attack("pistol", 0, s.Shot("orange", 2))

	contests, wasted := s.Open().Forecast(pistol.Declarations...)
	assert.Empty(t, wasted)
	assert.Equal(t, []int{12, 12}, values(contests[0]))
	assert.Nil(t, contests[0].Attempts[0].Attack.Distance)

	s.Give(pistol)
	assert.Equal(t, engine.OutOfRange, scenario.Logged[engine.Wasted](s)[0].Reason.Cause)
	assert.Equal(t, []int{9}, values(scenario.Asked[engine.RollDice](s).Contests[0]))
}

func TestOnlyAMovingTrooperShootsBehindItself(t *testing.T) {
	table := duel()
	table.Blue[0].Facing = -90
	s := table.Start(t)
	s.Activate("blue").Idle().React()
	offers := scenario.Asked[engine.ChooseSkill](s).Choices[0].Offers
	assert.Contains(t, offers, engine.Offer{Skill: rules.BSAttackID, Futile: &engine.Refusal{Cause: engine.NoLoF, Trooper: s.ID("blue")}})
	s.Fire(s.Shot("orange", 3))
	assert.True(t, scenario.Logged[engine.Wasted](s)[0].Idle)

	s.Activate("blue").Move().React().Fire(s.Shot("orange", 3))
	assert.Equal(t, 3, scenario.Asked[engine.RollDice](s).Count)
}

func TestTheLikelyAttackAnswersTheShooterFromWhereItHasLoF(t *testing.T) {
	table := corner()
	table.Orange = append(table.Orange, rifleman("bystander", 30, 20, -90))
	s := table.Start(t)
	s.Activate("blue").Move(at(23.9, 10), at(22.5, 10)).React(s.Shoots("orange"))
	attack, ok := rules.LikelyAttack(&s.Open().Situation, scenario.Asked[engine.ChooseSkill](s).Choices[0], rules.BSAttackID)
	require.True(t, ok)
	assert.Equal(t, []engine.Shot{s.Shot("orange", 3)}, attack.Shots)
	s.Give(engine.Declare{Declarations: []engine.Declaration{attack}})
	assert.Empty(t, scenario.Logged[engine.Wasted](s))
}
