package rules

import (
	"slices"

	"firelane/engine"
)

// LikelyReaction is the ARO that a player would most likely choose: a shot at
// an enemy in sight and in range, and otherwise a Dodge.
func LikelyReaction(s *engine.Situation, choice engine.Choice) engine.Declaration {
	for _, grounds := range choice.Grounds {
		if grounds.InSight() && choice.Offer(BSAttackID).Useful() {
			if d := LikelyShot(s, choice.Trooper, grounds.Against); promise(s, d) > 0 {
				return d
			}
		}
	}
	return engine.Declaration{Trooper: choice.Trooper, Skill: DodgeID, Against: choice.Grounds[0].Against}
}

// LikelyAttack is the BS Attack that an active trooper would most likely make:
// at an enemy who is shooting at it, or else at the easiest one still fighting.
func LikelyAttack(s *engine.Situation, choice engine.Choice) (engine.Declaration, bool) {
	if !choice.Offer(BSAttackID).Useful() {
		return engine.Declaration{}, false
	}
	var options []engine.Declaration
	for _, target := range Targets(s, choice.Trooper) {
		options = append(options, LikelyShot(s, choice.Trooper, target.Figure.ID))
	}
	attack, _ := best(options, func(d engine.Declaration) merit {
		target, _ := s.Figure(d.Shots[0].Target)
		return merit{value: urgency(s, target.Trooper), exposed: promise(s, d)}
	})
	return attack, len(options) > 0
}

func urgency(s *engine.Situation, enemy engine.TrooperID) int {
	switch {
	case s.Order.Declared(enemy, BSAttackID) > 0:
		return 2
	case s.Fighting(enemy):
		return 1
	}
	return 0
}

// LikelySkill is what an active trooper would most likely declare: a shot at an
// enemy who is still fighting, a Dodge if it is being shot at, and otherwise a Move.
func LikelySkill(s *engine.Situation, choice engine.Choice) engine.RuleID {
	if choice.Offer(BSAttackID).Useful() && slices.ContainsFunc(Targets(s, choice.Trooper), func(t Target) bool { return s.Fighting(t.Figure.Trooper) }) {
		return BSAttackID
	}
	if choice.Offer(DodgeID).Useful() && slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool { return d.Skill == BSAttackID }) {
		return DodgeID
	}
	return MoveID
}
