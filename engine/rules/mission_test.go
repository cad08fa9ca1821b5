package rules_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

func operative(name string, x, y float64) scenario.Trooper {
	return scenario.Rifleman(name, x, y, 90, scenario.Having(rules.SpecialistOperativeID))
}

// unwatched has two enemies with their backs turned, out of everyone's way.
func unwatched(t *testing.T, name string, blue ...scenario.Trooper) scenario.Table {
	return scenario.Table{Agreed: scenario.Playing(t, name), Blue: blue, Orange: []scenario.Trooper{operative("Cy", 4, 44), operative("Di", 44, 44)}}
}

func written(t *testing.T, keys string) func(*engine.Setup) {
	file, err := mission.Parse([]byte(`{"format": "firelane-mission", "name": "Test", "rounds": 2, ` + keys + `}`))
	require.NoError(t, err)
	return func(setup *engine.Setup) { setup.Mission = file }
}

func wound(s *scenario.Script, name string, wounds int) {
	s.Give(engine.Correction{Trooper: s.ID(name), Wounds: &wounds})
}

func carryTo(s *scenario.Script, name string, x, y float64) {
	s.Give(engine.Correction{Trooper: s.ID(name), Pose: &scene.Pose{At: scenario.At(x, y), Facing: 90}})
}

func openScore(s *scenario.Script) [2]int {
	_, total := s.Open().Scoreboard()
	return total
}

func TestHackingTakesASpecialistContactAndARoll(t *testing.T) {
	s := unwatched(t, "domination", operative("Ada", 12, 14), scenario.Rifleman("Bo", 30, 12, 90)).Start(t)
	s.Activate("Ada").Idle()
	s.Refused(rules.NoObjectiveNear, s.Use(rules.HackConsoleID, "SW Console"))
	s.Give(s.Skill(rules.MoveID)).Refused(engine.Obstructed, s.Route(scenario.At(12, 18)))
	s.Give(s.Route(scenario.At(12, 16.71)))
	s.Activate("Ada").Idle().Give(s.Use(rules.HackConsoleID, "SW Console")).Dice(13)
	assert.Zero(t, openScore(s))
	s.EndTurn().EndTurn().Activate("Bo").Idle().Refused(engine.NotASkill, s.Use(rules.HackConsoleID, "SW Console"))
}

func TestAConsoleIsTheLastHackersAndHalfABaseIsNotEnough(t *testing.T) {
	s := unwatched(t, "domination", operative("Ada", 12, 16.71), scenario.Rifleman("Bo", 30, 12, 90)).Start(t)
	s.Activate("Ada").Idle().Give(s.Use(rules.HackConsoleID, "SW Console")).Dice(11)
	assert.Equal(t, [2]int{1, 0}, openScore(s))
	s.EndTurn().EndTurn()
	assert.Equal(t, [2]int{3, 0}, openScore(s))
	assert.Contains(t, scenario.Logged[engine.Unclaimed](s), engine.Unclaimed{Of: "SE Quadrant"})

	carryTo(s, "Cy", 12, 19.29)
	s.Give(engine.Correction{Trooper: s.ID("Ada"), Pose: &scene.Pose{At: scenario.At(40, 12.02), Facing: -90}})
	s.Give(engine.Correction{Trooper: s.ID("Bo"), Pose: &scene.Pose{At: scenario.At(30, 2), Facing: -90}})
	s.EndTurn().Activate("Cy").Idle().Give(s.Use(rules.HackConsoleID, "SW Console")).Dice(3).PlayOut()
	assert.Equal(t, [2]int{2 + 1 + 1, 1 + 1 + 1}, s.Open().Turn.Result.Points)
}

func TestAHackerHacksAtPlusThree(t *testing.T) {
	s := unwatched(t, "domination", operative("Ada", 12, 16.71)).Start(t)
	view := s.Activate("Ada").Idle().Open()
	view.Setup.Seats[0].Army = view.Setup.Seats[0].Army.Granting("Ada", army.Rule{ID: rules.HackerID})
	contests, _ := view.Forecast(s.Use(rules.HackConsoleID, "SW Console").Declarations...)
	assert.Equal(t, 15, contests[0].Attempts[0].Check.Value())
}

func TestABoxIsCarriedHandedOnTakenFromTheFallenAndDropped(t *testing.T) {
	s := unwatched(t, "supplies", operative("Ada", 24, 23), operative("Bo", 24, 22), operative("Al", 8, 23), operative("Ed", 2, 2)).Start(t)
	box := func() engine.Objective {
		o, _ := s.Open().Objective("Centre Box")
		return o
	}
	take := func(name string) { s.Activate(name).Idle().Give(s.Use(rules.PickUpBoxID, "Centre Box")) }
	take("Ada")
	assert.Equal(t, [2]int{4, 0}, openScore(s))
	take("Bo")
	assert.Equal(t, s.ID("Bo"), box().Carrier)
	wound(s, "Bo", 1)
	assert.Zero(t, openScore(s))
	take("Ada")
	carryTo(s, "Ada", 40, 23)
	s.Activate("Ada").Idle().Refused(rules.HandsFull, s.Use(rules.PickUpBoxID, "East Box"))
	s.Idle()
	carryTo(s, "Di", 41, 23)
	assert.Zero(t, openScore(s), "an enemy is in contact")
	wound(s, "Ada", 2)
	assert.Empty(t, box().Carrier)
	assert.Equal(t, scenario.At(40, 23), box().At)
}

func TestAllThreeBoxesAreTenPoints(t *testing.T) {
	s := unwatched(t, "supplies", operative("West", 8, 23), operative("Centre", 24, 23), operative("East", 40, 23)).Start(t)
	for _, name := range []string{"West", "Centre", "East"} {
		s.Activate(name).Idle().Give(s.Use(rules.PickUpBoxID, engine.ObjectiveID(name+" Box")))
	}
	assert.Equal(t, [2]int{10, 0}, s.PlayOut().Open().Turn.Result.Points)
}

func TestAnnihilationKeepsItsSecretsAndRemembersAReplacedLieutenant(t *testing.T) {
	table := unwatched(t, "annihilation", operative("Ada", 4, 4))
	table.Orange[1].Cost = 80
	s := table.Start(t)
	wound(s, "Di", 1)
	assert.Zero(t, openScore(s))
	assert.False(t, s.Trooper("Di").Marked(rules.FallenLieutenantID))
	s.EndTurn().EndTurn().Pick(engine.Option{Trooper: s.ID("Cy")}).PlayOut()
	assert.Equal(t, &engine.Result{Points: [2]int{1 + 2, 0}, Victory: [2]int{10, 10}}, s.Open().Turn.Result)
}

func TestFirefightsLieutenantIsOpenAndReplacedAtNoCost(t *testing.T) {
	table := unwatched(t, "firefight", operative("Ada", 4, 4))
	table.Orange = append(table.Orange, operative("Ed", 24, 44))
	s := table.Start(t)
	assert.True(t, s.Trooper("Ed").Marked(rules.LieutenantID))
	wound(s, "Ed", 2)
	s.EndTurn().Pick(engine.Option{Trooper: s.ID("Di")})
	assert.True(t, s.Trooper("Di").Marked(rules.LieutenantID))
	assert.False(t, s.Open().Turn.Under(rules.LossOfLieutenantID))
	assert.Equal(t, [2]int{1 + 3 + 4, 2}, s.PlayOut().Open().Turn.Result.Points)
}

func TestATurnBegunTooWeakIsTheLast(t *testing.T) {
	for keys, turns := range map[string]int{`{"inRetreat": true}`: 2, `{"belowPoints": 21}`: 2, `{"belowPoints": 20}`: 4} {
		table := unwatched(t, "supplies", operative("Ada", 4, 4))
		table.Blue[0].Cost, table.Retreats, table.Agreed = 100, true, written(t, `"lastTurn": `+keys)
		assert.Len(t, scenario.Logged[engine.TurnBegan](table.Start(t).PlayOut()), turns, keys)
	}
}

func TestScoringByHandIsBoundedAndVictoryPointsBreakATie(t *testing.T) {
	table := unwatched(t, "supplies", operative("Ada", 4, 4))
	table.Agreed = written(t, `"scoring": [{"text": "Style", "eachRound": true, "count": "by-hand", "most": 2}]`)
	s := table.Start(t).PlayOut()
	s.Refused(engine.WrongScore, engine.Award{Points: [2]int{3, 0}})
	s.Refused(engine.WrongScore, engine.Award{Points: [2]int{0, -1}})
	result := s.Give(engine.Award{Points: [2]int{2, 1}}).PlayOut().Give(engine.Award{Points: [2]int{0, 1}}).Open().Turn.Result
	assert.Equal(t, [2]int{2, 2}, result.Points)
	winner, _ := result.Winner()
	assert.Equal(t, engine.PlayerTwo, winner)
}

func TestEitherPlayerConcedesAtAnyPrompt(t *testing.T) {
	table := unwatched(t, "firefight", operative("Ada", 4, 4))
	for _, s := range []*scenario.Script{table.Opening(t), table.Start(t).Activate("Ada").Idle()} {
		winner, won := s.Give(engine.Concede{Player: engine.PlayerTwo}).Open().Turn.Result.Winner()
		assert.True(t, won)
		assert.Equal(t, engine.PlayerOne, winner)
		noted, err := s.Undo()
		require.NoError(t, err)
		assert.True(t, noted)
		assert.Nil(t, s.Open().Turn.Result)
	}
}

func TestObjectivesAndExclusionZonesKeepTroopersAway(t *testing.T) {
	table := unwatched(t, "supplies", operative("Ada", 4, 4))
	table.Agreed = written(t, `"exclusionZones": [{"name": "Mud", "x": [10, 14], "y": ["south", 0]}], "objectives": [{"name": "Box", "kind": "box", "y": "south+6"}]`)
	s := table.Start(t)
	standing := func(x, y float64) *engine.Refusal {
		return s.Open().CheckDeployment(s.Open().Standing(engine.Placement{Trooper: s.ID("Ada"), Pose: scene.Pose{At: scenario.At(x, y)}}))
	}
	assert.Equal(t, rules.TouchesObjective, standing(24, 5).Cause)
	assert.Equal(t, rules.InExclusionZone, standing(33.6, 5).Cause)
	assert.Nil(t, standing(33.5, 5))

	carryTo(s, "Ada", 24, 4)
	view := s.Open()
	view.Order = &engine.Order{Step: engine.Conclusion}
	recoil := engine.TakeRoute{Legs: scene.Walking(s.Figure("Ada").Pose, []mgl64.Vec3{scenario.At(24, 5)})}
	assert.Equal(t, rules.TouchesObjective, view.CheckRoute(engine.ChooseRoute{Figure: s.FigureID("Ada"), Allowance: 50}, recoil).Cause)
}

func TestANeutralFigureBlocksSightButNotMovement(t *testing.T) {
	s := scenario.Table{
		Agreed: written(t, `"objectives": [{"name": "Cow", "kind": "neutral", "silhouette": "S6"}]`),
		Blue:   []scenario.Trooper{operative("Ada", 24, 22)}, Orange: []scenario.Trooper{scenario.Rifleman("Cy", 24, 40, -90)},
	}.Start(t)
	s.Activate("Ada").Idle().Move(scenario.At(24, 25.5))
	assert.Equal(t, []string{"Cy"}, s.Reactors())
}
