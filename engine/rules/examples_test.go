package rules_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

func TestExampleOrderPoolOfTenTroopers(t *testing.T) {
	var troopers []scenario.Trooper
	for i := range 2 {
		troopers = append(troopers, peripheral(fmt.Sprint("bot", i), rules.Synchronized, float64(4+2*i), 6).CountingAs("0"))
	}
	for i := range 10 {
		troopers = append(troopers, rifleman(fmt.Sprint(i), float64(4+2*i), 4, 90))
	}
	for _, spending := range []string{"0123456789", "0000000000", "0101010122"} {
		s := apart(troopers...).Start(t)
		for _, name := range spending {
			s.Activate(string(name)).Idle().Idle()
		}
		s.Refused(engine.NoSuchOrder, s.Order("0", engine.RegularOrder))
	}
}

func TestExampleLoFNeedsTheFrontArc(t *testing.T) {
	for _, c := range []struct {
		blue, red         scene.Degrees
		blueSees, redSees bool
	}{{90, 90, true, false}, {90, -90, true, true}, {-90, -90, false, true}, {0, 180, true, true}} {
		s := scenario.Table{Blue: squad(rifleman("blue", 24, 10, c.blue)), Orange: squad(rifleman("red", 24, 24, c.red))}.Start(t)
		assert.Equal(t, c.blueSees, seenBy(s, "blue", "red").LoF, c)
		assert.Equal(t, c.redSees, seenBy(s, "red", "blue").LoF, c)
	}
}

func TestExampleSuccessValueOverTwenty(t *testing.T) {
	for face, want := range map[dice.Face]dice.Outcome{20: dice.Critical, 1: dice.Critical, 4: dice.Critical, 5: dice.Success, 19: dice.Success} {
		s := brawl(squad(rifleman("blue", 24, 24-base, 90, scenario.Fencing(24)))).Start(t)
		s.Activate("blue").Idle().React().Assault("foe").Dice(face)
		assert.Equal(t, [][]dice.Outcome{{want}}, outcomes(scenario.Logged[engine.Rolled](s)[0].Contest), face)
	}
}

func TestExampleRangeBandsOfACombiRifle(t *testing.T) {
	shotAcross := func(inches float64) *scenario.Script {
		far := scene.Degrees(45).Vector().Mul(inches + base)
		s := scenario.Table{Blue: squad(rifleman("blue", 2, 2, 45)), Orange: squad(rifleman("orange", 2+far.X(), 2+far.Y(), 45))}.Start(t)
		return s.Activate("blue").Idle().Fire(s.Shot("orange", 3))
	}
	for inches, mod := range map[float64]int{15.99: +3, 16.01: -3, 31.99: -3, 32.01: -6, 47.99: -6} {
		assert.Equal(t, []int{12 + mod}, values(firstContest(shotAcross(inches))), inches)
	}
	assert.Equal(t, []engine.Cause{engine.OutOfRange}, wasted(shotAcross(48.01)))
}

func TestExampleMonofilamentCCWeapon(t *testing.T) {
	table := scrum("monofilament-cc-weapon")
	table.Orange = squad(rifleman("front", 24, 10+base, -90, armoured, vita(3)))
	s := table.Start(t).Activate("sapper").Idle().React()
	assert.Equal(t, []string{"1 on ARM 8"}, savesToRoll(s.Give(blowWith(s, "monofilament-cc-weapon")).Dice(1)))
	assert.Equal(t, []engine.RuleID{rules.DeadID}, states(s.Dice(9), "front"))
}

func TestExampleABracketedPSHoldsInEveryMode(t *testing.T) {
	for _, mode := range []army.WeaponID{"heavy-rocket-launcher/hit", "heavy-rocket-launcher/blast"} {
		s := land(firingRange(t, armed(mode.Base(), "PS=5")), mode, dice.Success)
		assert.Equal(t, []string{"1 on ARM 6"}, savesToRoll(s), mode)
	}
}

func TestExampleBSAttackShockAddsItsAmmunition(t *testing.T) {
	s := land(firingRange(t, shooting("Shock")), "combi-rifle", dice.Success).Dice(20)
	assert.Equal(t, []engine.RuleID{rules.DeadID}, states(s, "mark"))
}

func TestExampleZonesNeverStack(t *testing.T) {
	s := scenario.Table{
		Zones: []*scene.Zone{
			zone(20, 13, 14, scene.Zone{Visibility: scene.Low, Saturation: true}), zone(20, 16, 17, scene.Zone{Visibility: scene.Poor, Saturation: true}),
		},
		Blue: squad(rifleman("blue", 24, 10, 90)), Orange: squad(rifleman("orange", 24, 24, 90)),
	}.Start(t)
	s.Activate("blue").Idle().Fire(s.Shot("orange", 3))
	assert.Equal(t, [][]string{{"blue 2 x BS 9"}}, contestsDue(s))
}
