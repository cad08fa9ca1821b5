package rules_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
	"firelane/scene/walk"
)

func inchesAllowed(s *scenario.Script) float64 {
	return scenario.Asked[engine.ChooseRoute](s).Allowance / scene.Inch
}

func sixTwo(p *army.Profile) { p.MOV = [2]army.Inches{6, 2} }

// heading is the answer that goes as near to a point as the window would find.
func heading(s *scenario.Script, to mgl64.Vec3) engine.TakeRoute {
	question := scenario.Asked[engine.ChooseRoute](s)
	figure, _ := s.Open().Figure(question.Figure)
	return engine.TakeRoute{Legs: s.Open().GroundFor(question, figure).Reach(question.Allowance).Towards(to)}
}

func TestExampleSuperJumpClearsAnObstacleAndShoots(t *testing.T) {
	table := fromBehind(outfit{skilled(rules.SuperJumpID)}, nil, 14)
	table.Scenery = []scene.Piece{scenario.Block(20, 17, 28, 17.3, 45)}
	s := table.Start(t).Begin("blue", rules.SuperJumpID)
	s.Give(s.Leap(at(24, 18.5)))
	s.Refused(engine.NotASkill, s.Skill(rules.SuperJumpID))
	s.Give(s.Attack("combi-rifle", 3, s.Shot("orange", 3)))
	assert.Equal(t, [][]string{{"blue 3 x BS 15"}}, contestsDue(s))
}

func TestHowFarASuperJumpGoes(t *testing.T) {
	for _, c := range []struct {
		brackets    []string
		short, long float64
	}{{nil, 8, 10}, {[]string{`3"`}, 9, 10}, {[]string{`8"`}, 14, 14}} {
		table := lone(rifleman("blue", 10, 10, 0, sixTwo, skilled(rules.SuperJumpID, c.brackets...)))
		assert.InDelta(t, c.long, inchesAllowed(table.Start(t).Begin("blue", rules.JumpID)), 1e-9)
		s := table.Start(t).Begin("blue", rules.SuperJumpID)
		assert.InDelta(t, c.short, inchesAllowed(s), 1e-9)
		assert.InDelta(t, 2, inchesAllowed(s.Give(s.Leap(at(14, 10))).Give(s.Skill(rules.MoveID))), 1e-9)
	}
}

func TestExampleJetPropulsionRisesAndComesBack(t *testing.T) {
	start := func(brackets ...string) (*scenario.Script, engine.TakeRoute) {
		s := lone(rifleman("blue", 10, 10, 0, skilled(rules.SuperJumpID, brackets...))).Start(t).Begin("blue", rules.SuperJumpID)
		return s, s.Through(scene.Jump, scenario.Up(10, 11, 50), scenario.Up(11, 11, 50), at(10, 10))
	}
	assert.Equal(t, walk.BentJump, stoppedBy(start()))
	s, route := start("Jet Propulsion")
	assert.Equal(t, walk.Unsupported, stoppedBy(s, engine.TakeRoute{Legs: route.Legs[:2]}))
	s.Give(route)
}

func TestExampleClimbingPlusMovesOverAnObstacle(t *testing.T) {
	const height = 3 * scene.Inch
	s := lone(rifleman("blue", against(11)-2, 10, 0, skilled(rules.ClimbingPlusID)), scenario.Block(11, 2.6, 13, 20, height)).Start(t).Begin("blue", rules.MoveID)
	s.Give(heading(s, scenario.Up(12, 10, height)))
	assert.InDelta(t, 2*scene.Inch, s.Figure("blue").At.Z(), 2)
	s.Give(s.Skill(rules.MoveID)).Give(heading(s, scenario.Up(12, 10, height)))
	assert.Equal(t, scenario.Up(12, 10, height), s.Figure("blue").At)
	s.Begin("blue", rules.MoveID).Give(heading(s, at(17, 10))).Give(s.Skill(rules.MoveID)).Give(heading(s, at(17, 10)))
	assert.InDelta(t, 0, s.Figure("blue").At.Sub(at(17, 10)).Len(), scene.Contact)
}

func TestClimbingPlusActsAndReactsOnAWallWithNoCover(t *testing.T) {
	table := lone(rifleman("blue", against(11), 10, 0, sixTwo, skilled(rules.ClimbingPlusID)), scenario.Block(11, 6, 16, 14, 300))
	table.Orange, table.Without = squad(rifleman("orange", 11.5, 24, -90)), scenario.Aftermath
	s := table.Start(t).Begin("blue", rules.ClimbingPlusID)
	assert.InDelta(t, 8, inchesAllowed(s), 1e-9)
	s.Give(s.Scale(scenario.Up(against(11), 10, 100))).React().Give(s.Skill(rules.MoveID))
	assert.InDelta(t, 2, inchesAllowed(s), 1e-9)
	s.Give(engine.TakeRoute{Legs: []scene.Leg{{Pose: scene.Pose{At: s.Figure("blue").At, Facing: 90}, Mode: scene.Walk}}})
	s.Give(engine.EndTurn{}).Activate("orange").Idle().React(s.Shoots("blue")).Fire(s.Shot("blue", 3))
	assert.Equal(t, []int{15, 15}, values(firstContest(s)))
}

func TestTerrainFreesAndHastensItsUser(t *testing.T) {
	start := func(bracket string, x float64) *scenario.Script {
		table := lone(rifleman("blue", x, 10, 0, skilled(rules.TerrainID, bracket)))
		table.Zones = []*scene.Zone{zone(12, 6, 14, scene.Zone{Difficult: true, Terrain: scene.Jungle})}
		return table.Start(t).Begin("blue", rules.MoveID)
	}
	for bracket, inches := range map[string]float64{"Total": 5, "Jungle": 5, "Aquatic/Jungle": 5, "Desert": 3} {
		assert.InDelta(t, inches, inchesAllowed(start(bracket, 16)), 1e-9, bracket)
	}
	s := start("Jungle", 10)
	assert.InDelta(t, 4, inchesAllowed(s), 1e-9)
	assert.InDelta(t, 4, inchesAllowed(s.Give(s.Route(at(14, 10))).Give(s.Skill(rules.MoveID))), 1e-9)
}

func TestOneOfSeveralTerrainsIsChosen(t *testing.T) {
	table := lone(rifleman("blue", 16, 10, 0, skilled(rules.TerrainID, "Aquatic/Jungle")))
	table.Zones = []*scene.Zone{zone(12, 6, 14, scene.Zone{Difficult: true, Terrain: scene.Jungle}), zone(12, 20, 24, scene.Zone{Terrain: scene.Aquatic})}
	s := table.Start(t).Pick(engine.Option{Number: int(scene.Aquatic)})
	assert.InDelta(t, 3, inchesAllowed(s.Begin("blue", rules.MoveID)), 1e-9)
}

func TestAMotorcycleKeepsToTheLevelOrGoesDown(t *testing.T) {
	biker, roof := skilled(rules.MotorcycleID), scenario.Block(11, 6, 16, 14, 50)
	s := lone(rifleman("blue", 10, 10, 0, biker), roof).Start(t).Activate("blue")
	s.Refused(engine.Forbidden, s.Skill(rules.ClimbID))
	s.Refused(engine.Forbidden, s.Skill(rules.CautiousMovementID))
	assert.False(t, s.Open().CanLieDown(s.ID("blue")))
	assert.True(t, s.Give(s.Skill(rules.JumpID)).Ground().NoLadders)
	assert.Equal(t, walk.RisingJump, stoppedBy(s, s.Through(scene.Jump, scenario.Up(10, 10, 51), scenario.Up(12, 10, 50))))

	s = lone(rifleman("blue", 12, 10, 0, biker).On(50), roof).Start(t).Begin("blue", rules.JumpID)
	assert.Zero(t, s.Give(s.Leap(at(9, 10))).Figure("blue").At.Z())
}

func TestNobodyTouchesAnAerialTrooperUntilItFalls(t *testing.T) {
	table := grapple(outfit{scenario.Fencing(20), skilled(rules.GuardID)}, outfit{skilled(rules.AerialID)})
	s := table.Start(t)
	assert.False(t, engaged(s, "blue") || s.Open().CanLieDown(s.ID("foe")))
	s.Activate("blue").Idle().React().Assault("foe")
	assert.Equal(t, []engine.Cause{rules.NotInContact}, wasted(s))
	wound(s, "foe", 1)
	assert.True(t, s.Activate("blue").Idle().Assault("foe").Trooper("foe").Marked(rules.DeadID))

	s = lone(rifleman("blue", 10, 10, 0, skilled(rules.AerialID))).Start(t).Activate("blue")
	s.Refused(engine.Forbidden, s.Skill(rules.CautiousMovementID))
}

func TestExampleSuperJumpAndClimbingPlusAmongSeveralTroopers(t *testing.T) {
	for short, long := range map[engine.RuleID]engine.RuleID{rules.SuperJumpID: rules.JumpID, rules.ClimbingPlusID: rules.ClimbID} {
		table := lone(rifleman("nimble", against(11), 8, 0, skilled(short)), scenario.Block(11, 6, 16, 20, 60))
		table.Blue[1], table.Blue[2] = rifleman("a", against(11), 11, 0), rifleman("b", against(11), 14, 0)
		s := table.Start(t)
		declare := func(name string, skill engine.RuleID) {
			s.Give(declared(engine.Declaration{Trooper: s.ID(name), Skill: skill}))
		}
		goUp := func(y float64) {
			if top := scenario.Up(12, y, 60); long == rules.JumpID {
				s.Give(s.Leap(top))
			} else {
				s.Give(s.Scale(top))
			}
		}
		s.Give(engine.Activate{Troopers: []engine.TrooperID{s.ID("nimble"), s.ID("a"), s.ID("b")}, Order: engine.RegularOrder})
		declare("nimble", short)
		goUp(8)
		declare("a", long)
		goUp(11)
		declare("b", rules.IdleID)
		var left []engine.TrooperID
		for _, choice := range scenario.Asked[engine.ChooseSkill](s).Choices {
			left = append(left, choice.Trooper)
		}
		assert.Equal(t, []engine.TrooperID{s.ID("nimble"), s.ID("b")}, left, short)
	}
}
