package rules_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

var aloft = scenario.Up

// against is where a base touches a wall at x from the left.
func against(x float64) float64 { return x - scenario.Base/2 }

// lone has one trooper among some scenery, with Orders to spare and nobody to react.
func lone(trooper scenario.Trooper, scenery ...scene.Piece) scenario.Table {
	return scenario.Table{
		Scenery: scenery,
		Blue:    []scenario.Trooper{trooper, rifleman("a", 2, 2, 0), rifleman("b", 4, 2, 0), rifleman("c", 6, 2, 0), rifleman("d", 8, 2, 0)},
		Orange:  []scenario.Trooper{rifleman("orange", 46, 46, 45)},
	}
}

func stoppedBy(s *scenario.Script, route engine.TakeRoute) walk.Kind {
	return s.Refused(engine.Obstructed, route).Obstruction.Kind
}

// catwalk joins two roofs, 80 mm up, over a gap.
func catwalk(gap, width float64) scenario.Table {
	return lone(rifleman("blue", 9.4, 10, 0).On(80),
		scenario.Block(6, 8, 10, 12, 80), scenario.Block(10, 10-width/2, 10+gap, 10+width/2, 80), scenario.Block(10+gap, 8, 20, 12, 80))
}

func TestExampleMove1CatwalksAndPassageways(t *testing.T) {
	s := catwalk(2, 0.6).Start(t).Begin("blue", rules.MoveID)
	s.Give(s.Route(aloft(13, 10, 80)))
	s = catwalk(2, 0.3).Start(t).Begin("blue", rules.MoveID)
	assert.Equal(t, walk.Unsupported, stoppedBy(s, s.Route(aloft(13, 10, 80))))

	passage := func(width float64) *scenario.Script {
		return lone(rifleman("blue", 10, 10, 0), scenario.Block(11, 6, 12, 10-width/2, 80), scenario.Block(11, 10+width/2, 12, 14, 80)).Start(t).Begin("blue", rules.MoveID)
	}
	s = passage(1)
	s.Give(s.Route(at(13, 10)))
	s = passage(0.4)
	assert.Equal(t, walk.Scenery, stoppedBy(s, s.Route(at(13, 10))))
}

func TestExampleMove2EachMoveMustEndOnAWholeSurface(t *testing.T) {
	s := catwalk(2, 0.6).Start(t).Activate("blue").Move(aloft(13.4, 10, 80)).Move(aloft(17.4, 10, 80))
	assert.Equal(t, aloft(17.4, 10, 80), s.Figure("blue").At)

	s = catwalk(6, 0.6).Start(t).Begin("blue", rules.MoveID)
	assert.Equal(t, walk.Overhang, stoppedBy(s, s.Route(aloft(13.4, 10, 80))))
}

func TestExampleVaulting(t *testing.T) {
	s := lone(rifleman("blue", 10, 10, 0), scenario.Block(11, 6, 12, 14, 40)).Start(t).Begin("blue", rules.MoveID)
	s.Give(s.Over(at(14, 10)))
	route := scenario.Logged[engine.Moved](s)[0].Route
	assert.InDelta(t, 4*scene.Inch, route.Walked(), 0.01, "the rise and the fall are free")
	assert.InDelta(t, 40, route.At(route.Length()/2).At.Z(), 0.01)

	s = lone(rifleman("blue", 10, 10, 0).On(20), scenario.Block(8, 6, 11, 14, 20), scenario.Block(11, 6, 12, 14, 50)).Start(t).Begin("blue", rules.MoveID)
	assert.Equal(t, walk.Unsupported, stoppedBy(s, s.Over(at(14, 10))), "it is too tall on its far side")
}

func TestExampleFinalFacing(t *testing.T) {
	s := alone().Start(t).Begin("blue", rules.MoveID)
	route := s.Route(at(14, 10))
	route.Legs = append(route.Legs, scene.Leg{Pose: scene.Pose{At: at(14, 10), Facing: 180}, Mode: scene.Walk})
	assert.Equal(t, scene.Pose{At: at(14, 10), Facing: 180}, s.Give(route).Figure("blue").Pose)
}

func TestExamplePeekingRoundACorner(t *testing.T) {
	start := at(22.5, against(14))
	s := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(12, 14, 24, 14.5, 60)},
		Blue:    []scenario.Trooper{rifleman("fennec", 22.5, against(14), 90), rifleman("friend", 16, 6, 90)},
		Orange:  []scenario.Trooper{rifleman("senku", 23, 26, -90)},
	}.Start(t)
	s.Activate("fennec").Move(at(23.9, against(14)), start).React(s.Shoots("senku")).Give(s.Attack("combi-rifle", 1.4, s.Shot("senku", 3)))
	assert.Equal(t, los.PartialCover, shotAt(t, s, "fennec").Cover)
	s.Dice(5, 20, 20, 20).Dice(20)
	assert.True(t, s.Trooper("fennec").Marked(rules.UnconsciousID))
	assert.Equal(t, start, s.Figure("fennec").At)
}

// shotAt is the attack on a trooper among the rolls that are waiting.
func shotAt(t *testing.T, s *scenario.Script, name string) *engine.Attack {
	t.Helper()
	for _, contest := range scenario.Asked[engine.RollDice](s).Contests {
		for _, a := range contest.Attempts {
			if a.Attack != nil && a.Attack.Target == s.ID(name) {
				return a.Attack
			}
		}
	}
	require.Fail(t, "nobody shoots at "+name)
	return nil
}

func TestExamplePeekingOverARoofsEdge(t *testing.T) {
	table := lone(rifleman("blue", 9, 10, 0).On(150), scenario.Block(6, 6, 10, 14, 150))
	table.Orange[0] = rifleman("orange", 10.6, 10, 180)
	s := table.Start(t).Begin("blue", rules.MoveID)
	assert.Equal(t, walk.Overhang, stoppedBy(s, s.Route(aloft(9.95, 10, 150))))
	assert.Equal(t, walk.Unsupported, stoppedBy(s, s.Route(aloft(10.2, 10, 150), aloft(9, 10, 150))))
	s.Give(s.Route(aloft(9.95, 10, 150), aloft(9, 10, 150)))
	assert.True(t, scenario.Asked[engine.ChooseReactions](s).Choices[0].Grounds[0].InSight())
}

// street has Blue behind a building, a container to its right, and an enemy watching the gap between them.
func street(others ...scenario.Trooper) scenario.Table {
	table := lone(rifleman("blue", 10, 10, 0), scenario.Block(6, 11, 11, 14, 100), scenario.Block(12.5, 11, 16, 14, 60))
	table.Orange = slices.Concat(others, []scenario.Trooper{rifleman("nomad", 11.75, 30, -90)})
	return table
}

func TestExampleCautiousMovement(t *testing.T) {
	s := street().Start(t).Activate("blue").Move(at(13.8, 10))
	assert.Equal(t, []string{"nomad"}, s.Reactors())

	s = street().Start(t).Begin("blue", rules.CautiousMovementID)
	s.Refused(engine.TooFar, s.Route(at(14.1, 10)))
	s.Give(s.Route(at(13.8, 10)))
	scenario.Asked[engine.ChooseOrder](s)
	assert.Empty(t, scenario.Logged[engine.Sneaked](s)[0].NoticedBy)
}

func TestCautiousMovementThatIsNoticedProvokesEveryone(t *testing.T) {
	s := street().Start(t).Begin("blue", rules.CautiousMovementID)
	assert.Equal(t, []string{"nomad"}, s.Give(s.Route(at(11.75, 10))).Reactors())

	table := street(rifleman("listener", 21, 10, 0))
	table.Strict = true
	s = table.Start(t).Begin("blue", rules.CautiousMovementID)
	assert.Equal(t, []string{"listener", "nomad"}, s.Give(s.Route(at(13.8, 10))).Reactors())
	assert.Equal(t, []engine.TrooperID{s.ID("listener")}, scenario.Logged[engine.Sneaked](s)[0].NoticedBy)
}

func TestTheUnconsciousDoNotSpoilCautiousMovement(t *testing.T) {
	s := street(rifleman("listener", 18, 10, 180)).Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("listener", 3)).Dice(1, 20, 20).Dice(20)
	s.Begin("blue", rules.CautiousMovementID).Give(s.Route(at(13.8, 10)))
	scenario.Asked[engine.ChooseOrder](s)
}

func TestWhoMayMoveCautiously(t *testing.T) {
	for _, kind := range []army.TroopType{army.TAG, army.Remote, army.Vehicle} {
		s := alone(func(p *army.Profile) { p.Type = kind }).Start(t).Activate("blue")
		s.Refused(rules.TooConspicuous, s.Skill(rules.CautiousMovementID))
	}
}

func TestExampleJump1AnObstacleTallerThanTheSilhouette(t *testing.T) {
	table := lone(rifleman("blue", 10, 10, 0), scenario.Block(11, 6, 11.5, 14, 1.75*scene.Inch))
	s := table.Start(t).Begin("blue", rules.MoveID)
	assert.Equal(t, walk.Scenery, stoppedBy(s, s.Over(at(12.5, 10))))
	s.Refused(engine.WrongMode, s.Leap(at(12.5, 10)))

	s = table.Start(t).Begin("blue", rules.JumpID)
	s.Refused(engine.WrongMode, s.Route(at(9, 10)))
	assert.Equal(t, at(12.5, 10), s.Give(s.Leap(at(12.5, 10))).Figure("blue").At)
	scenario.Asked[engine.ChooseOrder](s)
}

func TestExampleJump2TooFarDownBecomesIdle(t *testing.T) {
	s := lone(rifleman("blue", 9.4, 10, 0).On(10*scene.Inch), scenario.Block(6, 6, 10, 14, 10*scene.Inch)).Start(t).Begin("blue", rules.JumpID)
	assert.InDelta(t, 6*scene.Inch, s.Refused(engine.TooFar, s.Leap(at(11, 10))).Allowed, 1e-9)
	s.Give(engine.TakeRoute{})
	assert.True(t, scenario.Logged[engine.Wasted](s)[0].Idle)
	assert.Empty(t, scenario.Logged[engine.Moved](s))
}

func TestExampleJump3FromRoofToRoof(t *testing.T) {
	s := lone(rifleman("blue", 9.4, 10, 0).On(150),
		scenario.Block(6, 6, 10, 14, 150), scenario.Block(11.7, 6, 12.3, 14, 150), scenario.Block(14, 6, 20, 14, 150)).Start(t).Begin("blue", rules.JumpID)
	assert.Equal(t, walk.Overhang, stoppedBy(s, s.Through(scene.Jump, aloft(11, 10, 160), aloft(12, 10, 150))))
	s.Refused(engine.TooFar, s.Leap(aloft(16, 10, 150)))
	s.Give(s.Leap(aloft(15, 10, 150)))
}

func TestExampleJump4NoTurningInTheAir(t *testing.T) {
	s := alone().Start(t).Begin("blue", rules.JumpID)
	assert.Equal(t, walk.BentJump, stoppedBy(s, s.Through(scene.Jump, aloft(11, 10, 30), at(11, 8))))
	assert.Equal(t, walk.BentJump, stoppedBy(s, s.Through(scene.Jump, aloft(11, 10, 30), at(10, 10))))
	s.Give(s.Through(scene.Jump, aloft(10, 10, 60), at(10, 10)))
}

func TestJumpCancelsProne(t *testing.T) {
	table := alone()
	table.Blue[0].Prone = true
	s := table.Start(t).Begin("blue", rules.JumpID)
	route := s.Leap(at(15.5, 10))
	s.Refused(engine.StanceFixed, engine.TakeRoute{Legs: []scene.Leg{{Pose: scene.Pose{At: at(11, 10), Prone: true}, Mode: scene.Jump}}})
	assert.False(t, s.Give(route).Figure("blue").Prone)
	assert.False(t, table.Start(t).Begin("blue", rules.JumpID).Give(engine.TakeRoute{}).Figure("blue").Prone, "even when it goes nowhere")
}

func TestABracketReplacesTheTwoInches(t *testing.T) {
	s := alone(func(p *army.Profile) {
		p.Rules = append(p.Rules, army.Rule{ID: rules.JumpID, Brackets: army.ParseBrackets(`+3"`)})
	}).Start(t).Begin("blue", rules.JumpID)
	assert.InDelta(t, 7*scene.Inch, scenario.Asked[engine.ChooseRoute](s).Allowance, 1e-9)
}

func TestAJumperHasNoCover(t *testing.T) {
	table := lone(rifleman("blue", 10, against(14), 90), scenario.Block(4, 14, 20, 14.5, 25))
	table.Orange[0] = rifleman("orange", 11, 30, -90)
	s := table.Start(t).Activate("blue").Move(at(12, against(14)))
	assert.Equal(t, los.PartialCover, shotAt(t, s.React(s.Shoots("orange")).Idle(), "blue").Cover)

	s = table.Start(t).Begin("blue", rules.JumpID)
	s.Give(s.Leap(at(12, against(14))))
	assert.Equal(t, los.NoCover, shotAt(t, s.React(s.Shoots("orange")), "blue").Cover)
}

func TestExampleClimb1EndsOnceTheBaseIsOnTop(t *testing.T) {
	s := lone(rifleman("blue", against(11), 10, 0), scenario.Block(11, 6, 16, 14, 70)).Start(t).Begin("blue", rules.ClimbID)
	route := s.Scale(aloft(14, 10, 70))
	further := engine.TakeRoute{Legs: append(route.Legs, s.Through(scene.Climb, aloft(12.5, 10, 70)).Legs...)}
	assert.Equal(t, walk.ClimbEnded, stoppedBy(s, further))
	assert.InDelta(t, 0, s.Give(route).Figure("blue").At.Sub(aloft(11+scenario.Base/2, 10, 70)).Len(), 1)
}

func TestExampleClimb2UpOneSideAndDownTheOther(t *testing.T) {
	const terrace, top = 100, 200
	s := lone(rifleman("blue", 8, 10, 0).On(terrace), scenario.Block(6, 6, 11, 14, terrace), scenario.Block(11, 6, 15, 14, top)).Start(t)
	s.Activate("blue")
	assert.Equal(t, rules.NoWall, scenario.Asked[engine.ChooseSkill](s).Choices[0].Offer(rules.ClimbID).Futile.Cause)
	s.Move(aloft(against(11), 10, terrace)).Idle()
	s.Begin("blue", rules.ClimbID).Give(s.Scale(aloft(12, 10, top)))
	s.Activate("blue").Move(aloft(against(15), 10, top)).Idle()
	s.Begin("blue", rules.ClimbID).Give(s.Scale(at(15.5, 10)))
	assert.True(t, s.Trooper("blue").Marked(rules.HoldingOnID))

	s.Activate("blue").Refused(engine.Forbidden, s.Skill(rules.MoveID))
	s.Give(s.Skill(rules.ClimbID)).Give(s.Scale(at(15.5, 10)))
	assert.Zero(t, s.Figure("blue").At.Z())
	assert.False(t, s.Trooper("blue").Marked(rules.HoldingOnID))
}

func TestAClimberOnAWallHasNoAROAndStaysThereUnconscious(t *testing.T) {
	table := lone(rifleman("blue", against(11), 10, 180), scenario.Block(11, 6, 16, 14, 250))
	table.Orange[0] = rifleman("orange", 4, 20, 0)
	s := table.Start(t).Begin("blue", rules.ClimbID)
	s.Give(s.Scale(aloft(against(11), 10, 250))).React().Give(engine.EndTurn{})
	hanging := s.Figure("blue").At

	s.Activate("orange").Idle()
	if _, asked := s.Open().Prompt.Question.(engine.ChooseReactions); asked {
		assert.NotContains(t, s.Reactors(), "blue")
		s.React()
	}
	s.Fire(s.Shot("blue", 3)).Dice(1, 20, 20).Dice(20)
	assert.True(t, s.Trooper("blue").Marked(rules.UnconsciousID))
	assert.True(t, s.Figure("blue").Prone)
	assert.Equal(t, hanging, s.Figure("blue").At)
}

func TestDifficultTerrain(t *testing.T) {
	table := lone(rifleman("blue", 10, 10, 0))
	table.Zones = []*scene.Zone{{Name: "the swamp", Difficult: true, Solids: scenario.Block(12, 6, 30, 14, scene.Sky).Solids}}
	s := table.Start(t).Begin("blue", rules.MoveID)
	assert.Equal(t, walk.Difficult, stoppedBy(s, s.Route(at(13, 10))))
	s.Give(s.Route(at(against(12), 10)))
	assert.Len(t, scenario.Logged[engine.Halted](s), 1)
	s.Refused(engine.Forbidden, s.Skill(rules.MoveID))
	s.Give(s.Skill(rules.DodgeID)).Dice(1)
	assert.Zero(t, scenario.Asked[engine.ChooseRoute](s).Allowance)
	s.Give(s.Route())

	s.Begin("blue", rules.MoveID)
	s.Refused(engine.TooFar, s.Route(at(against(15.1), 10)))
	s.Give(s.Route(at(against(15), 10))).Give(s.Skill(rules.MoveID))
	assert.InDelta(t, 3*scene.Inch, scenario.Asked[engine.ChooseRoute](s).Allowance, 1e-9)
	s.Give(s.Route()).Begin("blue", rules.JumpID)
	assert.InDelta(t, 5*scene.Inch, scenario.Asked[engine.ChooseRoute](s).Allowance, 1e-9)
}

func TestTouchingAnEnemyEndsTheMove(t *testing.T) {
	table := lone(rifleman("blue", 10, 10, 0))
	table.Orange[0] = rifleman("orange", 12, 10, 0)
	s := table.Start(t).Begin("blue", rules.MoveID)
	contact := at(12-scenario.Base, 10)
	assert.Equal(t, walk.Enemy, stoppedBy(s, s.Route(contact, at(10, 10))))
	question := scenario.Asked[engine.ChooseRoute](s)
	question.Engages = false
	assert.Equal(t, engine.MayNotEngage, s.Open().CheckRoute(question, s.Route(contact)).Cause)
	assert.Equal(t, contact, s.Give(s.Route(contact)).Figure("blue").At)
}

func TestATrooperWithNoMOVCannotMove(t *testing.T) {
	s := alone(func(p *army.Profile) { p.MOV = [2]army.Inches{} }).Start(t).Activate("blue")
	for _, skill := range []engine.RuleID{rules.MoveID, rules.CautiousMovementID, rules.JumpID, rules.ClimbID} {
		assert.Equal(t, rules.StationaryID, s.Refused(engine.Forbidden, s.Skill(skill)).Rule)
	}
	s.Idle().Give(s.Skill(rules.DodgeID)).Dice(1)
	s.Refused(engine.TooFar, s.Route(at(10.5, 10)))
}
