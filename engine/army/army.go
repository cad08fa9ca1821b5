// Package army describes what players bring to a game: lists of troopers, their
// profiles and their weapons. It is data; the rules that act on it are elsewhere.
package army

import (
	"slices"

	"firelane/engine/dice"
	"firelane/scene"
)

// Inches is a distance as profiles and weapon charts give it.
type Inches float64

// Millimetres converts to the table's unit.
func (in Inches) Millimetres() float64 { return float64(in) * scene.Inch }

// RuleID is the stable name of a skill, item, state or general rule.
type RuleID = dice.Source

// TroopType is a profile's class.
type TroopType string

// The troop types.
const (
	LightInfantry  TroopType = "LI"
	MediumInfantry TroopType = "MI"
	HeavyInfantry  TroopType = "HI"
	Skirmisher     TroopType = "SK"
	Warband        TroopType = "WB"
	Remote         TroopType = "REM"
	TAG            TroopType = "TAG"
	Vehicle        TroopType = "VH"
)

// Profile is one set of attributes, rules and weapons. A MOV, CC, BS, PH or WIP
// of zero is one that the trooper lacks, printed as "-".
type Profile struct {
	Name     string    `json:"name"`
	Type     TroopType `json:"type"`
	Hackable bool      `json:"hackable,omitzero"`
	MOV      [2]Inches `json:"mov"`
	CC       int       `json:"cc"`
	BS       int       `json:"bs"`
	PH       int       `json:"ph"`
	WIP      int       `json:"wip"`
	ARM      int       `json:"arm"`
	BTS      int       `json:"bts"`
	// A profile has either VITA or STR.
	VITA       int              `json:"vita,omitzero"`
	STR        int              `json:"str,omitzero"`
	Silhouette scene.Silhouette `json:"silhouette"`
	Rules      []Rule           `json:"rules,omitempty"`
	Weapons    []Carried        `json:"weapons,omitempty"`
}

// Endurance is the Wounds that take the trooper out of the fight: its VITA or its STR.
func (p Profile) Endurance() int { return p.VITA + p.STR }

// Attribute is the value of an attribute, and whether the trooper has it.
func (p Profile) Attribute(attribute dice.Attribute) (value int, has bool) {
	switch attribute {
	case dice.ARM:
		return p.ARM, true
	case dice.BTS:
		return p.BTS, true
	case dice.CC:
		value = p.CC
	case dice.BS:
		value = p.BS
	case dice.PH:
		value = p.PH
	case dice.WIP:
		value = p.WIP
	}
	return value, value > 0
}

// Rule finds a rule on the profile, with the brackets of every time that it is listed.
func (p Profile) Rule(id RuleID) (Rule, bool) { return gather(p.Rules, id) }

// Brackets is everything that the profile has in brackets after a rule.
func (p Profile) Brackets(id RuleID) Brackets {
	rule, _ := p.Rule(id)
	return rule.Brackets
}

// Carries finds a weapon on the profile, by its own name or that of one of its modes.
func (p Profile) Carries(id WeaponID) (Carried, bool) { return gather(p.Weapons, id.Base()) }

// EntryID names a trooper within its list.
type EntryID string

// Entry is one trooper of a list. It starts a game in its first profile.
type Entry struct {
	ID        EntryID   `json:"id"`
	Name      string    `json:"name"`
	Cost      int       `json:"cost"`
	SWC       float64   `json:"swc,omitzero"`
	Group     int       `json:"group"`
	Irregular bool      `json:"irregular,omitzero"`
	Profiles  []Profile `json:"profiles"`
	// Unit and Option are the names by which a Fireteams Chart knows the trooper.
	Unit   string `json:"unit,omitzero"`
	Option string `json:"option,omitzero"`
	// Principal is the Controller of a Peripheral, or a G: Jumper's first Proxy. They all count as that one trooper.
	Principal EntryID `json:"principal,omitzero"`
}

// List is an Army List. It holds the weapons that it uses, so it needs no chart.
type List struct {
	Name     string   `json:"name"`
	Troopers []Entry  `json:"troopers"`
	Weapons  []Weapon `json:"weapons,omitempty"`
	// Fireteams is the chart of the army from which the list is drawn.
	Fireteams TeamChart `json:"fireteams,omitzero"`
}

// Entry finds a trooper of the list.
func (l List) Entry(id EntryID) (Entry, bool) {
	for i := range l.Troopers {
		if l.Troopers[i].ID == id {
			return l.Troopers[i], true
		}
	}
	return Entry{}, false
}

// Weapon finds a weapon of the list, or one mode of a weapon that has several.
func (l List) Weapon(id WeaponID) (Weapon, bool) {
	i := slices.IndexFunc(l.Weapons, func(w Weapon) bool { return w.ID == id })
	if i < 0 {
		return Weapon{}, false
	}
	return l.Weapons[i], true
}

// Rules lists every rule that the list's profiles and weapons name.
func (l List) Rules() (ids []RuleID) {
	for _, entry := range l.Troopers {
		for _, profile := range entry.Profiles {
			for _, rule := range profile.Rules {
				ids = append(ids, rule.ID)
			}
		}
	}
	for _, kind := range l.Fireteams.Kinds {
		for _, rule := range kind.Grants {
			ids = append(ids, rule.ID)
		}
	}
	for _, weapon := range l.Weapons {
		ids = append(ids, weapon.Rules()...)
	}
	return ids
}

// Clone is a copy whose troopers and their rules can be changed freely.
func (l List) Clone() List {
	l.Troopers = slices.Clone(l.Troopers)
	for i := range l.Troopers {
		profiles := slices.Clone(l.Troopers[i].Profiles)
		for j := range profiles {
			profiles[j].Rules = slices.Clone(profiles[j].Rules)
		}
		l.Troopers[i].Profiles = profiles
	}
	return l
}

// Granting is the list with one more rule on each profile of one trooper.
func (l List) Granting(id EntryID, rule Rule) List {
	l = l.Clone()
	if entry, ok := l.Entry(id); ok {
		for i := range entry.Profiles {
			entry.Profiles[i].Rules = append(entry.Profiles[i].Rules, rule)
		}
	}
	return l
}
