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

// grazed has Blue's shot at Orange, who stands at 24, 24, hit and be saved.
func grazed(t *testing.T, scenery ...scene.Piece) *scenario.Script {
	t.Helper()
	table := scenario.Table{Scenery: scenery, Blue: squad(rifleman("blue", 24, 10, 90)), Orange: squad(rifleman("orange", 24, 24, -90))}
	s := table.Start(t)
	return s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 20, 20).Dice(1)
}

func seenBy(s *scenario.Script, viewer, target string) los.Verdict {
	return s.Open().Geometry(s.ID(viewer), s.ID(target)).Judge(s.Figure(viewer).Figure, s.Figure(target).Figure)
}

func TestAPassedGutsRollStandsItsGround(t *testing.T) {
	s := grazed(t).Guts(rules.RollGuts)
	assert.Equal(t, [][]string{{"orange 1 x WIP 12"}}, contestsDue(s))
	scenario.Asked[engine.ChooseOrder](s.Dice(12))
}

func TestAFailedGutsRollMustLeaveLoFIfItCan(t *testing.T) {
	s := grazed(t, scenario.Block(24.7, 22, 32, 23, 100)).Guts(rules.RollGuts).Dice(13)
	question := scenario.Asked[engine.ChooseRoute](s)
	assert.Equal(t, rules.HideID, question.Rule)
	for _, route := range question.Offered {
		assert.Nil(t, s.Open().CheckRoute(question, engine.TakeRoute{Legs: route.Legs}))
	}
	assert.Equal(t, s.FigureID("blue"), s.Refused(rules.StillInDanger, engine.TakeRoute{}).Figure)
	s.Refused(rules.StillInDanger, s.Route(at(24.7, 23+base/2)))
	s.AsOffered()
	assert.False(t, seenBy(s, "blue", "orange").LoF)
	assert.False(t, s.Figure("orange").Prone)
}

func TestGoingProneBehindALowWallLeavesLoF(t *testing.T) {
	s := grazed(t, scenario.Block(18, 23, 30, 24-base/2, 25)).Guts(rules.FailGuts).AsOffered()
	assert.True(t, s.Figure("orange").Prone)
	assert.False(t, seenBy(s, "blue", "orange").LoF)
}

func TestAFailedGutsRollGainsCoverWhereItCannotHide(t *testing.T) {
	s := grazed(t, scenario.Block(25, 22.6, 25.4, 23, 100)).Guts(rules.FailGuts)
	require.Equal(t, rules.TakeCoverID, scenario.Asked[engine.ChooseRoute](s).Rule)
	s.Refused(rules.StillExposed, engine.TakeRoute{})
	assert.Equal(t, los.PartialCover, seenBy(s.AsOffered(), "blue", "orange").Cover)
}

func TestAFailedGutsRollInTheOpenGoesProne(t *testing.T) {
	s := grazed(t).Guts(rules.FailGuts)
	s.Refused(rules.StillUpright, engine.TakeRoute{})
	s.Refused(engine.TooFar, s.Route(at(25, 24)))
	assert.True(t, s.AsOffered().Figure("orange").Prone)
}

func TestATrooperAlreadyOutOfSightGoesProne(t *testing.T) {
	s := corner().Start(t)
	s.Activate("blue").Move(at(23.9, 10), at(22.5, 10)).React(s.Shoots("orange")).Idle().Dice(1).Dice(1).Guts(rules.FailGuts)
	assert.Equal(t, rules.DuckID, scenario.Asked[engine.ChooseRoute](s).Rule)
}

func TestAFailedGutsRollLeavesATemplateThatNeededNoLoF(t *testing.T) {
	table := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(10, 20, 40, 20.5, 60)},
		Blue:    squad(rifleman("blue", 24, 17, 90, armed("grenades"))), Orange: squad(rifleman("orange", 24, 24, -90)),
	}
	s := table.Start(t)
	shot := onSpot(s, at(22.5, 24))
	shot.Target = s.FigureID("orange")
	s.Activate("blue").Give(withSkill(rules.SpeculativeAttackID, s.Attack("grenades", 0, shot))).React().Dice(1).Dice(1).Guts(rules.FailGuts)
	s.Refused(rules.StillInDanger, s.Route(at(24.2, 24)))
	s.Give(s.Route(at(26, 24)))
}

func TestAFailedSaveAgainstStunFailsTheGutsRoll(t *testing.T) {
	s := scenario.Table{Blue: squad(rifleman("blue", 24, 10, 90, armed("flash-pulse"))), Orange: squad(rifleman("orange", 24, 24, -90))}.Start(t)
	s.Activate("blue").Idle().React().Give(s.Attack("flash-pulse", 0, s.Shot("orange", 1))).Dice(1).Dice(20)
	assert.Equal(t, rules.DuckID, scenario.Asked[engine.ChooseRoute](s).Rule)
}

func TestTheEngagedMakeNoGutsRoll(t *testing.T) {
	table := brawl(squad(fencer("blue", 24, 24-base, 90)))
	table.Without = nil
	s := table.Start(t)
	scenario.Asked[engine.ChooseOrder](s.Activate("blue").Idle().React().Assault("foe").Dice(5).Dice(1))
}

func TestAlertTurnsThoseNearTheTargetWhoHaveNotActed(t *testing.T) {
	missed := func(facing scene.Degrees) *scenario.Script {
		orange := squad(rifleman("target", 24, 24, -90), rifleman("near", 30, 24, facing), rifleman("far", 40, 24, 90))
		s := scenario.Table{Blue: squad(rifleman("blue", 24, 6, 90)), Orange: orange}.Start(t)
		return s.Activate("blue").Idle().React(s.Shoots("target")).Fire(s.Shot("target", 3)).Dice(20, 20, 20, 20)
	}
	scenario.Asked[engine.ChooseOrder](missed(-90))

	s := missed(90)
	likely := scenario.Asked[engine.ChooseFacings](s).Likely
	require.Len(t, likely, 1)
	s.Refused(engine.NotAChoice, engine.Face{Facings: []engine.Facing{{Trooper: s.ID("far")}}})
	s.Give(engine.Face{Facings: likely})
	assert.True(t, seenBy(s, "near", "blue").LoF)
}

func TestExampleLookOut(t *testing.T) {
	table := scenario.Table{Blue: squad(rifleman("enemy", 24, 10, 90)), Orange: squad(rifleman("a", 44, 44, -90), rifleman("b", 24, 24, 90))}
	s := table.Start(t)
	s.Activate("enemy").Move(at(24, 13))
	assert.Equal(t, []engine.Declaration{s.Warns("a", "b")}, s.Open().Drafts(s.ID("a"), rules.LookOutID, s.FigureID("enemy")))
	s.React(s.Warns("a", "b")).Fire(s.Shot("b", 3))
	assert.Equal(t, [][]string{{"b 1 x PH 7", "enemy 3 x BS 15"}}, contestsDue(s))
	s.Dice(6, 2, 3, 20)
	s.Give(engine.Face{Facings: scenario.Asked[engine.ChooseFacings](s).Likely})
	assert.Equal(t, at(24, 24), s.Figure("b").At)
	assert.True(t, seenBy(s, "b", "enemy").LoF)
	scenario.Asked[engine.ChooseOrder](s)
}

func TestLookOutNeedsLoFAndSparesThoseWithAnAROOfTheirOwn(t *testing.T) {
	table := scenario.Table{Blue: squad(rifleman("enemy", 24, 18, 90)), Orange: squad(rifleman("a", 44, 44, -90), rifleman("b", 24, 24, 90))}
	s := table.Start(t)
	s.Activate("enemy").Idle()
	s.Refused(engine.NoLoF, engine.React{Declarations: []engine.Declaration{s.Warns("b", "a")}})
	s.React(s.Warns("a", "b"), s.Dodges("b")).Idle()
	assert.Equal(t, [][]string{{"b 1 x PH 7"}}, contestsDue(s))
}

func TestATrooperWithNoAROToDeclareIsNotAsked(t *testing.T) {
	table := scenario.Table{Blue: squad(rifleman("blue", 24, 10, 90)), Orange: squad(rifleman("orange", 24, 24, -90))}
	table.Without = []engine.RuleID{rules.BSAttackID, rules.DodgeID, rules.LookOutID, rules.DiscoverID}
	scenario.Asked[engine.ChooseSkill](table.Start(t).Activate("blue").Idle())
}
