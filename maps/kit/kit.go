// Package kit is the scenery kit: it turns a kind of piece and its sizes into
// solids that abut and never overlap.
package kit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Kind names a piece of the kit.
type Kind string

// The kinds of piece.
const (
	Building      Kind = "building"
	Container     Kind = "container"
	Crate         Kind = "crate"
	Barrier       Kind = "barrier"
	Wall          Kind = "wall"
	Box           Kind = "box"
	Planter       Kind = "planter"
	Tree          Kind = "tree"
	Pillar        Kind = "pillar"
	Billboard     Kind = "billboard"
	Catwalk       Kind = "catwalk"
	Stall         Kind = "stall"
	Van           Kind = "van"
	Tank          Kind = "tank"
	Vent          Kind = "vent"
	ObjectiveRoom Kind = "objective room"
)

// The kinds of piece that lead upwards. Each rises towards +y, and reaches its height at that edge.
const (
	Ladder Kind = "ladder"
	Stairs Kind = "stairs"
	Ramp   Kind = "ramp"
)

// Spec is a piece of the kit, standing on z = 0 and centred on its origin.
// What it leaves at zero is taken from its kind.
type Spec struct {
	Kind Kind `json:"kind,omitzero"`
	// Size is the length along x, the depth along y and the height.
	Size mgl64.Vec3 `json:"size,omitzero"`
	Finish
	// Trim is the colour of frames, copings and the like.
	Trim Colour `json:"trim,omitzero"`
	// Plan is for buildings only.
	Plan *Plan `json:"plan,omitzero"`
	// Opening is for boxes only.
	Opening *Opening `json:"opening,omitzero"`
}

type design struct {
	kind         Kind
	shape        func(*model)
	usual, least mgl64.Vec3
	material     scene.Material
	colour, trim Colour
}

var designs = []design{
	{Building, building, mgl64.Vec3{160, 120, 72}, mgl64.Vec3{40, 40, leastStorey}, scene.Plaster, RGB(0xd8ccb2), RGB(0x55645c)},
	{Container, container, mgl64.Vec3{130, 55, 55}, mgl64.Vec3{20, 20, 20}, scene.Corrugated, RGB(0x5f8572), RGB(0x3c4543)},
	{Crate, crate, mgl64.Vec3{28, 28, 26}, mgl64.Vec3{8, 8, 8}, scene.Planks, RGB(0xab9c7c), RGB(0x6d6553)},
	{Barrier, barrier, mgl64.Vec3{80, 14, 24}, mgl64.Vec3{8, 4, 8}, scene.Concrete, RGB(0xb5b3aa), RGB(0xd2c66f)},
	{Wall, wall, mgl64.Vec3{120, 8, 50}, mgl64.Vec3{8, 1, 8}, scene.Plaster, RGB(0xcbbfa8), RGB(0x7b776d)},
	{Box, plainBox, mgl64.Vec3{50, 50, 30}, mgl64.Vec3{0.1, 0.1, 0.1}, scene.Plain, RGB(0xcbbfa8), RGB(0x7b776d)},
	{Planter, planter, mgl64.Vec3{80, 24, 27}, mgl64.Vec3{12, 12, 12}, scene.Concrete, RGB(0xbdb6a6), RGB(0x5d8250)},
	{Tree, tree, mgl64.Vec3{64, 64, 125}, mgl64.Vec3{20, 20, 40}, scene.Plain, RGB(0x65894f), RGB(0xbdb6a6)},
	{Pillar, pillar, mgl64.Vec3{44, 44, 130}, mgl64.Vec3{6, 6, 20}, scene.Concrete, RGB(0xd5cfbf), RGB(0x7b776d)},
	{Billboard, billboard, mgl64.Vec3{100, 6, 110}, mgl64.Vec3{30, 3, 30}, scene.Plain, RGB(0xa85f78), RGB(0x3c4543)},
	{Catwalk, catwalk, mgl64.Vec3{140, 44, 72}, mgl64.Vec3{30, 20, 20}, scene.Planks, RGB(0x9a9484), RGB(0x55645c)},
	{Stall, stall, mgl64.Vec3{70, 30, 66}, mgl64.Vec3{20, 12, 30}, scene.Planks, RGB(0xab9c7c), RGB(0xa5504f)},
	{Van, van, mgl64.Vec3{105, 46, 48}, mgl64.Vec3{30, 16, 16}, scene.Plain, RGB(0xd9d5c7), RGB(0x5f8572)},
	{Tank, tank, mgl64.Vec3{44, 44, 52}, mgl64.Vec3{8, 8, 8}, scene.Plain, RGB(0xb9bdb3), RGB(0x55645c)},
	{Vent, vent, mgl64.Vec3{36, 24, 20}, mgl64.Vec3{8, 8, 8}, scene.Corrugated, RGB(0xb4b8b2), RGB(0x4a504e)},
	{Ladder, ladder, mgl64.Vec3{26, 4, 72}, mgl64.Vec3{10, 2, 10}, scene.Plain, RGB(0x4b5350), RGB(0xd2c66f)},
	{Stairs, stairs, mgl64.Vec3{44, 108, 72}, mgl64.Vec3{12, 12, 8}, scene.Concrete, RGB(0xc4c0b4), RGB(0x55645c)},
	{Ramp, ramp, mgl64.Vec3{60, 110, 36}, mgl64.Vec3{12, 12, 4}, scene.Concrete, RGB(0xb5b3aa), RGB(0xd2c66f)},
	{ObjectiveRoom, objectiveRoom, mgl64.Vec3{8 * scene.Inch, 8 * scene.Inch, 90}, mgl64.Vec3{80, 80, leastStorey}, scene.Concrete, RGB(0xc3c6bf), RGB(0xc2a94f)},
}

// Kinds lists every kind of piece.
func Kinds() []Kind {
	kinds := make([]Kind, len(designs))
	for i, d := range designs {
		kinds[i] = d.kind
	}
	return kinds
}

// design is zero for a kind that the kit lacks.
func (k Kind) design() design {
	if i := slices.IndexFunc(designs, func(d design) bool { return d.kind == k }); i >= 0 {
		return designs[i]
	}
	return design{}
}

// Least is the smallest size that a piece of this kind may have.
func (k Kind) Least() mgl64.Vec3 { return k.design().least }

// Extent is the piece's size, or its kind's usual one. It is zero without a kind.
func (s Spec) Extent() mgl64.Vec3 {
	if d := s.Kind.design(); d.shape != nil {
		return cmp.Or(s.Size, d.usual)
	}
	return mgl64.Vec3{}
}

// Model is the parts of a piece, about its own origin. All but its Solids are as in scene.Access.
type Model struct {
	Solids, Stairs []Solid
	Ladders        []scene.Panel
	Gates          []scene.Gate
}

// Model checks the sizes and returns the piece's parts, of which there are none without a kind.
func (s Spec) Model() (Model, error) {
	if s.Plan != nil && s.Kind != Building {
		return Model{}, errors.New(`only a building has a "plan"`)
	}
	if s.Opening != nil && s.Kind != Box {
		return Model{}, errors.New(`only a box has an "opening"`)
	}
	if s.Kind == "" {
		if s.Size != (mgl64.Vec3{}) {
			return Model{}, errors.New(`it has a "size" but no "kind"`)
		}
		return Model{}, nil
	}
	d := s.Kind.design()
	if d.shape == nil {
		return Model{}, notOneOf("kind of piece", s.Kind, Kinds())
	}
	size := s.Extent()
	if !(size.X() >= d.least.X() && size.Y() >= d.least.Y() && size.Z() >= d.least.Z()) {
		return Model{}, fmt.Errorf(`the "size" of a %s must be at least %v by %v by %v mm`, s.Kind, d.least.X(), d.least.Y(), d.least.Z())
	}
	m := model{
		x: size.X() / 2, y: size.Y() / 2, z: size.Z(),
		body: s.Over(Finish{d.colour, Material(d.material)}),
		trim: Finish{Colour: cmp.Or(s.Trim, d.trim)},
	}
	if s.Kind == Building {
		var err error
		if m.plan, err = s.Plan.completed(size); err != nil {
			return Model{}, err
		}
	}
	if m.opening = s.Opening; m.opening != nil {
		if err := m.opening.check(size); err != nil {
			return Model{}, err
		}
	}
	d.shape(&m)
	return m.Model, nil
}

func notOneOf[S ~string](what string, got S, known []S) error {
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
	}
	return fmt.Errorf("%.40q is not a %s: use one of %s", got, what, strings.Join(names, ", "))
}
