package army

import (
	"slices"
	"strings"

	"firelane/engine/dice"
	"firelane/scene"
)

// WeaponID is the stable name of a weapon, such as "pistol", or of one of its modes, such as "multi-rifle/ap".
type WeaponID string

// Base is the weapon to which a mode belongs.
func (id WeaponID) Base() WeaponID {
	base, _, _ := strings.Cut(string(id), "/")
	return WeaponID(base)
}

// Band is a weapon's MOD from the end of the band before it up to a distance.
type Band struct {
	UpTo Inches `json:"upTo"`
	MOD  int    `json:"mod"`
}

// Weapon is a line of the weapon chart: a weapon, or one of its modes.
type Weapon struct {
	ID    WeaponID `json:"id"`
	Name  string   `json:"name"`
	Mode  string   `json:"mode,omitzero"`
	Burst int      `json:"burst"`
	// PS is the Possibility of Survival, added to the target's Saving Roll.
	PS         int      `json:"ps,omitzero"`
	Ammunition []RuleID `json:"ammunition,omitempty"`
	// Saves is left empty where SavedOn gives the usual answer.
	Saves  []dice.Attribute `json:"saves,omitempty"`
	Traits []Rule           `json:"traits,omitempty"`
	Bands  []Band           `json:"bands,omitempty"`
	// IssuedWith lists the rules whose users have the weapon without their profile's listing it.
	IssuedWith []RuleID `json:"issuedWith,omitempty"`
	// Template is empty for a weapon that has none.
	Template Shape `json:"template,omitzero"`
	// Brackets are the weapon's own and, in a trooper's hands, those of the trooper's profile.
	Brackets Brackets `json:"brackets,omitempty"`
	// Device is the profile of what the weapon leaves on the table, if anything.
	Device *Profile `json:"device,omitzero"`
}

// Shape is one of the game's templates.
type Shape string

// The templates.
const (
	Circular      Shape = "circular"
	SmallTeardrop Shape = "small-teardrop"
	LargeTeardrop Shape = "large-teardrop"
)

// Has reports whether the weapon has a trait or an ammunition.
func (w Weapon) Has(id RuleID) bool {
	_, has := w.Trait(id)
	return has || slices.Contains(w.Ammunition, id)
}

// Rules lists the weapon's ammunition, and then its traits.
func (w Weapon) Rules() []RuleID {
	ids := slices.Clone(w.Ammunition)
	for _, trait := range w.Traits {
		ids = append(ids, trait.ID)
	}
	return ids
}

// Same reports whether two lines of the chart are one weapon, in whatever modes.
func (w Weapon) Same(other Weapon) bool { return w.ID.Base() == other.ID.Base() }

// Trait finds a trait, with its brackets.
func (w Weapon) Trait(id RuleID) (Rule, bool) { return gather(w.Traits, id) }

// SavedOn lists each attribute that a hit makes its target roll: usually ARM, or none for a weapon with no PS.
func (w Weapon) SavedOn() []dice.Attribute {
	if len(w.Saves) == 0 && w.PS > 0 {
		return []dice.Attribute{dice.ARM}
	}
	return w.Saves
}

// With is the weapon with a profile's brackets.
func (w Weapon) With(brackets Brackets) Weapon {
	w.Brackets = slices.Concat(w.Brackets, brackets)
	if ps, sets := brackets.Sets(PS); sets && w.PS > 0 {
		w.PS = ps
	}
	return w
}

// BandAt finds the band that holds a distance in millimetres. A distance on a
// band's limit belongs to it.
func (w Weapon) BandAt(distance float64) (Band, bool) {
	for _, band := range w.Bands {
		if distance <= band.UpTo.Millimetres()+scene.Grain {
			return band, true
		}
	}
	return Band{}, false
}
