package engine

import (
	"slices"

	"firelane/engine/army"
)

// TrooperID names a trooper for the whole game.
type TrooperID string

// Trooper is a soldier of an Army List, on the table or not, or else a Device.
type Trooper struct {
	ID         TrooperID    `json:"id"`
	Entry      army.EntryID `json:"entry"`
	Owner      Player       `json:"owner"`
	Controller Player       `json:"controller"`
	Group      int          `json:"group"`
	// Profile is which of its entry's profiles is in force.
	Profile int    `json:"profile,omitzero"`
	Wounds  int    `json:"wounds,omitzero"`
	Marks   []Mark `json:"marks,omitempty"`
	// Spent names a Disposable weapon once for each use that is gone.
	Spent []army.WeaponID `json:"spent,omitempty"`
	// Device is set for a thing that was put on the table during the game, and is in no list.
	Device  Device  `json:"device,omitzero"`
	Guise   Guise   `json:"guise,omitzero"`
	Replica Replica `json:"replica,omitzero"`
}

// Mark is a state or a role that a trooper has taken on during the game.
type Mark struct {
	Rule   RuleID `json:"rule"`
	Secret bool   `json:"secret,omitzero"`
	// Weapon is set when the state concerns one weapon.
	Weapon army.WeaponID `json:"weapon,omitzero"`
	// By is whoever caused or keeps up the state, and Value a number that it carries, where its rule needs them.
	By    TrooperID `json:"by,omitzero"`
	Value int       `json:"value,omitzero"`
}

// Marked reports whether the trooper is in the state, or holds the role.
func (t Trooper) Marked(rule RuleID) bool {
	return slices.ContainsFunc(t.Marks, func(m Mark) bool { return m.Rule == rule })
}

func (t Trooper) clone() Trooper {
	t.Marks, t.Spent = slices.Clone(t.Marks), slices.Clone(t.Spent)
	return t
}
