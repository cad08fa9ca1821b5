// Package los rules on line of fire: sight, arcs, cover, distance and Zone of
// Control. It reports facts, with evidence, and knows no skill.
//
// Sight is decided by a complete search, not by sampling rays. The viewer's
// surface is cut into patches of eyes (eyes.go). For a patch, the shadows that
// obstacles cast from all of its eyes (shadow.go) are taken from the target's
// outline on a screen (screen.go, subtract.go). If nothing is left the patch is
// blind; otherwise one eye in it is tried exactly, and then it is halved (cell.go).
package los

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// ZoneOfControl is how far a figure's awareness reaches, sideways and up or down.
const ZoneOfControl = 8 * scene.Inch

// Board is a table with figures on it. It is a cheap value and safe for
// concurrent use. A figure with the ID of the viewer or the target never blocks
// their sight, so either may be passed as a posed copy.
type Board struct {
	Table   *scene.Table
	Figures []scene.Figure
	// Opaque zones allow no LoF into, through or out of them. They never give cover.
	Opaque []*scene.Zone
}

// Sight is whether one figure sees another and, if it does, the proof.
type Sight struct {
	Seen bool `json:"seen"`
	// Eye is a point of the viewer from which the whole square is in sight.
	Eye mgl64.Vec3 `json:"eye,omitzero"`
	// Aim is the centre of the square.
	Aim mgl64.Vec3 `json:"aim,omitzero"`
	// Square lies on the plane through the target's centre that faces the eye.
	Square [4]mgl64.Vec3 `json:"square,omitzero"`
}

// Verdict is everything about a viewer's line of fire to a target.
type Verdict struct {
	// Sight is the viewer's of the target, and Reverse the target's of the viewer. Neither heeds arcs.
	Sight   Sight `json:"sight"`
	Reverse Sight `json:"reverse"`
	// InArc is whether the target is in the viewer's arc.
	InArc bool `json:"inArc"`
	LoF   bool `json:"lof"`
	// Obscured is whether there would be LoF but for the opaque zones.
	Obscured bool `json:"obscured,omitzero"`
	// Cover is the target's against the viewer. CoverPiece gives it, when it is partial.
	Cover      Cover         `json:"cover"`
	CoverPiece scene.PieceID `json:"coverPiece"`
	Distance   float64       `json:"distance"`
	ZoC        bool          `json:"zoc"`
}

// Sees finds whether the viewer sees 3 x 3 mm of the target: one way, and without arcs.
func (b Board) Sees(viewer, target scene.Figure) Sight {
	s := newSearch(b, viewer.ID, target.ID)
	defer s.release()
	from, to := cylinderOf(viewer), cylinderOf(target)
	if !s.gather(from, to) {
		return Sight{}
	}
	return s.look(from, to)
}

// Judge rules on the viewer's line of fire to the target.
func (b Board) Judge(viewer, target scene.Figure) Verdict {
	verdict, _ := b.JudgeBoth(viewer, target)
	return verdict
}

// JudgeBoth rules on the line of fire from one figure to the other and back, for the price of one.
func (b Board) JudgeBoth(one, other scene.Figure) (there, back Verdict) {
	s := newSearch(b, one.ID, other.ID)
	defer s.release()
	from, to := cylinderOf(one), cylinderOf(other)
	there = Verdict{InArc: InArc(one, other), Cover: TotalCover, Distance: Distance(one, other), ZoC: InZoC(one, other)}
	back = there
	back.InArc = InArc(other, one)
	open := s.gather(from, to)
	if open {
		there.Sight, back.Sight = s.look(from, to), s.look(to, from)
	}
	there.Reverse, back.Reverse = back.Sight, there.Sight
	there.LoF = there.InArc && (there.Sight.Seen || back.Sight.Seen && back.InArc)
	back.LoF = back.InArc && (back.Sight.Seen || there.Sight.Seen && there.InArc)
	if there.Sight.Seen || back.Sight.Seen || open && !s.nearZone && s.onlyModelsBlock(from, to) {
		there.Cover, there.CoverPiece = s.shelter(from, to).cover()
		back.Cover, back.CoverPiece = s.shelter(to, from).cover()
	}
	if s.nearZone {
		b.discountZones(one, other, &there, &back)
	}
	return there, back
}

// InArc reports whether any part of the target's base is in front of the viewer.
// Markers, and figures marked AllRound, have every target in their arc.
func InArc(viewer, target scene.Figure) bool { return ArcMargin(viewer, target) > 0 }

// Distance is between the closest points of two figures.
func Distance(a, b scene.Figure) float64 {
	return length(cylinderOf(a).gaps(cylinderOf(b)))
}

// InZoC reports whether two figures are in each other's Zone of Control.
func InZoC(a, b scene.Figure) bool { return zoneExcess(a, b) <= 0 }

// InWiderZoC is InZoC for a Zone of Control that reaches so much further.
func InWiderZoC(a, b scene.Figure, further float64) bool { return zoneExcess(a, b) <= further }

// zoneExcess is how far one figure is outside the other's Zone of Control.
func zoneExcess(a, b scene.Figure) float64 {
	sideways, upright := cylinderOf(a).gaps(cylinderOf(b))
	return max(sideways, upright) - ZoneOfControl
}
