package rules

import (
	"slices"

	"firelane/engine"
)

// ImpetuousID names the skill, and the limits on its free activation.
const ImpetuousID engine.RuleID = "impetuous"

// Impetuous gives a free activation that must press forward.
var Impetuous = engine.Rule{
	ID: ImpetuousID, Name: "Impetuous", Section: "Special Skills",
	Summary: "One free activation before the Orders Phase: Move and then Move, attack, Dodge or Idle, or else Jump or Climb. It must charge, or advance in full.",
	Hooks: []engine.Hook{
		engine.OnTurnStart(func(p *engine.Play) {
			if !p.Turn.Under(RetreatID) {
				ownOrder(ImpetuousID, engine.ImpetuousOrder)(p)
			}
		}),
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if !rushing(s, trooper) || slices.Contains(impetuousSkills(s.Order.Step), skill.ID) {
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
			for _, id := range impetuousSkills(engine.FirstSkill) {
				skill, _ := s.Edition.Rule(id)
				if refusal = trial.Bars(trooper, skill); refusal == nil {
					break
				}
			}
			return refusal
		}),
	},
}

// rushing reports whether a trooper is in its Impetuous activation.
func rushing(s *engine.Situation, trooper engine.TrooperID) bool {
	return s.Order != nil && s.Order.Token.Kind == engine.ImpetuousOrder && s.Order.Activates(trooper)
}

func impetuousSkills(step engine.Step) []engine.RuleID {
	if step == engine.FirstSkill {
		return []engine.RuleID{MoveID, JumpID, ClimbID}
	}
	return []engine.RuleID{MoveID, CCAttackID, BSAttackID, DodgeID, IdleID}
}
