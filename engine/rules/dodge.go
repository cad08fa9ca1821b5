package rules

import (
	"cmp"
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the rules of dodging.
const (
	DodgeID      engine.RuleID = "dodge"
	BlindDodgeID engine.RuleID = "dodge-without-lof"
)

// StillEngaged is a Dodge that moves without leaving Figure.
const StillEngaged engine.Cause = "still-engaged"

// dodgeInches is how far a successful Dodge moves, unless its brackets say otherwise.
const dodgeInches = 2

// Dodge opposes every attack on its user with one PH die.
var Dodge = engine.Rule{
	ID: DodgeID, Name: "Dodge", Section: "Common Skills",
	Summary: `Roll PH against every attack at once; beat them all to move 2" and turn, into or out of close combat if you like.`,
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true, Labels: []engine.Label{engine.MovementLabel, engine.CloseCombatLabel},
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			attempt := dodging(s, d.Trooper)
			if d.Reaction() && !seesActive(s, d) {
				attempt.Check.Modify(BlindDodgeID, -3)
			}
			return []engine.Attempt{attempt}, nil
		},
		OnRolled: func(p *engine.Play, a engine.Attempt) {
			if a.Succeeded() && able(&p.Situation, a.Trooper) && !warned(&p.Situation, a.Trooper) {
				p.Move(dodgeMove(&p.Situation, a.Trooper))
			}
		},
	},
	Hooks: []engine.Hook{engine.ChecksRoute(breaksAway)},
}

func dodging(s *engine.Situation, trooper engine.TrooperID) engine.Attempt {
	return engine.Attempt{Trooper: trooper, Skill: DodgeID, Check: dice.Check{Attribute: dice.PH, Base: s.Profile(trooper).PH}, Dice: 1, Evades: true}
}

// dodgeMove offers an Engaged trooper a step straight back from each foe, where there is room for one.
func dodgeMove(s *engine.Situation, trooper engine.TrooperID) engine.ChooseRoute {
	own, _ := s.FigureOf(trooper)
	brackets := s.Profile(trooper).Brackets(DodgeID)
	inches := cmp.Or(brackets.Sum(army.Reach), dodgeInches) + brackets.Sum(army.ExtraReach)
	question := s.Limited(engine.ChooseRoute{Figure: own.ID, Rule: DodgeID, Allowance: army.Inches(inches).Millimetres(), Engages: true})
	for _, foe := range foes(s, s.Figures, own) {
		back := own.Pose
		back.Facing = scene.Heading(foe.At.Sub(own.At).Vec2())
		back.At = scene.Round(own.At.Sub(back.Facing.Vector().Vec3(0).Mul(question.Reach(own.Prone) - scene.Contact)))
		if legs := []scene.Leg{{Pose: back, Mode: scene.Walk}}; s.CheckRoute(question, engine.TakeRoute{Legs: legs}) == nil {
			question.Offered = append(question.Offered, scene.Route{Start: own.Pose, Legs: legs})
		}
	}
	return question
}

// breaksAway lets an Engaged dodger stay where it is, or else leave all of its foes.
func breaksAway(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
	if question.Rule != DodgeID || route.Length() == 0 {
		return nil
	}
	own, _ := s.Figure(question.Figure)
	held := foes(s, s.Figures, own)
	if i := slices.IndexFunc(held, func(foe engine.Figure) bool { return s.InContact(own.Posed(route.End()), foe.Figure) }); i >= 0 {
		return &engine.Refusal{Cause: StillEngaged, Trooper: own.Trooper, Figure: held[i].ID}
	}
	return nil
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

// seesActive reports whether a reactive trooper has LoF to the figure that it answers, as it has to any that it touches.
func seesActive(s *engine.Situation, d engine.Declaration) bool {
	active, _ := s.Figure(d.Against)
	own, _ := s.FigureOf(d.Trooper)
	return s.InContact(own.Figure, active.Figure) || s.GroundsOf(own, active).InSight()
}
