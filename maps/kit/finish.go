package kit

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"firelane/scene"
)

// Colour is written "#rrggbb". The zero value means that none was chosen.
type Colour color.RGBA

// RGB is the colour 0xrrggbb.
func RGB(code uint32) Colour { return Colour{uint8(code >> 16), uint8(code >> 8), uint8(code), 255} }

// MarshalText writes "#rrggbb".
func (c Colour) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "#%02x%02x%02x", c.R, c.G, c.B), nil
}

// UnmarshalText reads "#rrggbb".
func (c *Colour) UnmarshalText(text []byte) error {
	rgb, err := hex.DecodeString(strings.TrimPrefix(string(text), "#"))
	if err != nil || len(rgb) != 3 {
		return fmt.Errorf(`%.40q is not a colour: write it like "#c8b99b"`, text)
	}
	*c = Colour{rgb[0], rgb[1], rgb[2], 255}
	return nil
}

// Material is a scene.Material that is written by name.
type Material scene.Material

var materialNames = []string{
	scene.Plain: "plain", scene.Plaster: "plaster", scene.Concrete: "concrete",
	scene.Corrugated: "corrugated", scene.Planks: "planks", scene.Tiles: "tiles",
}

// MarshalText writes the material's name.
func (m Material) MarshalText() ([]byte, error) { return []byte(materialNames[m]), nil }

// UnmarshalText reads a material's name.
func (m *Material) UnmarshalText(text []byte) error {
	i := slices.Index(materialNames, string(text))
	if i < 0 {
		return notOneOf("material", string(text), materialNames)
	}
	*m = Material(i)
	return nil
}

// Finish is a scene.Finish as a table file holds it.
type Finish struct {
	Colour   Colour   `json:"colour,omitzero"`
	Material Material `json:"material,omitzero"`
}

// Over fills in what the finish leaves unsaid from another.
func (f Finish) Over(base Finish) Finish {
	return Finish{cmp.Or(f.Colour, base.Colour), cmp.Or(f.Material, base.Material)}
}

// shaded is the finish with a share of its brightness, at most 1.
func (f Finish) shaded(share float64) Finish {
	shade := func(v uint8) uint8 { return uint8(float64(v) * share) }
	f.Colour = Colour{shade(f.Colour.R), shade(f.Colour.G), shade(f.Colour.B), 255}
	return f
}

// Scene is the finish as the renderer takes it.
func (f Finish) Scene() scene.Finish {
	return scene.Finish{Colour: color.RGBA(f.Colour), Material: scene.Material(f.Material)}
}

// Finishes that no piece's colours change.
var (
	rubber = Finish{Colour: RGB(0x2b2d2e)}
	glass  = Finish{Colour: RGB(0x37474a)}
	canvas = Finish{Colour: RGB(0xe9e2cf)}
	bark   = Finish{Colour: RGB(0x62544a)}
	paving = Finish{RGB(0x9d9a90), Material(scene.Tiles)}
)
