package rules_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/los"
	"firelane/scene"
)

// minefield has a layer at 24,20 who faces south, and a walker behind it at 24,34 who does too.
func minefield(weapon army.WeaponID, changes ...func(*army.Profile)) scenario.Table {
	return scenario.Table{
		Blue:    squad(rifleman("layer", 24, 20, -90, armed(weapon)), rifleman("spare", 4, 2, -90), rifleman("clerk", 44, 2, -90)),
		Orange:  squad(rifleman("walker", 24, 34, 90, changes...), rifleman("other", 4, 46, 90)),
		Without: []engine.RuleID{rules.GutsID, rules.AlertID},
	}
}

// ahead is the spot in contact with the layer, on the walker's side.
var ahead = at(24, 20+base)

// quietly declines every ARO that is offered.
func quietly(s *scenario.Script) *scenario.Script {
	if _, offered := s.Open().Prompt.Question.(engine.ChooseReactions); offered {
		s.React()
	}
	return s
}

// laid has the layer put a device down and walk off, and then gives Orange the turn.
func laid(t *testing.T, table scenario.Table, weapon army.WeaponID) *scenario.Script {
	t.Helper()
	s := table.Start(t)
	quietly(quietly(s.Activate("layer").Move(at(24, 16))).Lay(weapon, ahead))
	quietly(quietly(s.Activate("layer").Move(at(24, 13))).Move(at(24, 10)))
	return s.Give(engine.EndTurn{})
}

func dueSaves(s *scenario.Script) []engine.Save { return scenario.Asked[engine.RollDice](s).Saves }

func sprung(s *scenario.Script) (skills []engine.RuleID) {
	for _, d := range scenario.Logged[engine.Declared](s) {
		if s.Open().Trooper(d.Trooper).IsDevice() {
			skills = append(skills, d.Skill)
		}
	}
	return skills
}

func TestAPlacedDeviceArrivesAsTheOrderEndsAndIsNoFighter(t *testing.T) {
	s := minefield("deployable-repeater").Start(t)
	s.Activate("layer").Idle().Give(s.Using(rules.PlaceDeployableID, "deployable-repeater"))
	s.Refused(rules.OutOfArmsReach, scenario.Spot(at(24, 22)))
	s.Refused(engine.SpotTaken, scenario.Spot(at(24, 20.5)))
	s.Refused(engine.NoFooting, scenario.Spot(ahead.Add(mgl64.Vec3{0, 0, 10})))
	assert.Empty(t, s.Devices())

	view, repeater := s.Give(scenario.Spot(ahead)).Open(), s.Devices()[0]
	assert.True(t, view.Uses(repeater.Trooper, rules.RepeaterID))
	assert.Len(t, s.Trooper("layer").Spent, 1)
	assert.Len(t, view.Board().Figures, 5, "it hides nothing")
	s.Refused(engine.CannotAct, engine.Activate{Troopers: []engine.TrooperID{repeater.Trooper}, Order: engine.RegularOrder})
	s.Give(engine.EndTurn{}).Give(engine.EndTurn{})
	assert.Len(t, s.Open().Turn.Orders, 4, "three Regular Orders and the Lieutenant's")
}

func TestADeviceIsDestroyedByAsManyWoundsAsItsSTR(t *testing.T) {
	s := laid(t, minefield("drop-bears"), "drop-bears/deployable")
	quietly(s.Activate("walker").Move(at(24, 33))).Fire(engine.Shot{Target: s.Devices()[0].ID, Dice: 3})
	assert.Equal(t, 12+3-3, scenario.Asked[engine.RollDice](quietly(s)).Contests[0].Attempts[0].Check.Value(), "range and Mimetism")
	assert.Empty(t, s.Dice(5, 20, 20).Dice(20).Devices())
}

func TestAMineGoesOffAtWhoeverActsInItsTriggerArea(t *testing.T) {
	s := laid(t, minefield("shock-mines"), "shock-mines")
	require.True(t, s.Devices()[0].Marker)
	quietly(quietly(s.Activate("walker").Move(at(24, 31))).Idle())
	assert.Empty(t, sprung(s), "out of reach, it is not even revealed")

	quietly(s.Activate("walker").Move(at(24, 28)))
	assert.Equal(t, []engine.RuleID{rules.MineID}, sprung(s))
	assert.False(t, s.Devices()[0].Marker)
	s.Give(s.Skill(rules.DodgeID))
	contest := scenario.Asked[engine.RollDice](s).Contests[0]
	assert.Equal(t, 10-3, contest.Attempts[1].Check.Value(), "one -3, whatever it sees")
	assert.Equal(t, 1+7, dueSaves(s.Dice(8))[0].Check.Value())
	assert.True(t, s.Dice(20).Trooper("walker").Marked(rules.DeadID), "Shock")
	assert.Empty(t, s.Devices())
}

func TestAMineSparesAnAllyEvenAnUnconsciousOne(t *testing.T) {
	table := minefield("shock-mines")
	table.Blue[1] = rifleman("spare", 24, 20+2.05*base, -90)
	s := laid(t, table, "shock-mines")
	s.Give(engine.Correction{Trooper: s.ID("spare"), Wounds: new(1)})
	require.True(t, s.Trooper("spare").Marked(rules.UnconsciousID))
	quietly(quietly(s.Activate("walker").Move(at(24, 30))).Move(at(24, 28)))
	assert.Empty(t, sprung(s))
}

func TestAMineSwingsItsTemplateToMissAnAlly(t *testing.T) {
	table := minefield("shock-mines")
	table.Blue[1] = rifleman("spare", 25.2, 27, -90)
	s := laid(t, table, "shock-mines")
	quietly(quietly(s.Activate("walker").Move(at(24, 30))).Move(at(24, 28)))
	require.Len(t, dueSaves(s), 1)
	assert.Equal(t, s.ID("walker"), dueSaves(s)[0].Trooper)
}

func TestAWallShieldsFromAMine(t *testing.T) {
	table := minefield("shock-mines")
	table.Scenery = []scene.Piece{scenario.Block(18, 24, 30, 25, 60)}
	s := laid(t, table, "shock-mines")
	s.Activate("walker").Move(at(24, 30)).Move(at(24, 26))
	assert.Empty(t, sprung(quietly(s)))
}

// inTheMinefield has Blue's mine within reach of a foe who faces Blue's shooter, in Blue's turn.
func inTheMinefield(t *testing.T) *scenario.Script {
	t.Helper()
	table := minefield("shock-mines")
	table.Blue[1], table.Orange[0] = rifleman("shooter", 38, 27, 180), rifleman("walker", 24, 27, 0)
	s := table.Start(t)
	quietly(quietly(s.Activate("layer").Move(at(24, 17))).Lay("shock-mines", ahead))
	return s.Activate("shooter").Move(at(37, 27))
}

func TestExampleDodgeAndDeployableWeapon(t *testing.T) {
	s := inTheMinefield(t)
	s.React(s.Dodges("walker")).Fire(s.Shot("walker", 3))
	var needs []int
	for _, contest := range scenario.Asked[engine.RollDice](s).Contests {
		needs = append(needs, contest.Attempts[0].Check.Value(), contest.Attempts[1].Check.Value())
	}
	assert.Equal(t, []int{7, 0, 10, 15}, needs)

	saves := dueSaves(s.Dice(8, 2, 5, 17))
	require.Len(t, saves, 1)
	assert.Equal(t, army.WeaponID("shock-mines"), saves[0].Weapon)
	scenario.Asked[engine.ChooseOrder](s.Dice(1)) // and no Dodge move
}

func TestATrooperWhoDeclaresNoAROSetsNothingOff(t *testing.T) {
	assert.Empty(t, sprung(inTheMinefield(t).React().Idle()))
}

func TestADodgeMoveSetsNothingOff(t *testing.T) {
	s := laid(t, minefield("shock-mines"), "shock-mines")
	quietly(quietly(s.Activate("walker").Move(at(24, 31))).Give(s.Skill(rules.DodgeID))).Dice(2)
	s.Give(s.Route(at(24, 29.1)))
	assert.Empty(t, sprung(s))
	assert.NotEmpty(t, sprung(s.Activate("walker").Idle()), "but it stands in the Trigger Area now")
}

func TestAMineCatchesAMarker(t *testing.T) {
	s := laid(t, minefield("shock-mines", scenario.Having(rules.CamouflageID)), "shock-mines")
	quietly(quietly(s.Activate("walker").Move(at(24, 30))).Move(at(24, 28)))
	assert.False(t, s.Dice(1).Figure("walker").Marker)
}

func TestOnlyAResetEvadesACybermine(t *testing.T) {
	for state, change := range map[engine.RuleID]func(*army.Profile){
		rules.StunnedID: func(*army.Profile) {}, rules.ImmobilizedBID: func(p *army.Profile) { p.Type = army.HeavyInfantry },
	} {
		table := minefield("cybermines", change)
		table.Orange[0].At = at(24, 32)
		s := laid(t, table, "cybermines")
		quietly(s.Activate("walker").Move(at(24, 28)))
		dodger := *s.Game
		require.NoError(t, dodger.Answer(s.Skill(rules.DodgeID)))
		assert.Len(t, dodger.View(engine.Public).Prompt.Question.(engine.RollDice).Contests, 2, "they do not face each other")

		s.Give(s.Skill(rules.ResetID))
		assert.Equal(t, 12-3, scenario.Asked[engine.RollDice](s).Contests[0].Attempts[1].Check.Value())
		save := dueSaves(s.Dice(10))[0]
		assert.Equal(t, []any{dice.BTS, 5, 2}, []any{save.Check.Attribute, save.Check.Value(), save.Dice})
		walker := s.Dice(1, 6).Trooper("walker")
		assert.True(t, walker.Marked(state))
		assert.Zero(t, walker.Wounds)
	}
}

// watched has a Camouflage Marker 6" ahead of the layer.
func watched(weapon army.WeaponID) scenario.Table {
	table := minefield(weapon, scenario.Having(rules.CamouflageID))
	table.Orange[0].At = at(24, 27)
	return table
}

func TestAMarkerInTheTriggerAreaTakesAnIntuitiveAttack(t *testing.T) {
	s := watched("shock-mines").Start(t)
	quietly(s.Activate("layer").Idle()).Give(s.Using(rules.PlaceDeployableID, "shock-mines"))
	s.Refused(rules.MarkerInReach, scenario.Spot(ahead))

	for face, placed := range map[dice.Face]int{12: 1, 13: 0} {
		s = watched("shock-mines").Start(t)
		s.Activate("layer")
		quietly(s.Give(s.Using(rules.IntuitivePlacingID, "shock-mines")).Give(scenario.Spot(ahead))).Dice(face)
		assert.Len(t, s.Devices(), placed)
		assert.Len(t, s.Trooper("layer").Spent, 1)
		if placed == 0 {
			s.Activate("layer").Give(s.Using(rules.IntuitivePlacingID, "shock-mines")).Refused(engine.AlreadyFailed, scenario.Spot(ahead))
		}
	}
}

func TestExamplePerimeterDeployableAndBoost(t *testing.T) {
	table := watched("crazykoala")
	s := table.Start(t)
	quietly(s.Activate("layer").Idle()).Give(s.Using(rules.PlaceDeployableID, "crazykoala"))
	s.Refused(rules.MarkerInReach, scenario.Spot(at(28, 26)))

	table.Orange[1] = rifleman("other", 32, 31, 90)
	s = table.Start(t)
	quietly(quietly(s.Activate("layer").Idle()).Lay("crazykoala", at(28, 26))).Give(engine.EndTurn{})
	quietly(quietly(s.Activate("walker").Idle()).Idle())
	assert.Empty(t, sprung(s), "a Marker does not set it off")
	quietly(s.Activate("other").Idle()).Give(s.Skill(rules.DodgeID))
	assert.Equal(t, 10, scenario.Asked[engine.RollDice](s).Contests[0].Attempts[1].Check.Value())
	assert.Equal(t, 1+5, dueSaves(s.Dice(11))[0].Check.Value())
	assert.Empty(t, s.Dice(1).Devices())
}

func TestExampleDeployableAndPerimeter(t *testing.T) {
	s := watched("fastpanda").Start(t)
	quietly(s.Activate("layer").Idle()).Give(s.Using(rules.PlaceDeployableID, "fastpanda"))
	s.Refused(rules.BeyondZoC, scenario.Spot(at(32.1, 20)))
	quietly(s.Give(scenario.Spot(at(28, 26))))
	assert.True(t, s.Open().Uses(s.Devices()[0].Trooper, rules.RepeaterID))
}

// vault is a sealed room round a point.
func vault(x, y float64) []scene.Piece {
	roof := scene.Piece{Name: "the roof", Solids: []scene.Solid{scene.Drum(at(x, y).Vec2(), 3*scene.Inch, 60, 65)}}
	return []scene.Piece{
		roof, scenario.Block(x-2, y-2, x+2, y-1.8, 60), scenario.Block(x-2, y+1.8, x+2, y+2, 60),
		scenario.Block(x-2, y-2, x-1.8, y+2, 60), scenario.Block(x+1.8, y-2, x+2, y+2, 60),
	}
}

func TestAPerimeterWeaponClimbsAWallButNeedsAWayIn(t *testing.T) {
	table := minefield("madtraps")
	table.Scenery, table.Orange[0].At = append(vault(30, 20), scenario.Block(21, 10, 21.5, 30, 90)), at(30.5, 20.5)
	s := table.Start(t)
	quietly(s.Activate("layer").Idle()).Give(s.Using(rules.PlaceDeployableID, "madtraps"))
	s.Refused(rules.NoWayThere, scenario.Spot(at(29, 19)))
	s.Give(scenario.Spot(at(19, 20)))
	quietly(s.Activate("layer").Idle()).Lay("madtraps", at(26, 20)).Give(engine.EndTurn{})
	assert.Empty(t, sprung(s.Activate("walker").Idle()))
}

func TestAnAerialTrooperDoesNotSetOffBoost(t *testing.T) {
	s := laid(t, minefield("crazykoala", scenario.Having(rules.AerialID)), "crazykoala")
	quietly(quietly(s.Activate("walker").Move(at(24, 30))).Move(at(24, 27)))
	assert.Empty(t, sprung(s))
}

func TestPlacingAsAnARONeedsLoF(t *testing.T) {
	for facing, placed := range map[scene.Degrees]int{-90: 1, 90: 0} {
		table := minefield("pistol", armed("dazer"))
		table.Orange[0].Pose = scene.Pose{At: at(24, 26), Facing: facing}
		s := table.Start(t)
		aro := s.Activate("layer").Idle().Dodges("walker")
		aro.Skill, aro.Weapon = rules.PlaceDeployableID, "dazer"
		s.React(aro).Give(scenario.Spot(at(24, 26+base))).Idle()
		assert.Len(t, s.Devices(), placed)
		assert.Len(t, s.Trooper("walker").Spent, 1)
	}
}

func TestATakenSpotIsChosenAgainOrLost(t *testing.T) {
	table := minefield("deployable-repeater")
	table.Orange[0].Pose = scene.Pose{At: at(24, 23), Facing: -90}
	s := table.Start(t)
	s.Activate("layer").Idle().React(s.Dodges("walker")).Lay("deployable-repeater", ahead).Dice(1)
	s.Give(s.Route(at(24, 21.5)))
	assert.True(t, scenario.Asked[engine.ChooseSpot](s).Taken)
	s.Refused(engine.SpotTaken, scenario.Spot(ahead))
	assert.Len(t, s.Give(scenario.Spot(at(24, 20-base))).Devices(), 1)
}

// lobbed has the layer fire a weapon's Burst at a spot.
func lobbed(s *scenario.Script, weapon army.WeaponID, spot mgl64.Vec3) *scenario.Script {
	quietly(s.Activate("layer").Idle())
	d := s.Using(rules.BSAttackID, weapon).Declarations[0]
	return quietly(s.Give(engine.Declare{Declarations: []engine.Declaration{rules.AtSpot(&s.Open().Situation, d, spot)}}))
}

func TestAThrownDeviceLandsFaceUpOnASuccess(t *testing.T) {
	for weapon, needs := range map[army.WeaponID]dice.Face{"drop-bears/bs": 13, "pitcher": 12, "shock-mine-dispenser/single": 12} {
		s := lobbed(minefield(weapon.Base()).Start(t), weapon, at(24, 14))
		assert.Empty(t, s.Dice(needs+1).Devices(), weapon)
		device := lobbed(s, weapon, at(24, 14)).Dice(needs).Devices()[0]
		assert.Equal(t, at(24, 14), device.At)
		assert.False(t, device.Marker)
	}
	s := lobbed(minefield("ap-mine-dispenser").Start(t), "ap-mine-dispenser/double-shot", at(24, 14))
	assert.Len(t, s.Dice(1, 2).Devices(), 2)
}

func TestAMineIsNotThrownAtAMarkerButARepeaterIs(t *testing.T) {
	table := watched("drop-bears")
	table.Blue[0] = rifleman("layer", 24, 20, 90, armed("drop-bears"), armed("pitcher"))
	s := lobbed(table.Start(t), "drop-bears/bs", at(24, 24))
	assert.Equal(t, rules.MarkerInReach, scenario.Logged[engine.Wasted](s)[0].Reason.Cause)
	assert.Len(t, lobbed(s, "pitcher", at(24, 24)).Dice(1).Devices(), 1)
}

func TestADiscoBallGlaresUntilTheTurnEndsAndCanBeLitAgain(t *testing.T) {
	table := minefield("disco-baller")
	table.Blue[0] = rifleman("layer", 24, 20, -90, armed("disco-baller"), armed("deactivator"))
	s := lobbed(table.Start(t), "disco-baller/single", at(24, 14)).Dice(1)
	assert.Equal(t, []engine.Cloud{{Focus: at(24, 14), Reflective: true}}, s.Open().Turn.Clouds)
	assert.Empty(t, s.Give(engine.EndTurn{}).Give(engine.EndTurn{}).Open().Turn.Clouds)

	ball := s.Devices()[0]
	s.Activate("layer").Idle().Give(s.Using(rules.ActivateDiscoBallID, "deactivator", engine.Shot{Target: ball.ID}))
	assert.Equal(t, 12+6+3, scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0].Check.Value())
	assert.Len(t, s.Dice(5).Open().Turn.Clouds, 1)
	s.Give(engine.Correction{Trooper: ball.Trooper, Wounds: new(1)})
	assert.Empty(t, s.Open().Turn.Clouds)
}

func TestADeactivatorRemovesADeviceThatMayStillGoOff(t *testing.T) {
	s := laid(t, minefield("armed-turret-combi-rifle", armed("deactivator")), "armed-turret-combi-rifle")
	turret := s.Devices()[0]
	quietly(s.Activate("walker").Move(at(24, 33))).Give(s.Using(rules.DeactivatorID, "deactivator", engine.Shot{Target: turret.ID}))
	contests := scenario.Asked[engine.RollDice](s).Contests
	require.Len(t, contests, 2, "two Normal Rolls")
	shot, signal := contests[0].Attempts[0], contests[1].Attempts[0]
	assert.Equal(t, []int{3, 10 + 3, 12 + 3}, []int{shot.Dice, shot.Check.Value(), signal.Check.Value()})
	assert.Len(t, dueSaves(s.Dice(1, 20, 20, 15)), 1)
	assert.Empty(t, s.Dice(1).Devices())

	s = laid(t, minefield("shock-mines", armed("deactivator")), "shock-mines")
	quietly(s.Activate("walker").Idle()).Refused(rules.NotADevice, s.Using(rules.DeactivatorID, "deactivator", engine.Shot{Target: s.Devices()[0].ID}))
}

func TestATurretIgnoresAMarker(t *testing.T) {
	s := laid(t, minefield("armed-turret-rifle", scenario.Having(rules.CamouflageID)), "armed-turret-rifle")
	assert.Empty(t, sprung(quietly(quietly(s.Activate("walker").Move(at(24, 30))).Idle())))
}

func TestADazerMakesItsZoCDifficultExceptForTerrainTotal(t *testing.T) {
	s := laid(t, minefield("dazer"), "dazer")
	quietly(s.Activate("walker").Move(at(24, 30.5))).Give(s.Skill(rules.MoveID))
	s.Refused(engine.Obstructed, s.Route(at(24, 27)))

	s = laid(t, minefield("dazer", scenario.Having(rules.TerrainID, "Total")), "dazer")
	quietly(quietly(s.Activate("walker").Move(at(24, 30.5))).Move(at(24, 27)))
	s.Activate("walker").Give(s.Skill(rules.MoveID))
	assert.InDelta(t, 5*scene.Inch, scenario.Asked[engine.ChooseRoute](s).Allowance, 1e-6)
}

func TestADemolitionChargeNeedsAHelplessEnemyAndNoRoll(t *testing.T) {
	table := minefield("d-charges")
	table.Orange[0].At = ahead
	s := table.Start(t)
	s.Give(engine.Correction{Trooper: s.ID("walker"), Enters: rules.ImmobilizedBID})
	quietly(s.Activate("layer").Idle()).Refused(rules.NotHelpless, s.Using(rules.PlaceDeployableID, "d-charges/demolition", s.Shot("other", 1)))
	save := dueSaves(s.Give(s.Using(rules.PlaceDeployableID, "d-charges/demolition", s.Shot("walker", 1))))[0]
	assert.Equal(t, []int{3, 1 + 6}, []int{save.Dice, save.Check.Value()})
	assert.Equal(t, []army.WeaponID{"d-charges"}, s.Trooper("layer").Spent)
}

// behindCover has the layer put Deployable Cover between itself and the walker, who then shoots at it.
func behindCover(t *testing.T, variant army.WeaponID, scenery ...scene.Piece) *scenario.Script {
	t.Helper()
	table := minefield("deployable-cover")
	table.Scenery, table.Orange[0].Facing = scenery, -90
	table.Blue[0].Profiles[0].ARM = 7
	s := table.Start(t)
	quietly(s.Activate("layer").Idle()).Lay("deployable-cover/"+variant, at(24, 20+32.5/scene.Inch)).Give(engine.EndTurn{})
	return quietly(quietly(s.Activate("walker").Idle()).Fire(s.Shot("layer", 3)))
}

func shotAndSave(s *scenario.Script) []int {
	return []int{scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0].Check.Value(), dueSaves(s.Dice(1, 20, 20))[0].Check.Value()}
}

func TestDeployableCoverOfEachKind(t *testing.T) {
	assert.Equal(t, []int{15 - 3, 7 + 3 + 7}, shotAndSave(behindCover(t, "cutting-foam")))
	assert.Equal(t, []int{15, 12 + 7}, shotAndSave(behindCover(t, "vitroferro")), "+6 stops at 12")

	kerb := scenario.Block(24.3, 20.41, 26, 20.5, 20)
	assert.Equal(t, []int{15, 12 + 7}, shotAndSave(behindCover(t, "vitroferro", kerb).Picks(rules.ClaimVitroferro)))
	assert.Equal(t, []int{15 - 3, 7 + 3 + 7}, shotAndSave(behindCover(t, "vitroferro", kerb).Picks(rules.ClaimCover)))
}

func TestCuttingFoamIsSceneryThatGivesTheEnemyNoCover(t *testing.T) {
	table := minefield("deployable-cover", armed("deactivator"))
	table.Orange[0].At = at(24, 26)
	s := table.Start(t)
	spot := at(24, 20+32.5/scene.Inch)
	quietly(quietly(s.Activate("layer").Move(at(24, 16))).Lay("deployable-cover/cutting-foam", spot)).Give(engine.EndTurn{})
	quietly(s.Activate("walker").Move(at(24, 20+65/scene.Inch))).Refused(engine.NotAnEnemy, s.Attack("combi-rifle", 0, engine.Shot{Target: s.Devices()[0].ID, Dice: 3}))
	s.Give(s.Skill(rules.MoveID)).Refused(rules.OnDeployableCover, engine.TakeRoute{Legs: s.Open().Ground(s.Figure("walker")).Over([]mgl64.Vec3{spot}).Legs})
	quietly(s.Give(engine.TakeRoute{})).Give(engine.EndTurn{})

	quietly(s.Activate("layer").Move(at(24, 15.5))).Fire(s.Shot("walker", 3))
	shot := scenario.Asked[engine.RollDice](s).Contests[0].Attempts[0]
	assert.Equal(t, los.PartialCover, s.Open().Board().Judge(shot.Attack.From, shot.Attack.At).Cover)
	assert.Equal(t, 15, shot.Check.Value())

	s.Dice(20, 20, 20).Give(engine.EndTurn{})
	quietly(s.Activate("walker").Idle()).Give(s.Using(rules.DeactivatorID, "deactivator", engine.Shot{Target: s.Devices()[0].ID})).Dice(1)
	assert.Empty(t, s.Open().Table.Pieces)
}

// deploying has Blue deploy a Camouflaged Minelayer at one spot, up to the choice of where its mine goes.
func deploying(t *testing.T, x float64, changes ...func(*army.Profile)) *scenario.Script {
	t.Helper()
	table := minefield("shock-mines")
	changes = append(changes, armed("shock-mines"), scenario.Having(rules.MinelayerID), scenario.Having(rules.MimetismID, "-3"))
	table.Blue = squad(rifleman("layer", 4, 4, 0, changes...), rifleman("clerk", 44, 2, 90))
	s := table.Opening(t).Dice(20, 1)
	for s.Open().Turn.Phase == engine.InitiativePhase {
		options := scenario.Asked[engine.ChooseOption](s).Options
		s.Pick(options[0])
	}
	if s.Open().Prompt.Player != engine.PlayerOne {
		y := s.Own().DeploymentZone(engine.PlayerTwo).Centre().Y() / scene.Inch
		s.Deploy("walker", 4, y).Deploy("other", 8, y).Confirm()
	}
	y := s.Own().DeploymentZone(engine.PlayerOne).Centre().Y() / scene.Inch
	s.Give(s.Placing("layer", scene.Pose{At: at(x, y), Facing: s.Own().Forward(engine.PlayerOne)}))
	return s.Deploy("clerk", 44, y).Confirm()
}

func minelayersSpot(s *scenario.Script, x, dy float64) engine.TakeSpot {
	return scenario.Spot(at(x, s.Own().DeploymentZone(engine.PlayerOne).Centre().Y()/scene.Inch+dy))
}

func TestAMinelayerLaysInItsZoCWhereItCouldDeploy(t *testing.T) {
	s := deploying(t, 20)
	assert.Nil(t, s.Open().Prompt.Question, "it is asked in secret")
	var refusal *engine.Refusal
	require.ErrorAs(t, s.Answer(minelayersSpot(s, 30, 0)), &refusal)
	assert.Equal(t, rules.BeyondZoC, refusal.Cause)
	require.ErrorAs(t, s.Answer(minelayersSpot(s, 20, 6*s.Own().Forward(engine.PlayerOne).Vector().Y())), &refusal)
	assert.Equal(t, engine.OutsideZone, refusal.Cause)

	s.Give(minelayersSpot(s, 26, 0))
	assert.Len(t, s.Devices(), 1)
	assert.Len(t, s.View(engine.PlayerOne.Private()).Trooper(s.ID("layer")).Spent, 1)
	assert.Empty(t, s.Trooper("layer").Spent, "or the opponent would know that the Marker is a mine")
}

func TestAMinesMarkerCannotBeToldFromItsLayers(t *testing.T) {
	seen := func(layer, mine float64) string {
		s := deploying(t, layer, scenario.Having(rules.CamouflageID))
		view := s.Give(minelayersSpot(s, mine, 0)).View(engine.PlayerTwo.Private())
		require.Len(t, slices.DeleteFunc(view.FiguresOf(engine.PlayerOne), func(f engine.Figure) bool { return !f.Marker }), 2)
		data, err := json.Marshal([]any{view.State, view.Setup.Seats, view.Log})
		require.NoError(t, err)
		return string(data)
	}
	assert.JSONEq(t, seen(20, 26), seen(26, 20))
}

func TestARevealedMineIsKnownThoughItsLayerIsNot(t *testing.T) {
	table := minefield("shock-mines")
	table.Blue[0] = rifleman("layer", 24, 5, 90, armed("shock-mines"), scenario.Having(rules.MinelayerID), scenario.Having(rules.CamouflageID))
	table.Orange[0].At = at(24, 21)
	s := table.Start(t).Give(engine.EndTurn{})
	quietly(s.Activate("walker").Move(at(24, 17)))
	view := s.Open()
	require.Len(t, view.Devices(), 1)
	assert.Equal(t, "Shock Mine", view.Entry(view.Devices()[0].Trooper).Name)
	assert.Empty(t, view.Trooper(view.Devices()[0].Trooper).Device.By)
}

func TestExampleMinelayerAndInfiltration(t *testing.T) {
	for face, mines := range map[dice.Face]int{7: 1, 8: 0} {
		table := minefield("shock-mines")
		table.Blue[0] = rifleman("layer", 4, 4, 0, armed("shock-mines"),
			scenario.Having(rules.MinelayerID), scenario.Having(rules.InfiltrationID), scenario.Having(rules.CamouflageID))
		s := table.Opening(t).Dice(9, 3).Picks(rules.KeepDeployment, rules.SouthEdge, rules.DeployFirst, rules.GoFirst)
		s.Deploy("layer", 24, 30).Deploy("spare", 4, 4).Deploy("clerk", 8, 4).Confirm()
		require.Error(t, s.Answer(scenario.Spot(at(24, 37))), "the enemy's Deployment Zone")
		s.Give(scenario.Spot(at(28, 32))).Dice(face)
		if mines == 0 {
			s.Deploy("layer", 24, base/2).Confirm()
		}
		assert.Len(t, s.Devices(), mines)
		assert.Len(t, s.View(engine.PlayerOne.Private()).Soldiers(), 3)

		s.Deploy("walker", 4, 44).Deploy("other", 8, 44).Confirm()
		scenario.Asked[engine.ChooseOrder](s) // a lost mine is no reserve
	}
}
