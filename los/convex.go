package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// convex is the convex hull of some points and cylinders.
type convex struct {
	points    []mgl64.Vec3
	cylinders []cylinder
}

func (c *convex) farthest(n spot) (farthest spot) {
	most := math.Inf(-1)
	for i := range c.points {
		if p := spotOf(&c.points[i]); n.dot(p) > most {
			most, farthest = n.dot(p), p
		}
	}
	for i := range c.cylinders {
		if p := c.cylinders[i].farthest(n); n.dot(p) > most {
			most, farthest = n.dot(p), p
		}
	}
	return farthest
}

// apart reports whether two shapes are more than a margin apart and, if so, gives a direction
// from c to o in which they are. It is the distance algorithm of Gilbert, Johnson and Keerthi.
func (c *convex) apart(o *convex, margin float64) (direction mgl64.Vec3, isApart bool) {
	const steps, touching = 48, 1e-7
	var s simplex
	nearest := o.farthest(spot{z: 1}).minus(c.farthest(spot{z: 1}))
	for range steps {
		distance := math.Sqrt(nearest.dot(nearest))
		if distance <= margin+touching {
			break
		}
		n := nearest.scaled(1 / distance)
		corner := o.farthest(n.scaled(-1)).minus(c.farthest(n))
		if corner.dot(n) > margin {
			return n.vector(), true
		}
		nearest = s.add(corner)
	}
	return direction, false
}

// simplex holds up to three differences between the points of two shapes.
type simplex struct {
	corners [3]spot
	size    int
}

// add returns the point nearest to the origin in the hull of the simplex and a
// new corner, and keeps only the corners that this point needs.
func (s *simplex) add(w spot) spot {
	old := s.corners[:s.size]
	if len(old) == 3 && surrounds(w, old[0], old[1], old[2]) {
		return spot{}
	}
	nearest, second, third, size := w, w, w, 1
	for i, a := range old {
		along := a.minus(w)
		if t := -w.dot(along) / along.dot(along); t > 0 {
			if p := w.plus(along.scaled(min(t, 1))); p.dot(p) < nearest.dot(nearest) {
				nearest, second, size = p, a, 2
			}
		}
		for _, b := range old[:i] {
			if p, inside := footInTriangle(w, a, b); inside && p.dot(p) < nearest.dot(nearest) {
				nearest, second, third, size = p, a, b, 3
			}
		}
	}
	*s = simplex{[3]spot{w, second, third}, size}
	return nearest
}

// footInTriangle drops the origin on the plane of a triangle.
func footInTriangle(a, b, c spot) (foot spot, inside bool) {
	n := b.minus(a).cross(c.minus(a))
	if n.dot(a.cross(b)) <= 0 || n.dot(b.cross(c)) <= 0 || n.dot(c.cross(a)) <= 0 {
		return foot, false
	}
	return n.scaled(n.dot(a) / n.dot(n)), true
}

// surrounds reports whether the origin is inside a tetrahedron.
func surrounds(a, b, c, d spot) bool {
	first := a.dot(b.cross(c))
	return first*a.dot(c.cross(d)) > 0 && first*a.dot(d.cross(b)) > 0 && first*b.dot(d.cross(c)) > 0
}
