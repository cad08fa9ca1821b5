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

// The labels of marks that bear on Wounds.
const (
	// UnconsciousLabel is on each form of Unconscious, Null or not. Healing ends them all.
	UnconsciousLabel engine.Label = "unconscious"
	// BeyondHelpLabel keeps a trooper from being healed.
	BeyondHelpLabel engine.Label = "beyond-help"
	// CountsLabel keeps a Null trooper's points in the game until it ends.
	CountsLabel engine.Label = "counts"
)

// marksOf lists those of a trooper's marks whose rules bear a label.
func marksOf(s *engine.Situation, id engine.TrooperID, label engine.Label) (marks []engine.RuleID) {
	for _, mark := range s.Trooper(id).Marks {
		if rule, _ := s.Edition.Rule(mark.Rule); slices.Contains(rule.Labels, label) {
			marks = append(marks, mark.Rule)
		}
	}
	return marks
}

func markedAs(s *engine.Situation, id engine.TrooperID, label engine.Label) bool {
	return len(marksOf(s, id, label)) > 0
}

// Fallen reports whether a trooper is in any form of Unconscious.
func Fallen(s *engine.Situation, id engine.TrooperID) bool { return markedAs(s, id, UnconsciousLabel) }

// falling reports whether a trooper has the Wounds to be Unconscious, and nothing has come of them yet.
func falling(s *engine.Situation, id engine.TrooperID) bool {
	t := s.Trooper(id)
	return t.Wounds >= s.Profile(id).Endurance() && t.Wounds <= s.WoundLimit(id) && !t.Marked(DeadID) && !t.IsDevice() && !Fallen(s, id)
}

// counted reports whether a trooper's points count while the game goes on.
func counted(s *engine.Situation, id engine.TrooperID) bool {
	return (!s.Null(id) || markedAs(s, id, CountsLabel)) && !s.Turned(id)
}

// Unconscious follows as many Wounds as the trooper's VITA.
var Unconscious = engine.Rule{
	ID: UnconsciousID, Name: "Unconscious", Section: "States", Null: true, Labels: []engine.Label{UnconsciousLabel},
	Summary: "With as many Wounds as its VITA or STR a trooper lies Prone, cannot act, gives no Order and scores nothing.",
	Hooks: []engine.Hook{
		engine.OnWounded(func(p *engine.Play, id engine.TrooperID) {
			if p.Trooper(id).Wounds < p.Profile(id).Endurance() {
				revive(p, id)
			} else if falling(&p.Situation, id) {
				p.Mark(id, engine.Mark{Rule: UnconsciousID})
				layDown(p, id)
			}
		}),
	},
}

func layDown(p *engine.Play, id engine.TrooperID) {
	if figure, onTable := p.FigureOf(id); onTable {
		figure.Prone = p.CanLieDown(id)
		p.Place(figure)
	}
}

// revive ends every form of Unconscious, and with it Prone where there is room to stand.
func revive(p *engine.Play, id engine.TrooperID) {
	lying := p.Trooper(id).Marked(UnconsciousID)
	if CancelStates(p, id, marksOf(&p.Situation, id, UnconsciousLabel)...); !lying {
		return
	}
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
			if p.Trooper(id).Wounds > p.WoundLimit(id) {
				p.Mark(id, engine.Mark{Rule: DeadID})
			}
		}),
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			if state != DeadID {
				return
			}
			for _, mark := range slices.Clone(p.Trooper(id).Marks) {
				if rule, _ := p.Edition.Rule(mark.Rule); rule.State || slices.Contains(rule.Labels, UnconsciousLabel) {
					p.Unmark(id, mark.Rule)
				}
			}
			p.Remove(id)
		}),
	},
}
