package edition

import (
	"slices"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/scene"
)

// huddle is how far from the first of its party a trooper deploys, so that any of them can lead the rest.
const huddle = 5 * scene.Inch

// parties lists who should deploy together: the best Fireteams that some troopers could form, and each Controller with its Peripherals.
func parties(s *engine.Situation, troopers []engine.TrooperID) (all [][]engine.TrooperID) {
	together := s.Lifting(troopers...)
	together.Turn.Active, together.Turn.Phase = s.Trooper(troopers[0]).Owner, engine.DeploymentPhase
	for _, id := range troopers {
		together.Figures = append(together.Figures, s.Standing(engine.Placement{Trooper: id}))
		if rules.KindOf(s, id) != "" {
			all = append(all, s.Kin(id))
		}
	}
	for _, team := range together.SuggestTeams() {
		all = append(all, team.Members)
	}
	return all
}

// anchor is the first of a trooper's party to have been placed.
func (d deployer) anchor(id engine.TrooperID) (engine.Figure, bool) {
	for _, figure := range d.Figures {
		if slices.ContainsFunc(d.parties, func(party []engine.TrooperID) bool {
			return slices.Contains(party, id) && slices.Contains(party, figure.Trooper)
		}) {
			return figure, true
		}
	}
	return engine.Figure{}, false
}

// withPeripherals adds to some troopers those of their Peripherals that have no place yet.
func withPeripherals(s *engine.Situation, troopers []engine.TrooperID) []engine.TrooperID {
	all := slices.Clone(troopers)
	for _, controller := range troopers {
		for _, id := range rules.Entourage(s, controller) {
			if _, placed := s.FigureOf(id); !placed && !slices.Contains(all, id) {
				all = append(all, id)
			}
		}
	}
	return all
}
