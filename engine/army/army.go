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

// Rule is a skill or item on a profile, with the value in its brackets.
type Rule struct {
	ID    RuleID `json:"id"`
	Value int    `json:"value,omitzero"`
}

// TroopType is a profile's class, such as "LI" or "TAG".
type TroopType string

// The troop types that a rule singles out.
const (
	Remote  TroopType = "REM"
	TAG     TroopType = "TAG"
	Vehicle TroopType = "VH"
)

// Profile is one set of attributes, rules and weapons.
type Profile struct {
	Name       string           `json:"name"`
	Type       TroopType        `json:"type"`
	MOV        [2]Inches        `json:"mov"`
	CC         int              `json:"cc"`
	BS         int              `json:"bs"`
	PH         int              `json:"ph"`
	WIP        int              `json:"wip"`
	ARM        int              `json:"arm"`
	BTS        int              `json:"bts"`
	VITA       int              `json:"vita"`
	Silhouette scene.Silhouette `json:"silhouette"`
	Rules      []Rule           `json:"rules,omitempty"`
	Weapons    []WeaponID       `json:"weapons,omitempty"`
}

// Rule finds a rule on the profile.
func (p Profile) Rule(id RuleID) (Rule, bool) {
	i := slices.IndexFunc(p.Rules, func(r Rule) bool { return r.ID == id })
	if i < 0 {
		return Rule{}, false
	}
	return p.Rules[i], true
}

// EntryID names a trooper within its list.
type EntryID string

// Entry is one trooper of a list. It starts a game in its first profile.
type Entry struct {
	ID        EntryID   `json:"id"`
	Name      string    `json:"name"`
	Cost      int       `json:"cost"`
	Group     int       `json:"group"`
	Irregular bool      `json:"irregular,omitzero"`
	Profiles  []Profile `json:"profiles"`
}

// List is an Army List. It holds the weapons that it uses, so it needs no chart.
type List struct {
	Name     string   `json:"name"`
	Troopers []Entry  `json:"troopers"`
	Weapons  []Weapon `json:"weapons,omitempty"`
}

// Entry finds a trooper of the list.
func (l List) Entry(id EntryID) (Entry, bool) {
	i := slices.IndexFunc(l.Troopers, func(e Entry) bool { return e.ID == id })
	if i < 0 {
		return Entry{}, false
	}
	return l.Troopers[i], true
}

// Weapon finds a weapon of the list.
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
	for _, weapon := range l.Weapons {
		ids = append(ids, weapon.Traits...)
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
