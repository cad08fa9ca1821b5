package rules

import (
	"fmt"
	"slices"

	"firelane/engine"
	"firelane/los"
	"firelane/scene"
)

// BerserkID names Berserk.
const BerserkID engine.RuleID = "berserk"

// MustReach is a Berserk route that ends out of contact with Figure.
const MustReach engine.Cause = "must-reach"

// Berserk is a long charge and a blow. Its roll is a CC Attack's in every way.
var Berserk = engine.Rule{
	ID: BerserkID, Name: "Berserk", Section: "Special Skills",
	Summary: "The whole Order: charge an enemy in LoF with both MOV values, and make a CC Attack. If it cannot be reached, the trooper is Idle.",
	Skill: &engine.Skill{
		Length: engine.Long, As: CCAttackID,
		Labels: []engine.Label{engine.AttackLabel, engine.CloseCombatLabel, engine.MovementLabel, ImpetuousLabel},
		Offered: func(s *engine.Situation, trooper engine.TrooperID) bool {
			return s.Uses(trooper, BerserkID) && CCAttack.Skill.Offered(s, trooper)
		},
		Check: checkCharge, Drafts: draftCharges, OnDeclare: charge, Attempts: strike,
	},
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if bonus := s.Profile(a.Trooper).Brackets(BerserkID).Bonus(); bonus > 0 && melee(*a) && s.Order.Declared(a.Trooper, BerserkID) > 0 {
				a.Check.Modify(BerserkID, bonus)
			}
		}),
		engine.ChecksRoute(func(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
			if question.Rule != BerserkID {
				return nil
			}
			own, _ := s.Figure(question.Figure)
			prey := preyOf(s, own.Trooper)
			if givesUp := len(question.Offered) == 0 && route.Length() == 0; givesUp || s.InContact(own.Posed(route.End()), prey.Figure) {
				return nil
			}
			return &engine.Refusal{Cause: MustReach, Trooper: own.Trooper, Figure: prey.ID}
		}),
	},
}

// preyOf is the enemy that a trooper has declared Berserk against.
func preyOf(s *engine.Situation, trooper engine.TrooperID) (prey engine.Figure) {
	for _, d := range s.Order.Declarations {
		if d.Trooper == trooper && d.Skill == BerserkID {
			prey, _ = s.Figure(d.Shots[0].Target)
		}
	}
	return prey
}

// quarry lists the enemies that a trooper may charge: those that it touches and, unless it is Engaged, those that it sees.
func quarry(s *engine.Situation, own engine.Figure) []engine.Figure {
	engaged := len(foes(s, s.Figures, own)) > 0
	enemies := slices.DeleteFunc(s.FiguresOf(s.Side(own).Opponent()), func(enemy engine.Figure) bool {
		return !s.InContact(own.Figure, enemy.Figure) && (engaged || enemy.Marker || !s.Touchable(enemy.ID) || len(s.Passage(own, enemy).Sees) == 0)
	})
	rank := func(f engine.Figure) merit {
		return merit{value: urgency(s, f.Trooper), nearness: -f.At.Sub(own.At).Len()}
	}
	slices.SortStableFunc(enemies, func(a, b engine.Figure) int { return rank(b).compare(rank(a)) })
	return enemies
}

func draftCharges(s *engine.Situation, trooper engine.TrooperID, _ scene.FigureID) (drafts []engine.Declaration) {
	own, _ := s.FigureOf(trooper)
	enemies := quarry(s, own)
	if s.MayMeasureFreely() {
		allowance := chargeQuestion(s, own).Reach(own.Prone)
		enemies = slices.DeleteFunc(enemies, func(f engine.Figure) bool { return los.Distance(own.Figure, f.Figure) > allowance+scene.Contact })
	}
	for _, weapon := range blades(s, trooper) {
		for _, enemy := range enemies {
			blows := []engine.Shot{{Target: enemy.ID, Dice: Burst(s, trooper, BerserkID, weapon)}}
			drafts = append(drafts, engine.Declaration{Trooper: trooper, Skill: BerserkID, Weapon: weapon.ID, Shots: blows})
		}
	}
	return drafts
}

func checkCharge(s *engine.Situation, d engine.Declaration) *engine.Refusal {
	if refusal := checkBlows(s, d); refusal != nil {
		return refusal
	}
	if own, _ := s.FigureOf(d.Trooper); !slices.ContainsFunc(quarry(s, own), is(d.Shots[0].Target)) {
		return &engine.Refusal{Cause: engine.NoLoF, Trooper: d.Trooper, Figure: d.Shots[0].Target}
	}
	return nil
}

func chargeQuestion(s *engine.Situation, own engine.Figure) engine.ChooseRoute {
	mov := s.Profile(own.Trooper).MOV
	return s.Limited(engine.ChooseRoute{
		Figure: own.ID, Rule: BerserkID, Allowance: (mov[0] + mov[1]).Millimetres(), FirstMOV: true, SecondMOV: true,
		Watched: true, Engages: true, KeepsStance: true,
	})
}

// charge leaves it to the player to find a way that the search has missed, if the gap is short enough for there to be one.
func charge(p *engine.Play, d engine.Declaration) {
	s := &p.Situation
	own, _ := s.FigureOf(d.Trooper)
	question, prey := chargeQuestion(s, own), preyOf(s, d.Trooper)
	if s.InContact(own.Figure, prey.Figure) || los.Distance(own.Figure, prey.Figure) > question.Reach(own.Prone)+scene.Contact {
		return
	}
	p.Move(s.Searched(own.ID, fmt.Sprint(prey.ID, question), func() engine.ChooseRoute {
		r, ground := rush{Situation: s, question: question, own: own}, s.GroundFor(question, own)
		wayTo, _ := r.finders(ground)
		if route, reaches := r.charge(ground, prey, wayTo); reaches {
			question.Offered = []scene.Route{route}
		}
		return question
	}))
}
