package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

var skilled = scenario.Having

// grapple has Blue's "blue" touching Orange's "foe".
func grapple(blue, foe outfit, others ...scenario.Trooper) scenario.Table {
	return scenario.Table{
		Blue:    squad(rifleman("blue", 24, 24-base, 90, blue...), rifleman("spare", 2, 2, 180), rifleman("leader", 4, 2, 180)),
		Orange:  append(squad(rifleman("foe", 24, 24, -90, foe...)), others...),
		Without: scenario.Aftermath,
	}
}

func TestExampleMartialArtsL3AgainstL1(t *testing.T) {
	s := grapple(outfit{scenario.Fencing(23), skilled(rules.MartialArtsID(3))}, outfit{scenario.Fencing(21), skilled(rules.MartialArtsID(1))}).Start(t)
	s.Activate("blue").Idle().React(s.Strikes("foe")).Assault("foe")
	assert.Equal(t, [][]string{{"foe 1 x CC 18", "blue 1 x CC 23"}}, contestsDue(s))
	assert.Equal(t, []int{1, 2}, handSizes(s))
}

func TestExampleMartialArtsL4AgainstADoctorAndItsServant(t *testing.T) {
	s := grapple(outfit{scenario.Fencing(23), skilled(rules.MartialArtsID(4))}, outfit{scenario.Fencing(15)}, rifleman("servant", 24+base, 24-base, 180)).Start(t)
	s.Activate("blue").Idle().React(s.Strikes("foe")).Give(s.Blows(s.Shot("foe", 2)))
	assert.Equal(t, [][]string{{"foe 2 x CC 12", "blue 2 x CC 26"}}, contestsDue(s))
}

func TestMartialArtsWorkInAROAndHinderADodge(t *testing.T) {
	s := grapple(nil, outfit{scenario.Fencing(20), skilled(rules.MartialArtsID(5))}).Start(t)
	blows := s.Activate("blue").Idle().Strikes("foe")
	blows.Shots[0].Dice = 2
	s.React(blows).Give(s.Skill(rules.DodgeID))
	assert.Equal(t, [][]string{{"foe 2 x CC 23", "blue 1 x PH 7"}}, contestsDue(s))
	assert.Equal(t, []int{3, 1}, handSizes(s))
}

func TestExampleANaturalBornWarriorIgnoresWhatItsOpponentImposes(t *testing.T) {
	master := outfit{scenario.Fencing(20, "-3"), skilled(rules.MartialArtsID(2)), skilled(rules.CCAttackID, "-3")}
	warrior := outfit{scenario.Fencing(20), skilled(rules.NaturalBornWarriorID)}
	s := grapple(master, warrior).Start(t)
	s.Activate("blue").Idle().React(s.Strikes("foe")).Assault("foe")
	assert.Equal(t, [][]string{{"foe 1 x CC 20", "blue 1 x CC 23"}}, contestsDue(s))

	s = grapple(master, warrior).Start(t)
	s.Activate("blue").Idle().React(s.Dodges("foe")).Assault("foe")
	assert.Equal(t, [][]string{{"foe 1 x PH 1", "blue 1 x CC 23"}}, contestsDue(s))
}

func TestANaturalBornWarriorIsNotSurprised(t *testing.T) {
	table := stakeout(outfit{camo, surprising, scenario.Fencing(20)}, outfit{scenario.Fencing(20), skilled(rules.NaturalBornWarriorID)})
	table.Blue[0].At = at(24, 24)
	s := table.Start(t).Activate("blue").Move(at(24, 27-base))
	s.React(s.Strikes("orange")).Assault("orange")
	assert.Equal(t, []int{20, 20}, values(firstContest(s)))
}

func TestGuardStrikesWithinZoCAndIsStruckBack(t *testing.T) {
	guard := func(y float64) *scenario.Script {
		s := brawl(squad(rifleman("guard", 24, y, 90, scenario.Fencing(20), skilled(rules.GuardID), skilled(rules.MartialArtsID(1))))).Start(t)
		return s.Activate("guard").Idle().React(s.Strikes("foe")).Assault("foe")
	}
	s := guard(17)
	assert.Equal(t, [][]string{{"foe 1 x CC 10", "guard 1 x CC 20"}}, contestsDue(s))
	assert.False(t, engaged(s, "guard"))
	assert.Equal(t, []engine.Cause{rules.NotInContact, rules.NotInContact}, wasted(guard(14)))
}

func TestExampleProtheionGrowsByAWoundAndACoupDeGrace(t *testing.T) {
	s := grapple(outfit{scenario.Fencing(20), skilled(rules.ProtheionID)}, outfit{scenario.Fencing(13)}).Start(t)
	s.Activate("blue").Idle().React(s.Strikes("foe")).Assault("foe").Dice(20, 10).Dice(20)
	assert.Equal(t, 2, s.Open().Profile(s.ID("blue")).VITA)
	s.Activate("blue").Idle().Assault("foe")
	assert.Equal(t, 3, s.Open().Profile(s.ID("blue")).VITA)
}

func TestExampleProtheionHealsBeforeItGrows(t *testing.T) {
	eater := outfit{scenario.Fencing(20, "DA"), skilled(rules.ProtheionID), vita(2)}
	s := grapple(eater, outfit{vita(2)}).Start(t)
	wound(s, "blue", 1)
	s.Activate("blue").Idle().React().Assault("foe").Dice(10).Dice(20, 20)
	assert.Zero(t, s.Trooper("blue").Wounds)
	assert.Equal(t, 3, s.Open().Profile(s.ID("blue")).VITA)
	s.Activate("blue").Idle().Assault("foe")
	assert.Equal(t, 4, s.Open().Profile(s.ID("blue")).VITA)
}

func TestExampleProtheionGrowsBeforeTheWoundsOfTheSameOrder(t *testing.T) {
	eater := outfit{scenario.Fencing(20, "DA"), skilled(rules.ProtheionID), vita(2)}
	s := grapple(eater, outfit{vita(2)}, rifleman("gunner", 24, 12, 90)).Start(t)
	s.Activate("blue").Idle().React(s.Shoots("gunner")).Assault("foe").Dice(2, 10).Dice(20, 20, 20)
	assert.Equal(t, 1, s.Trooper("blue").Wounds)
	assert.Equal(t, 4, s.Open().Profile(s.ID("blue")).VITA)
}

func TestProtheionGainsNothingFromSTROrFromOverkill(t *testing.T) {
	eater := outfit{scenario.Fencing(20, "EXP"), skilled(rules.ProtheionID), vita(4)}
	s := grapple(eater, outfit{machine}).Start(t)
	s.Activate("blue").Idle().React().Assault("foe").Dice(10).Dice(20, 1, 1)
	assert.Equal(t, 4, s.Open().Profile(s.ID("blue")).VITA)

	s = grapple(eater, nil).Start(t)
	wound(s, "blue", 3)
	s.Activate("blue").Idle().React().Assault("foe").Dice(10).Dice(20, 20, 20)
	assert.Equal(t, 1, s.Trooper("blue").Wounds)
}

func berserker(t *testing.T, y float64, more ...change) *scenario.Script {
	t.Helper()
	kit := append(outfit{scenario.Fencing(20), skilled(rules.BerserkID, "+3"), skilled(rules.MartialArtsID(3))}, more...)
	return brawl(squad(rifleman("blue", 24, y, 90, kit...))).Start(t)
}

func TestBerserkChargesWithBothMOVValuesAndKeepsItsSpecialDie(t *testing.T) {
	s := berserker(t, 15.5).Activate("blue")
	s.Give(withSkill(rules.BerserkID, s.Blows(s.Shot("foe", 1))))
	s.Refused(rules.MustReach, s.Route(at(24, 20)))
	s.Refused(rules.MustReach, engine.TakeRoute{})
	s.AsOffered().React(s.Strikes("foe"))
	assert.Equal(t, [][]string{{"blue 1 x CC 26", "foe 1 x CC 10"}}, contestsDue(s))
	assert.Equal(t, []int{2, 1}, handSizes(s))
}

func TestABerserkChargeThatFallsShortIsIdle(t *testing.T) {
	s := berserker(t, 14).Activate("blue")
	s.Give(withSkill(rules.BerserkID, s.Blows(s.Shot("foe", 1)))).React()
	assert.Equal(t, at(24, 14), s.Figure("blue").At)
	assert.Equal(t, []engine.Cause{rules.NotInContact}, wasted(s))
}

func TestBerserkNeedsLoF(t *testing.T) {
	s := brawl(squad(rifleman("blue", 24, 20, -90, scenario.Fencing(20), skilled(rules.BerserkID)))).Start(t).Activate("blue")
	s.Refused(engine.NoLoF, withSkill(rules.BerserkID, s.Blows(s.Shot("foe", 1))))
}

func TestAnEngagedImpetuousTrooperMayGoBerserk(t *testing.T) {
	s := berserker(t, 24-base, skilled(rules.ImpetuousID))
	s.Give(s.Order("blue", engine.ImpetuousOrder)).Give(withSkill(rules.BerserkID, s.Blows(s.Shot("foe", 1)))).React()
	assert.Equal(t, [][]string{{"blue 1 x CC 26"}}, contestsDue(s))
}
