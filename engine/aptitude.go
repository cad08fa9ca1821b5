package engine

import (
	"slices"

	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// The hooks by which a trooper is an exception to a general rule.
type (
	// Spares reports whether a rule passes a trooper by.
	Spares func(s *Situation, trooper TrooperID, rule RuleID) bool
	// SeesAllRound reports whether a trooper needs no front arc to see another, who may be nobody.
	SeesAllRound func(s *Situation, viewer, target TrooperID) bool
	// ExtendsReach finds where one figure could strike another that it does not touch.
	ExtendsReach func(s *Situation, attacker, target Figure) (from, at scene.Figure, reaches bool)
	// SettlesGuts takes the place of a trooper's Guts Roll, if it says that it has settled it.
	SettlesGuts func(p *Play, trooper TrooperID) (stands, settled bool)
)

func (Spares) hook()       {}
func (SeesAllRound) hook() {}
func (ExtendsReach) hook() {}
func (SettlesGuts) hook()  {}

// The labels of skills and items that change what their user's body can do.
const (
	// UprightLabel keeps its user from being Prone.
	UprightLabel Label = "upright"
	// UntouchableLabel keeps its user out of Silhouette contact with everything.
	UntouchableLabel Label = "untouchable"
)

// Spared reports whether a rule passes a trooper by.
func (s *Situation) Spared(trooper TrooperID, rule RuleID) bool {
	for spares := range HooksOf[Spares](s) {
		if spares(s, trooper, rule) {
			return true
		}
	}
	return false
}

// Bears reports whether a trooper Uses any skill or item with a label.
func (s *Situation) Bears(trooper TrooperID, label Label) bool {
	return slices.ContainsFunc(s.Profile(trooper).Rules, func(listed army.Rule) bool {
		rule, _ := s.Edition.Rule(listed.ID)
		return slices.Contains(rule.Labels, label) && s.Uses(trooper, rule.ID)
	})
}

// Looking is a figure with the arc that it has towards a trooper, who may be nobody.
func (s *Situation) Looking(viewer Figure, target TrooperID) scene.Figure {
	for sees := range HooksOf[SeesAllRound](s) {
		viewer.AllRound = viewer.AllRound || sees(s, viewer.Trooper, target)
	}
	return viewer.Figure
}

// Touchable reports whether anything can be in Silhouette contact with a figure.
func (s *Situation) Touchable(id scene.FigureID) bool {
	figure, _ := s.Figure(id)
	return !s.Bears(figure.Trooper, UntouchableLabel)
}

// InContact reports whether two figures, as posed, are in Silhouette contact.
func (s *Situation) InContact(a, b scene.Figure) bool {
	return a.ID != b.ID && los.Distance(a, b) <= scene.Contact && s.Touchable(a.ID) && s.Touchable(b.ID)
}
