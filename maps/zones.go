package maps

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/go-json-experiment/json/jsontext"

	"firelane/maps/jsonfile"
	"firelane/scene"
)

// The most special terrain that a table may hold.
const (
	MaxZones       = 100
	MaxZoneCorners = 200 // in one footprint
)

var errZones = fmt.Errorf("the table is over the limit of %d zones", MaxZones)

// Zone is an area of special terrain.
type Zone struct {
	Name      string       `json:"name,omitzero"`
	Footprint []mgl64.Vec2 `json:"footprint"`
	Bottom    float64      `json:"bottom,omitzero"`
	// Top is nil for a zone of unlimited height.
	Top        *float64         `json:"top,omitzero"`
	Terrain    scene.Terrain    `json:"terrain,omitzero"`
	Difficult  bool             `json:"difficult,omitzero"`
	Visibility scene.Visibility `json:"visibility,omitzero"`
	Saturation bool             `json:"saturation,omitzero"`
	WhiteNoise bool             `json:"whiteNoise,omitzero"`
}

// Examples are the rulebook's suggestions for special terrain, without footprints. What it leaves optional is off.
func Examples() []Zone {
	return []Zone{
		{Name: "Woods", Terrain: scene.Jungle, Visibility: scene.Low, Saturation: true},
		{Name: "Jungle", Terrain: scene.Jungle, Difficult: true, Visibility: scene.Poor, Saturation: true},
		{Name: "Dense jungle", Terrain: scene.Jungle, Difficult: true, Visibility: scene.Poor, Saturation: true},
		{Name: "Primeval forest", Terrain: scene.Jungle, Difficult: true, Visibility: scene.Zero, Saturation: true},
		{Name: "Beach", Terrain: scene.Aquatic, Difficult: true},
		{Name: "Open sea", Terrain: scene.Aquatic, Difficult: true},
		{Name: "Swamp", Terrain: scene.Aquatic, Difficult: true, Saturation: true},
		{Name: "Rocky ground", Terrain: scene.Desert, Saturation: true},
		{Name: "Sand dunes", Terrain: scene.Desert, Difficult: true},
		{Name: "Steep hills", Terrain: scene.Mountain},
		{Name: "Arctic plains", Terrain: scene.Mountain},
		{Name: "Mid-mountain", Terrain: scene.Mountain, Difficult: true, Visibility: scene.Low},
		{Name: "High mountain", Terrain: scene.Mountain, Difficult: true, Visibility: scene.Low, Saturation: true},
		{Name: "Zero-G", Terrain: scene.ZeroG, Difficult: true},
		{Name: "Engine room", Visibility: scene.Low, Saturation: true},
		{Name: "Generator room", WhiteNoise: true, Saturation: true},
		{Name: "Energy core room", Visibility: scene.Low, WhiteNoise: true},
	}
}

// Idle reports whether the zone has no trait at all, which is a mistake.
func (z Zone) Idle() bool {
	return z.Terrain == scene.NoTerrain && z.Visibility == scene.Clear && !z.Difficult && !z.Saturation && !z.WhiteNoise
}

// Zones is a list that stops being read at its limit.
type Zones []Zone

// UnmarshalJSONFrom reads the list.
func (z *Zones) UnmarshalJSONFrom(dec *jsontext.Decoder) (err error) {
	*z, err = jsonfile.List[Zone](dec, MaxZones, errZones)
	return err
}

func (z Zones) build() (built []*scene.Zone, err error) {
	if len(z) > MaxZones {
		return nil, errZones
	}
	for i, zone := range z {
		solids, err := zone.solids()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", label("zone", i, zone.Name), err)
		}
		built = append(built, &scene.Zone{
			Name: cmp.Or(zone.Name, "zone "+strconv.Itoa(i+1)), Solids: solids,
			Terrain: zone.Terrain, Difficult: zone.Difficult, Visibility: zone.Visibility, Saturation: zone.Saturation, WhiteNoise: zone.WhiteNoise,
		})
	}
	return built, nil
}

func (z Zone) solids() ([]scene.Solid, error) {
	if err := cmp.Or(checkName("name", z.Name), checkPoints("footprint", z.Footprint...), checkLengths("bottom", z.Bottom)); err != nil {
		return nil, err
	}
	switch {
	case len(z.Footprint) > MaxZoneCorners:
		return nil, fmt.Errorf("its footprint is over the limit of %d corners", MaxZoneCorners)
	case z.Idle():
		return nil, errors.New(`it does nothing: give it a "visibility" of low, poor or zero, or "saturation", "whiteNoise", "difficult" or a "terrain"`)
	case z.Top == nil:
		return scene.Prisms(z.Footprint, z.Bottom, scene.Sky)
	}
	if err := checkLengths("top", *z.Top); err != nil {
		return nil, err
	}
	return scene.Prisms(z.Footprint, z.Bottom, *z.Top)
}
