package rules_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
)

func resets(s *scenario.Script, name string) engine.Declaration {
	d := s.Dodges(name)
	d.Skill = rules.ResetID
	return d
}

func TestExampleBSAttackAgainstATrooperInImmobilizedA(t *testing.T) {
	table := firefight(1)
	table.Blue = []scenario.Trooper{rifleman("active", 24, 10, 90, withBS(13), armed("spitfire"), armed("adhesive-launcher-rifle")), rifleman("chief", 2, 2, -135)}
	s := table.Start(t).Activate("active").Idle().React()
	s.Give(s.Attack("adhesive-launcher-rifle", 0, s.Shot("far", 2))).Dice(1, 20).Dice(20)

	s.Activate("active").Idle()
	s.Refused(engine.Forbidden, engine.React{Declarations: []engine.Declaration{s.Shoots("far")}})
	s.React(s.Dodges("far")).Give(s.Attack("spitfire", 0, s.Shot("far", 4)))
	assert.Equal(t, []int{4, 13}, values(firstContest(s)))
	assert.Equal(t, 3, scenario.Asked[engine.RollDice](s.Dice(9, 5, 8, 11, 14)).Count)
}

func TestADodgeEndsImmobilizedA(t *testing.T) {
	s := land(firingRange(t, armed("light-riotstopper")), "light-riotstopper", dice.Success).Dice(20)
	s.EndTurn().Activate("mark")
	s.Refused(engine.Forbidden, s.Skill(rules.MoveID))
	s.Idle().React().Give(s.Skill(rules.DodgeID)).Dice(3)
	assert.Empty(t, states(s, "mark"))
}

func TestResetTakesEachStatesMODAndHelpsBeforeHarm(t *testing.T) {
	s := land(firingRange(t, armed("emitter"), machine, func(p *army.Profile) { p.WIP = 15 }), "emitter", dice.Success).Dice(20, 20)
	s.Activate("gunner").Idle()
	s.Refused(engine.Forbidden, engine.React{Declarations: []engine.Declaration{s.Dodges("mark")}})
	s.React(resets(s, "mark")).Give(volley(s, "emitter"))
	assert.Equal(t, []int{15 - 3 - 9}, values(firstContest(s)), "a Reset faces no shot")
	assert.Empty(t, states(s.Dice(2, 1, 20), "mark"))
	assert.Equal(t, []engine.RuleID{rules.IsolatedID, rules.ImmobilizedBID}, states(s.Dice(20, 1), "mark"))
}

func TestAnIsolatedTrooperKeepsItsOrderAndTakesNoOther(t *testing.T) {
	s := land(firingRange(t, armed("emitter")), "emitter", dice.Success).Dice(20, 20).EndTurn()
	assert.Equal(t, []engine.OrderKind{engine.IrregularOrder, engine.RegularOrder, engine.LieutenantOrder}, scenario.Logged[engine.OrdersCounted](s)[1].Orders)
	s.Refused(engine.Forbidden, s.Order("mark", engine.RegularOrder))
	s.Give(s.Order("mark", engine.IrregularOrder))
}

func TestAnIsolatedLieutenantIsLostButHasItsOwnOrder(t *testing.T) {
	s := land(firingRange(t, armed("emitter"), scenario.Leading), "emitter", dice.Success).Dice(20, 20).EndTurn()
	assert.True(t, s.Open().Turn.Under(rules.LossOfLieutenantID))
	assert.Equal(t, []engine.OrderKind{engine.IrregularOrder, engine.IrregularOrder, engine.LieutenantOrder}, scenario.Logged[engine.OrdersCounted](s)[1].Orders)
	s.Give(s.Order("mark", engine.LieutenantOrder))
}

func TestStunnedBarsAttacksForTheRestOfTheTurn(t *testing.T) {
	s := land(firingRange(t, armed("flash-pulse")), "flash-pulse", dice.Success).Dice(20).Activate("gunner").Idle()
	s.Refused(engine.Forbidden, engine.React{Declarations: []engine.Declaration{s.Shoots("mark")}})
	s.React(s.Dodges("mark")).Idle()
	assert.Equal(t, []int{10 - 3}, values(firstContest(s)))
	assert.Empty(t, states(s.Dice(20).EndTurn(), "mark"))
}

func TestTargetedHelpsShotsUntilAReset(t *testing.T) {
	s := land(firingRange(t, armed("forward-observer")), "forward-observer", dice.Success).Activate("gunner").Idle()
	s.React(resets(s, "mark")).Fire(s.Shot("mark", 3))
	contests := scenario.Asked[engine.RollDice](s).Contests
	assert.Equal(t, [][]int{{12 - 3}, {12 + 3 + 3}}, [][]int{values(contests[0]), values(contests[1])})
	assert.Empty(t, states(s.Dice(9, 20, 20, 20), "mark"))
}

// suppressed has the gunner in Suppressive Fire with a MULTI Rifle, and the mark, so many inches off, about to act.
func suppressed(t *testing.T, inches float64) *scenario.Script {
	t.Helper()
	s := scenario.Table{
		Blue:    []scenario.Trooper{rifleman("gunner", 24, 10, 90, armed("multi-rifle"), vita(2)), rifleman("chief", 2, 2, -135)},
		Orange:  []scenario.Trooper{rifleman("mark", 24, 10+scenario.Base+inches, -90, armed("emitter")), rifleman("boss", 46, 46, 45)},
		Without: []engine.RuleID{rules.AlertID},
	}.Start(t).Activate("gunner")
	order := s.Skill(rules.SuppressiveFireID)
	order.Declarations[0].Weapon = "pistol"
	s.Refused(engine.NoSuchWeapon, order)
	order.Declarations[0].Weapon = "multi-rifle/ap"
	return s.Give(order).React()
}

func TestSuppressiveFireHasItsOwnProfileAndHindersThoseWhoFaceIt(t *testing.T) {
	for inches, want := range map[float64][]int{10: {12, 12 + 3 - 3}, 20: {12 - 3, 12 - 3 - 3}} {
		s := suppressed(t, inches).EndTurn().Activate("mark").Idle()
		s.React(draft(s, "gunner", "multi-rifle/shock", "mark")).Fire(s.Shot("gunner", 3))
		assert.Equal(t, want, values(firstContest(s)))
		assert.Equal(t, 3, firstContest(s).Attempts[0].Dice)
		assert.Equal(t, []engine.RuleID{rules.SuppressiveFireID}, states(s.Dice(20, 20, 20, 20, 20, 20), "gunner"))
	}
	s := suppressed(t, 25).EndTurn().Activate("mark").Idle()
	s.React(draft(s, "gunner", "multi-rifle/ap", "mark")).Fire(s.Shot("gunner", 3))
	assert.Equal(t, []int{12 - 3}, values(firstContest(s)), `beyond 24" it neither shoots nor hinders`)
}

func TestWhatEndsSuppressiveFire(t *testing.T) {
	shotWith := func(weapon army.WeaponID, faces ...dice.Face) func(*scenario.Script) {
		return func(s *scenario.Script) {
			s.EndTurn().Activate("mark").Idle().React()
			s.Give(s.Attack(weapon, 0, s.Shot("gunner", 2))).Dice(1, 1).Dice(faces...)
		}
	}
	reacting := func(weapon army.WeaponID) func(*scenario.Script) {
		return func(s *scenario.Script) {
			s.EndTurn().Activate("mark").Idle().React(draft(s, "gunner", weapon, "mark"))
		}
	}
	for name, end := range map[string]func(*scenario.Script){
		"an Order":                 func(s *scenario.Script) { s.Activate("gunner") },
		"a Dodge":                  func(s *scenario.Script) { s.EndTurn().Activate("mark").Idle().React(s.Dodges("gunner")) },
		"another weapon":           reacting("combi-rifle"),
		"a mode without the trait": reacting("multi-rifle/anti-materiel"),
		"Unconscious":              shotWith("pistol", 20, 20),
		"Isolated":                 shotWith("emitter", 20, 1, 1, 1),
		"a failed Guts Roll": func(s *scenario.Script) {
			shotWith("pistol", 1, 1)(s)
			s.Guts(rules.FailGuts)
		},
		"Loss of Lieutenant": func(s *scenario.Script) {
			s.EndTurn().Activate("mark").Idle().React().Fire(s.Shot("chief", 3)).Dice(1, 20, 20).Dice(20).EndTurn()
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := suppressed(t, 10)
			assert.Contains(t, states(s, "gunner"), rules.SuppressiveFireID)
			end(s)
			assert.NotContains(t, states(s, "gunner"), rules.SuppressiveFireID)
		})
	}
}

func TestSuppressiveFireMeetsTheApproachThatEndsIt(t *testing.T) {
	s := suppressed(t, 3).EndTurn().Activate("mark").Move(at(24, 10+scenario.Base))
	s.React(draft(s, "gunner", "multi-rifle/ap", "mark")).Give(s.Skill(rules.DodgeID))
	assert.Equal(t, []int{12, 10 - 3}, values(firstContest(s)))
	assert.Equal(t, []engine.RuleID{rules.EngagedID}, states(s.Dice(20, 20, 20, 20), "gunner"))
}
