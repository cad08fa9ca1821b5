package rules

import (
	"slices"

	"firelane/engine"
)

// The names of the states that Wounds cause.
const (
	UnconsciousID engine.RuleID = "unconscious"
	DeadID        engine.RuleID = "dead"
)

// Unconscious follows as many Wounds as the trooper's VITA.
var Unconscious = engine.Rule{
	ID: UnconsciousID, Name: "Unconscious", Section: "States", Null: true,
	Summary: "With as many Wounds as its VITA or STR a trooper lies Prone, cannot act, gives no Order and scores nothing.",
	Hooks: []engine.Hook{
		engine.OnWounded(func(p *engine.Play, id engine.TrooperID) {
			if t := p.Trooper(id); t.Wounds != p.Profile(id).Endurance() || t.Marked(DeadID) {
				return
			}
			p.Mark(id, engine.Mark{Rule: UnconsciousID})
			layDown(p, id)
		}),
	},
}

func layDown(p *engine.Play, id engine.TrooperID) {
	figure, _ := p.FigureOf(id)
	figure.Prone = p.CanLieDown(id)
	p.Place(figure)
}

// revive ends Unconscious, and with it Prone where there is room to stand.
func revive(p *engine.Play, id engine.TrooperID) {
	if !p.Trooper(id).Marked(UnconsciousID) {
		return
	}
	p.Recover(id, UnconsciousID)
	figure, _ := p.FigureOf(id)
	figure.Prone = false
	if ground := p.Ground(figure); ground.Fits(figure.At) == nil || ground.Holding(figure.At) {
		p.Place(figure)
	}
}

// Dead follows more Wounds than the trooper's VITA.
var Dead = engine.Rule{
	ID: DeadID, Name: "Dead", Section: "States", Null: true,
	Summary: "With more Wounds than its VITA or STR a trooper leaves the table for good.",
	Hooks: []engine.Hook{
		engine.OnWounded(func(p *engine.Play, id engine.TrooperID) {
			if p.Trooper(id).Wounds > p.Profile(id).Endurance() {
				p.Mark(id, engine.Mark{Rule: DeadID})
			}
		}),
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			if state != DeadID {
				return
			}
			for _, mark := range slices.Clone(p.Trooper(id).Marks) {
				if rule, _ := p.Edition.Rule(mark.Rule); rule.State || mark.Rule == UnconsciousID {
					p.Unmark(id, mark.Rule)
				}
			}
			p.Remove(id)
		}),
	},
}
