// Package rules holds the game's skills, states and general rules, each as one
// value, a family to a file. An edition lists the ones that it uses.
package rules

import "firelane/engine"

// The names of the movement rules.
const (
	MoveID engine.RuleID = "move"
	IdleID engine.RuleID = "idle"
)

// Move is the basic way of crossing the table.
var Move = engine.Rule{
	ID: MoveID, Name: "Move", Section: "Movement",
	Summary: "Go up to the first MOV value, or the second on an Order's second Move, seeing all round on the way.",
	Skill: &engine.Skill{
		Length: engine.BasicShort, Labels: []engine.Label{engine.MovementLabel},
		OnDeclare: func(p *engine.Play, d engine.Declaration) {
			p.Move(MoveQuestion(&p.Situation, d.Trooper, p.Order.Declared(d.Trooper, MoveID)-1))
		},
	},
}

// MoveQuestion is the route that a trooper is asked for after a number of earlier Moves in the Order.
func MoveQuestion(s *engine.Situation, trooper engine.TrooperID, earlier int) engine.ChooseRoute {
	figure, _ := s.FigureOf(trooper)
	return engine.ChooseRoute{Figure: figure.ID, Rule: MoveID, Allowance: s.Profile(trooper).MOV[earlier].Millimetres(), Watched: true, Engages: true}
}

// Idle does nothing, but still activates the trooper.
var Idle = engine.Rule{
	ID: IdleID, Name: "Idle", Section: "Common Skills",
	Summary: "Stay put. Enemies may still react.",
	Skill:   &engine.Skill{Length: engine.BasicShort},
}
