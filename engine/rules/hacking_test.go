package rules_test

import (
	"slices"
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

var (
	withDevice   = scenario.Hacking(rules.HackingDeviceID)
	withRepeater = scenario.Having(rules.RepeaterID)
	heavyArmour  = scenario.Machine(army.HeavyInfantry)
)

// acrossAWall has a wall from edge to edge at y = 24, so that nobody on one side sees the other.
func acrossAWall(blue []scenario.Trooper, orange ...scenario.Trooper) scenario.Table {
	return scenario.Table{Scenery: []scene.Piece{scenario.Block(0, 23.8, 48, 24.2, 200)}, Blue: blue, Orange: orange, Without: scenario.Aftermath}
}

// wallDuel has Ada and Cy 4" apart, through the wall.
func wallDuel(t *testing.T, ada, cy []func(*army.Profile)) *scenario.Script {
	blue := []scenario.Trooper{rifleman("Ada", 24, 22, 90, ada...), rifleman("Bo", 2, 2, 90), rifleman("Chief", 4, 2, 90)}
	return acrossAWall(blue, rifleman("Cy", 24, 26, -90, cy...), rifleman("Boss", 2, 46, -90)).Start(t)
}

func fitted(changes ...func(*army.Profile)) []func(*army.Profile) { return changes }

// dueChecks is the checks of the dice that are asked for, by trooper and target.
func dueChecks(s *scenario.Script) map[string]dice.Check {
	checks := map[string]dice.Check{}
	for _, contest := range scenario.Asked[engine.RollDice](s).Contests {
		for _, a := range contest.Attempts {
			name := s.Open().Entry(a.Trooper).Name
			if a.Harmful() {
				name += ">" + s.Open().Entry(a.Attack.Target).Name
			}
			checks[name] = a.Check
		}
	}
	return checks
}

func dueSave(s *scenario.Script) engine.Save { return scenario.Asked[engine.RollDice](s).Saves[0] }

func lastWasted(s *scenario.Script) engine.Cause {
	wasted := scenario.Logged[engine.Wasted](s)
	return wasted[len(wasted)-1].Reason.Cause
}

func TestExampleOfQuantronicCombat(t *testing.T) {
	s := wallDuel(t, fitted(heavyArmour), fitted(withDevice))
	s.Activate("Ada").Move(at(27, 22)).React(s.Answers("Cy", rules.CarboniteID)).Give(s.Skill(rules.ResetID))
	assert.Equal(t, []int{13, 13}, []int{dueChecks(s)["Cy>Ada"].Value(), dueChecks(s)["Ada"].Value()})
	s.Dice(7, 3)
	assert.Equal(t, []int{2, 13}, []int{dueSave(s).Dice, dueSave(s).Check.Value()})
	s.Dice(5, 14)
	assert.True(t, s.Trooper("Ada").Marked(rules.ImmobilizedBID))
	assert.Zero(t, s.Trooper("Ada").Wounds)
}

func relayedHack(t *testing.T, strict bool) *scenario.Script {
	table := acrossAWall(
		[]scenario.Trooper{rifleman("Ada", 24, 4, 90, withDevice), rifleman("Mast", 10, 22, 90, withRepeater), rifleman("Relay", 38, 22, 90, withRepeater)},
		rifleman("Cy", 10, 28, -90, withDevice), rifleman("Hulk", 38, 28, -90, heavyArmour), rifleman("Far", 24, 44, -90, heavyArmour),
	)
	table.Strict = strict
	return table.Start(t)
}

func TestExampleOfHackingZone(t *testing.T) {
	targets := func(s *scenario.Script) (figures []scene.FigureID) {
		s.Activate("Ada").Idle().React()
		for _, d := range s.Open().Drafts(s.ID("Ada"), rules.CarboniteID, "") {
			figures = append(figures, d.Shots[0].Target)
		}
		return figures
	}
	s := relayedHack(t, false)
	assert.ElementsMatch(t, []scene.FigureID{s.FigureID("Cy"), s.FigureID("Hulk")}, targets(s))

	s = relayedHack(t, true)
	assert.Len(t, targets(s), 3, "without the Coach the area is not measured until Resolution")
	s.Hack(rules.CarboniteID, s.Shot("Far", 2)).React()
	assert.Equal(t, rules.OutsideHackingArea, lastWasted(s))
}

func TestExampleOfHackingAreaAndAROsThroughRepeaters(t *testing.T) {
	s := relayedHack(t, false)
	s.Activate("Ada").Idle()
	require.Equal(t, []string{"Cy"}, s.Reactors(), "since N5.2, one who is no Hacker reacts only once it is a target")
	s.React(s.Answers("Cy", rules.OblivionID)).Hack(rules.CarboniteID, s.Shot("Cy", 1), s.Shot("Hulk", 1)).React(s.Answers("Hulk", rules.ResetID))
	checks := dueChecks(s)
	assert.Equal(t, []dice.Modifier{{Source: rules.FirewallID, Value: -3}}, checks["Cy>Ada"].Modifiers)
	assert.Empty(t, slices.Concat(checks["Ada>Cy"].Modifiers, checks["Ada>Hulk"].Modifiers, checks["Hulk"].Modifiers))
	s.Dice(9, 2, 3, 8)
	assert.Equal(t, 4+3, dueSave(s).Check.Value())
	s.Dice(8)
	assert.True(t, s.Trooper("Ada").Marked(rules.IsolatedID))
	assert.False(t, s.Trooper("Hulk").Marked(rules.ImmobilizedBID))
}

func TestAnEnemyRepeaterReachesOnlyHackers(t *testing.T) {
	s := acrossAWall(
		[]scenario.Trooper{rifleman("Ada", 24, 22, 90, withDevice)},
		rifleman("Mast", 24, 26, -90, withRepeater), rifleman("Hulk", 44, 44, -90, heavyArmour),
	).Start(t)
	s.Activate("Ada").Idle().React().Hack(rules.CarboniteID, s.Shot("Hulk", 2)).React()
	assert.Equal(t, rules.OutsideHackingArea, lastWasted(s))
}

func TestAHackerActsFromAnyOnePointOfItsRoute(t *testing.T) {
	s := acrossAWall([]scenario.Trooper{rifleman("Ada", 24, 19, 90, withDevice)}, rifleman("Cy", 24, 26, -90)).Start(t)
	s.Activate("Ada").Move(at(24, 15.1)).React().Hack(rules.SpotlightID, s.Shot("Cy", 2)).Dice(5, 20).Dice(6)
	assert.True(t, s.Trooper("Cy").Marked(rules.TargetedID))
}

func TestADodgeDoesNotFaceACommsAttackNorAResetAShot(t *testing.T) {
	s := scenario.Table{Blue: []scenario.Trooper{rifleman("Ada", 24, 20, 90, withDevice)}, Orange: []scenario.Trooper{rifleman("Cy", 24, 26, -90, heavyArmour)}}.Start(t)
	shot := *s.Game
	s.Activate("Ada").Idle().React(s.Dodges("Cy")).Hack(rules.OblivionID, s.Shot("Cy", 2))
	assert.Len(t, scenario.Asked[engine.RollDice](s).Contests, 2)
	*s.Game = shot
	s.Activate("Ada").Idle().React(s.Answers("Cy", rules.ResetID)).Fire(s.Shot("Cy", 3))
	assert.Len(t, scenario.Asked[engine.RollDice](s).Contests, 2)
}

func TestEachAttackProgramAndWhatStandsAgainstIt(t *testing.T) {
	killer := scenario.Hacking(rules.KillerHackingDeviceID)
	for name, test := range map[string]struct {
		program            engine.RuleID
		ada, cy            []func(*army.Profile)
		burst, roll, saves int
		save               int
	}{
		"Oblivion halves BTS":        {rules.OblivionID, fitted(withDevice), fitted(heavyArmour), 2, 13, 1, 4 + 3},
		"Spotlight takes anyone":     {rules.SpotlightID, fitted(withDevice), nil, 2, 13, 1, 5},
		"Trinity":                    {rules.TrinityID, fitted(killer), fitted(withDevice), 3, 16, 1, 6},
		"an upgrade":                 {rules.TrinityID, fitted(withDevice, scenario.Having(rules.TrinityID, "+1B", "PS=5", "SR-1")), fitted(withDevice), 4, 16, 1, 4},
		"a device's bracket":         {rules.CarboniteID, fitted(scenario.Hacking(rules.HackingDeviceID, "SR-1")), fitted(heavyArmour), 2, 13, 2, 12},
		"BS Attack's are not for it": {rules.CarboniteID, fitted(withDevice, scenario.Having(rules.BSAttackID, "+1B", "AP", "SR-1")), fitted(heavyArmour), 2, 13, 2, 13},
		"only the best Firewall":     {rules.CarboniteID, fitted(withDevice), fitted(heavyArmour, scenario.Having(rules.FirewallID, "-3"), scenario.Having("tinbot-firewall", "-6")), 2, 7, 2, 16},
		"ECM adds to a Firewall":     {rules.CarboniteID, fitted(withDevice), fitted(heavyArmour, scenario.Having(rules.FirewallID, "-3"), scenario.Having(rules.ECMHackerID, "-3")), 2, 7, 2, 16},
	} {
		t.Run(name, func(t *testing.T) {
			s := wallDuel(t, test.ada, test.cy)
			s.Activate("Ada").Idle().React().Hack(test.program, s.Shot("Cy", test.burst))
			assert.Equal(t, test.roll, dueChecks(s)["Ada>Cy"].Value())
			s.Dice(append(slices.Repeat([]dice.Face{20}, test.burst-1), 1)...)
			assert.Equal(t, []int{test.saves, test.save}, []int{dueSave(s).Dice, dueSave(s).Check.Value()})
			assert.Equal(t, test.program == rules.TrinityID, dueSave(s).Wounds == 1)
		})
	}
}

func TestAProgramIsLostOnTheWrongKindOfTarget(t *testing.T) {
	for _, cy := range [][]func(*army.Profile){nil, fitted(heavyArmour, scenario.Having(rules.NonHackableID))} {
		s := wallDuel(t, fitted(withDevice), cy)
		s.Activate("Ada").Idle().React().Hack(rules.CarboniteID, s.Shot("Cy", 2))
		assert.Equal(t, rules.WrongTarget, lastWasted(s))
	}
}

func TestZeroPainRollsTwoDiceAndHindersTheAttack(t *testing.T) {
	s := wallDuel(t, fitted(withDevice), fitted(withDevice, scenario.Having(rules.ZeroPainID)))
	s.Activate("Ada").Idle().React(s.Answers("Cy", rules.ZeroPainID)).Hack(rules.OblivionID, s.Shot("Cy", 2))
	assert.Equal(t, 10, dueChecks(s)["Ada>Cy"].Value())
	s.Dice(20, 9, 8, 7)
	scenario.Asked[engine.ChooseOrder](s)
	assert.Empty(t, scenario.Logged[engine.Saved](s))
}

func TestIsolationDisablesProgramsRepeatersAndTinBots(t *testing.T) {
	s := wallDuel(t, fitted(withDevice), fitted(withDevice, withRepeater, scenario.Having("tinbot-firewall", "-3")))
	s.Activate("Ada").Idle().React().Hack(rules.OblivionID, s.Shot("Cy", 2)).Dice(1, 20).Dice(20)
	assert.Empty(t, rules.Repeaters(&s.Open().Situation, engine.PlayerTwo))
	s.Activate("Ada").Idle()
	assert.Equal(t, rules.IsolatedID, scenario.Asked[engine.ChooseReactions](s).Choices[0].Offer(rules.CarboniteID).Barred.Rule)
	s.React().Hack(rules.CarboniteID, s.Shot("Cy", 2))
	assert.Equal(t, 13, dueChecks(s)["Ada>Cy"].Value())
}

func TestAHackingAreaSpoilsOnlyAHackableTroopersCautiousMovement(t *testing.T) {
	for noticed, ada := range [][]func(*army.Profile){nil, fitted(heavyArmour)} {
		mast := rifleman("Mast", 24, 26, -90, withRepeater)
		s := acrossAWall([]scenario.Trooper{rifleman("Ada", 24, 22, 90, ada...)}, mast, rifleman("Cy", 24, 44, -90, withDevice)).Start(t)
		s.Activate("Ada").Give(s.Skill(rules.CautiousMovementID)).Give(s.Route(at(27, 22)))
		assert.Len(t, scenario.Logged[engine.Sneaked](s)[0].NoticedBy, 1+noticed)
	}
}

func TestAFailedGutsRollLeavesTheHackingArea(t *testing.T) {
	table := acrossAWall([]scenario.Trooper{rifleman("Ada", 24, 20, 90, withDevice)}, rifleman("Cy", 24, 28, -90))
	table.Without = []engine.RuleID{rules.AlertID}
	s := table.Start(t)
	s.Activate("Ada").Idle().React().Hack(rules.SpotlightID, s.Shot("Cy", 2)).Dice(1, 20).Dice(1).Guts(rules.FailGuts).AsOffered()
	assert.Greater(t, s.Figure("Cy").At.Sub(s.Figure("Ada").At).Len(), (8+scenario.Base)*scene.Inch)
}

func TestTotalControlTakesATAGAndGivesItBack(t *testing.T) {
	tag := rifleman("Tank", 24, 26, -90, scenario.Machine(army.TAG), func(p *army.Profile) { p.BS, p.MOV = 15, [2]army.Inches{6, 4} })
	tag.Group = 2
	s := acrossAWall([]scenario.Trooper{rifleman("Ada", 24, 22, 90, withDevice)}, tag, rifleman("Cy", 30, 30, 90, withDevice)).Start(t)
	s.Activate("Ada").Idle().React().Hack(rules.TotalControlID, s.Shot("Tank", 1)).Dice(5).Dice(1, 11)
	profile := s.Open().Profile(s.ID("Tank"))
	assert.Equal(t, []int{12, 11, 6}, []int{profile.BS, profile.WIP, profile.BTS})
	assert.Equal(t, 10, rules.VictoryPoints(&s.View(engine.PlayerTwo.Private()).Situation, engine.PlayerTwo))
	assert.Equal(t, 10, rules.VictoryPoints(&s.View(engine.PlayerOne.Private()).Situation, engine.PlayerOne))

	possessed := *s.Game
	s.Give(engine.EndTurn{}).Pick(engine.Option{ID: rules.ReclaimIt})
	assert.Equal(t, 3, s.Open().CommandTokens(engine.PlayerTwo))
	s.Activate("Tank") // with the Order that it brought to its own group

	*s.Game = possessed
	s.Give(engine.EndTurn{}).Pick(engine.Option{ID: rules.LeaveIt}).Refused(engine.NotYourTrooper, s.Order("Tank", engine.RegularOrder))
	s.Give(engine.EndTurn{})
	assert.Len(t, s.Open().Turn.Orders, 2, "Ada's own, and the Lieutenant's")
	s.Activate("Tank").Idle().React(s.Answers("Cy", rules.TotalControlID)).Idle().Dice(5).Dice(1, 11)
	assert.Equal(t, engine.Trooper{ID: s.ID("Tank"), Entry: "Tank", Owner: engine.PlayerTwo, Controller: engine.PlayerTwo, Group: 2}, s.Trooper("Tank"))
}

func evoTeam(t *testing.T) *scenario.Script {
	evo, remote := scenario.Hacking(rules.EVOHackingDeviceID), scenario.Machine(army.Remote)
	return acrossAWall(
		[]scenario.Trooper{rifleman("Ada", 10, 10, 90, evo), rifleman("Bo", 20, 10, 90, evo), rifleman("Bot", 15, 10, 90, remote), rifleman("Far", 44, 22, 90, remote), rifleman("Chief", 2, 2, 90)},
		rifleman("Cy", 44, 26, -90, withDevice),
	).Start(t)
}

func supporting(s *scenario.Script, hacker string, program engine.RuleID, remote string) {
	d := engine.Declaration{Trooper: s.ID(hacker), Skill: program, Allies: []engine.TrooperID{s.ID(remote)}}
	s.Activate(hacker).Give(engine.Declare{Declarations: []engine.Declaration{d}})
}

func TestExampleOfSupportwareUseAndCancellation(t *testing.T) {
	s := evoTeam(t)
	s.Activate("Ada").Give(s.Skill(rules.FairyDustID)).Pick(engine.Option{ID: "REM"})
	assert.False(t, s.Open().Uses(s.ID("Chief"), rules.FirewallID))
	s.Activate("Far").Idle().React(s.Answers("Cy", rules.CarboniteID)).Idle()
	assert.Equal(t, 10, dueChecks(s)["Cy>Far"].Value())
	s.Dice(20)
	supporting(s, "Bo", rules.EnhancedReactionID, "Bot")
	assert.False(t, s.Trooper("Ada").Marked(rules.FairyDustID))
	assert.False(t, s.Open().Uses(s.ID("Far"), rules.FirewallID))

	s.Give(engine.EndTurn{}).Activate("Cy")
	rifle, _ := s.Open().Weapon(s.ID("Bot"), "combi-rifle")
	assert.Equal(t, 2, rules.Burst(&s.Open().Situation, s.ID("Bot"), rules.BSAttackID, rifle))
}

func TestAssistedFireLastsUntilItsHackerRunsAnotherOrIsCutOff(t *testing.T) {
	s := evoTeam(t)
	supporting(s, "Ada", rules.AssistedFireID, "Far")
	assert.Equal(t, rules.OutsideHackingArea, lastWasted(s))
	supporting(s, "Ada", rules.AssistedFireID, "Bot")
	assert.True(t, s.Open().Uses(s.ID("Bot"), rules.MarksmanshipID))
	s.Activate("Ada").Idle().Give(s.Skill(rules.ControlledJumpID))
	assert.False(t, s.Open().Uses(s.ID("Bot"), rules.MarksmanshipID))
	s.Give(engine.Correction{Trooper: s.ID("Ada"), Enters: rules.IsolatedID})
	assert.False(t, s.Trooper("Ada").Marked(rules.ControlledJumpID))
}

func TestWhiteNoiseBlindsVisorsAndOverridesMimetismForATurn(t *testing.T) {
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("Ada", 24, 10, 90, scenario.Hacking(rules.HackingDevicePlusID), scenario.Having(rules.MimetismID, "-3"))},
		Orange: []scenario.Trooper{rifleman("Visor", 24, 40, -90, scenario.Having(rules.VisorTwoID)), rifleman("Cy", 26, 40, -90)},
	}.Start(t)
	s.Activate("Ada").Idle().React()
	view := s.Open()
	far := rules.AtSpot(&view.Situation, view.Drafts(s.ID("Ada"), rules.WhiteNoiseID, "")[0], at(24, 30))
	s.Give(engine.Declare{Declarations: []engine.Declaration{far}}).Dice(5)
	assert.InDelta(t, (18+scenario.Base/2)*scene.Inch, s.Open().Turn.Clouds[0].Focus.Y()+view.Setup.Templates.Circular/2, 0.1, "it is drawn back inside the area")
	assert.False(t, s.Open().Uses(s.ID("Ada"), rules.MimetismID))
	s.Give(s.Order("Ada", engine.LieutenantOrder)).Idle()
	assert.Equal(t, []string{"Cy"}, s.Reactors())
	s.React().Idle().Give(engine.EndTurn{})
	assert.True(t, s.Open().Uses(s.ID("Ada"), rules.MimetismID))
	assert.Empty(t, s.Open().Turn.Clouds)
}

func TestCybermaskMakesAMarkerOutOfSightAndOverridesMimetism(t *testing.T) {
	s := wallDuel(t, fitted(scenario.Hacking(rules.KillerHackingDeviceID), scenario.Having(rules.MimetismID, "-3")), fitted(withDevice))
	s.Activate("Ada").Give(s.Skill(rules.CybermaskID)).React()
	assert.True(t, s.Figure("Ada").Marker)
	assert.False(t, s.Open().Uses(s.ID("Ada"), rules.MimetismID))
	s.Give(engine.EndTurn{}).Activate("Cy").Idle().React()
	assert.Empty(t, s.Open().Drafts(s.ID("Cy"), rules.SpotlightID, ""), "programs take only Models")
}

func TestExampleOfCamouflagedStateAndAROThroughARepeater(t *testing.T) {
	s := acrossAWall(
		[]scenario.Trooper{rifleman("Ada", 24, 4, 90, withDevice, scenario.Having(rules.CamouflageID)), rifleman("Mast", 10, 22, 90, withRepeater)},
		rifleman("Cy", 10, 28, -90, withDevice),
	).Start(t)
	s.Activate("Ada").Idle()
	require.Equal(t, []string{"Cy"}, s.Reactors())
	choice := scenario.Asked[engine.ChooseReactions](s).Choices[0]
	assert.Equal(t, rules.NoAROAtMarker, choice.Offer(rules.OblivionID).Barred.Cause)
	s.React(engine.Declaration{Trooper: s.ID("Cy"), Skill: rules.DelayID, Against: choice.Against()})
	s.Give(engine.StepOut{Trooper: s.ID("Ada")}).Hack(rules.CarboniteID, s.Shot("Cy", 2)).React(s.Answers("Cy", rules.OblivionID))
	assert.True(t, scenario.Asked[engine.RollDice](s).Contests[0].FaceToFace())
}

func TestADeployedRepeaterCarriesPrograms(t *testing.T) {
	blue := []scenario.Trooper{rifleman("Ada", 24, 4, 90, withDevice), rifleman("Bo", 24, 16, 90, scenario.Armed("fastpanda")), rifleman("Chief", 2, 2, 90)}
	s := acrossAWall(blue, rifleman("Cy", 24, 29, -90)).Start(t)
	s.Activate("Bo").Idle().Lay("fastpanda", at(24, 22))
	s.Activate("Ada").Idle().Hack(rules.SpotlightID, s.Shot("Cy", 2)).React()
	assert.Equal(t, s.Devices()[0].Trooper, scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0].Attack.Relay)
}
