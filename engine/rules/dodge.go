package rules

import (
	"firelane/engine"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the rules of dodging.
const (
	DodgeID      engine.RuleID = "dodge"
	BlindDodgeID engine.RuleID = "dodge-without-lof"
)

// DodgeDistance is how far a successful Dodge moves.
const DodgeDistance = 2 * scene.Inch

// Dodge opposes every attack on its user with one PH die.
var Dodge = engine.Rule{
	ID: DodgeID, Name: "Dodge", Section: "Common Skills",
	Summary: `Roll PH against every attack at once; beat them all to move 2" and turn.`,
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true, Labels: []engine.Label{engine.MovementLabel},
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			check := dice.Check{Attribute: dice.PH, Base: s.Profile(d.Trooper).PH}
			if d.Reaction() && !seesActive(s, d) {
				check.Modify(BlindDodgeID, -3)
			}
			return []engine.Attempt{{Trooper: d.Trooper, Skill: DodgeID, Check: check, Dice: 1, Evades: true}}, nil
		},
		OnRolled: func(p *engine.Play, a engine.Attempt) {
			if figure, _ := p.FigureOf(a.Trooper); a.Succeeded() {
				p.Move(engine.ChooseRoute{Figure: figure.ID, Rule: DodgeID, Allowance: DodgeDistance})
			}
		},
	},
}

// BlindDodge is the MOD that Dodge takes, once, against an unseen enemy.
var BlindDodge = engine.Rule{
	ID: BlindDodgeID, Name: "No LoF", Section: "Common Skills",
	Summary: "Dodge takes -3 in ARO with no LoF to the active trooper, and against a template with no LoF to its user.",
	// A reactive Dodge has taken the MOD already, if it applies.
	Hooks: []engine.Hook{
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			if !a.Evades || against.Attack.Template == nil || !s.Order.Activates(a.Trooper) {
				return
			}
			own, _ := s.FigureOf(a.Trooper)
			attacker, _ := s.FigureOf(against.Trooper)
			if len(s.Passage(own, attacker).Sees) == 0 {
				a.Check.Modify(BlindDodgeID, -3)
			}
		}),
	},
}

func seesActive(s *engine.Situation, d engine.Declaration) bool {
	active, _ := s.Figure(d.Against)
	own, _ := s.FigureOf(d.Trooper)
	return len(s.Passage(active, own).Seen) > 0
}
