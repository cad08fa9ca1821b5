package rules_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

type outfit = []func(*army.Profile)

func shooting(brackets ...string) func(*army.Profile) {
	return scenario.Having(rules.BSAttackID, brackets...)
}

// standoff has two BS 12 troopers 11" apart in the open, and a second enemy who also sees the first.
func standoff(blue, orange outfit) scenario.Table {
	return scenario.Table{
		Blue:   []scenario.Trooper{rifleman("blue", 24, 10, 90, blue...), rifleman("blue leader", 2, 2, 180)},
		Orange: []scenario.Trooper{rifleman("orange", 24, 22, -90, orange...), rifleman("other", 32, 20, -90), rifleman("orange leader", 46, 46, 45)},
	}
}

func handSizes(s *scenario.Script) (sizes []int) {
	for _, hand := range scenario.Asked[engine.RollDice](s).Hands {
		sizes = append(sizes, hand.Count)
	}
	return sizes
}

func firstContest(s *scenario.Script) engine.Contest {
	return scenario.Asked[engine.RollDice](s).Contests[0]
}

func TestAPositiveBracketHelpsOnlyWhenItsSkillOrWeaponIsUsed(t *testing.T) {
	kit := outfit{shooting("+1"), scenario.Armed("combi-rifle", "+3"), scenario.Armed("pistol", "+6")}
	s := standoff(kit, kit).Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange")).Fire(s.Shot("orange", 3))
	assert.Equal(t, []int{10, 12 + 3 + 1 + 3}, values(firstContest(s)))
}

func TestANegativeBracketHindersOnlyInAFaceToFaceRoll(t *testing.T) {
	s := standoff(outfit{shooting("-3")}, outfit{scenario.Having(rules.DodgeID, "-6")}).Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange"), s.Shoots("other")).Fire(s.Shot("orange", 3))
	contests := scenario.Asked[engine.RollDice](s).Contests
	assert.Equal(t, []int{10 - 3, 15 - 6}, values(contests[0]))
	assert.Equal(t, []int{15}, values(contests[1]), "a Normal Roll")
}

func TestADieThatAnEnemysBracketLeavesNoChanceIsNotRolled(t *testing.T) {
	s := standoff(outfit{shooting("-12")}, nil).Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange")).Fire(s.Shot("orange", 3))
	assert.Equal(t, []int{3}, handSizes(s))
}

func TestExampleABracketThatSetsAnAttribute(t *testing.T) {
	s := standoff(nil, outfit{scenario.Having(rules.DodgeID, "PH=14", "+3")}).Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange")).Fire(s.Shot("orange", 3))
	assert.Equal(t, []int{17, 15}, values(firstContest(s)))
}

func TestExampleExtraBurstIsForTheActiveTurnOnly(t *testing.T) {
	s := standoff(outfit{shooting("+1B")}, outfit{shooting("+1B")}).Start(t)
	s.Activate("blue").Idle().React(s.Shoots("orange"))
	s.Refused(engine.WrongBurst, s.Attack("combi-rifle", 0, s.Shot("orange", 3)))
	s.Fire(s.Shot("orange", 4))
	assert.Equal(t, []int{1, 4}, handSizes(s))
}

func TestBurstStopsAtSixAndSpecialDiceGoBeyond(t *testing.T) {
	s := standoff(outfit{shooting("+2B", "+1SD"), scenario.Armed("combi-rifle", "+2B", "+1SD")}, nil).Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 6))
	assert.Equal(t, []int{8}, handSizes(s))
}

func TestTheWorstDieIsDiscardedUnasked(t *testing.T) {
	s := standoff(outfit{shooting("+1SD")}, outfit{shooting("+1SD")}).Start(t)
	s.Activate("blue").Idle().React(s.Shoots("orange")).Fire(s.Shot("orange", 3)).Dice(8, 19, 9, 2, 15, 7)
	rolled := scenario.Logged[engine.Rolled](s)[0]
	assert.Equal(t, []dice.Face{19}, rolled.Attempts[0].Discarded, "a failure before any success")
	assert.Equal(t, []dice.Face{2}, rolled.Attempts[1].Discarded)
	assert.Equal(t, [][]dice.Outcome{{dice.Cancelled}, {dice.Success, dice.Critical, dice.Cancelled}}, outcomes(rolled.Contest))
}

func TestALowCriticalIsKept(t *testing.T) {
	s := standoff(outfit{shooting("+1SD", "+6")}, nil).Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(1, 18, 19, 17)
	assert.Equal(t, []dice.Face{1, 18, 19}, scenario.Logged[engine.Rolled](s)[0].Attempts[0].Faces)
}

func TestSpecialDiceGoToOneTarget(t *testing.T) {
	s := standoff(outfit{shooting("+1SD")}, nil).Start(t)
	s.Activate("blue").Idle().React()
	unnamed := *s.Game
	special := s.Shot("other", 1)
	special.Special = true
	assert.Equal(t, []int{2, 2}, handSizes(s.Fire(s.Shot("orange", 2), special)))
	s.Game = &unnamed
	assert.Equal(t, []int{3, 1}, handSizes(s.Fire(s.Shot("orange", 2), s.Shot("other", 1))))
}

func TestADiscardIsAskedWhenNoDieIsTheWorstInEveryContest(t *testing.T) {
	s := standoff(outfit{scenario.Having(rules.DodgeID, "+1SD")}, outfit{shooting("-3")}).Start(t)
	s.Activate("blue").Idle().React(s.Shoots("orange"), s.Shoots("other")).Give(s.Skill(rules.DodgeID)).Dice(20, 20, 7, 9)
	discard := func(face int) engine.Option { return engine.Option{ID: engine.DiscardDie, Number: face} }
	assert.Equal(t, []engine.Option{discard(7), discard(9)}, scenario.Asked[engine.ChooseOption](s).Options, "7 is a Critical against one, and 9 is better against the other")

	fork := *s.Game
	noted, err := fork.Undo()
	require.NoError(t, err)
	assert.True(t, noted, "the dice have been seen")

	s.Pick(discard(9))
	assert.Equal(t, []dice.Outcome{dice.Critical}, scenario.Logged[engine.Rolled](s)[0].Attempts[1].Outcomes)
}

func TestNoSpecialDiceForALongSkillOrWithoutARoll(t *testing.T) {
	for skill, weapon := range map[engine.RuleID]army.WeaponID{rules.SpeculativeAttackID: "grenades", rules.BSAttackID: "chain-rifle"} {
		table := standoff(outfit{shooting("+1SD"), scenario.Armed(weapon)}, nil)
		table.Orange[0].At = at(24, 17)
		s := table.Start(t).Activate("blue")
		view := s.Open()
		armed, _ := view.Weapon(s.ID("blue"), weapon)
		contests, _ := view.Forecast(rules.AtTarget(&view.Situation, s.ID("blue"), skill, armed, s.FigureID("orange")))
		require.NotEmpty(t, contests, skill)
		assert.Zero(t, contests[0].Attempts[0].Special(), skill)
	}
}

func TestAFailureIsRerolledUnaskedTheActivePlayerFirst(t *testing.T) {
	s := standoff(outfit{shooting("ReRoll")}, outfit{shooting("ReRoll")}).Start(t)
	s.Activate("blue").Idle().React(s.Shoots("orange")).Fire(s.Shot("orange", 3)).Dice(19, 3, 17, 18)
	assert.Equal(t, s.ID("blue"), scenario.Asked[engine.RollDice](s).Hands[0].Attempt.Trooper)
	s.Dice(12).Dice(5)
	rolled := scenario.Logged[engine.Rolled](s)[0]
	assert.Equal(t, []dice.Face{3, 12, 18}, rolled.Attempts[1].Faces)
	assert.Equal(t, [][]dice.Outcome{{dice.Cancelled}, {dice.Cancelled, dice.Success, dice.Failure}}, outcomes(rolled.Contest))
}

func TestACancelledDieMayBeRerolledOrKept(t *testing.T) {
	s := standoff(nil, outfit{shooting("ReRoll")}).Start(t)
	s.Activate("blue").Idle().React(s.Shoots("orange")).Fire(s.Shot("orange", 3)).Dice(9, 3, 4, 10)
	assert.Equal(t, []engine.Option{{ID: engine.RerollDie, Number: 9}, {ID: engine.KeepDice}}, scenario.Asked[engine.ChooseOption](s).Options)
	s.Pick(engine.Option{ID: engine.KeepDice})
	assert.Equal(t, 1, scenario.Asked[engine.RollDice](s).Saves[0].Dice)
}

func TestRollsThatDoNotAffectEachOtherAreNormalRolls(t *testing.T) {
	s := standoff(nil, nil).Start(t)
	s.Activate("blue").Idle().React(s.Dodges("orange"), s.Dodges("other"))
	opposed := func() (sides []int) {
		for _, contest := range scenario.Asked[engine.RollDice](s).Contests {
			sides = append(sides, len(contest.Attempts))
		}
		return sides
	}
	declared := *s.Game
	s.Give(s.Skill(rules.DodgeID))
	assert.Equal(t, []int{1, 1, 1}, opposed(), "Dodges stop nothing but attacks")
	s.Game = &declared
	s.Fire(s.Shot("other", 3))
	assert.Equal(t, []int{1, 2}, opposed(), "only the target's Dodge faces the shots")
}

func TestExampleNormalRoll(t *testing.T) {
	s := standoff(outfit{withBS(9)}, outfit{mimetic(-3)}).Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3)).Dice(8, 12, 20)
	rolled := scenario.Logged[engine.Rolled](s)[0]
	assert.Equal(t, []int{9}, values(rolled.Contest))
	assert.Equal(t, [][]dice.Outcome{{dice.Success, dice.Failure, dice.Failure}}, outcomes(rolled.Contest))
}

func TestARollWithNoOrderInProgress(t *testing.T) {
	table := standoff(outfit{scenario.Having(rules.GutsID, "+1SD", "+3")}, nil)
	started := table.Start(t).Open()
	test := engine.Rule{ID: "nerves", Hooks: []engine.Hook{engine.OnGameStart(func(p *engine.Play) {
		p.Throw(rules.GutsRoll(&p.Situation, p.Troopers[0].ID))
	})}}
	game, err := engine.New(started.Edition.With(test), started.Table, started.Setup)
	require.NoError(t, err)
	view := game.View(engine.Public)
	require.Nil(t, view.Order)
	contests := view.Prompt.Question.(engine.RollDice).Contests
	assert.InDelta(t, 1-0.25*0.25, view.Odds(contests[0], contests)[0].Wins(), 1e-9)
	require.NoError(t, game.Answer(engine.Dice{Faces: []dice.Face{16, 14}}))
	log := game.View(engine.Public).Log
	rolled := log[slices.IndexFunc(log, func(e engine.Event) bool { _, is := e.(engine.Rolled); return is })]
	assert.Equal(t, [][]dice.Outcome{{dice.Success}}, outcomes(rolled.(engine.Rolled).Contest))
}

func TestTypedDiceAreLogged(t *testing.T) {
	s := standoff(nil, nil).Start(t)
	s.Activate("blue").Idle().React().Fire(s.Shot("orange", 3))
	s.Refused(engine.WrongDice, engine.Dice{Faces: []dice.Face{21, 1, 1}, Typed: true})
	s.Give(engine.Dice{Faces: []dice.Face{20, 19, 3}, Typed: true}).Dice(1)
	assert.Equal(t, []engine.DiceTyped{{Faces: []dice.Face{20, 19, 3}}}, scenario.Logged[engine.DiceTyped](s))
}

func TestWithoutTheCoachThereAreNoOddsUntilTheRangeIsMeasured(t *testing.T) {
	table := standoff(nil, nil)
	table.Strict = true
	s := table.Start(t)
	s.Activate("blue").Idle().React(s.Shoots("orange"))
	view, draft := s.Open(), s.Attack("combi-rifle", 0, s.Shot("orange", 3)).Declarations[0]
	contests, _ := view.Forecast(draft)
	assert.Empty(t, view.Odds(contests[0], contests))
	assert.Zero(t, view.Prospect(s.ID("blue"), draft))

	contests = scenario.Asked[engine.RollDice](s.Fire(s.Shot("orange", 3))).Contests
	assert.Len(t, s.Open().Odds(contests[0], contests), 2)
}

// fate is the Wounds that each trooper takes, and whether it takes a state, when the rolls of an Order are made.
func fate(t *testing.T, game engine.Game, random *rand.Rand) (wounds map[engine.TrooperID]int, marked map[engine.TrooperID]bool) {
	for first := true; ; first = false {
		view := game.View(engine.Public)
		if question, rolls := view.Prompt.Question.(engine.RollDice); rolls && (first || len(question.Contests) == 0) {
			require.NoError(t, game.Roll(random.IntN))
			continue
		} else if question, asks := view.Prompt.Question.(engine.ChooseOption); asks && question.Rule == rules.RerollID {
			require.NoError(t, game.Answer(engine.Pick{Option: engine.Option{ID: engine.KeepDice}}))
			continue
		}
		wounds, marked = map[engine.TrooperID]int{}, map[engine.TrooperID]bool{}
		for _, trooper := range view.Troopers {
			wounds[trooper.ID], marked[trooper.ID] = trooper.Wounds, len(trooper.Marks) > 0
		}
		return wounds, marked
	}
}

func TestRolledResultsAgreeWithTheOdds(t *testing.T) {
	const exchanges = 1500
	tough := func(p *army.Profile) { p.VITA, p.ARM, p.BTS = 9, 3, 6 }
	for name, c := range map[string]struct {
		weapon       army.WeaponID
		blue, orange []string
		dodges       bool
	}{
		"N against N":             {weapon: "combi-rifle"},
		"AP+DA against T2":        {weapon: "combi-rifle", blue: []string{"AP", "DA"}, orange: []string{"T2", "+9"}},
		"EXP against a Dodge":     {weapon: "combi-rifle", blue: []string{"EXP", "-3"}, dodges: true},
		"Special Dice, ReRoll":    {weapon: "combi-rifle", blue: []string{"+1SD", "Continuous Damage"}, orange: []string{"+2SD", "ReRoll"}},
		"plasma":                  {weapon: "plasma-rifle/hit"},
		"a state":                 {weapon: "flash-pulse"},
		"a template and a Dodge":  {weapon: "heavy-flamethrower", dodges: true},
		"a blast and a shot back": {weapon: "missile-launcher/blast"},
	} {
		t.Run(name, func(t *testing.T) {
			table := standoff(outfit{tough, scenario.Armed(c.weapon.Base()), shooting(c.blue...)}, outfit{tough, shooting(c.orange...)})
			table.Orange = slices.Delete(table.Orange, 1, 2)
			table.Orange[0].At = at(24, 17)
			s := table.Start(t).Activate("blue").Idle()
			if c.dodges {
				s.React(s.Dodges("orange"))
			} else {
				s.React(s.Shoots("orange"))
			}
			view := s.Open()
			weapon, carried := view.Weapon(s.ID("blue"), c.weapon)
			require.True(t, carried)
			attack := rules.AtTarget(&view.Situation, s.ID("blue"), rules.BSAttackID, weapon, s.FigureID("orange"))
			prospect := view.Prospect(s.ID("blue"), attack)
			require.Positive(t, prospect.Own.Harms())
			s.Give(engine.Declare{Declarations: []engine.Declaration{attack}})

			seen, random := map[engine.TrooperID]*[4]float64{s.ID("blue"): {}, s.ID("orange"): {}}, rand.New(rand.NewPCG(1, 2))
			for range exchanges {
				wounds, marked := fate(t, *s.Game, random)
				for id, counts := range seen {
					if wounds[id] > 0 || marked[id] {
						counts[min(wounds[id], 3)] += 1.0 / exchanges
					}
				}
			}
			for _, chance := range []*engine.Chance{prospect.Own, prospect.Threat} {
				if chance == nil {
					continue
				}
				for i, want := range []float64{chance.State, chance.AtLeast(1) - chance.AtLeast(2), chance.AtLeast(2) - chance.AtLeast(3), chance.AtLeast(3)} {
					fourSigma := 4*math.Sqrt(want*(1-want)/exchanges) + 1e-9
					assert.InDelta(t, want, seen[chance.Attempt.Attack.Target][i], fourSigma, "%d Wounds by %s", i, chance.Attempt.Trooper)
				}
			}
		})
	}
}
