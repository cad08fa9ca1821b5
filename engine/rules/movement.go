// Package rules holds the game's skills, states and general rules, each as one
// value, a family to a file. An edition lists the ones that it uses.
package rules

import (
	"firelane/engine"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the movement rules.
const (
	MoveID       engine.RuleID = "move"
	IdleID       engine.RuleID = "idle"
	DodgeID      engine.RuleID = "dodge"
	BlindDodgeID engine.RuleID = "dodge-without-lof"
)

// DodgeDistance is how far a successful Dodge moves.
const DodgeDistance = 2 * scene.Inch

// Move is the basic way of crossing the table.
var Move = engine.Rule{
	ID: MoveID, Name: "Move", Section: "Movement",
	Summary: "Go up to the first MOV value, or the second on an Order's second Move, seeing all round on the way.",
	Skill: &engine.Skill{
		Length: engine.BasicShort,
		OnDeclare: func(p *engine.Play, d engine.Declaration) {
			p.Move(MoveQuestion(&p.Situation, d.Trooper, p.Order.Declared(d.Trooper, MoveID)-1))
		},
	},
}

// MoveQuestion is the route that a trooper is asked for after a number of earlier Moves in the Order.
func MoveQuestion(s *engine.Situation, trooper engine.TrooperID, earlier int) engine.ChooseRoute {
	figure, _ := s.FigureOf(trooper)
	return engine.ChooseRoute{Figure: figure.ID, Rule: MoveID, Allowance: s.Profile(trooper).MOV[earlier].Millimetres(), Watched: true}
}

// Idle does nothing, but still activates the trooper.
var Idle = engine.Rule{
	ID: IdleID, Name: "Idle", Section: "Common Skills",
	Summary: "Stay put. Enemies may still react.",
	Skill:   &engine.Skill{Length: engine.BasicShort},
}

// Dodge opposes every attack on its user with one PH die.
var Dodge = engine.Rule{
	ID: DodgeID, Name: "Dodge", Section: "Common Skills",
	Summary: `Roll PH against every attack at once; beat them all to move 2" and turn.`,
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true,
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
	ModifyOpposed: func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
		if !a.Evades || against.Attack.Template == nil || !s.Order.Activates(a.Trooper) {
			return
		}
		own, _ := s.FigureOf(a.Trooper)
		attacker, _ := s.FigureOf(against.Trooper)
		if len(s.Passage(own, attacker).Sees) == 0 {
			a.Check.Modify(BlindDodgeID, -3)
		}
	},
}

func seesActive(s *engine.Situation, d engine.Declaration) bool {
	active, _ := s.Figure(d.Against)
	own, _ := s.FigureOf(d.Trooper)
	return len(s.Passage(active, own).Seen) > 0
}
