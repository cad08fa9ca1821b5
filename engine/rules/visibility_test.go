package rules_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

var visored = scenario.Having(rules.VisorTwoID)

// crossfire is the rulebook's smoke example: smoke thrown ahead lies between
// the thrower and "two" and "three", who has a visor, but not "one".
func crossfire(t *testing.T, weapon army.WeaponID) *scenario.Script {
	s := scenario.Table{
		Blue:    []scenario.Trooper{rifleman("thrower", 24, 10, 90, armed(weapon)), rifleman("friend", 25.5, 13, 90)},
		Orange:  []scenario.Trooper{rifleman("one", 10, 10, 0), rifleman("two", 22, 22, -90), rifleman("three", 24, 24, -90, visored)},
		Without: scenario.Aftermath,
	}.Start(t)
	s.Activate("thrower").Move().React(s.Shoots("one"), s.Shoots("two"), s.Shoots("three"))
	return s.Give(s.Attack(weapon, 0, onSpot(s, at(24, 14))))
}

func TestExampleSmokeFacesOnlyTheShotsThatItWouldBlock(t *testing.T) {
	s := crossfire(t, "smoke-grenades")
	assert.Equal(t, []string{"one>thrower 15", "two>thrower 15 v thrower> 10", "three>thrower 15"}, pending(s))
	s.Dice(20, 4, 20, 5)
	assert.Equal(t, []engine.Cloud{{Focus: at(24, 14)}}, s.Open().Turn.Clouds, "an ally in smoke cancels nothing")

	s.Activate("thrower").Idle()
	assert.Equal(t, []string{"one", "three"}, s.Reactors())
	s.React().Idle().Give(engine.EndTurn{})
	assert.Empty(t, s.Open().Turn.Clouds)
	assert.Len(t, scenario.Logged[engine.SmokeCleared](s), 1)
}

func TestSmokeMustWinEveryRollToStay(t *testing.T) {
	s := crossfire(t, "eclipse-grenades")
	assert.Equal(t, []string{"one>thrower 15", "two>thrower 15 v thrower> 10", "three>thrower 15 v thrower> 10"}, pending(s))
	saves := scenario.Asked[engine.RollDice](s.Dice(20, 4, 6, 5)).Saves
	require.Len(t, saves, 1)
	assert.Equal(t, s.ID("three"), saves[0].Attacker)
	assert.Empty(t, s.Dice(1).Open().Turn.Clouds)
}

func TestSmokeInARONeedsLoFAndIsNoThreatToADodge(t *testing.T) {
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("active", 24, 10, 90)},
		Orange: []scenario.Trooper{rifleman("facing", 22, 15, -90, armed("smoke-grenades")), rifleman("turned", 26, 15, 90, armed("smoke-grenades"))},
	}.Start(t)
	s.Activate("active").Idle()
	throw := func(name string, spot mgl64.Vec3) engine.Declaration {
		d := s.Shoots(name)
		d.Weapon, d.Shots = "smoke-grenades", []engine.Shot{onSpot(s, spot)}
		return d
	}
	s.React(throw("facing", at(24, 11)), throw("turned", at(26, 18))).Give(s.Skill(rules.DodgeID))
	assert.Equal(t, []engine.Cause{engine.NoLoF}, wasted(s))
	assert.Equal(t, []string{"facing> 10", "active 10"}, pending(s))
}

func TestSmokeNeedsLoFToItsSpot(t *testing.T) {
	table := corner()
	armed("smoke-grenades")(&table.Blue[0].Profiles[0])
	s := table.Start(t)
	s.Activate("blue").Move().Give(s.Attack("smoke-grenades", 0, onSpot(s, at(20, 14))))
	assert.Equal(t, []engine.Cause{engine.NoLoFToSpot}, wasted(s))
}

// smoked has Blue lay smoke on a spot, unopposed.
func smoked(t *testing.T, table scenario.Table, spot mgl64.Vec3) *scenario.Script {
	t.Helper()
	armed("smoke-grenades")(&table.Blue[0].Profiles[0])
	s := table.Start(t)
	s.Activate(table.Blue[0].Name).Idle().React().Give(s.Attack("smoke-grenades", 0, onSpot(s, spot))).Dice(1)
	require.Len(t, s.Open().Turn.Clouds, 1)
	return s
}

func TestExampleABalconyKeepsSmokeFromTheTrooperOnIt(t *testing.T) {
	balcony, err := scene.Prisms([]mgl64.Vec2{at(20, 15).Vec2(), at(28, 15).Vec2(), at(28, 20).Vec2(), at(20, 20).Vec2()}, 60, 63)
	require.NoError(t, err)
	table := scenario.Table{
		Scenery: []scene.Piece{{Solids: balcony}},
		Blue:    []scenario.Trooper{rifleman("thrower", 24, 10, 90)},
		Orange:  []scenario.Trooper{rifleman("above", 24, 15.6, -90), rifleman("below", 24, 17, -90)},
	}
	table.Orange[0].At[2] = 63
	s := smoked(t, table, at(22.6, 17))
	s.Give(s.Order("thrower", engine.LieutenantOrder)).Idle()
	choices := scenario.Asked[engine.ChooseReactions](s).Choices
	assert.True(t, choices[0].Grounds[0].InSight())
	assert.False(t, choices[1].Grounds[0].InSight())
}

func TestVisorsShootThroughSmokeAndTheTargetAnswersAtMinusSix(t *testing.T) {
	for visor, want := range map[engine.RuleID]string{
		rules.VisorOneID: "blue>orange 6 v orange>blue 9",
		rules.VisorTwoID: "blue>orange 15 v orange>blue 9",
	} {
		table := duel(mimetic(-6))
		scenario.Having(visor)(&table.Blue[0].Profiles[0])
		s := smoked(t, table, at(24, 15))
		s.Activate("blue").Idle().Fire(s.Shot("orange", 3))
		assert.Equal(t, engine.SecondReactions, s.Open().Order.Step)
		assert.Equal(t, []string{want}, pending(s.React(s.Shoots("orange"))))
	}
}

func TestExampleIntuitiveAttack(t *testing.T) {
	table := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("a", 24, 10, 90, armed("chain-rifle")), rifleman("spare", 2, 2, 180), rifleman("leader", 4, 2, -90)},
		Orange: []scenario.Trooper{rifleman("hidden", 24, 17, -90, mimetic(-6)), rifleman("b", 24.8, 18.5, -90)},
	}
	attack := func(s *scenario.Script) *scenario.Script {
		s.Activate("a")
		return s.Give(withSkill(rules.IntuitiveAttackID, s.Attack("chain-rifle", 0, spray(s, "a", "hidden", at(24.3, 18)))))
	}
	s := attack(table.Start(t)).React()
	assert.Equal(t, []engine.Cause{engine.NotObscured}, wasted(s))

	s = attack(smoked(t, table, at(24, 14)))
	s.React(s.Shoots("hidden"), s.Dodges("b"))
	assert.Equal(t, []string{"a>hidden 12 v hidden>a 9", "a>b 12 v b 7"}, pending(s))
	attack(s.Dice(13, 20, 20)).React()
	assert.Equal(t, []engine.Cause{engine.AlreadyFailed}, wasted(s))
}

// zone reaches east to 28".
func zone(x0, y0, y1 float64, z scene.Zone) *scene.Zone {
	z.Solids = scenario.Block(x0, y0, 28, y1, scene.Sky).Solids
	return &z
}

func TestZonesModifyAShotThatCannotAvoidThem(t *testing.T) {
	table := duel()
	table.Zones = []*scene.Zone{
		zone(20, 13, 14, scene.Zone{Visibility: scene.Low, Saturation: true}),
		zone(20, 15, 16, scene.Zone{Visibility: scene.Poor, Saturation: true}),
		zone(24, 17, 18, scene.Zone{Visibility: scene.Zero}),
	}
	s := table.Start(t)
	s.Activate("blue").Idle().React(s.Shoots("orange")).Fire(s.Shot("orange", 3))
	assert.Equal(t, []string{"orange>blue 9 v blue>orange 9"}, pending(s))
	attempts := scenario.Asked[engine.RollDice](s).Contests[0].Attempts
	assert.Equal(t, 1, attempts[0].Dice)
	assert.Equal(t, 2, attempts[1].Dice)
	assert.Equal(t, []dice.Modifier{{Source: rules.SaturationID, Value: -1}}, attempts[1].BurstMODs)
}

func TestWhiteNoiseBlindsOnlyAVisor(t *testing.T) {
	table := duel(visored)
	table.Zones = []*scene.Zone{zone(20, 15, 16, scene.Zone{WhiteNoise: true})}
	s := table.Start(t)
	s.Activate("blue").Idle().Fire(s.Shot("orange", 3))
	assert.Equal(t, []string{"blue>orange 15 v orange>blue 9"}, pending(s.React(s.Shoots("orange"))))
}
