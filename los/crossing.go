package los

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Crossing is what zones do to the best line of fire from a viewer to a target.
// Without LoF, Sight is not Seen and only the touched zones count.
type Crossing struct {
	// Touched are the zones that either figure is inside.
	Touched []*scene.Zone `json:"touched,omitempty"`
	// Crossed are the touched zones, and then the others on the line. No line crosses only some of them.
	Crossed []*scene.Zone `json:"crossed,omitempty"`
	// Avoidable is whether some LoF avoids every zone.
	Avoidable bool `json:"avoidable"`
	// Visibility is the worst of the crossed zones, and Saturated is whether any is a Saturation Zone.
	Visibility scene.Visibility `json:"visibility"`
	Saturated  bool             `json:"saturated"`
	// Sight is the line. It is the target's own, of the viewer, when Reciprocal is set.
	Sight      Sight `json:"sight"`
	Reciprocal bool  `json:"reciprocal,omitzero"`
}

// Crossing finds, of the lines that give the viewer LoF, one whose worst visibility is the
// mildest and which then avoids saturation if it can. It makes sets of the zones opaque in turn.
func (b Board) Crossing(viewer, target scene.Figure, zones []*scene.Zone) Crossing {
	f := lineFinder{board: b, viewer: viewer, target: target}
	touched, others := partByTouch(zones, viewer, target)
	unavoidable := crossingOf(touched, nil)
	if !f.find(nil) {
		return unavoidable
	}
	everyLine := convex{cylinders: []cylinder{cylinderOf(viewer), cylinderOf(target)}}
	others = zonesWith(others, everyLine.meets)
	for allowed := unavoidable.Visibility; allowed < scene.Zero; allowed++ {
		if f.avoid(zonesWith(others, func(z *scene.Zone) bool { return z.Visibility > allowed })) {
			break
		}
	}
	if !unavoidable.Saturated {
		f.avoid(zonesWith(others, func(z *scene.Zone) bool { return z.Saturation }))
	}
	for i := range others {
		f.avoid(others[i : i+1])
	}
	c := crossingOf(touched, zonesWith(others, f.crosses))
	c.Avoidable, c.Sight, c.Reciprocal = len(c.Crossed) == 0, f.sight, f.reciprocal
	return c
}

// By is the verdict with a crossing's line as its proof, for showing the line that a shot would take.
func (v Verdict) By(c Crossing) Verdict {
	switch {
	case c.Reciprocal:
		v.Sight, v.Reverse = Sight{}, c.Sight
	case c.Sight.Seen:
		v.Sight = c.Sight
	}
	return v
}

func crossingOf(touched, others []*scene.Zone) Crossing {
	c := Crossing{Touched: touched, Crossed: slices.Concat(touched, others)}
	for _, zone := range c.Crossed {
		c.Visibility, c.Saturated = max(c.Visibility, zone.Visibility), c.Saturated || zone.Saturation
	}
	return c
}

func zonesWith(zones []*scene.Zone, property func(*scene.Zone) bool) []*scene.Zone {
	return slices.DeleteFunc(slices.Clone(zones), func(z *scene.Zone) bool { return !property(z) })
}

// lineFinder holds a line of fire that avoids the opaque zones of its board, to which it adds.
type lineFinder struct {
	board          Board
	viewer, target scene.Figure
	sight          Sight
	reciprocal     bool
}

// avoid makes more zones opaque, and reports true, unless that would leave no line.
func (f *lineFinder) avoid(zones []*scene.Zone) bool {
	if slices.ContainsFunc(zones, f.crosses) && !f.find(zones) {
		return false
	}
	f.board.Opaque = slices.Concat(f.board.Opaque, zones)
	return true
}

// find looks for a line that avoids some more zones, and keeps the old one if there is none.
func (f *lineFinder) find(avoiding []*scene.Zone) bool {
	if !InArc(f.viewer, f.target) {
		return false
	}
	b := f.board
	b.Opaque = slices.Concat(b.Opaque, avoiding)
	sight := b.Sees(f.viewer, f.target)
	reciprocal := !sight.Seen && InArc(f.target, f.viewer)
	if reciprocal {
		sight = b.Sees(f.target, f.viewer)
	}
	if sight.Seen {
		f.sight, f.reciprocal = sight, reciprocal
	}
	return sight.Seen
}

// crosses reports whether a zone that neither figure touches hides any of the line's square from its eye.
func (f *lineFinder) crosses(zone *scene.Zone) bool {
	if slices.Contains(f.board.Opaque, zone) {
		return false
	}
	seen := cylinderOf(f.target)
	if f.reciprocal {
		seen = cylinderOf(f.viewer)
	}
	pyramid := convex{points: append([]mgl64.Vec3{f.sight.Eye}, f.sight.Square[:]...)}
	for i := range zone.Solids {
		o := obstacle{solid: &zone.Solids[i]}
		if _, isApart := o.apart(&pyramid, 0); !isApart && o.divideFrom(&seen).Distance(f.sight.Eye) < 0 {
			return true
		}
	}
	return false
}
