package army

import (
	"slices"

	"firelane/scene"
)

// WeaponID is the stable name of a weapon.
type WeaponID string

// Band is a weapon's MOD from the end of the band before it up to a distance.
type Band struct {
	UpTo Inches `json:"upTo"`
	MOD  int    `json:"mod"`
}

// Weapon is a line of the weapon chart.
type Weapon struct {
	ID    WeaponID `json:"id"`
	Name  string   `json:"name"`
	Burst int      `json:"burst"`
	// PS is the Possibility of Survival, added to the target's Saving Roll.
	PS    int    `json:"ps,omitzero"`
	Bands []Band `json:"bands,omitempty"`
	// Traits are the rules that the weapon and its ammunition follow.
	Traits []RuleID `json:"traits,omitempty"`
	// Template is empty for a weapon that has none.
	Template Shape `json:"template,omitzero"`
}

// Shape is one of the game's templates.
type Shape string

// The templates.
const (
	Circular      Shape = "circular"
	SmallTeardrop Shape = "small-teardrop"
	LargeTeardrop Shape = "large-teardrop"
)

// Has reports whether the weapon has a trait.
func (w Weapon) Has(trait RuleID) bool { return slices.Contains(w.Traits, trait) }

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
