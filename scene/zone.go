package scene

import (
	"fmt"
	"slices"
)

// Sky is the top of whatever has no limit to its height. No figure can be put so high.
const Sky = 20_000

// Visibility is how well a line of fire passes through a zone. Greater is worse.
type Visibility uint8

// The visibility conditions.
const (
	Clear Visibility = iota
	Low
	Poor
	Zero
)

var visibilityNames = []string{"clear", "low", "poor", "zero"}

func (v Visibility) String() string { return visibilityNames[v] }

// MarshalText writes "clear", "low", "poor" or "zero".
func (v Visibility) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads "clear", "low", "poor" or "zero".
func (v *Visibility) UnmarshalText(text []byte) error {
	i := slices.Index(visibilityNames, string(text))
	if i < 0 {
		return fmt.Errorf("%.40q is not a visibility: use clear, low, poor or zero", text)
	}
	*v = Visibility(i)
	return nil
}

// Zone is a space that hinders sight or fire but not movement: special terrain,
// or smoke. It never changes once it is in use, so any goroutine may read it.
type Zone struct {
	Name       string     `json:"name"`
	Visibility Visibility `json:"visibility"`
	Saturation bool       `json:"saturation,omitzero"`
	WhiteNoise bool       `json:"whiteNoise,omitzero"`
	// Reflective is set on Eclipse smoke, which visors cannot see through.
	Reflective bool `json:"reflective,omitzero"`
	Smoke      bool `json:"smoke,omitzero"`
	// Diameter is that of the template from which smoke rises.
	Diameter float64 `json:"diameter,omitzero"`
	// Solids are convex parts that abut. Their sides are upright, and they stand on one level.
	Solids []Solid `json:"-"`
}
