package engine

import (
	"slices"

	"firelane/engine/army"
	"firelane/scene"
)

// Situation is a game at one moment, to be read. The rules read the whole of it
// and a screen reads a View of it, through the same methods.
type Situation struct {
	Table   *scene.Table
	Edition *Edition
	Mission Mission
	Setup   Setup
	State
	// Order is the Order being spent, or nil between Orders.
	Order *Order
	// Landing is set while troopers are placed outside a step of deployment.
	Landing *Landing
	// Rulings are the referee's, and last until that Order ends.
	Rulings []Ruling

	memo *memo
	// bare is the Table and its memo without the scenery that has been placed during the game.
	bare setting
}

// Entry is a trooper's line in its Army List.
func (s *Situation) Entry(id TrooperID) army.Entry {
	trooper := s.Trooper(id)
	entry, _ := s.Setup.entry(trooper)
	if trooper.IsReplica() {
		return s.Edition.public(army.Entry{Name: entry.Name, Group: entry.Group, Irregular: entry.Irregular, Profiles: entry.Profiles})
	}
	return entry
}

// Null reports whether a trooper is in a state that takes it out of the fight.
func (s *Situation) Null(id TrooperID) bool {
	return slices.ContainsFunc(s.trooper(id).Marks, func(m Mark) bool {
		i, listed := s.Edition.places[m.Rule]
		return listed && s.Edition.Rules[i].Null
	})
}

// Fighting reports whether a trooper is a soldier, on the table and in no Null State.
func (s *Situation) Fighting(id TrooperID) bool {
	_, onTable := s.FigureOf(id)
	return onTable && !s.Null(id) && s.Trooper(id).IsSoldier()
}

// Fighters lists the fighting troopers that a player controls.
func (s *Situation) Fighters(player Player) []Trooper {
	return slices.DeleteFunc(slices.Clone(s.Troopers), func(t Trooper) bool {
		return t.Controller != player || !s.Fighting(t.ID)
	})
}

// FiguresOf lists the figures on a player's side, fighting or not. Scenery is on no side.
func (s *Situation) FiguresOf(player Player) []Figure {
	return slices.DeleteFunc(slices.Clone(s.Figures), func(f Figure) bool {
		t := s.Trooper(f.Trooper)
		return t.Controller != player || t.Device.Scenery
	})
}
