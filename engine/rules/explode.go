package rules

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// ExplodeID names a skill, and the line of the weapon chart that is its blast.
const ExplodeID engine.RuleID = "explode"

// Explode detonates the fallen. An edition lists it before Guts.
var Explode = engine.Rule{
	ID: ExplodeID, Name: "Explode", Section: "Special Skills", WhileNull: true,
	Summary: "If an Order leaves it Unconscious it dies in a Circular Template, PS 7 Shock. A passed Dodge escapes that, and an ally in it cancels it.",
	Hooks: []engine.Hook{
		issuing(ExplodeID, ExplodeID),
		engine.OnConclusion(func(p *engine.Play) {
			primed := func(f engine.Figure) bool {
				return p.Trooper(f.Trooper).Marked(UnconsciousID) && p.Uses(f.Trooper, ExplodeID)
			}
			// One blast may set off the next.
			for i := slices.IndexFunc(p.Figures, primed); i >= 0; i = slices.IndexFunc(p.Figures, primed) {
				detonate(p, p.Figures[i])
			}
		}),
	},
}

func detonate(p *engine.Play, own engine.Figure) {
	template := los.Blast(own.At, p.Setup.Templates.Circular)
	caught, cancelled := blasted(&p.Situation, own, template)
	blast := engine.Applied{Trooper: own.Trooper, Rule: ExplodeID}
	var hits []engine.Attempt
	for _, c := range caught {
		if !passedDodge(p.Order, c.Figure.Trooper) {
			attack := engine.Attack{
				Target: c.Figure.Trooper, Weapon: army.WeaponID(ExplodeID), From: own.Figure, At: c.At, Line: [2]mgl64.Vec3{own.At, c.At.At}, Template: &template,
			}
			hits = append(hits, engine.Attempt{Trooper: own.Trooper, Skill: ExplodeID, Attack: &attack, Outcomes: []dice.Outcome{dice.Success}})
			Expose(p, attack.Target)
			blast.On = append(blast.On, attack.Target)
		}
	}
	if p.Emit(blast); cancelled != nil {
		p.Emit(engine.Wasted{Trooper: own.Trooper, Skill: ExplodeID, Reason: *cancelled})
	}
	p.Order.Attempts = append(p.Order.Attempts, hits...)
	p.Inflict(hits)
	p.Mark(own.Trooper, engine.Mark{Rule: DeadID})
}

// blasted lists the enemies whom a blast catches where they now stand, or says who cancels it.
func blasted(s *engine.Situation, own engine.Figure, template los.Template) (caught []Caught, cancelled *engine.Refusal) {
	inside := struck(s.Board(), template)
	for _, f := range s.Figures {
		if f.ID != own.ID && !s.Trooper(f.Trooper).Device.Scenery && inside(f.Figure) {
			caught = append(caught, Caught{f, f.Figure})
		}
	}
	caught = withCloseCombats(s, own, caught)
	spared := slices.DeleteFunc(s.Neutrals(), func(f scene.Figure) bool { return !inside(f) })
	for _, c := range caught {
		if (gun{Situation: s, own: own}).friendly(c) {
			spared = append(spared, c.At)
		}
	}
	if len(spared) > 0 {
		return nil, &engine.Refusal{Cause: engine.AllyInTemplate, Trooper: own.Trooper, Figure: spared[0].ID, Template: &template}
	}
	return caught, nil
}

// passedDodge reports whether a trooper's Dodge in this Order passed its PH Roll, whatever beat it.
func passedDodge(order *engine.Order, id engine.TrooperID) bool {
	return slices.ContainsFunc(order.Attempts, func(a engine.Attempt) bool {
		passes := dice.Roll{Value: a.Check.Value(), Faces: a.Faces}.Normal()
		return a.Trooper == id && a.Skill == DodgeID && slices.ContainsFunc(passes, dice.Outcome.Stands)
	})
}
