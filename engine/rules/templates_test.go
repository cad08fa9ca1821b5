package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/los"
	"firelane/scene"
)

var armed = scenario.Armed

// Weapons of the rulebook's examples that the chart lacks, as far as the examples need them.
var exampleWeapons = []army.Weapon{
	{ID: "twin-sprayer", Burst: 2, PS: 7, Template: army.LargeTeardrop, Traits: []army.Rule{{ID: rules.DirectTemplateID}}},
	{ID: "burster", Burst: 1, PS: 7, Template: army.Circular, Traits: []army.Rule{{ID: rules.DirectTemplateID}}},
	{ID: "blast-carbine", Burst: 2, PS: 7, Template: army.Circular, Traits: []army.Rule{{ID: rules.ImpactTemplateID}}, Bands: []army.Band{{UpTo: 16, MOD: 3}}},
}

// spray is a large teardrop held level at the top of an S2 user.
func spray(s *scenario.Script, user, target string, towards mgl64.Vec3) engine.Shot {
	const height = 39
	template := los.Spray(s.Figure(user).Figure, s.Open().Setup.Templates.Large, height, towards.Add(mgl64.Vec3{0, 0, height}))
	return engine.Shot{Target: s.FigureID(target), Dice: 1, Template: &template}
}

func onSpot(s *scenario.Script, spot mgl64.Vec3) engine.Shot {
	return engine.Shot{Dice: 1, Template: new(los.Blast(spot, s.Open().Setup.Templates.Circular))}
}

func withSkill(skill engine.RuleID, answer engine.Declare) engine.Declare {
	answer.Declarations[0].Skill = skill
	return answer
}

// pending describes the rolls that are about to be made, as in "a>b 15 v b 10".
func pending(s *scenario.Script) (contests []string) {
	for _, contest := range scenario.Asked[engine.RollDice](s).Contests {
		var sides []string
		for _, a := range contest.Attempts {
			side := s.Open().Entry(a.Trooper).Name
			if a.Attack != nil {
				side += ">" + s.Open().Entry(a.Attack.Target).Name
			}
			if !a.Automatic() {
				side += fmt.Sprint(" ", a.Check.Value())
			}
			sides = append(sides, side)
		}
		contests = append(contests, strings.Join(sides, " v "))
	}
	return contests
}

// saving describes the saves that are about to be rolled, as in "b 2x8".
func saving(s *scenario.Script) (saves []string) {
	for _, save := range scenario.Asked[engine.RollDice](s).Saves {
		saves = append(saves, fmt.Sprintf("%s %dx%d", s.Open().Entry(save.Trooper).Name, save.Dice, save.Check.Value()))
	}
	return saves
}

func wasted(s *scenario.Script) (causes []engine.Cause) {
	for _, w := range scenario.Logged[engine.Wasted](s) {
		causes = append(causes, w.Reason.Cause)
	}
	return causes
}

func TestExampleATemplateOnAnAllyIsCancelledAlone(t *testing.T) {
	s := scenario.Table{
		Weapons: exampleWeapons,
		Blue:    []scenario.Trooper{rifleman("one", 24, 10, 90, armed("twin-sprayer")), rifleman("four", 29, 17.5, 90)},
		Orange:  []scenario.Trooper{rifleman("two", 20, 16, -90), rifleman("three", 28, 16, -90)},
	}.Start(t)
	s.Activate("one").Idle().React(s.Shoots("three"))
	s.Give(s.Attack("twin-sprayer", 0, spray(s, "one", "two", at(20, 16)), spray(s, "one", "three", at(28, 16))))
	assert.Equal(t, []engine.Cause{engine.AllyInTemplate}, wasted(s))
	assert.Equal(t, []string{"three>one 15", "one>two"}, pending(s))
	assert.Equal(t, []string{"two 1x8"}, saving(s.Dice(20)))
}

func TestExampleTwoDirectTemplatesPassOverAProneTrooper(t *testing.T) {
	table := scenario.Table{
		Weapons: exampleWeapons,
		Scenery: []scene.Piece{scenario.Block(27, 15, 30, 18, 50)},
		Blue:    []scenario.Trooper{rifleman("user", 24, 7, 90, armed("twin-sprayer"))},
		Orange: []scenario.Trooper{
			rifleman("one", 20, 16, -90), rifleman("two", 28, 15.6, -90), rifleman("three", 22, 13, -90), rifleman("four", 24, 18, -90),
		},
	}
	table.Orange[1].At[2], table.Orange[2].Prone = 50, true
	s := table.Start(t)
	s.Activate("user").Move(at(24, 10)).React(s.Shoots("one"))
	s.Give(s.Attack("twin-sprayer", 3, spray(s, "user", "one", at(20, 16)), spray(s, "user", "two", s.Figure("two").At)))
	assert.Equal(t, []string{"one>user 15", "user>one", "user>two"}, pending(s), "an ARO against a Direct Template is a Normal Roll")
}

func TestExampleMissingTheMainTargetAffectsNobody(t *testing.T) {
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("a", 24, 10, 90, armed("chain-rifle"))},
		Orange: []scenario.Trooper{rifleman("b", 24.5, 24, -90), rifleman("bystander", 23.5, 19.5, 90)},
	}.Start(t)
	s.Activate("a").Idle().React().Give(s.Attack("chain-rifle", 0, spray(s, "a", "b", at(24, 24))))
	scenario.Asked[engine.ChooseOrder](s)
	assert.Equal(t, []engine.Cause{engine.MainTargetMissed}, wasted(s))
}

func TestExampleATeardropMayNotPassThroughItsUser(t *testing.T) {
	table := duel()
	armed("chain-rifle")(&table.Blue[0].Profiles[0])
	s := table.Start(t)
	s.Activate("blue").Idle().React()
	shot := spray(s, "blue", "orange", at(24, 22))
	shot.Template.Focus[1] -= 25
	s.Refused(engine.BadTemplate, s.Attack("chain-rifle", 0, shot))
	s.Refused(engine.BadTemplate, s.Attack("chain-rifle", 0, s.Shot("orange", 1)))
	small := los.Spray(s.Figure("blue").Figure, s.Open().Setup.Templates.Small, 20, at(24, 22))
	s.Refused(engine.BadTemplate, s.Attack("chain-rifle", 0, engine.Shot{Target: s.FigureID("orange"), Dice: 1, Template: &small}))
}

func TestExampleADirectCircularTemplateSparesItsUser(t *testing.T) {
	s := scenario.Table{
		Weapons: exampleWeapons,
		Blue:    []scenario.Trooper{rifleman("user", 24, 10, 90, armed("burster"))},
		Orange:  []scenario.Trooper{rifleman("near", 24, 12, -90), rifleman("behind", 24, 8, 90), rifleman("far", 27.5, 10, 180)},
	}.Start(t)
	s.Activate("user").Idle().React()
	offCentre, centred := onSpot(s, at(24, 10.5)), onSpot(s, at(24, 10))
	offCentre.Target, centred.Target = s.FigureID("near"), s.FigureID("near")
	s.Refused(engine.BadTemplate, s.Attack("burster", 0, offCentre))
	assert.Equal(t, []string{"near 1x8", "behind 1x8"}, saving(s.Give(s.Attack("burster", 0, centred))))
}

func TestExampleTotalCoverFromTheFocusStopsADirectTemplate(t *testing.T) {
	s := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(23, 16, 25, 16.3, 60), scenario.Block(23, 13.3, 25, 14-scenario.Base/2, 15)},
		Blue:    []scenario.Trooper{rifleman("user", 24, 10, 90, armed("chain-rifle"))},
		Orange:  []scenario.Trooper{rifleman("open", 24, 14, -90), rifleman("walled", 24, 17.5, -90)},
	}.Start(t)
	s.Activate("user").Idle().React()
	attack := s.Attack("chain-rifle", 0, spray(s, "user", "open", at(24, 14)))
	spared := rules.Coverages(&s.Open().Situation, attack.Declarations[0])[0].Spared
	assert.Equal(t, []rules.Spared{{Figure: s.Figure("walled"), Shields: []scene.PieceID{0}}}, spared)
	assert.Equal(t, []string{"open 1x8"}, saving(s.Give(attack)), "cover adds nothing to a save against a template")
}

func TestADirectTemplateTakesNoSecondaryTargetOutsideItsUsersLoF(t *testing.T) {
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("user", 24, 10, 90, armed("chain-rifle"))},
		Orange: []scenario.Trooper{rifleman("ahead", 29, 10.2, 180), rifleman("behind", 32, 9.3, 180)},
	}.Start(t)
	s.Activate("user").Idle().React()
	attack := s.Attack("chain-rifle", 0, spray(s, "user", "ahead", at(32, 9.8)))
	assert.Equal(t, []rules.Spared{{Figure: s.Figure("behind")}}, rules.Coverages(&s.Open().Situation, attack.Declarations[0])[0].Spared)
	assert.Equal(t, []string{"ahead 1x8"}, saving(s.Give(attack)))
}

func TestOneNormalRollDodgesEveryDirectTemplate(t *testing.T) {
	table := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("runner", 24, 10, 90)},
		Orange: []scenario.Trooper{rifleman("ahead", 24, 16, -90, armed("chain-rifle")), rifleman("behind", 20, 6, 45, armed("chain-rifle"))},
	}
	start := func() *scenario.Script {
		s := table.Start(t)
		s.Activate("runner").Idle()
		var sprays []engine.Declaration
		for _, name := range []string{"ahead", "behind"} {
			d := s.Shoots(name)
			d.Weapon, d.Shots = "chain-rifle", []engine.Shot{spray(s, name, "runner", at(24, 10))}
			sprays = append(sprays, d)
		}
		return s.React(sprays...).Give(s.Skill(rules.DodgeID))
	}
	assert.Equal(t, []string{"ahead>runner v runner 10", "behind>runner v runner 7"}, pending(start()))
	scenario.Asked[engine.ChooseRoute](start().Dice(7))

	s := start().Dice(8)
	assert.Equal(t, s.ID("behind"), scenario.Asked[engine.RollDice](s).Saves[0].Attacker)
	scenario.Asked[engine.ChooseOrder](s.Dice(1).Guts(rules.RollGuts).Dice(1))
}

func TestATemplateInAROCatchesAMoverAnywhereOnItsRoute(t *testing.T) {
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("runner", 19, 10, 0)},
		Orange: []scenario.Trooper{rifleman("guard", 25, 15, -90, armed("chain-rifle"))},
	}.Start(t)
	s.Activate("runner").Move(at(23, 10))
	d := s.Shoots("guard")
	d.Weapon, d.Shots = "chain-rifle", []engine.Shot{spray(s, "guard", "runner", at(25, 10))}
	assert.Equal(t, []string{"runner 1x8"}, saving(s.React(d).Move(at(27, 10))))
}

func TestExampleImpactTemplatesAgainstShotsAndADodge(t *testing.T) {
	table := scenario.Table{
		Weapons: exampleWeapons,
		Blue:    []scenario.Trooper{rifleman("user", 24, 10, 90, armed("blast-carbine")), rifleman("ally", 17, 21, 90)},
		Orange:  []scenario.Trooper{rifleman("one", 18.5, 22, -90), rifleman("two", 28, 22, -90), rifleman("three", 29.5, 23, 90)},
	}
	table.Blue[1].Prone = true
	s := table.Start(t)
	s.Activate("user").Idle().React(s.Shoots("one"), s.Shoots("two"))
	s.Give(s.Attack("blast-carbine", 0, s.Shot("one", 1), s.Shot("two", 1)))
	require.Equal(t, []string{"three"}, s.Reactors(), "the template gives an ARO with neither LoF nor ZoC")
	s.React(s.Dodges("three"))
	assert.Equal(t, []engine.Cause{engine.AllyInTemplate}, wasted(s))
	assert.Equal(t, []string{"one>user 15", "two>user 15 v user>two 15", "user>three 15 v three 7"}, pending(s))

	assert.Equal(t, []string{"two 2x8", "three 1x8"}, saving(s.Dice(20, 14, 15, 6)), "the Critical counts against the Main Target alone")
}

func TestEachTargetOfAnImpactTemplateFacesTheRollAlone(t *testing.T) {
	s := scenario.Table{
		Blue:   []scenario.Trooper{rifleman("user", 24, 10, 90, armed("grenades"))},
		Orange: []scenario.Trooper{rifleman("main", 24, 16, -90), rifleman("beside", 25.5, 16, -90)},
	}.Start(t)
	s.Activate("user").Idle().React(s.Dodges("main"), s.Dodges("beside")).Give(s.Attack("grenades", 0, s.Shot("main", 1)))
	assert.Equal(t, []string{"main 10 v user>main 13", "beside 10 v user>beside 13"}, pending(s))
	assert.Equal(t, []string{"beside 1x8"}, saving(s.Dice(9, 2, 5)))
}

func TestExampleAWallShieldsFromAGrenade(t *testing.T) {
	s := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(24.8, 14, 25, 18, 60)},
		Blue:    []scenario.Trooper{rifleman("user", 23, 10, 90, armed("grenades"))},
		Orange:  []scenario.Trooper{rifleman("one", 24, 16, 90), rifleman("two", 22.5, 17, 90), rifleman("three", 25.7, 16, 90)},
	}.Start(t)
	s.Activate("user").Idle().React().Give(s.Attack("grenades", 0, s.Shot("one", 1)))
	assert.Equal(t, []string{"user>one 13", "user>two 13"}, pending(s))
}

func TestExampleSpeculativeAttack(t *testing.T) {
	table := scenario.Table{
		Scenery: []scene.Piece{scenario.Block(20, 14, 28, 14.3, 60)},
		Blue:    []scenario.Trooper{rifleman("thrower", 24, 10, 90, armed("grenades"))},
		Orange:  []scenario.Trooper{rifleman("hidden", 24, 14.3+scenario.Base/2, -90, mimetic(-6))},
	}
	s := table.Start(t)
	s.Activate("thrower")
	shot, inTheAir := onSpot(s, at(25, 16)), onSpot(s, at(25, 16).Add(mgl64.Vec3{0, 0, 20}))
	shot.Target, inTheAir.Target = s.FigureID("hidden"), s.FigureID("hidden")
	s.Refused(engine.NotOnASurface, withSkill(rules.SpeculativeAttackID, s.Attack("grenades", 0, inTheAir)))
	s.Refused(engine.NoSuchWeapon, withSkill(rules.SpeculativeAttackID, s.Attack("pistol", 0, shot)))
	s.Give(withSkill(rules.SpeculativeAttackID, s.Attack("grenades", 0, shot))).React(s.Dodges("hidden"))
	assert.Equal(t, []string{"thrower>hidden 7 v hidden 7"}, pending(s), "PH 10, +3 for range and -6, against PH 10 and -3")
}

func TestWithoutTheCoachATemplateIsMeasuredOnlyOnceDeclared(t *testing.T) {
	s := scenario.Table{
		Strict: true,
		Blue:   []scenario.Trooper{rifleman("user", 24, 10, 90, armed("chain-rifle"))},
		Orange: []scenario.Trooper{rifleman("far", 24, 30, -90)},
	}.Start(t)
	s.Activate("user").Idle().React()
	attack := s.Attack("chain-rifle", 0, spray(s, "user", "far", at(24, 30)))
	assert.Empty(t, rules.Coverages(&s.Open().Situation, attack.Declarations[0]))
	_, lost := s.Open().Forecast(attack.Declarations...)
	assert.Empty(t, lost)
	assert.Equal(t, []engine.Cause{engine.MainTargetMissed}, wasted(s.Give(attack)))
}
