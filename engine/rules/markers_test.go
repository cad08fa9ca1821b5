package rules_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

var (
	camo         = scenario.Having(rules.CamouflageID)
	lurks        = scenario.Having(rules.HiddenDeploymentID)
	impersonator = scenario.Having(rules.ImpersonationID)
	surprising   = scenario.Having(rules.SurpriseAttackID, "-3")
)

// stakeout has "blue" and "orange" face each other 7 inches apart, each with a Lieutenant out of the way.
func stakeout(blue, orange []change) scenario.Table {
	return scenario.Table{
		Scenery: []scene.Piece{scenario.Block(0, 4, 10, 5, 100), scenario.Block(0, 43, 10, 44, 100)},
		Blue:    []scenario.Trooper{scenario.Rifleman("blue", 24, 20, 90, blue...), scenario.Rifleman("boss", 2, 2, -90)},
		Orange:  []scenario.Trooper{scenario.Rifleman("orange", 24, 27, -90, orange...), scenario.Rifleman("chief", 2, 46, 90)},
		Without: []engine.RuleID{rules.GutsID, rules.AlertID},
	}
}

// sums words each roll that is due as its skill, its Success Value and the sources of its MODs.
func sums(s *scenario.Script) (all []string) {
	for _, contest := range scenario.Asked[engine.RollDice](s).Contests {
		for _, a := range contest.Attempts {
			text := fmt.Sprint(a.Skill, " ", a.Check.Value())
			for _, mod := range a.Check.Modifiers {
				if mod.Value != 0 {
					text += " " + string(mod.Source)
				}
			}
			all = append(all, text)
		}
	}
	return all
}

func TestACamouflageMarkerShowsOnlyItsSizeAndMimetism(t *testing.T) {
	s := stakeout(nil, []change{camo, mimetic(-6), scenario.Armed("heavy-machine-gun")}).Start(t)
	id := s.ID("orange")
	assert.True(t, id.IsAlias())
	assert.True(t, s.Figure("orange").Marker)
	assert.Equal(t, []army.Rule{{ID: rules.MimetismID, Brackets: army.ParseBrackets("-6")}}, s.Open().Profile(id).Rules)
	assert.Empty(t, s.Open().Weapons(id))
	assert.NotContains(t, fmt.Sprintf("%+v", []any{s.Open().State, s.Open().Log, s.Open().Setup.Seats}), "orange")
	assert.Equal(t, "orange", s.View(engine.PlayerTwo.Private()).Entry(id).Name)
}

func TestAMarkerCannotBeAttackedOrTouched(t *testing.T) {
	table := stakeout(nil, []change{camo})
	table.Orange[0].At = at(24, 23)
	s := table.Start(t).Activate("blue")
	s.Give(s.Skill(rules.MoveID))
	s.Refused(rules.TouchesMarker, s.Route(at(24, 23-base)))
	s.Give(s.Route(at(24, 21))).React()
	s.Refused(rules.Undiscovered, s.Attack("combi-rifle", 0, s.Shot("orange", 3)))
}

func discoverAndShoot(t *testing.T) *scenario.Script {
	table := stakeout(nil, []change{camo, mimetic(-6)})
	table.Orange = append(table.Orange, scenario.Rifleman("remote", 27, 27, -90))
	s := table.Start(t).Activate("blue")
	return s.Give(s.Discovering("orange"))
}

func TestExampleDiscoverAndAttackWhenTheMarkerShootsBack(t *testing.T) {
	s := discoverAndShoot(t).StepOut("orange")
	s.React(s.Shoots("orange"), s.Shoots("remote")).Fire(s.Shot("orange", 1), s.Shot("remote", 2))
	assert.ElementsMatch(t, []string{"bs-attack 15 range", "bs-attack 9 range mimetism", "bs-attack 15 range", "bs-attack 15 range"}, sums(s), "no Discover is rolled")
}

func TestExampleDiscoverAndAttackWhenTheMarkerLiesLow(t *testing.T) {
	declare := func() *scenario.Script {
		s := discoverAndShoot(t)
		s.React(s.Shoots("remote")).Fire(s.Shot("orange", 1), s.Shot("remote", 2))
		require.Equal(t, []string{"discover 9 range mimetism"}, sums(s))
		return s
	}
	found := declare().Dice(9)
	assert.Len(t, sums(found), 3, "a Face to Face Roll and a Normal one")
	assert.False(t, found.Figure("orange").Marker)
	found.Dice(20, 20, 20, 20)
	assert.Equal(t, rules.MarkersID, scenario.Asked[engine.ChooseFacings](found).Rule, "the Model may face any way")

	missed := declare().Dice(10)
	assert.Len(t, sums(missed), 2)
	assert.Equal(t, []engine.Cause{rules.Undiscovered}, wasted(missed))
	missed.Dice(20, 20, 20).Activate("blue")
	missed.Refused(engine.AlreadyFailed, missed.Discovering("orange"))
}

func TestDiscoverIsTriedOnceAnOrder(t *testing.T) {
	s := discoverAndShoot(t).React()
	s.Refused(rules.DiscoveredTwice, s.Discovering("orange"))
}

func TestADelayedAROAnswersAnAmbush(t *testing.T) {
	s := stakeout([]change{camo, surprising}, nil).Start(t).Activate("blue").Idle()
	s.Refused(rules.NoAROAtMarker, engine.React{Declarations: []engine.Declaration{s.Shoots("orange")}})
	s.React(s.Delays("orange"))
	s.Refused(rules.MustStepOut, s.Attack("combi-rifle", 0, s.Shot("orange", 3)))
	s.StepOut("blue").Fire(s.Shot("orange", 3)).React(s.Shoots("orange"))
	assert.Equal(t, []string{"bs-attack 15 range", "bs-attack 12 range surprise-attack"}, sums(s))

	s.Dice(20, 20, 20, 20).Activate("blue").Idle().React(s.Shoots("orange")).Fire(s.Shot("orange", 3))
	assert.Equal(t, []string{"bs-attack 15 range", "bs-attack 15 range"}, sums(s), "a Model surprises nobody")
}

func TestSurpriseAttackOnOneAttribute(t *testing.T) {
	s := stakeout([]change{camo, scenario.Having(rules.SurpriseAttackID, "CC-6"), scenario.Having(rules.SurpriseAttackID, "PH-6"), surprising}, nil).Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange")).StepOut("blue").Fire(s.Shot("orange", 3))
	assert.Contains(t, sums(s), "dodge 4 surprise-attack")
}

func TestAMarkerIsRevealedByContactAndByBeingImpetuous(t *testing.T) {
	table := stakeout([]change{camo}, []change{camo, scenario.Having(rules.ImpetuousID)})
	table.Orange[0].At = at(24, 23)
	s := table.Start(t)
	assert.False(t, s.Figure("orange").Marker)
	s.Activate("blue").Move(at(24, 23-base))
	assert.Equal(t, []engine.RuleID{rules.EngagedID}, states(s, "blue"))
}

func TestExampleIntuitiveAttackOnAMarker(t *testing.T) {
	attack := func() *scenario.Script {
		s := stakeout([]change{scenario.Armed("chain-rifle")}, []change{camo, mimetic(-6)}).Start(t).Activate("blue")
		return s.Give(declared(rules.LikelyShot(&s.Open().Situation, s.ID("blue"), rules.IntuitiveAttackID, s.FigureID("orange"))))
	}
	quiet := attack().React()
	assert.Equal(t, []string{"intuitive-attack 12"}, sums(quiet))
	assert.False(t, quiet.Dice(11).Figure("orange").Marker, "a Saving Roll reveals it")
	assert.True(t, attack().React().Dice(13).Figure("orange").Marker)

	dodging := attack().StepOut("orange")
	assert.Equal(t, []string{"intuitive-attack 12", "dodge 10"}, sums(dodging.React(dodging.Dodges("orange"))))
}

func TestCamouflageIsRegainedOutOfSight(t *testing.T) {
	revealed := func(facing scene.Degrees, blue change, orange ...change) *scenario.Script {
		table := stakeout([]change{blue}, orange)
		table.Orange[0].Facing = facing
		s := table.Start(t).Activate("blue").StepOut("blue").Idle().React().Idle().Activate("blue")
		return s.Give(s.Skill(rules.CamouflageID)).React()
	}
	assert.True(t, revealed(90, camo).Figure("blue").Marker)
	assert.Equal(t, []engine.Cause{rules.Observed}, wasted(revealed(-90, camo)))
	assert.Equal(t, []engine.Cause{rules.Observed}, wasted(revealed(90, camo, scenario.Having(rules.SensorID))))
	assert.Equal(t, []engine.Cause{rules.DisguiseSpent}, wasted(revealed(90, scenario.Having(rules.CamouflageID, "1 Use"))))
}

func TestExampleImpersonation(t *testing.T) {
	table := stakeout([]change{impersonator}, nil)
	table.Orange = append(table.Orange, scenario.Rifleman("two", 26, 27, -90), scenario.Rifleman("three", 22, 27, -90))
	s := table.Start(t).Activate("blue").Move(at(24, 21))
	s.React(s.Delays("orange"), s.Discovers("two"), s.Discovers("three")).Move(at(24, 22))
	assert.Equal(t, []string{"discover 12 range impersonation-1", "discover 12 range impersonation-1"}, sums(s), "the delayed ARO is lost")
	assert.Equal(t, []engine.RuleID{rules.ImpersonationTwoID}, states(s.Dice(1, 1), "blue"))
}

func TestAnImpersonatorCancelsATemplateAndCannotBeSensed(t *testing.T) {
	table := stakeout([]change{scenario.Armed("chain-rifle")}, nil)
	table.Orange = append(table.Orange, scenario.Rifleman("spy", 24, 25, -90, impersonator))
	s := table.Start(t).Activate("blue")
	assert.NotNil(t, scenario.Asked[engine.ChooseSkill](s).Choices[0].Offer(rules.IntuitiveAttackID).Futile)
	s.Idle().React().Give(declared(draft(s, "blue", "chain-rifle", "orange")))
	assert.Equal(t, []engine.Cause{engine.AllyInTemplate}, wasted(s))
}

func TestABiometricVisorSeesThroughAnImpersonator(t *testing.T) {
	moved := func() *scenario.Script {
		return stakeout([]change{impersonator, surprising}, []change{scenario.Having(rules.BiometricVisorID)}).Start(t).Activate("blue").Idle()
	}
	s := moved()
	s.React(s.Discovers("orange")).Idle()
	assert.Equal(t, []string{"discover 15 range impersonation-1 biometric-visor"}, sums(s))
	assert.Empty(t, states(s.Dice(15), "blue"))

	s = moved()
	s.React(s.Dodges("orange")).StepOut("blue").Fire(s.Shot("orange", 3))
	assert.Contains(t, sums(s), "dodge 10")
}

func TestAnImpersonatorRollsToDeployInTheEnemysZone(t *testing.T) {
	deploy := func(y float64) *scenario.Script {
		s := stakeout([]change{impersonator}, nil).Opening(t).Dice(10, 20)
		s.Picks(rules.KeepDeployment, rules.SouthEdge, rules.DeployFirst, rules.GoFirst)
		return s.Deploy("blue", 24, y).Deploy("boss", 2, 2).Confirm()
	}
	assert.True(t, deploy(30).Figure("blue").Marker)
	assert.True(t, deploy(44).Dice(12).Figure("blue").Marker)
	failed := deploy(44).Dice(13).Deploy("blue", 24, base/2).Confirm().Figure("blue")
	assert.False(t, failed.Marker)
	assert.Equal(t, at(24, base/2), failed.At)
}

func TestAHiddenTrooperReactsUnasked(t *testing.T) {
	moved := func() *scenario.Script {
		return stakeout(nil, []change{lurks, camo}).Start(t).Activate("blue").Move(at(24, 21))
	}
	s := moved()
	scenario.Asked[engine.ChooseSkill](s)
	assert.Len(t, s.Open().Troopers, 3)
	s.StepOut("orange")
	assert.Equal(t, []string{"orange"}, s.Reactors())
	assert.False(t, s.Figure("orange").Marker)

	passed := moved().Idle()
	passed.Refused(engine.CannotStepOut, engine.StepOut{Trooper: passed.ID("orange")})

	table := stakeout(nil, []change{lurks})
	table.Blue[1].At, table.Orange[0].At = at(8, 3), at(12, 14)
	late := table.Start(t).Activate("boss").Idle().Move(at(12, 3))
	scenario.Asked[engine.ChooseOrder](late)
	late.StepOut("orange").React(late.Shoots("orange"))
	assert.Equal(t, []string{"bs-attack 15 range"}, sums(late), "the Order is taken up again")

	tooLate := moved().Idle().Activate("boss")
	tooLate.Refused(engine.CannotStepOut, engine.StepOut{Trooper: tooLate.ID("orange")})
	tooLate.Idle().Refused(engine.CannotStepOut, engine.StepOut{Trooper: tooLate.ID("orange")})
}

func TestAHiddenTrooperKeepsItsOwnOrderAndItsMarker(t *testing.T) {
	s := stakeout([]change{lurks, camo}, nil).Start(t)
	assert.Equal(t, []engine.OrderKind{engine.RegularOrder, engine.LieutenantOrder}, scenario.Logged[engine.OrdersCounted](s)[0].Orders)
	s.StepOut("blue").Idle().React().Idle()
	assert.True(t, s.Figure("blue").Marker)
	assert.Len(t, s.Open().Turn.Orders, 2)
}

func TestAHiddenTrooperBringsItsTacticalOrder(t *testing.T) {
	s := stakeout([]change{lurks, scenario.Having(rules.TacticalAwarenessID)}, nil).Start(t).StepOut("blue").Idle().React().Idle()
	assert.Nil(t, s.Open().CheckActivation(s.Order("blue", engine.TacticalOrder)))
}

func TestAHiddenTrooperSurprisesAndMakesWay(t *testing.T) {
	table := stakeout([]change{lurks, surprising}, nil)
	table.Orange[0].At = table.Blue[0].At
	s := table.Start(t).StepOut("blue")
	assert.InDelta(t, 27, s.Figure("blue").At.Sub(s.Figure("orange").At).Len(), 2)
	s.Idle().React(s.Dodges("orange")).Fire(s.Shot("orange", 3))
	assert.Contains(t, sums(s)[1]+sums(s)[0], "surprise-attack")
}

func TestExampleRegainingImpersonationAgainstHiddenDeployment(t *testing.T) {
	s := stakeout([]change{impersonator}, []change{lurks}).Start(t).Activate("blue").StepOut("blue").Idle().Idle().Activate("blue")
	s.Give(s.Skill(rules.ImpersonationID))
	require.True(t, s.Figure("blue").Marker)
	s.StepOut("orange").React(s.Shoots("orange"))
	assert.Equal(t, []engine.Cause{rules.Observed}, wasted(s))
	assert.Equal(t, []string{"bs-attack 15 range"}, sums(s))
}

func TestSensorFindsWhatHidesInItsZoC(t *testing.T) {
	table := stakeout([]change{scenario.Having(rules.SensorID)}, []change{camo, mimetic(-6)})
	table.Orange = append(table.Orange, scenario.Rifleman("near", 20, 20, 0, lurks), scenario.Rifleman("far", 40, 20, 0, lurks), scenario.Rifleman("last", 4, 46, 90))
	s := table.Start(t).Activate("blue")
	s.Give(s.Discovering("orange")).React().Give(s.Skill(rules.SensorID))
	assert.Equal(t, []string{"discover 15 range sensor mimetism"}, sums(s))
	assert.Equal(t, []string{"sensor 18 sensor"}, sums(s.Dice(20)))
	s.Dice(18)
	assert.False(t, s.Figure("orange").Marker)
	assert.NotEmpty(t, s.Figure("near").ID)
	assert.Empty(t, s.Figure("far").ID)
}

func TestADisguiseMayBeForgone(t *testing.T) {
	s := stakeout([]change{camo, lurks}, []change{camo, lurks}).Opening(t).Dice(10, 20)
	for s.Open().Turn.Phase != engine.DeploymentPhase {
		s.Pick(scenario.Asked[engine.ChooseOption](s).Options[0])
	}
	own := s.Own()
	question := own.Prompt.Question.(engine.ChooseDeployment)
	id := question.Troopers[0]
	s.Give(engine.Arrange{
		Place: []engine.Placement{{Trooper: id, Pose: scene.Pose{At: own.ZoneFor(id).Centre().Vec2().Vec3(0)}}},
		Dress: []engine.Dress{{Trooper: id, Outfit: engine.Outfit{Forgone: []engine.RuleID{rules.HiddenDeploymentID, rules.CamouflageID}}}},
	}).Confirm()
	figure, onTable := s.Open().FigureOf(id)
	assert.True(t, onTable)
	assert.False(t, figure.Marker)
}

func TestExampleCoordinatingTroopersInMarkerStates(t *testing.T) {
	delayed := func() *scenario.Script {
		table := stakeout([]change{camo}, nil)
		table.Blue = append([]scenario.Trooper{scenario.Rifleman("griffin", 22, 20, 90), scenario.Rifleman("other", 26, 20, 90, camo)}, table.Blue...)
		s := table.Start(t)
		s.Give(engine.Activate{Troopers: []engine.TrooperID{s.ID("griffin"), s.ID("blue"), s.ID("other")}, Order: engine.RegularOrder}).Idle()
		return s.React(engine.Declaration{Trooper: s.ID("orange"), Skill: rules.DelayID, Against: s.FigureID("blue")})
	}
	scenario.Asked[engine.ChooseOrder](delayed().Idle())

	s := delayed()
	s.Fire(s.Shot("orange", 2))
	for _, name := range []string{"blue", "other"} {
		shot := s.StepOut(name).Attack("combi-rifle", 0, s.Shot("orange", 1))
		shot.Declarations[0].Trooper = s.ID(name)
		s.Give(shot)
	}
	grounds := scenario.Asked[engine.ChooseReactions](s).Choices[0].Grounds
	require.Len(t, grounds, 1)
	assert.Equal(t, s.FigureID("blue"), grounds[0].Against)
}
