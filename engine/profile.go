package engine

import (
	"slices"
	"strings"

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
	trooper, profiles := s.trooper(id), s.Entry(id).Profiles
	if len(profiles) == 0 {
		return army.Profile{}
	}
	profile := profiles[trooper.Profile]
	for modify := range HooksOf[ModifyProfile](s) {
		profile = modify(s, *trooper, profile)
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
	if s.Null(id) && !known.WhileNull || s.Disabled(id, rule) {
		return army.Rule{}, false
	}
	return listed, true
}

// Disabled reports whether something puts a rule out of action for a trooper.
func (s *Situation) Disabled(id TrooperID, rule RuleID) bool {
	known, _ := s.Edition.Rule(rule)
	for disables := range HooksOf[Disables](s) {
		if disables(s, id, known) {
			return true
		}
	}
	return false
}

// Uses reports whether a trooper is Using a rule.
func (s *Situation) Uses(id TrooperID, rule RuleID) bool {
	_, uses := s.Using(id, rule)
	return uses
}

// ModifyWeapon changes a weapon in a trooper's hands. It must replace the weapon's slices, not write to them.
type ModifyWeapon func(s *Situation, trooper TrooperID, profile *army.Profile, weapon *army.Weapon)

func (ModifyWeapon) hook() {}

// Weapons lists each mode of each weapon that a trooper carries, as the trooper would use it now.
func (s *Situation) Weapons(id TrooperID) (weapons []army.Weapon) {
	profile := s.Profile(id)
	for i, listed := range profile.Weapons {
		if slices.ContainsFunc(profile.Weapons[:i], func(earlier army.Carried) bool { return earlier.ID == listed.ID }) {
			continue
		}
		carried, _ := profile.Carries(listed.ID)
		for _, line := range s.Modes(id, carried.ID) {
			weapons = append(weapons, s.wielded(id, &profile, line, carried.Brackets))
		}
	}
	return weapons
}

// wielded is a line of the chart as a trooper would use it now.
func (s *Situation) wielded(id TrooperID, profile *army.Profile, line army.Weapon, brackets army.Brackets) army.Weapon {
	weapon := line.With(brackets)
	for modify := range HooksOf[ModifyWeapon](s) {
		modify(s, id, profile, &weapon)
	}
	return weapon
}

// Modes lists a weapon's lines in a trooper's Army List or, failing that, among those that rules bring.
func (s *Situation) Modes(id TrooperID, weapon army.WeaponID) (modes []army.Weapon) {
	for _, chart := range [][]army.Weapon{s.Setup.Seats[s.trooper(id).Owner].Army.Weapons, s.Edition.chart} {
		for i := range chart {
			if strings.HasPrefix(string(chart[i].ID), string(weapon)) && chart[i].ID.Base() == weapon {
				modes = append(modes, chart[i])
			}
		}
		if len(modes) > 0 {
			break
		}
	}
	return modes
}

// Line is a weapon or a mode as the chart gives it, whether or not the trooper carries it.
func (s *Situation) Line(id TrooperID, weapon army.WeaponID) (army.Weapon, bool) {
	return find(s.Modes(id, weapon.Base()), func(w army.Weapon) bool { return w.ID == weapon })
}

// Weapon finds one of a trooper's Weapons, or the line of a skill that is its own weapon.
func (s *Situation) Weapon(id TrooperID, weaponID army.WeaponID) (army.Weapon, bool) {
	profile := s.Profile(id)
	carried, carries := profile.Carries(weaponID)
	if rule, _ := s.Edition.Rule(RuleID(weaponID)); !carries && len(rule.Weapons) == 0 {
		return army.Weapon{}, false
	} else if !carries {
		carried.Brackets = profile.Brackets(RuleID(weaponID))
	}
	weapon, charted := s.Line(id, weaponID)
	if !charted {
		return army.Weapon{}, false
	}
	return s.wielded(id, &profile, weapon, carried.Brackets), true
}

// Expend takes uses from a trooper's weapon, whichever of its modes is named.
func (p *Play) Expend(id TrooperID, weapon army.WeaponID, uses int) {
	trooper := p.edit(id)
	trooper.Spent = append(trooper.Spent, slices.Repeat([]army.WeaponID{weapon.Base()}, uses)...)
}
