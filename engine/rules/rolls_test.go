package rules_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

var at, rifleman = scenario.At, scenario.Rifleman

func withBS(bs int) func(*army.Profile) { return func(p *army.Profile) { p.BS = bs } }

func mimetic(mod int) func(*army.Profile) {
	return scenario.Having(rules.MimetismID, strconv.Itoa(mod))
}

func values(c engine.Contest) (values []int) {
	for _, a := range c.Attempts {
		values = append(values, a.Check.Value())
	}
	return values
}

func outcomes(c engine.Contest) (outcomes [][]dice.Outcome) {
	for _, a := range c.Attempts {
		outcomes = append(outcomes, a.Outcomes)
	}
	return outcomes
}

// firefight is the table of the rulebook's Face to Face examples: a BS 12
// trooper against BS 11 enemies at 15" and about 9", everyone behind a low wall.
func firefight(enemies int) scenario.Table {
	wall := func(x, y float64) scene.Piece { return scenario.Block(x-1, y, x+1, y+0.2, 20) }
	return scenario.Table{
		Scenery: []scene.Piece{wall(24, 10+scenario.Base/2), wall(24, 25+scenario.Base/2-0.2), wall(29, 18.5-scenario.Base/2-0.2)},
		Blue:    []scenario.Trooper{rifleman("active", 24, 10, 90)},
		Orange: []scenario.Trooper{
			rifleman("far", 24, 25+scenario.Base, -90, withBS(11)),
			rifleman("near", 29, 18.5, -90, withBS(11)),
		}[:enemies],
	}
}

func TestExampleFaceToFaceOneAgainstOne(t *testing.T) {
	s := firefight(1).Start(t)
	s.Activate("active").Idle().React(s.Shoots("far")).Fire(s.Shot("far", 3))

	contests := scenario.Asked[engine.RollDice](s).Contests
	require.Len(t, contests, 1)
	assert.Equal(t, []int{11, 12}, values(contests[0]))
	for _, a := range contests[0].Attempts {
		assert.InDelta(t, 15*scene.Inch, *a.Attack.Distance, 0.01)
		assert.Equal(t, []dice.Modifier{{Source: rules.RangeID, Value: 3}, {Source: rules.PartialCoverID, Value: -3}}, a.Check.Modifiers)
	}

	s.Dice(7, 2, 5, 6)
	assert.Equal(t, [][]dice.Outcome{{dice.Success}, {dice.Cancelled, dice.Cancelled, dice.Cancelled}}, outcomes(scenario.Logged[engine.Rolled](s)[0].Contest))
	saves := scenario.Asked[engine.RollDice](s).Saves
	require.Len(t, saves, 1)
	assert.Equal(t, s.ID("active"), saves[0].Trooper)
	assert.Equal(t, 1, saves[0].Dice)
	assert.Equal(t, 1+7+3, saves[0].Check.Value())
}

func TestExampleFaceToFaceAndNormalRoll(t *testing.T) {
	s := firefight(2).Start(t)
	s.Activate("active").Idle().React(s.Shoots("far"), s.Shoots("near")).Fire(s.Shot("far", 3)).Dice(11, 14, 12, 3, 9)

	rolled := scenario.Logged[engine.Rolled](s)
	require.Len(t, rolled, 2)
	assert.Equal(t, []int{11, 12}, values(rolled[0].Contest))
	assert.Equal(t, [][]dice.Outcome{{dice.Cancelled}, {dice.Cancelled, dice.Cancelled, dice.Cancelled}}, outcomes(rolled[0].Contest))
	assert.Equal(t, []int{11}, values(rolled[1].Contest))
	assert.Equal(t, [][]dice.Outcome{{dice.Failure}}, outcomes(rolled[1].Contest))
	scenario.Asked[engine.ChooseOrder](s)
	assert.Empty(t, scenario.Logged[engine.Saved](s))
}

func TestExampleTwoFaceToFaceRolls(t *testing.T) {
	s := firefight(2).Start(t)
	s.Activate("active").Idle().React(s.Shoots("far"), s.Shoots("near"))
	s.Fire(s.Shot("far", 2), s.Shot("near", 1)).Dice(5, 11, 4, 9, 11)

	rolled := scenario.Logged[engine.Rolled](s)
	require.Len(t, rolled, 2)
	assert.Equal(t, [][]dice.Outcome{{dice.Cancelled}, {dice.Cancelled, dice.Success}}, outcomes(rolled[0].Contest))
	assert.Equal(t, [][]dice.Outcome{{dice.Critical}, {dice.Cancelled}}, outcomes(rolled[1].Contest))

	assert.Equal(t, []string{"active 2x11", "far 1x11"}, saving(s), "a Critical forces a second save")
}

func TestExampleMaximumModifier(t *testing.T) {
	s := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(23, 40-scenario.Base/2-0.2, 25, 40-scenario.Base/2, 20)},
		Blue:    []scenario.Trooper{rifleman("shooter", 24, 4, 90, withBS(13))},
		Orange:  []scenario.Trooper{rifleman("target", 24, 40, -90, mimetic(-6))},
	}.Start(t)
	s.Activate("shooter").Idle().React().Fire(s.Shot("target", 3))
	check := scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0].Check
	assert.Len(t, check.Modifiers, 3)
	assert.Equal(t, 1, check.Value())
}

func TestASuccessValueBelowOneRollsNothing(t *testing.T) {
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("shooter", 24, 4, 90)},
		Orange: []scenario.Trooper{rifleman("target", 24, 40, -90, mimetic(-6))},
	}.Start(t)
	s.Activate("shooter").Idle().React().Fire(s.Shot("target", 3))
	scenario.Asked[engine.ChooseOrder](s)
	attempt := scenario.Logged[engine.Rolled](s)[0].Attempts[0]
	assert.Equal(t, 0, attempt.Check.Value())
	assert.Empty(t, attempt.Faces)
}

func duel(changes ...func(*army.Profile)) scenario.Table {
	return scenario.Table{
		Blue:    []scenario.Trooper{rifleman("blue", 24, 10, 90), rifleman("blue leader", 2, 2, 180)},
		Orange:  []scenario.Trooper{rifleman("orange", 24, 22, -90, changes...), rifleman("orange leader", 46, 46, 45)},
		Without: scenario.Aftermath,
	}
}

func TestWoundsLeadToUnconsciousThenDead(t *testing.T) {
	s := duel(mimetic(-3), func(p *army.Profile) { p.VITA = 2 }).Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 2, 20).Dice(8, 9)
	assert.Equal(t, 1, s.Trooper("orange").Wounds, "ARM 1 and PS 7 save on 8")
	assert.Empty(t, s.Trooper("orange").Marks)

	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 19, 20).Dice(20)
	assert.Equal(t, []engine.Mark{{Rule: rules.UnconsciousID}}, s.Trooper("orange").Marks)
	assert.True(t, s.Figure("orange").Prone)

	s.Give(engine.EndTurn{})
	assert.Len(t, s.Open().Turn.Orders, 2, "only the Lieutenant's two Orders are left")
	s.Refused(engine.CannotAct, s.Order("orange", engine.RegularOrder))
	s.Give(engine.EndTurn{})

	s.Activate("blue").Idle().Fire(s.Shot("orange", 3))
	assert.Equal(t, []int{15}, values(scenario.Asked[engine.RollDice](s).Contests[0]), "Mimetism lapses while Unconscious")
	s.Dice(1, 19, 20).Dice(20)
	assert.Equal(t, []engine.Mark{{Rule: rules.DeadID}}, s.Trooper("orange").Marks)
	assert.Empty(t, s.Figure("orange").ID)
}

func TestTwoWoundsAtOnceKillOutright(t *testing.T) {
	s := duel().Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(15, 19, 20).Dice(9, 9)
	assert.Equal(t, []engine.Marked{{Trooper: s.ID("orange"), Rule: rules.DeadID}}, scenario.Logged[engine.Marked](s))
}

func TestAnUnconsciousTAGStaysUpright(t *testing.T) {
	s := duel(func(p *army.Profile) { p.Type = army.TAG }).Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 19, 20).Dice(20)
	assert.True(t, s.Trooper("orange").Marked(rules.UnconsciousID))
	assert.False(t, s.Figure("orange").Prone)
}
