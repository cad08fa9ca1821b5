package engine

import (
	"slices"

	"firelane/engine/army"
	"firelane/scene"
	"firelane/scene/walk"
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

	memo *memo
}

// Entry is a trooper's line in its Army List.
func (s *Situation) Entry(id TrooperID) army.Entry {
	t := s.Trooper(id)
	entry, _ := s.Setup.Seats[t.Owner].Army.Entry(t.Entry)
	return entry
}

// Profile is the profile that a trooper now has.
func (s *Situation) Profile(id TrooperID) army.Profile {
	return s.Entry(id).Profiles[s.Trooper(id).Profile]
}

// Weapons lists what a trooper carries.
func (s *Situation) Weapons(id TrooperID) []army.Weapon {
	list := s.Setup.Seats[s.Trooper(id).Owner].Army
	var weapons []army.Weapon
	for _, weaponID := range s.Profile(id).Weapons {
		weapon, _ := list.Weapon(weaponID)
		weapons = append(weapons, weapon)
	}
	return weapons
}

// Weapon finds a weapon that a trooper carries.
func (s *Situation) Weapon(id TrooperID, weapon army.WeaponID) (army.Weapon, bool) {
	return find(s.Weapons(id), func(w army.Weapon) bool { return w.ID == weapon })
}

// Null reports whether a trooper is in a state that takes it out of the fight.
func (s *Situation) Null(id TrooperID) bool {
	return slices.ContainsFunc(s.Trooper(id).Marks, func(m Mark) bool {
		rule, _ := s.Edition.Rule(m.Rule)
		return rule.Null
	})
}

// Fighting reports whether a trooper is on the table and in no Null State.
func (s *Situation) Fighting(id TrooperID) bool {
	_, onTable := s.FigureOf(id)
	return onTable && !s.Null(id)
}

// Fighters lists the fighting troopers that a player controls.
func (s *Situation) Fighters(player Player) []Trooper {
	return slices.DeleteFunc(slices.Clone(s.Troopers), func(t Trooper) bool {
		return t.Controller != player || !s.Fighting(t.ID)
	})
}

// FiguresOf lists the figures on a player's side, fighting or not.
func (s *Situation) FiguresOf(player Player) []Figure {
	return slices.DeleteFunc(slices.Clone(s.Figures), func(f Figure) bool { return s.Side(f) != player })
}

// Ground is the table as one figure must move over it.
func (s *Situation) Ground(walker Figure) walk.Ground {
	ground := walk.Ground{Table: s.Table, Walker: walker.Figure}
	for _, f := range s.Figures {
		switch {
		case f.ID == walker.ID:
		case s.Side(f) == s.Side(walker):
			ground.Allies = append(ground.Allies, f.Figure)
		default:
			ground.Enemies = append(ground.Enemies, f.Figure)
		}
	}
	return ground
}
