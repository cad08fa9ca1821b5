package engine

import (
	"slices"

	"firelane/engine/army"
)

// Profile is the profile that a trooper now has.
func (s *Situation) Profile(id TrooperID) army.Profile {
	return s.Entry(id).Profiles[s.Trooper(id).Profile]
}

// ModifyWeapon changes a weapon in a trooper's hands. It must replace the weapon's slices, not write to them.
type ModifyWeapon func(s *Situation, trooper TrooperID, weapon *army.Weapon)

func (ModifyWeapon) hook() {}

// Weapons lists each mode of each weapon that a trooper carries, as the trooper would use it now.
func (s *Situation) Weapons(id TrooperID) (weapons []army.Weapon) {
	chart, profile := s.Setup.Seats[s.Trooper(id).Owner].Army.Weapons, s.Profile(id)
	for _, carried := range profile.Weapons {
		for _, line := range chart {
			if line.ID.Base() == carried.ID && !slices.ContainsFunc(weapons, func(w army.Weapon) bool { return w.ID == line.ID }) {
				weapon, _ := s.Weapon(id, line.ID)
				weapons = append(weapons, weapon)
			}
		}
	}
	return weapons
}

// Weapon finds one of a trooper's Weapons.
func (s *Situation) Weapon(id TrooperID, weaponID army.WeaponID) (army.Weapon, bool) {
	carried, carries := s.Profile(id).Carries(weaponID)
	if !carries {
		return army.Weapon{}, false
	}
	weapon, charted := s.Setup.Seats[s.Trooper(id).Owner].Army.Weapon(weaponID)
	if !charted {
		return army.Weapon{}, false
	}
	weapon = weapon.With(carried.Brackets)
	for modify := range HooksOf[ModifyWeapon](s) {
		modify(s, id, &weapon)
	}
	return weapon, true
}

// Expend takes uses from a trooper's weapon, whichever of its modes is named.
func (p *Play) Expend(id TrooperID, weapon army.WeaponID, uses int) {
	trooper := p.edit(id)
	trooper.Spent = append(trooper.Spent, slices.Repeat([]army.WeaponID{weapon.Base()}, uses)...)
}
