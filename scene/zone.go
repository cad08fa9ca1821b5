package scene

import (
	"fmt"
	"slices"
	"strings"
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
	return readName(v, text, "visibility", visibilityNames)
}

// Terrain is the type of a zone of special terrain, to which some troopers are suited.
type Terrain uint8

// The types of terrain.
const (
	NoTerrain Terrain = iota
	Aquatic
	Desert
	Mountain
	Jungle
	ZeroG
)

var terrainNames = []string{"none", "aquatic", "desert", "mountain", "jungle", "zero-g"}

func (t Terrain) String() string { return terrainNames[t] }

// MarshalText writes "none", "aquatic", "desert", "mountain", "jungle" or "zero-g".
func (t Terrain) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (t *Terrain) UnmarshalText(text []byte) error {
	return readName(t, text, "type of terrain", terrainNames)
}

func readName[T ~uint8](value *T, text []byte, noun string, names []string) error {
	i, last := slices.Index(names, string(text)), len(names)-1
	if i < 0 {
		return fmt.Errorf("%.40q is not a %s: use %s or %s", text, noun, strings.Join(names[:last], ", "), names[last])
	}
	*value = T(i)
	return nil
}

// Zone is a space that hinders sight, fire or movement: special terrain,
// or smoke. It never changes once it is in use, so any goroutine may read it.
type Zone struct {
	Name       string     `json:"name"`
	Visibility Visibility `json:"visibility"`
	Saturation bool       `json:"saturation,omitzero"`
	WhiteNoise bool       `json:"whiteNoise,omitzero"`
	Terrain    Terrain    `json:"terrain,omitzero"`
	// Difficult terrain ends the movement of a figure that comes to touch it, and slows one that starts in it.
	Difficult bool `json:"difficult,omitzero"`
	// Reflective is set on Eclipse smoke, which visors cannot see through.
	Reflective bool `json:"reflective,omitzero"`
	Smoke      bool `json:"smoke,omitzero"`
	// Diameter is that of the template from which smoke rises.
	Diameter float64 `json:"diameter,omitzero"`
	// Solids are convex parts that abut. Their sides are upright, and they stand on one level.
	Solids []Solid `json:"-"`
}
