// Package rules holds the game's skills, states and general rules, each as one
// value, a family to a file. An edition lists the ones that it uses.
package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// The names of the movement rules.
const (
	MoveID       engine.RuleID = "move"
	IdleID       engine.RuleID = "idle"
	StationaryID engine.RuleID = "stationary"
)

// Move is the basic way of crossing the table.
var Move = engine.Rule{
	ID: MoveID, Name: "Move", Section: "Movement",
	Summary: "Go up to the first MOV value, or the second on an Order's second Move, seeing all round on the way.",
	Skill: &engine.Skill{
		Length: engine.BasicShort, Labels: []engine.Label{engine.MovementLabel},
		OnDeclare: func(p *engine.Play, d engine.Declaration) { takeRoute(p, d) },
	},
}

// Idle does nothing, but still activates the trooper.
var Idle = engine.Rule{
	ID: IdleID, Name: "Idle", Section: "Common Skills",
	Summary: "Stay put. Enemies may still react.",
	Skill:   &engine.Skill{Length: engine.BasicShort},
}

// Stationary holds a trooper whose profile has no MOV.
var Stationary = engine.Rule{
	ID: StationaryID, Name: "No MOV", Section: "Movement",
	Summary: `A trooper whose MOV is "-" never leaves its spot.`,
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if Travels(skill.ID) && stationary(s, trooper) {
				return &engine.Refusal{Cause: engine.Forbidden, Trooper: trooper, Rule: StationaryID}
			}
			return nil
		}),
		engine.LimitsMove(func(s *engine.Situation, question *engine.ChooseRoute) {
			if figure, _ := s.Figure(question.Figure); stationary(s, figure.Trooper) {
				question.Limit(StationaryID, 0)
			}
		}),
	},
}

func stationary(s *engine.Situation, trooper engine.TrooperID) bool {
	return s.Profile(trooper).MOV == [2]army.Inches{}
}

// Travels reports whether a skill is one whose route is laid as soon as it is declared.
func Travels(skill engine.RuleID) bool {
	return skill == MoveID || skill == CautiousMovementID || skill == JumpID || skill == ClimbID || skill == SuperJumpID || skill == ClimbingPlusID
}

// NextRoute is what a trooper would be asked if it now declared a skill that Travels.
func NextRoute(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID) engine.ChooseRoute {
	return routeQuestion(s, trooper, skill, travelled(s, trooper))
}

func takeRoute(p *engine.Play, d engine.Declaration) bool {
	return p.Move(routeQuestion(&p.Situation, d.Trooper, d.Skill, travelled(&p.Situation, d.Trooper)-1))
}

// travelled counts the skills that Travel among those that a trooper has declared. One that
// has joined the Order for its second skill was carried through the first.
func travelled(s *engine.Situation, trooper engine.TrooperID) (times int) {
	first := s.Order.Declarations[:len(s.Order.Declarations)-len(s.Order.Round())]
	if len(first) > 0 && Travels(first[0].Skill) && !slices.ContainsFunc(first, func(d engine.Declaration) bool { return d.Trooper == trooper }) {
		times++
	}
	for _, d := range s.Order.Declarations {
		if d.Trooper == trooper && Travels(d.Skill) {
			times++
		}
	}
	return times
}

// routeQuestion is for a trooper that has travelled some times already in this Order.
func routeQuestion(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, earlier int) engine.ChooseRoute {
	figure, _ := s.FigureOf(trooper)
	profile := s.Profile(trooper)
	question := engine.ChooseRoute{Figure: figure.ID, Rule: skill, Allowance: profile.MOV[earlier].Millimetres(), Watched: true, Engages: true}
	question.FirstMOV, question.SecondMOV = earlier == 0, earlier == 1
	switch s.Edition.CountsAs(skill) {
	case JumpID:
		question.Mode = scene.Jump
	case ClimbID:
		question.Mode = scene.Climb
	}
	if !question.OnFoot() {
		question.Allowance += bonusDistance(profile, skill, s.Edition.CountsAs(skill))
	}
	return s.Limited(question)
}
