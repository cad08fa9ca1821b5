package engine

import "firelane/engine/army"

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
