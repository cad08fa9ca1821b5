package rules

import (
	"cmp"
	"slices"

	"firelane/engine"
)

// ImpetuousID names the skill, and the limits on its free activation.
const ImpetuousID engine.RuleID = "impetuous"

// ImpetuousLabel is on a skill, besides the common ways of moving, that may begin an Impetuous activation.
const ImpetuousLabel engine.Label = "impetuous"

// Impetuous gives a free activation that must press forward.
var Impetuous = engine.Rule{
	ID: ImpetuousID, Name: "Impetuous", Section: "Special Skills",
	Summary: "One free activation before the Orders Phase: Move and then Move, attack, Dodge or Idle, or else Jump, Climb or Berserk. It must charge, or advance in full.",
	Hooks: []engine.Hook{
		engine.OnTurnStart(func(p *engine.Play) {
			if !p.Turn.Under(RetreatID) {
				ownOrder(ImpetuousID, engine.ImpetuousOrder)(p)
			}
		}),
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if !rushing(s, trooper) || impetuousSkill(s, s.Order.Step, skill) {
				return nil
			}
			return &engine.Refusal{Cause: engine.Forbidden, Trooper: trooper, Rule: ImpetuousID}
		}),
		// A trooper with no way to start such an activation cannot take it.
		engine.BarsOrder(func(s *engine.Situation, trooper engine.TrooperID, order engine.OrderKind) (refusal *engine.Refusal) {
			if order != engine.ImpetuousOrder {
				return nil
			}
			trial := *s
			trial.Order = &engine.Order{Troopers: []engine.TrooperID{trooper}, Step: engine.FirstSkill}
			for _, rule := range s.Edition.Rules {
				if rule.Skill == nil || !impetuousSkill(s, engine.FirstSkill, rule) || rule.Skill.Offered != nil && !rule.Skill.Offered(&trial, trooper) {
					continue
				}
				barred := trial.Bars(trooper, rule)
				if barred == nil {
					return nil
				}
				refusal = cmp.Or(refusal, barred)
			}
			return refusal
		}),
	},
}

// rushing reports whether a trooper is in its Impetuous activation.
func rushing(s *engine.Situation, trooper engine.TrooperID) bool {
	return s.Order != nil && s.Order.Token.Kind == engine.ImpetuousOrder && s.Order.Activates(trooper)
}

// impetuousSkill reports whether a skill may be declared at a step of an Impetuous activation.
func impetuousSkill(s *engine.Situation, step engine.Step, skill engine.Rule) bool {
	if step == engine.FirstSkill {
		return skill.Skill.Has(ImpetuousLabel) || slices.Contains([]engine.RuleID{MoveID, JumpID, ClimbID}, s.Edition.CountsAs(skill.ID))
	}
	return slices.Contains([]engine.RuleID{MoveID, CCAttackID, BSAttackID, DodgeID, IdleID}, skill.ID)
}
