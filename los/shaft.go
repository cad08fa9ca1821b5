package los

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// shaft bounds the lines between two cylinders by slabs that hold them both:
// across the lines, above and below them, upright, and along them.
type shaft struct {
	ends  [2]cylinder
	slabs [4]slab
}

// slab holds the least and the greatest of normal·p over each end.
type slab struct {
	normal          mgl64.Vec3
	least, greatest [2]float64
}

func newShaft(a, b cylinder) shaft {
	from, to := a.centre(), b.centre()
	along := bearing(from, to)
	run, rise := length(to[0]-from[0], to[1]-from[1]), to[2]-from[2]
	s := shaft{ends: [2]cylinder{a, b}}
	for i, n := range [...]mgl64.Vec3{{-along[1], along[0], 0}, {-along[0] * rise, -along[1] * rise, run + scene.Grain}, upwards, along} {
		s.slabs[i] = newSlab(n, &a, &b)
	}
	return s
}

func newSlab(normal mgl64.Vec3, a, b *cylinder) (s slab) {
	s.normal = normal
	s.least[0], s.greatest[0] = a.span(&normal)
	s.least[1], s.greatest[1] = b.span(&normal)
	return s
}

func slabRound(normal mgl64.Vec3, points []mgl64.Vec3) slab {
	least, greatest := spanOf(points, &normal)
	return slab{normal, [2]float64{least, least}, [2]float64{greatest, greatest}}
}

// between bounds normal·p over a part of the lines, given as fractions of their length.
func (s *slab) between(from, to float64) (least, greatest float64) {
	low, high := s.least[1]-s.least[0], s.greatest[1]-s.greatest[0]
	return s.least[0] + min(low*from, low*to), s.greatest[0] + max(high*from, high*to)
}

// excludes reports whether a range of normal·p is clear of the slab.
func (s *slab) excludes(least, greatest float64) bool {
	return least >= s.greatest[0] && least >= s.greatest[1] || greatest <= s.least[0] && greatest <= s.least[1]
}

// misses reports whether an obstacle is plainly clear of the shaft.
func (s *shaft) misses(o *obstacle) bool { return missesAny(s.slabs[:], o) }

func missesAny(slabs []slab, o *obstacle) bool {
	for i := range slabs {
		if slab := &slabs[i]; slab.excludes(o.span(&slab.normal)) {
			return true
		}
	}
	return false
}

// heights is how far each end of a shaft is above a face, at the least and at the most.
type heights struct{ least, greatest [2]float64 }

// appendHeights measures the ends from a solid's faces. It stops and returns false at a face that has both ends above it.
func (s *shaft) appendHeights(all []heights, solid *scene.Solid) ([]heights, bool) {
	for i := range solid.Faces {
		face := &solid.Faces[i].Plane
		aLeast, aGreatest := s.ends[0].span(&face.Normal)
		bLeast, bGreatest := s.ends[1].span(&face.Normal)
		if aLeast >= face.Offset && bLeast >= face.Offset {
			return all, false
		}
		all = append(all, heights{[2]float64{aLeast - face.Offset, bLeast - face.Offset}, [2]float64{aGreatest - face.Offset, bGreatest - face.Offset}})
	}
	return all, true
}

// parts reports whether one end is above the face and the other well below it.
func (h *heights) parts(above int) bool {
	return h.least[above] > -give && h.greatest[1-above] < -2*sliceDepth
}

// parting is where the lines cross a slice just inside a face that has the first end above it.
func (h *heights) parting(face *scene.Face) parting {
	return parting{face, (h.least[0] + sliceDepth) / (h.least[0] - h.least[1]), (h.greatest[0] + sliceDepth) / (h.greatest[0] - h.greatest[1])}
}

// allLinesCross reports whether every line passes through face f, which parts the ends.
// The line from a to b crosses the plane of f behind its neighbour g when g(a)/|f(a)| + g(b)/|f(b)| <= 0.
func allLinesCross(solid *scene.Solid, all []heights, f, above int) bool {
	ratio := func(height, nearest, farthest float64) float64 {
		if height > 1e-9 {
			return height / max(nearest, 0)
		}
		return height / farthest
	}
	h, below := &all[f], 1-above
	for i := range solid.Edges {
		if edge := &solid.Edges[i]; int(edge.Left) == f || int(edge.Right) == f {
			g := &all[int(edge.Left+edge.Right)-f]
			if ratio(g.greatest[above], h.least[above], h.greatest[above])+ratio(g.greatest[below], -h.greatest[below], -h.least[below]) > 1e-9 {
				return false
			}
		}
	}
	return true
}
