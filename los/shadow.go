package los

import (
	"math"
	"math/bits"
	"slices"

	"firelane/scene"
)

// shadow holds the centres of the squares that one obstacle spoils for every eye. It is convex:
// the part of the window that is inside screen.sides[first:end]. An empty one has end < 0.
type shadow struct{ first, end int32 }

// leak is the plane by which the last empty shadow was found to miss the window.
type leak struct {
	normal spot
	// edge is the obstacle's edge in that plane, if it has one.
	edge    [2]spot
	hasEdge bool
}

// cast works out an obstacle's shadow.
func (s *screen) cast(o *obstacle) shadow {
	first := len(s.sides)
	if s.behindDivide(o) {
		if solid := s.solidOf(o); s.addSilhouettes(solid) && s.addExtremes(solid) {
			return shadow{int32(first), int32(len(s.sides))}
		}
	}
	s.sides = s.sides[:first]
	return shadow{end: -1}
}

// behindDivide reports whether the obstacle comes before the target for every eye.
func (s *screen) behindDivide(o *obstacle) bool {
	for i := range s.corners {
		if dot(&o.divide.Normal, &s.corners[i]) >= o.divide.Offset {
			s.leak = leak{normal: s.direction(spotOf(&o.divide.Normal))}
			return false
		}
	}
	return true
}

// solidOf errs on the safe side with a Model: too large for proving sight, too small for ruling it out.
func (s *screen) solidOf(o *obstacle) *scene.Solid {
	switch {
	case o.solid != nil:
		return o.solid
	case o.triangle != nil:
		return s.modeller.triangle(o.triangle)
	}
	return s.modeller.model(o.model, s.mean, s.blur, s.exact)
}

// addSide bounds a shadow by the points p of the frame with n·p <= offset, moved
// out by the square. It returns false if that leaves nothing of the window.
func (s *screen) addSide(n spot, offset float64) bool {
	ax, ay, w := math.Abs(n.x), math.Abs(n.y), &s.window
	offset += (ax+ay)*s.half - n.z*s.depth
	middle, spread := n.x*(w.min.x+w.max.x)+n.y*(w.min.y+w.max.y), ax*(w.max.x-w.min.x)+ay*(w.max.y-w.min.y)
	switch {
	case middle+spread <= 2*offset:
	case middle-spread > 2*offset:
		s.leak = leak{normal: n}
		return false
	default:
		k := 1 / (ax + ay)
		s.sides = append(s.sides, halfPlane{point{n.x * k, n.y * k}, offset * k})
	}
	return true
}

// addSilhouettes adds the planes from each eye through the edges of the solid's silhouette.
// Such a plane's side of a point is linear in the eye, so the corners answer for their
// whole hull, along with the planes of any faces at which the silhouette changes within it.
func (s *screen) addSilhouettes(solid *scene.Solid) bool {
	everyEye := uint16(1)<<len(s.eyes) - 1
	facing, outside := s.facing[:0], uint16(0) // for each face, a bit for each eye that is before it
	for i := range solid.Faces {
		face, before := &solid.Faces[i].Plane, uint16(0)
		for k := range s.corners {
			if dot(&face.Normal, &s.corners[k]) > face.Offset {
				before |= 1 << k
			}
		}
		facing, outside = append(facing, before), outside|before
	}
	s.facing = facing
	vertices := slices.Grow(s.vertices[:0], len(solid.Vertices))[:len(solid.Vertices)]
	for i := range vertices {
		vertices[i] = s.position(&solid.Vertices[i])
	}
	s.vertices, s.inside = vertices, everyEye&^outside
	if len(facing) == 2 && facing[0]&facing[1] != 0 {
		s.leak = leak{normal: s.direction(spotOf(&solid.Faces[0].Normal))}
		return false // a triangle seen edge on
	}

	for _, edge := range solid.Edges {
		left := facing[edge.Left]
		for eyes := left ^ facing[edge.Right]; eyes != 0; eyes &= eyes - 1 {
			k := bits.TrailingZeros16(eyes)
			eye, a, b := s.eyes[k], vertices[edge.From], vertices[edge.To]
			if left>>k&1 == 0 {
				a, b = b, a
			}
			if n := a.minus(eye).cross(b.minus(eye)); !s.addSide(n, n.dot(eye)) {
				s.leak.edge, s.leak.hasEdge = [2]spot{a, b}, true
				return false
			}
		}
	}
	for i, before := range facing {
		if face := &solid.Faces[i].Plane; before != 0 && before != everyEye && s.astride() {
			n := spotOf(&face.Normal)
			if !s.addSide(s.direction(n), face.Offset-n.dot(s.origin)) {
				return false
			}
		}
	}
	return true
}

// astride reports whether the solid being cast has vertices on both sides of the screen.
func (s *screen) astride() bool {
	for _, v := range s.vertices[1:] {
		if (v.z > s.depth) != (s.vertices[0].z > s.depth) {
			return true
		}
	}
	return false
}

var (
	everywhere = rect{point{math.Inf(-1), math.Inf(-1)}, point{math.Inf(1), math.Inf(1)}}
	nowhere    = rect{everywhere.max, everywhere.min}
)

// addExtremes adds the box round the shadow, which is where the square's own sides meet it.
// The vertices before and beyond the screen are boxed apart, since their shadows move opposite ways.
func (s *screen) addExtremes(solid *scene.Solid) bool {
	before, beyond := everywhere, everywhere
	for k, eye := range s.eyes {
		near, far, behind := nowhere, nowhere, false
		for _, v := range s.vertices {
			if v.z <= eye.z {
				behind = true
				continue
			}
			scale := (s.depth - eye.z) / (v.z - eye.z)
			if p := (point{eye.x + (v.x-eye.x)*scale, eye.y + (v.y-eye.y)*scale}); v.z <= s.depth {
				near = near.with(p)
			} else {
				far = far.with(p)
			}
		}
		if s.inside>>k&1 == 1 {
			near = everywhere
		} else if behind {
			near = s.withHorizon(near, solid, eye)
		}
		before, beyond = before.within(near), beyond.within(far)
	}
	return s.addSide(spot{x: 1}, max(before.max.x, beyond.max.x)) && s.addSide(spot{x: -1}, -min(before.min.x, beyond.min.x)) &&
		s.addSide(spot{y: 1}, max(before.max.y, beyond.max.y)) && s.addSide(spot{y: -1}, -min(before.min.y, beyond.min.y))
}

// withHorizon opens a box to infinity wherever an edge runs back past the eye.
func (s *screen) withHorizon(box rect, solid *scene.Solid, eye spot) rect {
	const distant = 1e30
	for _, edge := range solid.Edges {
		if a, b := s.vertices[edge.From].minus(eye), s.vertices[edge.To].minus(eye); (a.z > 0) != (b.z > 0) {
			t := a.z / (a.z - b.z)
			box = box.with(point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t}.scaled(distant))
		}
	}
	return box
}
