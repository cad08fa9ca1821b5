package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// SeesSpot rules on line of fire to a point on a surface: it is in the viewer's arc,
// and a line that no scenery, Model or opaque zone blocks joins it to an eye, which is given.
func (b Board) SeesSpot(viewer scene.Figure, at mgl64.Vec3) (eye mgl64.Vec3, seen bool) {
	inArc := viewer.Marker || viewer.AllRound || at.Sub(viewer.At).Vec2().Dot(viewer.Facing.Vector()) >= 0
	if !inArc || b.obscures(viewer) {
		return eye, false
	}
	r := rays{board: b, target: cylinderOf(viewer), area: area{focus: b.offSurface(at)}}
	r.area.radius = 2 * (viewer.Centre().Sub(at).Len() + viewer.Height() + viewer.Radius())
	r.models = slices.DeleteFunc(slices.Clone(b.Figures), func(f scene.Figure) bool { return f.Marker || f.ID == viewer.ID })
	r.zones = b.Opaque
	if !r.reach() {
		return eye, false
	}
	return NearestPoint(viewer, r.end), true
}

// CanLob reports whether a trajectory clear of scenery joins a figure to a spot. It tries every straight line, and
// then parabolas in the upright plane through the two. These start from the top of the figure's front, axis and back,
// and from halfway up its front, and rise above the straight line by 2 mm to 5 m, in steps of 4%.
func (b Board) CanLob(from scene.Figure, at mgl64.Vec3) bool {
	const lowest, highest, step = 2.0, 5000.0, 1.04
	from.AllRound = true
	if _, seen := b.bare().SeesSpot(from, at); seen {
		return true
	}
	end := b.offSurface(at)
	e := newEyes(cylinderOf(from).shrunk(clearance), &cylinder{base: at})
	for _, start := range [...]point{{1, 1}, {0, 1}, {-1, 1}, {1, 0.5}} {
		hand := e.place(point{start.x * e.radius, 0}, start.y*e.height)
		for rise := lowest; rise <= highest; rise *= step {
			if b.arcIsClear(hand, end, rise) {
				return true
			}
		}
	}
	return false
}

// arcIsClear follows a parabola by chords, which are shortest at its ends, where the scenery is.
func (b Board) arcIsClear(from, to mgl64.Vec3, rise float64) bool {
	const chords = 32
	last := from
	for i := 1; i <= chords; i++ {
		t := (1 - math.Cos(math.Pi*float64(i)/chords)) / 2
		next := from.Add(to.Sub(from).Mul(t)).Add(upwards.Mul(4 * rise * t * (1 - t)))
		if !b.isClear(last, next, scene.Grain) {
			return false
		}
		last = next
	}
	return true
}
