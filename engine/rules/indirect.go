package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/los"
)

// The names of the attacks that need no LoF, and of the traits that allow them.
const (
	SpeculativeAttackID engine.RuleID = "speculative-attack"
	IntuitiveAttackID   engine.RuleID = "intuitive-attack"
	IndirectID          engine.RuleID = "indirect-attack"
)

// Indirect takes MODs back from the attacks that need no LoF. An edition lists it after every rule that gives one.
var Indirect = engine.Rule{
	ID: IndirectID, Name: "Attacks without LoF", Section: "Combat",
	Summary: "An Intuitive Attack takes no MOD, and a Speculative Attack no negative one but its own and that for range.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) { dropIgnoredMODs(a) }),
		engine.ModifyOpposed(func(_ *engine.Situation, a *engine.Attempt, _ engine.Attempt) { dropIgnoredMODs(a) }),
	},
}

func dropIgnoredMODs(a *engine.Attempt) {
	if a.Skill != IntuitiveAttackID && a.Skill != IntuitivePlacingID && a.Skill != SpeculativeAttackID {
		return
	}
	a.Check.Modifiers = slices.DeleteFunc(slices.Clone(a.Check.Modifiers), func(m dice.Modifier) bool {
		lobbed := a.Skill == SpeculativeAttackID && (m.Value > 0 || m.Source == RangeID || m.Source == SpeculativeAttackID)
		return !lobbed && m.Source != RefereeID
	})
}

// SpeculativeAttack lobs a Circular Template out of sight.
var SpeculativeAttack = engine.Rule{
	ID: SpeculativeAttackID, Name: "Speculative Attack", Section: "Combat",
	Summary: "A whole Order: lob one Circular Template onto any surface that a trajectory reaches, at -6 and range only.",
	Skill: &engine.Skill{
		Length: engine.Long, Labels: []engine.Label{engine.AttackLabel}, Offered: armedFor(SpeculativeAttackID),
		Drafts: eachWeapon(SpeculativeAttackID), Check: checkShots, Threatens: threatened, Attempts: shoot, OnRolled: laySmoke,
	},
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) {
			if a.Skill == SpeculativeAttackID {
				a.Check.Modify(SpeculativeAttackID, -6)
			}
		}),
	},
}

func (g gun) lob(attack *engine.Attack, spot mgl64.Vec3) *engine.Refusal {
	if !g.Board().CanLob(attack.From, spot) {
		return g.refuse(engine.NoTrajectory, "")
	}
	attack.Line = [2]mgl64.Vec3{attack.From.Centre(), spot}
	return g.measure(attack, los.DistanceTo(attack.From, spot))
}

// IntuitiveAttack sprays into smoke.
var IntuitiveAttack = engine.Rule{
	ID: IntuitiveAttackID, Name: "Intuitive Attack", Section: "Combat",
	Summary: "A whole Order: one Direct Template at an enemy hidden only by smoke or Camouflage, on an unmodified WIP roll. One failure a target a turn.",
	Skill: &engine.Skill{
		Length: engine.Long, Labels: []engine.Label{engine.AttackLabel}, Offered: armedFor(IntuitiveAttackID),
		Futile: func(s *engine.Situation, trooper engine.TrooperID) *engine.Refusal {
			if len(Candidates(s, trooper, IntuitiveAttackID)) == 0 {
				return &engine.Refusal{Cause: engine.NotObscured, Trooper: trooper}
			}
			return nil
		},
		Drafts: eachWeapon(IntuitiveAttackID), Check: checkShots, Threatens: threatened, Attempts: shoot,
		OnRolled: func(p *engine.Play, a engine.Attempt) {
			if !a.Secondary() && slices.Contains(a.Outcomes, dice.Failure) {
				p.Turn.Failures = append(p.Turn.Failures, engine.Failure{Skill: a.Skill, Trooper: a.Trooper, Target: a.Attack.Target})
			}
		},
	},
}

func (g gun) sense(attack *engine.Attack) *engine.Refusal {
	target, _ := g.FigureOf(attack.Target)
	switch {
	case slices.Contains(g.Turn.Failures, engine.Failure{Skill: IntuitiveAttackID, Trooper: g.d.Trooper, Target: attack.Target}):
		return g.refuse(engine.AlreadyFailed, target.ID)
	case !sensed(g.Situation, g.own, target):
		return g.refuse(engine.NotObscured, target.ID)
	}
	attack.Line = [2]mgl64.Vec3{attack.From.Centre(), attack.At.Centre()}
	return nil
}

// sensed reports whether only smoke or Camouflage, even if it has been dropped in reply, keeps a target from being shot at.
func sensed(s *engine.Situation, viewer, target engine.Figure) bool {
	camouflaged := s.Trooper(target.Trooper).Marked(CamouflagedID) || s.Order.Exposed(target.Trooper, CamouflagedID)
	return obscured(s, viewer, target) || camouflaged && s.Geometry(viewer.Trooper, target.Trooper).Judge(viewer.Figure, target.Figure).LoF
}

// obscured reports whether only a Zero Visibility Zone denies LoF, whatever the target declares in return.
func obscured(s *engine.Situation, viewer, target engine.Figure) bool {
	return s.Geometry(viewer.Trooper, "").Judge(s.Looking(viewer, ""), target.Figure).Obscured
}
