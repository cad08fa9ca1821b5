package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// seam is the widest joint that rounding can leave between solids that abut.
	seam = 5 * Grain
	// sliver is the width below which a polygon is only the rounding of its neighbours.
	sliver = 2 * seam
)

// side is a half-plane: the points p with normal·p <= offset. Its normal has unit length.
type side struct {
	normal mgl64.Vec2
	offset float64
}

func leftOf(from, to mgl64.Vec2) side {
	normal := mgl64.Vec2{to[1] - from[1], from[0] - to[0]}.Normalize()
	return side{normal, normal.Dot(from)}
}

// excess is how far a point is outside the half-plane.
func (s side) excess(p mgl64.Vec2) float64 { return s.normal[0]*p[0] + s.normal[1]*p[1] - s.offset }

func (s side) grown(by float64) side { return side{s.normal, s.offset + by} }
func (s side) opposite() side        { return side{s.normal.Mul(-1), -s.offset} }

// vector is a point in a plane or in space.
type vector[V any] interface {
	Add(V) V
	Sub(V) V
	Mul(float64) V
}

// clip is the part of a convex polygon in which a linear function is not positive.
func clip[V vector[V]](corners []V, excess func(V) float64) []V {
	if !slices.ContainsFunc(corners, func(p V) bool { return excess(p) > 0 }) {
		return corners
	}
	var kept []V
	a := corners[len(corners)-1]
	for _, b := range corners {
		ea, eb := excess(a), excess(b)
		if ea*eb < 0 {
			kept = append(kept, a.Add(b.Sub(a).Mul(ea/(ea-eb))))
		}
		if eb <= 0 {
			kept = append(kept, b)
		}
		a = b
	}
	return kept
}

// The methods below are for rings that are convex and anticlockwise.

func (r ring) clipped(s side) ring { return clip(r, s.excess) }

func (r ring) isBeyond(s side) bool {
	for _, p := range r {
		if s.excess(p) < 0 {
			return false
		}
	}
	return true
}

func (r ring) within(sides []side) ring {
	for _, s := range sides {
		r = r.clipped(s)
	}
	return r
}

// without is what lies outside a convex shape, in convex parts.
func (r ring) without(sides []side) (parts []ring) {
	for _, s := range sides {
		if part := r.clipped(s.opposite()); !part.isThin() {
			parts = append(parts, part)
		}
		r = r.clipped(s)
	}
	return parts
}

func (r ring) isThin() bool {
	return len(r) < 3 || r.area() <= sliver/2*r.span()
}

// span is the diagonal of the ring's box.
func (r ring) span() float64 {
	box := r.bounds()
	return box.Max.Sub(box.Min).Len()
}

// bounds is the flat box round the ring.
func (r ring) bounds() Box {
	b := Box{r[0].Vec3(0), r[0].Vec3(0)}
	for _, p := range r[1:] {
		b.Min[0], b.Min[1], b.Max[0], b.Max[1] = min(b.Min[0], p[0]), min(b.Min[1], p[1]), max(b.Max[0], p[0]), max(b.Max[1], p[1])
	}
	return b
}

func (r ring) middle() (sum mgl64.Vec2) {
	for _, p := range r {
		sum = sum.Add(p)
	}
	return sum.Mul(1 / float64(len(r)))
}

// bulge is how far a corner stands out from the line between its neighbours.
func (r ring) bulge(i int) float64 {
	before, after := r.at(i-1), r.at(i+1)
	return turn(before, r[i], after) / (after.Sub(before).Len() + Grain*Grain)
}

// blunted is a copy without the corners that hardly stand out.
func (r ring) blunted() ring {
	r = slices.Clone(r)
	for i := 0; i < len(r) && len(r) >= 3; i++ {
		if r.bulge(i) < seam {
			r, i = slices.Delete(r, i, i+1), -1
		}
	}
	return r
}

// joinedTo is the union of two rings that share a whole side, or nil if that is not convex.
func (r ring) joinedTo(o ring) ring {
	meet := func(a, b mgl64.Vec2) bool { return a.Sub(b).LenSqr() < 4*sliver*sliver }
	for i := range r {
		for j := range o {
			if !meet(r[i], o[j]) || !meet(r.at(i+1), o.at(j-1)) {
				continue
			}
			others := slices.Concat(o[j:], o[:j])
			union := slices.Concat(r[i+1:], r[:i+1], others[1:len(o)-1])
			if union.bulge(0) < -seam || union.bulge(len(r)-1) < -seam {
				continue
			}
			// A very short side can hide a dent from its corners, but not from the area.
			if union = union.blunted(); len(union) >= 3 && math.Abs(union.area()-r.area()-o.area()) < 2*sliver*union.span() {
				return union
			}
		}
	}
	return nil
}

// polygon is flat and convex.
type polygon []mgl64.Vec3

func (s *Solid) polygon(f Face) polygon {
	corners := make(polygon, len(f.Corners))
	for i, c := range f.Corners {
		corners[i] = s.Vertices[c]
	}
	return corners
}

func (p polygon) behind(pl Plane) polygon { return clip(p, pl.Distance) }

// plan is the polygon seen from above, or nothing if that has no area.
func (p polygon) plan() ring {
	r := make(ring, len(p))
	for i := range p {
		r[i] = p[i].Vec2()
	}
	if r.area() < 0 {
		slices.Reverse(r)
	}
	return r.tidied()
}
