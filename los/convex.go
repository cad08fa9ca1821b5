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

func (c *convex) farthest(n mgl64.Vec3) (farthest mgl64.Vec3) {
	most := math.Inf(-1)
	for i := range c.points {
		if d := dot(&n, &c.points[i]); d > most {
			most, farthest = d, c.points[i]
		}
	}
	for i := range c.cylinders {
		if p := c.cylinders[i].farthest(&n); dot(&n, &p) > most {
			most, farthest = dot(&n, &p), p
		}
	}
	return farthest
}

// apart reports whether two shapes are more than a margin apart and, if so, gives a direction
// from c to o in which they are. It is the distance algorithm of Gilbert, Johnson and Keerthi.
func (c *convex) apart(o *convex, margin float64) (direction mgl64.Vec3, isApart bool) {
	const steps, touching = 48, 1e-7
	var s simplex
	nearest := o.farthest(upwards).Sub(c.farthest(upwards))
	for range steps {
		distance := nearest.Len()
		if distance <= margin+touching {
			break
		}
		direction = nearest.Mul(1 / distance)
		corner := o.farthest(direction.Mul(-1)).Sub(c.farthest(direction))
		if dot(&corner, &direction) > margin {
			return direction, true
		}
		nearest = s.add(corner)
	}
	return direction, false
}

// simplex holds up to three differences between the points of two shapes.
type simplex struct {
	corners [3]mgl64.Vec3
	size    int
}

// add returns the point nearest to the origin in the hull of the simplex and a
// new corner, and keeps only the corners that this point needs.
func (s *simplex) add(w mgl64.Vec3) mgl64.Vec3 {
	old := s.corners[:s.size]
	if len(old) == 3 && surrounds(w, old[0], old[1], old[2]) {
		return mgl64.Vec3{}
	}
	nearest, kept := w, simplex{[3]mgl64.Vec3{w}, 1}
	for i, a := range old {
		along := a.Sub(w)
		if t := -dot(&w, &along) / dot(&along, &along); t > 0 {
			if p := w.Add(along.Mul(min(t, 1))); dot(&p, &p) < dot(&nearest, &nearest) {
				nearest, kept = p, simplex{[3]mgl64.Vec3{w, a}, 2}
			}
		}
		for _, b := range old[:i] {
			if p, inside := footInTriangle(w, a, b); inside && dot(&p, &p) < dot(&nearest, &nearest) {
				nearest, kept = p, simplex{[3]mgl64.Vec3{w, a, b}, 3}
			}
		}
	}
	*s = kept
	return nearest
}

// footInTriangle drops the origin on the plane of a triangle.
func footInTriangle(a, b, c mgl64.Vec3) (foot mgl64.Vec3, inside bool) {
	n := b.Sub(a).Cross(c.Sub(a))
	if volume(&n, &a, &b) <= 0 || volume(&n, &b, &c) <= 0 || volume(&n, &c, &a) <= 0 {
		return foot, false
	}
	return n.Mul(dot(&n, &a) / dot(&n, &n)), true
}

// surrounds reports whether the origin is inside a tetrahedron.
func surrounds(a, b, c, d mgl64.Vec3) bool {
	first := volume(&a, &b, &c)
	return first*volume(&a, &c, &d) > 0 && first*volume(&a, &d, &b) > 0 && first*volume(&b, &d, &c) > 0
}

// volume is the triple product.
func volume(a, b, c *mgl64.Vec3) float64 {
	return a[0]*(b[1]*c[2]-b[2]*c[1]) + a[1]*(b[2]*c[0]-b[0]*c[2]) + a[2]*(b[0]*c[1]-b[1]*c[0])
}
