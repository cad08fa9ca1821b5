package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/dice"
)

// IntoMeleeID names the rule for shooting at an Engaged enemy.
const IntoMeleeID engine.RuleID = "into-close-combat"

// IntoMelee puts the shooter's own side at risk.
var IntoMelee = engine.Rule{
	ID: IntoMeleeID, Name: "Into close combat", Section: "Combat",
	Summary: "A shot at an Engaged enemy takes -6 for each ally in that close combat, and each die that fails hits one of them.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if allies := inTheWay(s, *a); len(allies) > 0 {
				a.Check.Modify(IntoMeleeID, -6*len(allies))
			}
		}),
		engine.OnResolved(func(p *engine.Play) {
			for _, a := range p.Order.Attempts {
				stray(p, a)
			}
		}),
	},
}

// inTheWay lists the shooter's allies who are in its target's close combat at the point where it is shot.
func inTheWay(s *engine.Situation, a engine.Attempt) []engine.Figure {
	if a.Attack == nil || a.Attack.Melee || a.Attack.Target == "" || a.Attack.Template != nil || weaponOf(s, a).Has(ProgramID) {
		return nil
	}
	fight := closeCombat(s, s.Figures, engine.Figure{Figure: a.Attack.At, Trooper: a.Attack.Target})
	return slices.DeleteFunc(fight, func(f engine.Figure) bool {
		return f.Trooper == a.Trooper || s.Side(f) != s.Trooper(a.Trooper).Controller
	})
}

// stray adds to the Order the hits that a shot's failed dice score on allies.
func stray(p *engine.Play, shot engine.Attempt) {
	allies := inTheWay(&p.Situation, shot)
	if len(allies) == 0 {
		return
	}
	question := engine.ChooseOption{Rule: IntoMeleeID, Trooper: shot.Trooper}
	for _, ally := range allies {
		question.Options = append(question.Options, engine.Option{Trooper: ally.Trooper})
	}
	misses := dice.Tally(shot.Outcomes, dice.Failure)
	if len(shot.Faces) == 0 {
		misses = shot.Dice
	}
	hits := map[engine.TrooperID]int{}
	for range misses {
		hits[p.Choose(p.Trooper(shot.Trooper).Controller, question).Trooper]++
	}
	for _, ally := range allies {
		if n := hits[ally.Trooper]; n > 0 {
			attack := engine.Attack{Target: ally.Trooper, Weapon: shot.Attack.Weapon, From: shot.Attack.From, At: ally.Figure, Line: shot.Attack.Line}
			hit := engine.Attempt{Trooper: shot.Trooper, Skill: shot.Skill, Attack: &attack, Outcomes: slices.Repeat([]dice.Outcome{dice.Success}, n)}
			p.Order.Attempts = append(p.Order.Attempts, hit)
			p.Emit(engine.Strayed{Trooper: shot.Trooper, Victim: ally.Trooper, Hits: n})
		}
	}
}

// withCloseCombats adds to a template's catch everyone in a close combat that it
// reaches, but for its user, who fires before being reached.
func withCloseCombats(s *engine.Situation, user engine.Figure, caught []Caught) []Caught {
	for _, c := range caught {
		for _, f := range closeCombat(s, s.Figures, engine.Figure{Figure: c.At, Trooper: c.Figure.Trooper}) {
			if f.ID != user.ID && !slices.ContainsFunc(caught, func(o Caught) bool { return o.Figure.ID == f.ID }) {
				caught = append(caught, Caught{f, f.Figure})
			}
		}
	}
	return caught
}
