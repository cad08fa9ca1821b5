package rules_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

const base = scenario.Base

func fencer(name string, x, y float64, facing scene.Degrees) scenario.Trooper {
	return rifleman(name, x, y, facing, scenario.Fencing(13))
}

// brawl has Orange's "foe" at 24, 24, facing Blue, and any others that are given.
func brawl(blue []scenario.Trooper, orange ...scenario.Trooper) scenario.Table {
	return scenario.Table{Blue: blue, Orange: append([]scenario.Trooper{fencer("foe", 24, 24, -90)}, orange...), Without: scenario.Aftermath}
}

func squad(troopers ...scenario.Trooper) []scenario.Trooper { return troopers }

// contestsDue lists each contest's attempts as who rolls how many dice at what.
func contestsDue(s *scenario.Script) (contests [][]string) {
	for _, contest := range scenario.Asked[engine.RollDice](s).Contests {
		var sides []string
		for _, a := range contest.Attempts {
			sides = append(sides, fmt.Sprintf("%s %d x %s %d", s.Open().Entry(a.Trooper).Name, a.Dice, a.Check.Attribute, a.Check.Value()))
		}
		contests = append(contests, sides)
	}
	return contests
}

func engaged(s *scenario.Script, name string) bool { return s.Trooper(name).Marked(rules.EngagedID) }

func TestExampleMoveAndCCAttackAgainstCCAttack(t *testing.T) {
	s := brawl(squad(rifleman("senku", 24, 20, 90, scenario.Fencing(15)))).Start(t)
	s.Activate("senku").Move(at(24, 24-base)).React(s.Strikes("foe"))
	assert.True(t, engaged(s, "senku") && engaged(s, "foe"))
	assert.Equal(t, rules.EngagedID, s.Refused(engine.Forbidden, s.Skill(rules.MoveID)).Rule)
	s.Refused(engine.Forbidden, s.Attack("combi-rifle", 0, s.Shot("foe", 3)))

	s.Assault("foe")
	assert.Equal(t, [][]string{{"foe 1 x CC 13", "senku 1 x CC 15"}}, contestsDue(s))
	s.Dice(5, 9).Dice(20)
	assert.True(t, s.Trooper("foe").Marked(rules.UnconsciousID))
	assert.False(t, engaged(s, "senku") || engaged(s, "foe"), "a fallen enemy holds nobody")
}

func TestExampleCloseCombatAgainstSeveralEnemiesInTheActiveTurn(t *testing.T) {
	// The Yudbot arrives with its Controller in the example; here it is already in contact, and the Fennec already Engaged.
	s := brawl(squad(rifleman("lambda", 24, 20, 90, scenario.Fencing(14)), fencer("yudbot", 24+base, 24, 180))).Start(t)
	s.Activate("lambda").Move(at(24, 24-base)).React(s.Strikes("foe")).Assault("foe")
	assert.Equal(t, [][]string{{"foe 1 x CC 13", "lambda 2 x CC 14"}}, contestsDue(s))
}

func TestAShotAtTheApproachFacesTheBlow(t *testing.T) {
	s := brawl(squad(rifleman("lambda", 24, 20, 90, scenario.Fencing(14)))).Start(t)
	s.Activate("lambda").Move(at(24, 24-base)).React(s.Shoots("foe")).Assault("foe")
	assert.Equal(t, [][]string{{"foe 1 x BS 15", "lambda 1 x CC 14"}}, contestsDue(s))
}

func TestExampleCloseCombatAgainstSeveralEnemiesInTheReactiveTurn(t *testing.T) {
	blue := squad(fencer("fennec", 24, 20, 90), fencer("partner", 24+base, 24, 180))
	s := brawl(blue, fencer("lambda", 24+2*base, 24, 180)).Start(t)
	s.Activate("fennec").Move(at(24, 24-base))
	s.Refused(engine.Forbidden, engine.React{Declarations: []engine.Declaration{s.Shoots("lambda")}})
	s.React(s.Strikes("foe")).Assault("foe")
	assert.Equal(t, [][]string{{"foe 1 x CC 13", "fennec 2 x CC 13"}}, contestsDue(s))
}

func TestOnlyOneStrikesInAROAndThoseWhoDodgeDoNotHelp(t *testing.T) {
	table := brawl(squad(fencer("blue", 24, 24-base, 90)), fencer("left", 24-base, 24-base, 0), fencer("right", 24+base, 24-base, 180))
	s := table.Start(t)
	s.Activate("blue").Idle().React(s.Strikes("foe"), s.Strikes("left"), s.Dodges("right")).Idle()
	assert.Equal(t, [][]string{{"foe 2 x CC 13"}, {"right 1 x PH 10"}}, contestsDue(s))
	assert.Equal(t, []engine.Cause{rules.AllyStrikes}, wasted(s))
}

func TestABurstIsSplitAmongThoseInContact(t *testing.T) {
	blue := squad(rifleman("blue", 24, 24-base, 90, scenario.Fencing(20, "+1B")))
	s := brawl(blue, fencer("left", 24-base, 24-base, 0)).Start(t)
	s.Activate("blue").Idle().React()
	assert.Len(t, s.Open().Drafts(s.ID("blue"), rules.CCAttackID, ""), 3)
	s.Refused(engine.WrongBurst, s.Blows(s.Shot("foe", 1)))
	s.Give(s.Blows(s.Shot("foe", 1), s.Shot("left", 1)))
	assert.Equal(t, [][]string{{"blue 1 x CC 20"}, {"blue 1 x CC 20"}}, contestsDue(s))
}

func TestACCAttackInAROWaitsForContact(t *testing.T) {
	approach := func() *scenario.Script {
		table := brawl(squad(fencer("blue", 24, 17, 90)))
		table.Strict = true
		s := table.Start(t)
		return s.Activate("blue").Move(at(24, 20)).React(s.Strikes("foe"))
	}
	assert.Equal(t, [][]string{{"foe 1 x CC 13"}}, contestsDue(approach().Move(at(24, 24-base))))
	assert.Equal(t, []engine.Cause{rules.NotInContact}, wasted(approach().Move(at(24, 22))))
}

func TestCoupDeGraceNeedsNoRoll(t *testing.T) {
	s := brawl(squad(fencer("blue", 24, 24-base, 90), rifleman("spare", 4, 4, 0)), rifleman("far", 44, 44, 90)).Start(t)
	s.Activate("blue").Idle().React().Assault("foe").Dice(5).Dice(20)
	s.Activate("blue").Idle().Assault("foe")
	assert.True(t, s.Trooper("foe").Marked(rules.DeadID))
	scenario.Asked[engine.ChooseOrder](s)
}

func TestAtMostFourTouchASmallBase(t *testing.T) {
	ring := squad(fencer("blue", 24, 20, 90))
	for i := range 4 {
		way := scene.Degrees(-18 + 72*i).Vector().Mul(base)
		ring = append(ring, fencer(fmt.Sprint("ally", i), 24+way.X(), 24+way.Y(), 0))
	}
	s := brawl(ring).Start(t)
	s.Activate("blue").Give(s.Skill(rules.MoveID))
	assert.Equal(t, rules.ContactLimitID, s.Refused(engine.Forbidden, s.Route(at(24, 24-base))).Rule)
}

func TestTheEngagedSeeNothingOutsideTheirFight(t *testing.T) {
	s := brawl(squad(rifleman("far", 30, 8, 90), rifleman("near", 28, 20, 90), fencer("holder", 24-base, 24, 0))).Start(t)
	s.Activate("far").Idle().Idle()
	s.Activate("near").Idle().React(s.Dodges("foe")).Idle()
	assert.Equal(t, [][]string{{"foe 1 x PH 7"}}, contestsDue(s))
}

func TestTouchingAnEngagedAllyBindsATrooper(t *testing.T) {
	s := brawl(squad(rifleman("medic", 24, 24-2*base, 90), fencer("holder", 24, 24-base, 90))).Start(t)
	s.Activate("medic")
	assert.Equal(t, rules.BesideMeleeID, s.Refused(engine.Forbidden, s.Skill(rules.MoveID)).Rule)
}

func TestMissesIntoCloseCombatHitTheAlliesThatTheShooterChooses(t *testing.T) {
	s := brawl(squad(rifleman("gunner", 24, 12, 90), fencer("left", 24-base, 24, 0), fencer("right", 24+base, 24, 180))).Start(t)
	s.Activate("gunner").Idle().Fire(s.Shot("foe", 3))
	assert.Equal(t, [][]string{{"gunner 3 x BS 3"}}, contestsDue(s))
	s.Dice(2, 4, 20).Pick(engine.Option{Trooper: s.ID("right")}).Pick(engine.Option{Trooper: s.ID("right")})
	s.Dice(1, 20, 1)
	assert.Equal(t, []int{0, 0, 1}, []int{s.Trooper("foe").Wounds, s.Trooper("left").Wounds, s.Trooper("right").Wounds})
	assert.Equal(t, []engine.Strayed{{Trooper: s.ID("gunner"), Victim: s.ID("right"), Hits: 2}}, scenario.Logged[engine.Strayed](s))
}

func TestAnEnemyWhoChargesIsShotBeforeItArrives(t *testing.T) {
	s := brawl(squad(fencer("blue", 24, 20, 90)), rifleman("gunner", 34, 22, 180)).Start(t)
	s.Activate("blue").Move(at(24, 24-base)).React(s.Shoots("gunner")).Idle()
	assert.Equal(t, [][]string{{"gunner 1 x BS 15"}}, contestsDue(s))
}

func TestATemplateOnACloseCombatCatchesEveryoneInIt(t *testing.T) {
	s := brawl(squad(rifleman("blue", 24, 15.2, 90, armed("chain-rifle")), fencer("holder", 24, 24+base, -90))).Start(t)
	s.Activate("blue").Idle().React()
	s.Give(s.Attack("chain-rifle", 0, spray(s, "blue", "foe", at(24, 24))))
	assert.Equal(t, []engine.Cause{engine.AllyInTemplate}, wasted(s))
}

func TestExampleDodgeAndEngaged(t *testing.T) {
	s := brawl(squad(rifleman("fusilier", 24, 18, 90))).Start(t)
	s.Activate("fusilier").Move(at(24, 21.5)).React(s.Dodges("foe")).Fire(s.Shot("foe", 3))
	assert.Equal(t, [][]string{{"foe 1 x PH 10", "fusilier 3 x BS 15"}}, contestsDue(s))
	s.Dice(9, 2, 5, 18)
	s.Give(s.Route(at(24, 21.5+base)))
	assert.True(t, engaged(s, "foe") && engaged(s, "fusilier"))
}

func TestADodgeOutOfCloseCombatLeavesContactOrStays(t *testing.T) {
	s := brawl(squad(fencer("blue", 24, 24-base, 90))).Start(t)
	s.Activate("blue").Idle().React().Give(s.Skill(rules.DodgeID)).Dice(3)
	s.Refused(rules.StillEngaged, s.Route(at(24, 24-base-0.01)))
	stays := *s.Game
	require.NoError(t, stays.Answer(engine.TakeRoute{}))
	assert.True(t, stays.View(engine.Public).Trooper(s.ID("blue")).Marked(rules.EngagedID))
	s.AsOffered()
	assert.False(t, engaged(s, "blue") || engaged(s, "foe"))
}

func TestDodgesMoveTheActiveTrooperFirstAndAsFarAsTheirBracketsSay(t *testing.T) {
	s := brawl(squad(rifleman("blue", 24, 12, 90, scenario.Having(rules.DodgeID, `+2"`)))).Start(t)
	s.Activate("blue").Idle().React(s.Dodges("foe")).Give(s.Skill(rules.DodgeID)).Dice(1, 1)
	s.Give(s.Route(at(28, 12)))
	assert.Equal(t, at(28, 12), s.Figure("blue").At)
	s.Refused(engine.TooFar, s.Route(at(26.1, 24)))
}

func TestAnImmobilizedEnemyHoldsNobody(t *testing.T) {
	s := brawl(squad(rifleman("blue", 24, 24-base, 90, armed("para-cc-weapon")), rifleman("spare", 4, 4, 0))).Start(t)
	blow := s.Activate("blue").Idle().React().Blows(s.Shot("foe", 1))
	blow.Declarations[0].Weapon = "para-cc-weapon"
	s.Give(blow).Dice(5).Dice(20)
	assert.False(t, engaged(s, "blue") || engaged(s, "foe"))
	s.Activate("blue").Move(at(24, 20))
}
