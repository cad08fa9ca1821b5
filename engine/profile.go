package engine

import (
	"slices"

	"firelane/engine/army"
)

// The hooks of a profile.
type (
	// ModifyProfile changes a trooper's profile for as long as something lasts. It runs
	// very often, must not ask for a Profile, and must replace the profile's slices, not write to them.
	ModifyProfile func(s *Situation, trooper Trooper, profile army.Profile) army.Profile
	// Disables reports whether one of a trooper's skills or items is out of action.
	Disables func(s *Situation, trooper TrooperID, rule Rule) bool
)

func (ModifyProfile) hook() {}
func (Disables) hook()      {}

// Profile is the profile that a trooper now has. One that a view does not hold has none.
func (s *Situation) Profile(id TrooperID) army.Profile {
	trooper, profiles := s.Trooper(id), s.Entry(id).Profiles
	if len(profiles) == 0 {
		return army.Profile{}
	}
	profile := profiles[trooper.Profile]
	for modify := range HooksOf[ModifyProfile](s) {
		profile = modify(s, trooper, profile)
	}
	return profile
}

// Using finds a skill or an item that a trooper has and that works: it is not
// disabled, and the trooper is in no Null State unless the rule outlasts that.
func (s *Situation) Using(id TrooperID, rule RuleID) (army.Rule, bool) {
	listed, has := s.Profile(id).Rule(rule)
	if !has {
		return army.Rule{}, false
	}
	known, _ := s.Edition.Rule(rule)
	if s.Null(id) && !known.WhileNull {
		return army.Rule{}, false
	}
	for disables := range HooksOf[Disables](s) {
		if disables(s, id, known) {
			return army.Rule{}, false
		}
	}
	return listed, true
}

// Uses reports whether a trooper is Using a rule.
func (s *Situation) Uses(id TrooperID, rule RuleID) bool {
	_, uses := s.Using(id, rule)
	return uses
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
