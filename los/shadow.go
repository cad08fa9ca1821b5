package los

import (
	"math"
	"math/bits"
	"slices"

	"firelane/scene"
)

// shadow holds the centres of the squares that one obstacle spoils for every eye.
type shadow struct {
	cast  bool
	falls bool // on any of the window
	sides []halfPlane
}

// leak is the plane by which the last empty shadow was found to miss the window.
type leak struct {
	normal spot
	// edge is the obstacle's edge in that plane, if it has one.
	edge    [2]spot
	hasEdge bool
}

// casting is the state of the obstacle whose shadow is being cast.
type casting struct {
	modeller  modeller
	vertices  []spot
	facing    []uint16 // for each face, a bit for each eye that is before it
	inside    uint16   // a bit for each eye that is inside the solid
	nearEdges int      // how many edges cast their shadow near the window
	leak      leak
	blaming   bool // whether to look for the widest leak, not the first
}

// cast works out an obstacle's shadow.
func (s *screen) cast(o *obstacle) shadow {
	first := len(s.sides)
	if s.behindDivide(o) {
		if solid := s.solidOf(o); s.setUp(o, solid) && s.addSilhouettes(o, solid) && s.addTurningFaces(solid) && s.addExtremes(solid) {
			return shadow{cast: true, falls: true, sides: s.sides[first:]}
		}
	}
	s.sides = s.sides[:first]
	return shadow{cast: true}
}

// behindDivide reports whether the obstacle comes before the target for every eye.
func (s *screen) behindDivide(o *obstacle) bool {
	for i := range s.corners {
		if dot(&o.divide.Normal, &s.corners[i]) >= o.divide.Offset {
			s.casting.leak = leak{normal: s.direction(spotOf(&o.divide.Normal))}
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
		return s.casting.modeller.triangle(o.triangle)
	}
	return s.casting.modeller.model(o, s.mean, s.blur, s.exact)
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
		s.casting.leak = leak{normal: n}
		return false
	default:
		k := 1 / (ax + ay)
		s.sides = append(s.sides, halfPlane{point{n.x * k, n.y * k}, offset * k})
	}
	return true
}

// setUp puts a solid's vertices in the frame and notes which eyes are before each face.
// It returns false for a triangle that an eye sees edge on.
func (s *screen) setUp(o *obstacle, solid *scene.Solid) bool {
	const farOff = 100 // as good as endless
	s.casting.facing, s.casting.inside = s.casting.facing[:0], uint16(1)<<len(s.eyes)-1
	for i := range solid.Faces {
		face, before := &solid.Faces[i].Plane, uint16(0)
		if !o.endless(i, len(solid.Faces)) {
			n, offset := spotOf(&face.Normal), face.Offset
			for k := range s.corners {
				if n.dot(spotOf(&s.corners[k])) > offset {
					before |= 1 << k
				}
			}
		}
		s.casting.facing, s.casting.inside = append(s.casting.facing, before), s.casting.inside&^before
	}
	vertices := slices.Grow(s.casting.vertices[:0], len(solid.Vertices))[:len(solid.Vertices)]
	for i := range vertices {
		v := spotOf(&solid.Vertices[i]).minus(s.origin)
		if lower := 2*i < len(vertices); lower && o.noFloor {
			v.z -= farOff
		} else if !lower && o.noRoof {
			v.z += farOff
		}
		vertices[i] = s.direction(v)
	}
	s.casting.vertices = vertices
	if o.triangle != nil && s.casting.facing[0]&s.casting.facing[1] != 0 {
		s.casting.leak = leak{normal: s.direction(spotOf(&solid.Faces[0].Normal))}
		return false
	}
	return true
}

// addSilhouettes adds the planes from each eye through the edges of the solid's silhouette.
func (s *screen) addSilhouettes(o *obstacle, solid *scene.Solid) bool {
	w, grown, widest := s.window, s.half, 0.0
	middle, reach := spot{(w.min.x + w.max.x) / 2, (w.min.y + w.max.y) / 2, s.depth}, w.size().scaled(0.5)
	var worst leak
	s.casting.nearEdges = 0
	for _, edge := range solid.Edges {
		left := s.casting.facing[edge.Left]
		eyes := left ^ s.casting.facing[edge.Right]
		if eyes == 0 || o.endless(int(edge.Right), len(s.casting.facing)) {
			continue
		}
		a, near := s.casting.vertices[edge.From], 0
		along := s.casting.vertices[edge.To].minus(a)
		for ; eyes != 0; eyes &= eyes - 1 {
			k := bits.TrailingZeros16(eyes)
			n := a.minus(s.eyes[k]).cross(along)
			if left>>k&1 == 0 {
				n = n.scaled(-1)
			}
			ax, ay := math.Abs(n.x), math.Abs(n.y)
			if n.dot(middle.minus(a))+ax*(reach.x+grown)+ay*(reach.y+grown) <= 0 {
				continue
			}
			if near = 1; s.addSide(n, n.dot(a)) {
				continue
			}
			if !s.casting.blaming {
				return false
			}
			if width := n.dot(middle.minus(a)) / (ax + ay); width > widest {
				widest, worst = width, leak{n, [2]spot{a, a.plus(along)}, true}
			}
		}
		s.casting.nearEdges += near
	}
	if widest > 0 {
		s.casting.leak = worst
	}
	return widest == 0
}

// addTurningFaces adds the planes of the faces that some eyes are before and some behind. The shadows
// of the corners answer for their whole hull without these, unless the solid is astride the screen.
func (s *screen) addTurningFaces(solid *scene.Solid) bool {
	for i, before := range s.casting.facing {
		if before != 0 && bits.OnesCount16(before) < len(s.eyes) && s.astride() {
			n := spotOf(&solid.Faces[i].Normal)
			if !s.addSide(s.direction(n), solid.Faces[i].Offset-n.dot(s.origin)) {
				return false
			}
		}
	}
	return true
}

// astride reports whether the solid being cast has vertices on both sides of the screen.
func (s *screen) astride() bool {
	for _, v := range s.casting.vertices[1:] {
		if (v.z > s.depth) != (s.casting.vertices[0].z > s.depth) {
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
	if s.casting.nearEdges < 2 {
		return true // no corner of the shadow is near
	}
	before, beyond := everywhere, everywhere
	for k, eye := range s.eyes {
		near, far, behind := nowhere, nowhere, false
		for _, v := range s.casting.vertices {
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
		if s.casting.inside>>k&1 == 1 {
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
		if a, b := s.casting.vertices[edge.From].minus(eye), s.casting.vertices[edge.To].minus(eye); (a.z > 0) != (b.z > 0) {
			t := a.z / (a.z - b.z)
			box = box.with(point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t}.scaled(distant))
		}
	}
	return box
}
