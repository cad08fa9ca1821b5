package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/edition"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/los"
	"firelane/scene"
)

// outpost has Blue's scout and its leader, and an Orange sentry who looks south.
func outpost(changes ...change) scenario.Table {
	return scenario.Table{
		Blue:   []scenario.Trooper{rifleman("scout", 24, 10, 90, changes...), rifleman("boss", 4, 4, 90)},
		Orange: []scenario.Trooper{rifleman("sentry", 24, 40, -90)},
	}
}

func pose(x, y float64) scene.Pose { return scene.Pose{At: at(x, y)} }

func needs(s *scenario.Script) int {
	return s.Own().Prompt.Question.(engine.RollDice).Hands[0].Attempt.Check.Value()
}

const halfBase = scenario.Base / 2

func TestForwardDeploymentDeepensTheZone(t *testing.T) {
	for _, bracket := range []string{`+8"`, `8"`} {
		s := outpost(scenario.Having(rules.ForwardDeploymentID, bracket)).Deploying(t)
		s.Refused(engine.OutsideZone, s.Placing("scout", pose(24, 20)))
		s.Refused(engine.OutsideZone, s.Placing("boss", pose(4, 13)))
		s.Deploy("scout", 24, 20-halfBase)
	}
}

func TestAutomaticDeploymentGoesForwardButTakesNoRisk(t *testing.T) {
	s := outpost(scenario.Having(rules.InfiltrationID)).Deploying(t)
	placements, refusal := edition.SuggestDeployment(&s.Own().Situation, []engine.TrooperID{s.Unseen("scout")})
	require.Nil(t, refusal)
	assert.Greater(t, placements[0].At.Y(), 12*scene.Inch)
	s.Give(engine.Arrange{Place: placements}).Confirm()
	assert.Equal(t, engine.PlayerTwo, s.Deciding(), "there is no roll")
}

func TestInfiltrationRollsOnlyPastTheCentreLine(t *testing.T) {
	s := outpost(scenario.Having(rules.InfiltrationID)).Deploying(t)
	s.Refused(engine.OutsideZone, s.Placing("scout", pose(24, 36)))
	s.Deploy("scout", 24, 24).Confirm()
	assert.Equal(t, 7, needs(s))
	s.Dice(7)
	assert.Equal(t, at(24, 24), s.Figure("scout").At)
	assert.Equal(t, engine.PlayerTwo, s.Deciding())
}

func TestExampleInfiltrationWithAMine(t *testing.T) {
	s := outpost(
		scenario.Having(rules.InfiltrationID), scenario.Having(rules.CamouflageID), scenario.Having(rules.MinelayerID), armed("shock-mines"),
	).Deploying(t).Deploy("scout", 24, 30).Confirm().Give(scenario.Spot(at(28, 30)))
	require.Len(t, s.Open().Figures, 2)
	assert.Equal(t, 7, needs(s))
	figures := s.Dice(8).Deploy("scout", halfBase, 5).Confirm().Open().Figures
	require.Len(t, figures, 1, "the mine is lost")
	assert.False(t, figures[0].Marker)
	assert.Len(t, s.View(engine.PlayerOne.Private()).Trooper(s.ID("scout")).Spent, 1)
}

func TestExampleInfiltrationWithItsOwnPH(t *testing.T) {
	assert.Equal(t, 15, needs(outpost(scenario.Having(rules.InfiltrationID, "PH=18")).Deploying(t).Deploy("scout", 24, 30).Confirm()))
}

func TestInfiltrationRerolls(t *testing.T) {
	for bracket, second := range map[string]int{"ReRoll": 7, "ReRoll PH=15": 12} {
		s := outpost(scenario.Having(rules.InfiltrationID, bracket)).Deploying(t).Deploy("scout", 24, 30).Confirm().Dice(20)
		assert.Equal(t, second, needs(s))
		assert.Equal(t, at(24, 30), s.Dice(dice.Face(second)).Figure("scout").At)
	}
}

func TestAHiddenInfiltratorRollsUnseen(t *testing.T) {
	hider := func() *scenario.Script {
		return outpost(scenario.Having(rules.InfiltrationID), scenario.Having(rules.HiddenDeploymentID)).Deploying(t).Deploy("scout", 24, 30).Confirm()
	}
	s := hider()
	assert.Nil(t, s.Open().Prompt.Question)
	assert.Empty(t, scenario.Logged[engine.Rolled](s.Dice(1)))
	assert.Empty(t, s.Open().Figures)

	s = hider().Dice(20).Deploy("scout", halfBase, 5).Confirm()
	assert.Equal(t, at(halfBase, 5), s.Figure("scout").At, "a failure is a Model for all to see")
}

func TestStrategicDeploymentTakesItsFireteamForward(t *testing.T) {
	table := outpost(scenario.Having(rules.StrategicDeploymentID))
	table.Blue = append(table.Blue, rifleman("mate", 26, 10, 90))
	table.Blue[0].Unit, table.Blue[2].Unit = "Rangers", "Rangers"
	table.Agreed = func(setup *engine.Setup) {
		kind := army.TeamKind{Name: "Rangers", Types: []army.TeamType{army.Duo}, Lines: []army.TeamLine{{Unit: "Rangers", Max: 2}}}
		setup.Seats[0].Army.Fireteams = army.TeamChart{Most: army.TeamLimits{Duo: 1}, Kinds: []army.TeamKind{kind}}
	}
	s := table.Deploying(t)
	s.Refused(engine.OutsideZone, s.Placing("mate", pose(26, 15)))
	s.Deploy("scout", 24, 15).Deploy("boss", 22, 15).Deploy("mate", 26, 15)
	s.Refused(rules.NoTeamAhead, engine.ConfirmDeployment{})
	s.Deploy("boss", 4, 4).Confirm()
	require.Len(t, s.Open().Teams, 1)
	assert.Equal(t, []engine.TrooperID{s.ID("scout"), s.ID("mate")}, s.Open().Teams[0].Members)
}

func TestAnAirborneTrooperIsUnknownAndBringsNoOrder(t *testing.T) {
	s := outpost(scenario.Having(rules.CombatJumpID)).Deploying(t).Deploy("boss", 4, 4).Confirm().Deploy("sentry", 24, 40).Confirm()
	assert.Zero(t, scenario.Logged[engine.Deployed](s)[0].Reserves)
	assert.Len(t, s.Open().Troopers, 2)
	assert.Equal(t, []engine.OrderKind{engine.RegularOrder, engine.LieutenantOrder}, scenario.Logged[engine.OrdersCounted](s)[0].Orders)
	jump := s.Commanding(engine.PlayerOne, rules.CombatJumpID, "scout")
	assert.NotContains(t, s.Open().Commands(engine.PlayerOne), jump)
	assert.Contains(t, s.Own().Commands(engine.PlayerOne), jump)
	s.Give(jump).Deploy("scout", 10, 30)
	assert.Len(t, s.Open().Figures, 2)
	assert.Empty(t, s.Open().Landing.Troopers)
}

func TestACombatJumpProvokesAROsAndHasNoCover(t *testing.T) {
	table := outpost(scenario.Having(rules.CombatJumpID, "PH=11"))
	table.Scenery = []scene.Piece{scenario.Block(20, 30, 28, 30.5, 25)}
	s := table.Aloft(t).Command(rules.CombatJumpID, "scout")
	s.Refused(engine.Forbidden, s.Placing("scout", scene.Pose{At: at(24, 20), Prone: true}))
	s.Refused(engine.TouchesEnemy, s.Placing("scout", pose(24, 40-scenario.Base)))
	s.Deploy("scout", 24, 30-halfBase-0.001).Confirm()
	s.Refused(engine.Forbidden, s.Skill(rules.MoveID))
	assert.Equal(t, 11, needs(s.Give(s.Skill(rules.CombatJumpID))))
	s.Dice(11).React(s.Shoots("sentry"))
	assert.Equal(t, []string{"bs-attack 15 range"}, sums(s))
	s.Dice(20)
	assert.Len(t, s.Open().Turn.Orders, 2, "the pool has paid nothing")
	assert.Empty(t, s.Trooper("scout").Marks)
	s.Activate("scout").Idle().React(s.Shoots("sentry")).Idle()
	assert.Equal(t, []string{"bs-attack 12 range partial-cover"}, sums(s))
}

func TestAFailedCombatJumpLandsAtItsOwnEdge(t *testing.T) {
	s := outpost(scenario.Having(rules.CombatJumpID)).Aloft(t).Land(rules.CombatJumpID, "scout", 24, 44).Dice(11)
	s.Refused(engine.OffTheEdge, s.Placing("scout", pose(24, 5)))
	s.Refused(engine.OutsideZone, s.Placing("scout", pose(halfBase, 20)))
	s.Refused(engine.TooManyKeptBack, engine.ConfirmDeployment{})
	assert.Equal(t, []string{"sentry"}, s.Deploy("scout", 24, halfBase).Confirm().Reactors())
}

func TestNobodyJumpsIndoors(t *testing.T) {
	var room scene.Piece
	for _, wall := range [][4]float64{{10, 20, 16, 20.2}, {10, 26, 16, 26.2}, {10, 20, 10.2, 26}, {16, 20, 16.2, 26}} {
		room.Solids = append(room.Solids, scenario.Block(wall[0], wall[1], wall[2], wall[3], 60).Solids...)
	}
	table := outpost(scenario.Having(rules.CombatJumpID))
	table.Scenery = []scene.Piece{room}
	s := table.Aloft(t).Command(rules.CombatJumpID, "scout")
	s.Refused(engine.UnderARoof, s.Placing("scout", pose(13, 23)))
	s.Deploy("scout", 13, 19)
}

func TestExampleCombatJumpExplosion(t *testing.T) {
	s := outpost(scenario.Having(rules.CombatJumpID, "Explosion")).Aloft(t).Land(rules.CombatJumpID, "scout", 24, 42).Dice(1).React()
	saves := scenario.Asked[engine.RollDice](s).Saves
	require.Len(t, saves, 1, "the jumper is spared")
	assert.Equal(t, s.ID("sentry"), saves[0].Trooper)
	assert.Equal(t, 9, saves[0].Check.Value())
	s.Dice(20)
	assert.Len(t, s.Open().Weapons(s.ID("scout")), 2, "it is used once")
}

func landingArea(table scenario.Table) scenario.Table {
	table.Agreed = func(setup *engine.Setup) {
		file := *mission.Standard()
		file.LandingArea, setup.Mission = true, &file
	}
	return table
}

func TestADesignatedLandingArea(t *testing.T) {
	assert.Equal(t, 16, needs(landingArea(outpost(scenario.Having(rules.CombatJumpID, "+3"))).Aloft(t).Land(rules.CombatJumpID, "scout", 10, 20)))
	landingArea(outpost(scenario.Having(rules.ParachutistID))).Aloft(t).Land(rules.ParachutistID, "scout", halfBase, 44)
}

func TestAParachutistEntersAtAnEdge(t *testing.T) {
	s := outpost(scenario.Having(rules.ParachutistID)).Aloft(t).Command(rules.ParachutistID, "scout")
	s.Refused(engine.OffTheEdge, s.Placing("scout", pose(2, 30)))
	s.Refused(engine.OutsideZone, s.Placing("scout", pose(halfBase, 44)))
	s.Deploy("scout", halfBase, 30).Confirm()
	assert.Equal(t, []string{"sentry"}, s.Give(s.Skill(rules.ParachutistID)).Reactors())

	outpost(scenario.Having(rules.ParachutistID, "Dep. Zone")).Aloft(t).Land(rules.ParachutistID, "scout", halfBase, 44)
}

func TestACamouflagedParachutistEntersAsAMarker(t *testing.T) {
	s := outpost(scenario.Having(rules.ParachutistID), scenario.Having(rules.CamouflageID)).Aloft(t).Land(rules.ParachutistID, "scout", halfBase, 30).React()
	figures := s.Open().FiguresOf(engine.PlayerOne)
	assert.True(t, figures[1].Marker && figures[1].Trooper.IsAlias())
}

func TestOnlyTheImpetuousArriveInTheImpetuousPhase(t *testing.T) {
	table := outpost(scenario.Having(rules.ParachutistID), scenario.Having(rules.ImpetuousID))
	table.Blue = append(table.Blue, hothead("runner", 8, 4), rifleman("calm", 0, 0, 0, scenario.Having(rules.ParachutistID)), rifleman("chief", 12, 4, 90))
	s := table.Aloft(t)
	s.Refused(engine.NotNow, s.Commanding(engine.PlayerOne, rules.ParachutistID, "calm"))
	before := len(s.Open().Turn.Orders)
	s.Land(rules.ParachutistID, "scout", halfBase, 30).React()
	assert.Equal(t, engine.ImpetuousOrder, scenario.Logged[engine.OrderSpent](s)[0].Order)
	assert.Len(t, s.Open().Turn.Orders, before)
}

func TestAirborneTroopersArriveTogetherInACoordinatedOrder(t *testing.T) {
	table := outpost(scenario.Having(rules.ParachutistID))
	table.Blue = append([]scenario.Trooper{rifleman("second", 0, 0, 0, scenario.Having(rules.ParachutistID))}, table.Blue...)
	s := table.Aloft(t).Command(rules.ParachutistID, "scout")
	s.Pick(engine.Option{Trooper: s.Unseen("second")}).Deploy("scout", halfBase, 30).Deploy("second", halfBase, 28).Confirm()
	assert.Len(t, s.Open().Order.Troopers, 2)
	assert.Equal(t, 3, s.Open().CommandTokens(engine.PlayerOne))
	assert.Len(t, s.Open().Turn.Orders, 1, "the pool has paid, and their own Orders are lost")
}

func TestAParachutistWithDecoysIsOfferedNoCoordinatedArrival(t *testing.T) {
	table := outpost(scenario.Having(rules.ParachutistID))
	second := rifleman("second", 0, 0, 0, scenario.Having(rules.ParachutistID), scenario.Having(rules.DecoyID, "2"))
	table.Blue = append([]scenario.Trooper{second}, table.Blue...)
	s := table.Aloft(t).Command(rules.ParachutistID, "scout")
	assert.IsType(t, engine.ChooseDeployment{}, s.Own().Prompt.Question)
}

func TestATrooperThatNeverArrivesIsKilled(t *testing.T) {
	own := outpost(scenario.Having(rules.CombatJumpID)).Aloft(t).Own()
	assert.Equal(t, 10, own.Mission.Count(&own.Situation, mission.Line{Count: mission.KilledPoints}, engine.PlayerTwo))
	assert.Equal(t, 10, own.Mission.Count(&own.Situation, mission.Line{Count: mission.SurvivingPoints}, engine.PlayerOne))
}

func dugIn(t *testing.T) *scenario.Script {
	t.Helper()
	s := outpost(scenario.Having(rules.SapperID)).Deploying(t).Deploy("scout", 24, 10).Deploy("boss", 4, 4).Confirm().Picks(rules.DigIn)
	return s.Give(s.Placing("sentry", scene.Pose{At: at(24, 40), Facing: -90})).Confirm()
}

func TestAFoxholeCoversAndHoldsItsTrooper(t *testing.T) {
	s := dugIn(t)
	assert.Equal(t, scene.S3, s.Figure("scout").Silhouette)
	assert.True(t, s.Open().Uses(s.ID("scout"), rules.CourageID))
	s.EndTurn().Activate("sentry").Idle().React(s.Dodges("scout")).Fire(s.Shot("scout", 3))
	shot := scenario.Asked[engine.RollDice](s).Contests[0].Attempts
	for _, a := range shot {
		if a.Attack != nil {
			assert.Equal(t, los.PartialCover, a.Attack.Cover)
			assert.Equal(t, -3, a.Check.From(rules.MimetismID))
		}
	}
	assert.Zero(t, scenario.Asked[engine.ChooseRoute](s.Dice(1, 20, 20, 20)).Allowance)
}

func TestASapperLeavesItsFoxholeByMovingAndDigsAnother(t *testing.T) {
	s := dugIn(t).Activate("scout").Move(at(24, 13)).React().Idle()
	assert.Equal(t, scene.S2, s.Figure("scout").Silhouette)
	s.Activate("scout")
	assert.True(t, s.Give(s.Skill(rules.SapperID)).React().Trooper("scout").Marked(rules.FoxholeID))
}

func TestASapperWithNoRoomIdles(t *testing.T) {
	table := outpost(scenario.Having(rules.SapperID))
	table.Scenery = []scene.Piece{scenario.Block(20, 10.5, 28, 11, 100)}
	s := table.Start(t).Activate("scout")
	s.Give(s.Skill(rules.SapperID))
	assert.Equal(t, rules.NoRoomToDig, scenario.Logged[engine.Wasted](s)[0].Reason.Cause)
	assert.Empty(t, s.Trooper("scout").Marks)
}

func TestBootyGivesAWeaponThatTheListDoesNotHold(t *testing.T) {
	table := outpost(scenario.Having(rules.BootyID, "ReRoll"))
	table.Agreed = func(setup *engine.Setup) { setup.Seats[0].Army = setup.Seats[0].Army.Charted() }
	s := table.Start(t).Dice(1).Pick(engine.Option{ID: engine.RerollDie, Number: 1}).Dice(20)
	assert.Equal(t, 1, s.Open().Profile(s.ID("scout")).ARM)
	s.Activate("scout").Idle().React()
	s.Give(s.Attack("heavy-machine-gun", 0, s.Shot("sentry", 4)))
	assert.Equal(t, 4, scenario.Asked[engine.RollDice](s).Count)
}

func TestEveryLineOfBothChartsChangesTheProfile(t *testing.T) {
	for _, chart := range []engine.RuleID{rules.BootyID, rules.MetaChemistryID} {
		for _, kind := range []army.TroopType{army.Warband, army.TAG} {
			start := outpost(scenario.Having(chart), func(p *army.Profile) { p.Type = kind }).Start(t)
			for face := range dice.Face(dice.Sides) {
				game := *start.Game
				require.NoError(t, game.Answer(engine.Dice{Faces: []dice.Face{face + 1}}))
				view, id := game.View(engine.Public), start.ID("scout")
				assert.NotEqual(t, start.Open().Profile(id), view.Profile(id))
				for _, rule := range view.Profile(id).Rules {
					_, known := view.Edition.Rule(rule.ID)
					assert.True(t, known, rule.ID)
				}
			}
		}
	}
	assert.Equal(t, 4, rules.BoonOf(rules.BootyID, 18, army.Warband).ARM)
	assert.Equal(t, rules.ImmunityID, rules.BoonOf(rules.BootyID, 18, army.TAG).Rules[0].ID)
}
