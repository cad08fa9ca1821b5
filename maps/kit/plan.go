package kit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// The limits of a building's plan.
const (
	maxStoreys  = 20
	maxFeatures = 500
	leastStorey = 50 // millimetres from floor to floor
	leastWidth  = 10 // of a feature
)

// What a plan leaves unsaid, in millimetres.
const usualWall, usualWidth = 4, 32

// Plan lays out a hollow building, whose height is that of its roof's surface.
type Plan struct {
	// Storeys share the height equally. Zero means one.
	Storeys int `json:"storeys,omitzero"`
	// Wall is the thickness of the walls. Zero means 4 mm.
	Wall float64 `json:"wall,omitzero"`
	// Parapet is the height of the wall round the roof. Zero means none.
	Parapet float64 `json:"parapet,omitzero"`
	// OpenRoof leaves the top storey open to the sky.
	OpenRoof bool      `json:"openRoof,omitzero"`
	Features []Feature `json:"features,omitempty"`
}

// Side is a wall of a building before it is turned. South faces -y and east faces +x.
type Side string

// The sides of a building.
const (
	South Side = "south"
	East  Side = "east"
	North Side = "north"
	West  Side = "west"
)

// sides is in the order of quarter turns from the south.
var sides = []Side{South, East, North, West}

// FeatureKind names something in or on a wall.
type FeatureKind string

// The kinds of feature. A Gap is a break in the parapet.
const (
	Door    FeatureKind = "door"
	Window  FeatureKind = "window"
	Gap     FeatureKind = "gap"
	Canopy  FeatureKind = "canopy"
	Balcony FeatureKind = "balcony"
)

var featureKinds = []FeatureKind{Door, Window, Gap, Canopy, Balcony}

// Feature is an opening in a wall or a fitting on it.
type Feature struct {
	Kind FeatureKind `json:"kind"`
	Side Side        `json:"side"`
	// Storey is 0 on the ground.
	Storey int `json:"storey,omitzero"`
	// Along is how far the feature's middle lies to the right of the wall's, seen from outside.
	Along float64 `json:"along,omitzero"`
	// Width is 32 mm when it is zero.
	Width float64 `json:"width,omitzero"`
	// Access is for doors and windows.
	Access AccessWidth `json:"access,omitzero"`
}

func (f Feature) span() span { return around(f.Along, f.Width/2) }

// claims are the stretches of wall that a feature needs to itself.
func (f Feature) claims() []span {
	s := f.span()
	if f.Kind == Balcony {
		return []span{{s.from, s.from + railThickness}, {s.to - railThickness, s.to}}
	}
	return []span{s.grown(frameWidth)}
}

func (f Feature) clashes(g Feature) bool {
	overlap := func(a, b span) bool { return a.from < b.to && b.from < a.to }
	switch {
	case f.Side != g.Side || f.Storey != g.Storey:
		return false
	case f.Kind == g.Kind && (f.Kind == Canopy || f.Kind == Balcony):
		return overlap(f.span(), g.span())
	case f.Kind == Canopy || g.Kind == Canopy:
		return false
	}
	return slices.ContainsFunc(f.claims(), func(a span) bool {
		return slices.ContainsFunc(g.claims(), func(b span) bool { return overlap(a, b) })
	})
}

// completed checks a plan, which may be nil, and returns a copy with its
// defaults filled in and its gaps on a storey of their own above the rest.
func (p *Plan) completed(size mgl64.Vec3) (Plan, error) {
	plan := *cmp.Or(p, new(Plan))
	plan.Storeys, plan.Wall = cmp.Or(plan.Storeys, 1), cmp.Or(plan.Wall, usualWall)
	thickest := min(size.X(), size.Y()) / 4
	switch {
	case plan.Storeys < 1 || plan.Storeys > maxStoreys:
		return plan, fmt.Errorf(`"storeys" must be from 1 to %d`, maxStoreys)
	case size.Z() < leastStorey*float64(plan.Storeys):
		return plan, fmt.Errorf("%d storeys need a height of at least %d mm", plan.Storeys, leastStorey*plan.Storeys)
	case !(1 <= plan.Wall && plan.Wall <= thickest):
		return plan, fmt.Errorf(`"wall" must be from 1 to %v mm`, thickest)
	case plan.Parapet != 0 && !(5 <= plan.Parapet && plan.Parapet <= 100):
		return plan, fmt.Errorf(`"parapet" must be from 5 to 100 mm, or 0 for none`)
	case len(plan.Features) > maxFeatures:
		return plan, fmt.Errorf("it is over the limit of %d features", maxFeatures)
	}
	plan.Features = slices.Clone(plan.Features)
	for i := range plan.Features {
		f := &plan.Features[i]
		f.Width = cmp.Or(f.Width, usualWidth)
		if err := plan.check(*f, size); err != nil {
			return plan, fmt.Errorf("feature %d: %w", i+1, err)
		}
		if f.Kind == Gap {
			f.Storey = plan.Storeys
		}
		if j := slices.IndexFunc(plan.Features[:i], f.clashes); j >= 0 {
			return plan, fmt.Errorf("feature %d: the %s runs into feature %d, a %s", i+1, f.Kind, j+1, plan.Features[j].Kind)
		}
	}
	return plan, nil
}

func (p *Plan) check(f Feature, size mgl64.Vec3) error {
	side := slices.Index(sides, f.Side)
	if side < 0 {
		return notOneOf("side", f.Side, sides)
	}
	room := within(size[side%2]/2 - p.Wall - frameWidth)
	switch {
	case !slices.Contains(featureKinds, f.Kind):
		return notOneOf("kind of feature", f.Kind, featureKinds)
	case f.Storey < 0 || f.Storey >= p.Storeys:
		return fmt.Errorf(`"storey" must be from 0, the ground, to %d`, p.Storeys-1)
	case f.Kind == Balcony && f.Storey == 0:
		return fmt.Errorf(`a %s needs a "storey" above the ground`, f.Kind)
	case f.Kind == Gap && p.Parapet == 0:
		return fmt.Errorf(`a %s needs a "parapet"`, f.Kind)
	case f.Access != "" && f.Kind != Door && f.Kind != Window:
		return fmt.Errorf(`a %s has no "access"`, f.Kind)
	case !(f.Width >= leastWidth):
		return fmt.Errorf(`"width" must be at least %d mm`, leastWidth)
	case !(room.from <= f.span().from && f.span().to <= room.to):
		return fmt.Errorf("the %s must lie within %v mm of the middle of the %s wall", f.Kind, room.to, f.Side)
	}
	return f.Access.check()
}

// spans lists where the features of one kind lie on one storey of a side.
func (p *Plan) spans(kind FeatureKind, side Side, storey int) (spans []span) {
	for _, f := range p.Features {
		if f.Kind == kind && f.Side == side && f.Storey == storey {
			spans = append(spans, f.span())
		}
	}
	return spans
}
