package rules_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

func TestSuppressiveFireEndsEvenIfItCutsDownTheCharge(t *testing.T) {
	s := suppressed(t, 3).EndTurn().Activate("mark").Move(at(24, 10+base))
	s.React(draft(s, "gunner", "multi-rifle/ap", "mark")).Idle().Dice(1, 20, 20).Dice(20)
	assert.Equal(t, []engine.RuleID{rules.UnconsciousID}, states(s, "mark"))
	assert.Empty(t, states(s, "gunner"))
}

func TestSuppressiveFireEndsWhenAnEnemyDodgesIntoContact(t *testing.T) {
	s := suppressed(t, 1).EndTurn().Activate("mark").Idle().React()
	s.Give(s.Skill(rules.DodgeID)).Dice(1)
	s.Give(s.Route(at(24, 10+base)))
	assert.Equal(t, []engine.RuleID{rules.EngagedID}, states(s, "gunner"))
}

func TestAnImpetuousClimberGoesOnClimbing(t *testing.T) {
	s := hanging(t, scenario.Having(rules.ImpetuousID)).EndTurn().EndTurn()
	s.Give(s.Order("blue", engine.ImpetuousOrder)).Give(s.Skill(rules.ClimbID)).Give(s.Scale(aloft(12, 10, 250)))
	assert.Empty(t, states(s, "blue"))
}

func TestAnImpetuousDodgeMayEndProne(t *testing.T) {
	s := rushAt(t, apart(hothead("one", 10, 4))).AsOffered()
	s.Give(s.Skill(rules.DodgeID)).Dice(1)
	route := scenario.Asked[engine.ChooseRoute](s).Offered[0]
	end := route.End()
	end.Prone = true
	s.Give(engine.TakeRoute{Legs: route.Then(scene.Leg{Pose: end, Mode: scene.Walk}).Legs})
	assert.True(t, s.Figure("one").Prone)
}

func TestAnImpetuousDodgeNeedNotLeaveTheEnemyThatItHasReached(t *testing.T) {
	table := brawl(squad(hothead("one", 21, 24)))
	s := rushAt(t, table).AsOffered().React()
	s.Give(s.Skill(rules.DodgeID)).Dice(1)
	assert.Zero(t, scenario.Asked[engine.ChooseRoute](s).Offered[0].Length(), "staying is the likely choice")
	s.Give(engine.TakeRoute{})
	assert.True(t, engaged(s, "one"))
}

func TestAClimberWhoFailsItsGutsRollKeepsItsHold(t *testing.T) {
	s := hanging(t).EndTurn()
	spot := s.Figure("blue").At
	s.Activate("orange").Idle().React().Fire(s.Shot("blue", 3)).Dice(1, 20, 20).Dice(1).Guts(rules.FailGuts).AsOffered()
	assert.Equal(t, spot, s.Figure("blue").At)
	assert.Equal(t, []engine.RuleID{rules.HoldingOnID}, states(s, "blue"))
}

func TestAClimberCannotTurnForAlert(t *testing.T) {
	s := hanging(t)
	s.Give(engine.Correction{Trooper: s.ID("orange"), Pose: &scene.Pose{At: at(1, 10)}}).EndTurn()
	s.Activate("orange").Idle().React().Fire(s.Shot("blue", 3)).Dice(20, 20, 20)
	if question, asked := s.Open().Prompt.Question.(engine.ChooseFacings); asked {
		for _, facing := range question.Likely {
			assert.NotEqual(t, s.ID("blue"), facing.Trooper)
		}
		s.Give(engine.Face{})
	}
	scenario.Asked[engine.ChooseOrder](s)
}

func TestAGutsMoveTouchesNoObjectiveOnItsWayOrAtItsEnd(t *testing.T) {
	table := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(24.7, 22, 32, 23, 100)},
		Blue:    squad(rifleman("blue", 24, 10, 90)), Orange: squad(rifleman("orange", 24, 24, -90)),
		Agreed: written(t, `"objectives": [{"name": "Box", "kind": "box", "x": 1, "y": 0.9}]`),
	}
	s := table.Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 20, 20).Dice(1).Guts(rules.FailGuts)
	s.Refused(rules.TouchesObjective, s.Route(at(25.9, 24)))
	s.Refused(rules.TouchesObjective, s.Route(at(25.39, 23.99)))
	s.Give(s.Route(at(25.7, 23.6)))
}

func TestAnAllyHandsOnItsBoxInAnyState(t *testing.T) {
	s := boxed(t)
	s.Give(engine.Correction{Trooper: s.ID("Ada"), Enters: rules.ImmobilizedAID})
	s.Activate("Bo").Idle().Give(s.Use(rules.PickUpBoxID, "Centre Box"))
	box, _ := s.Open().Objective("Centre Box")
	assert.Equal(t, s.ID("Bo"), box.Carrier)
}

func TestARetreatingTrooperMayDodgeOffTheTable(t *testing.T) {
	s := broken(t, 38)
	carryTo(s, "runner", 10, 2)
	s.Give(s.Order("runner", engine.IrregularOrder)).Idle().Give(s.Skill(rules.DodgeID)).Dice(1)
	s.Give(s.Route(at(10, base/2+0.01))).Pick(engine.Option{ID: rules.Evacuate})
	assert.False(t, s.Open().Fighting(s.ID("runner")))
}

func TestAnAllysDieSpendsAUseOfADisposableWeapon(t *testing.T) {
	table := scrum("trench-hammer")
	table.Orange = table.Orange[:1]
	table.Blue = append(table.Blue, rifleman("left", 24-base, 10+base, 0))
	s := table.Start(t)
	for _, want := range []string{"sapper 2 x CC 13", "sapper 1 x CC 13"} {
		s.Activate("sapper").Idle().React().Give(blowWith(s, "trench-hammer/cc"))
		require.Equal(t, [][]string{{want}}, contestsDue(s))
		s.Dice(slices.Repeat([]dice.Face{20}, scenario.Asked[engine.RollDice](s).Count)...)
	}
	assert.True(t, s.Trooper("sapper").Marked(rules.UnloadedID))
}

func TestAnAllyWhoDodgesForLookOutDoesNotHelpABlow(t *testing.T) {
	s := brawl(squad(fencer("blue", 24, 24-base, 90)), fencer("mate", 24+base, 24-base, 180), rifleman("caller", 10, 23, 0)).Start(t)
	s.Activate("blue").Idle().React(s.Strikes("foe"), s.Warns("caller", "mate")).Idle()
	assert.Equal(t, [][]string{{"foe 1 x CC 13"}, {"mate 1 x PH 7"}}, contestsDue(s))
}

func TestSaturationTakesOneOfTwoDirectTemplates(t *testing.T) {
	table := scenario.Table{
		Zones: []*scene.Zone{zone(20, 12, 13, scene.Zone{Saturation: true})},
		Blue:  squad(rifleman("gunner", 24, 10, 90, armed("chain-rifle", "+1B"))), Orange: squad(rifleman("mark", 24, 16, -90)),
	}
	s := table.Start(t).Activate("gunner").Idle().React()
	assert.Equal(t, []string{"1 on ARM 8"}, savesToRoll(s.Give(volley(s, "chain-rifle"))))
}

func TestABlastLandsOnARampButNotOnASteepFace(t *testing.T) {
	for height, walkable := range map[float64]bool{50: true, 200: false} {
		ramp, err := scene.Hull([]mgl64.Vec3{at(20, 14), at(28, 14), at(20, 18), at(28, 18), aloft(20, 18, height), aloft(28, 18, height)})
		require.NoError(t, err)
		s := scenario.Table{
			Scenery: []scene.Piece{{Name: "the ramp", Solids: []scene.Solid{ramp}}},
			Blue:    squad(rifleman("blue", 24, 10, 90, armed("smoke-grenades"))), Orange: squad(rifleman("orange", 46, 46, 45)),
		}.Start(t).Activate("blue").Idle()
		throw := s.Attack("smoke-grenades", 0, onSpot(s, aloft(24, 16, height/2)))
		if !walkable {
			s.Refused(engine.NotOnASurface, throw)
			continue
		}
		assert.Len(t, s.Give(throw).Dice(1).Open().Turn.Clouds, 1)
	}
}

func TestABlastIsCentredOnATrooperWhoStandsOnARamp(t *testing.T) {
	ramp, err := scene.Hull([]mgl64.Vec3{at(20, 14), at(28, 14), at(20, 18), at(28, 18), aloft(20, 18, 50), aloft(28, 18, 50)})
	require.NoError(t, err)
	s := scenario.Table{
		Scenery: []scene.Piece{{Name: "the ramp", Solids: []scene.Solid{ramp}}},
		Blue:    squad(rifleman("gunner", 24, 10, 90, armed("grenades"))), Orange: squad(rifleman("mark", 24, 16, -90).On(31.2)),
		Without: scenario.Aftermath,
	}.Start(t)
	s.Activate("gunner").Idle().React().Give(volley(s, "grenades")).Dice(1)
	assert.Equal(t, []string{"1 on ARM 8"}, savesToRoll(s))

	s.Dice(1).Give(s.Order("gunner", engine.LieutenantOrder))
	s.Give(declared(s.Open().Drafts(s.ID("gunner"), rules.SpeculativeAttackID, "")[0])).React().Dice(1)
	assert.Equal(t, []string{"1 on ARM 8"}, savesToRoll(s))
}

func TestAViewHasNoProfileForATrooperThatItDoesNotHold(t *testing.T) {
	table := duel()
	view := table.Opening(t).Open()
	assert.Zero(t, view.Profile(table.Start(t).ID("orange")))
}
