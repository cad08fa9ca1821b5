package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

// fromBehind has "blue" some inches from the back of "orange".
func fromBehind(blue, orange outfit, inches float64) scenario.Table {
	return scenario.Table{
		Blue:    squad(rifleman("blue", 24, 30-inches, 90, blue...), rifleman("leader", 2, 2, 180)),
		Orange:  squad(rifleman("orange", 24, 30, 90, orange...)),
		Without: scenario.Aftermath,
	}
}

func TestA360VisorShootsBehindIt(t *testing.T) {
	s := fromBehind(nil, outfit{skilled(rules.AllRoundVisorID)}, 14).Start(t)
	s.Activate("blue").Idle().React(s.Shoots("orange")).Idle()
	assert.Equal(t, [][]string{{"orange 1 x BS 15"}}, contestsDue(s))
}

func TestSixthSenseAnswersOnlyAnAttackFromBehind(t *testing.T) {
	s := fromBehind(nil, outfit{skilled(rules.SixthSenseID)}, 14).Start(t)
	s.Activate("blue").Idle().Fire(s.Shot("orange", 3)).React(s.Shoots("orange"))
	assert.Equal(t, [][]string{{"blue 3 x BS 15", "orange 1 x BS 15"}}, contestsDue(s))
}

func TestSixthSenseDodgesUnhinderedButForItsBonds(t *testing.T) {
	s := fromBehind(outfit{shooting("-3")}, outfit{skilled(rules.SixthSenseID)}, 6).Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange")).Fire(s.Shot("orange", 3))
	assert.Equal(t, []int{10, 15}, values(firstContest(s)))

	s = fromBehind(nil, outfit{skilled(rules.SixthSenseID)}, 6).Start(t)
	s.Give(engine.Correction{Trooper: s.ID("orange"), Enters: rules.ImmobilizedAID})
	s.Activate("blue").Idle().React(s.Dodges("orange")).Idle()
	assert.Equal(t, []int{4}, values(firstContest(s)))
}

func TestSixthSenseReturnsFireThroughSmokeUnhindered(t *testing.T) {
	table := fromBehind(outfit{skilled(rules.VisorTwoID)}, outfit{skilled(rules.SixthSenseID)}, 14)
	table.Zones = []*scene.Zone{zone(20, 22, 24, scene.Zone{Visibility: scene.Zero})}
	s := table.Start(t)
	s.Activate("blue").Idle().Fire(s.Shot("orange", 3)).React(s.Shoots("orange"))
	assert.Equal(t, []int{15, 15}, values(firstContest(s)))
}

func TestExampleSixthSenseDodgesAShotIntoCloseCombat(t *testing.T) {
	table := fromBehind(nil, outfit{skilled(rules.SixthSenseID)}, 14)
	table.Blue = append(table.Blue, fencer("brawler", 24, 30+base, -90))
	s := table.Start(t)
	s.Activate("blue").Move(at(24, 18)).Fire(s.Shot("orange", 3)).React(s.Dodges("orange"))
	assert.Equal(t, [][]string{{"blue 3 x BS 9", "orange 1 x PH 10"}}, contestsDue(s))
}

func TestStealthCreepsUpUntilItStrikes(t *testing.T) {
	s := fromBehind(outfit{skilled(rules.StealthID), scenario.Fencing(15)}, nil, 4).Start(t)
	s.Activate("blue").Move(at(24, 30-base)).Assault("orange")
	assert.Equal(t, rules.StealthID, s.Refused(engine.Forbidden, engine.React{Declarations: []engine.Declaration{s.Shoots("orange")}}).Rule)
	s.React(s.Dodges("orange"))
}

func TestStealthMovesCautiouslyInsideZoC(t *testing.T) {
	s := fromBehind(outfit{skilled(rules.StealthID)}, nil, 6).Start(t).Begin("blue", rules.CautiousMovementID)
	s.Give(s.Route(at(26, 24)))
	assert.Empty(t, scenario.Logged[engine.Sneaked](s)[0].NoticedBy)
	scenario.Asked[engine.ChooseOrder](s)
}

func TestWhatDefeatsStealth(t *testing.T) {
	for _, rule := range []engine.RuleID{rules.SixthSenseID, rules.CombatInstinctID, rules.AllRoundVisorID} {
		s := fromBehind(outfit{skilled(rules.StealthID)}, outfit{skilled(rule)}, 6).Start(t)
		assert.Equal(t, []string{"orange"}, s.Activate("blue").Idle().Reactors(), rule)
	}
	s := fromBehind(outfit{skilled(rules.StealthID)}, nil, 6).Start(t)
	s.Give(engine.Correction{Trooper: s.ID("blue"), Enters: rules.TargetedID})
	assert.Equal(t, []string{"orange"}, s.Activate("blue").Idle().Reactors())
}

func TestABangbombHelpsAgainstAShotButNotATemplate(t *testing.T) {
	start := func() *scenario.Script {
		s := parapet(outfit{scenario.Armed("chain-rifle")}, outfit{skilled(rules.BangbombID, "+4")}, 6).Start(t)
		return s.Activate("blue").Idle().React(s.Dodges("orange"))
	}
	s := start()
	assert.Equal(t, 14, values(firstContest(s.Fire(s.Shot("orange", 3))))[0])
	s = start()
	assert.Equal(t, 10, values(firstContest(s.Give(declared(draft(s, "blue", "chain-rifle", "orange")))))[0])
}

func TestWhoIsNotSurprised(t *testing.T) {
	for _, rule := range []engine.RuleID{rules.CombatInstinctID, rules.VisorThreeID} {
		s := stakeout(outfit{camo, surprising}, outfit{skilled(rule)}).Start(t).Activate("blue").Idle()
		s.React(s.Delays("orange")).StepOut("blue").Fire(s.Shot("orange", 3)).React(s.Shoots("orange"))
		assert.Equal(t, []int{15, 15}, values(firstContest(s)), rule)
	}
}

func TestAVisorL3DiscoversUnfailinglyOrShootsTheMarker(t *testing.T) {
	start := func() *scenario.Script {
		return stakeout(outfit{skilled(rules.VisorThreeID)}, outfit{camo, mimetic(-6)}).Start(t).Activate("blue")
	}
	s := start()
	s.Give(s.Discovering("orange")).React().Fire(s.Shot("orange", 3))
	assert.False(t, s.Figure("orange").Marker)
	assert.Equal(t, []int{15}, values(firstContest(s)))

	s = start().Idle().React()
	assert.Equal(t, []int{9}, values(firstContest(s.Fire(s.Shot("orange", 3)))))
}

func TestDiscoverTakesAlbedoAndAnXVisor(t *testing.T) {
	table := stakeout(outfit{skilled(rules.VisorOneID), skilled(rules.XVisorID)}, outfit{camo, skilled(rules.AlbedoID, "-6")})
	table.Blue[0].At, table.Orange[0].At = at(24, 6), at(24, 42)
	s := table.Start(t).Activate("blue")
	assert.Equal(t, []int{6}, values(firstContest(s.Give(s.Discovering("orange")).React().Idle())))
}

func TestAVisorThinsMimetismOnceForADiscover(t *testing.T) {
	s := stakeout(outfit{skilled(rules.VisorOneID)}, outfit{camo, mimetic(-6)}).Start(t).Activate("blue")
	assert.Equal(t, []int{12}, values(firstContest(s.Give(s.Discovering("orange")).React().Idle())))
}

func TestAnAROThatNamesTheStealthyOneOfAGroupIsIdleIfItStaysQuiet(t *testing.T) {
	table := fromBehind(outfit{skilled(rules.StealthID)}, nil, 6)
	table.Blue[1] = rifleman("clumsy", 27, 24, 90)
	s := table.Start(t)
	s.Give(engine.Activate{Troopers: []engine.TrooperID{s.ID("blue"), s.ID("clumsy")}, Order: engine.RegularOrder})
	s.Idle().React(s.Dodges("orange")).Idle()
	assert.Equal(t, []engine.Cause{engine.StayedMuffled}, wasted(s))
}
