package scene

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Prisms extrudes a footprint, wound either way, from bottom to top. A convex
// footprint gives one solid and any other gives several that abut. Repeated and
// collinear corners are ignored; a footprint that crosses itself is an error.
func Prisms(footprint []mgl64.Vec2, bottom, top float64) ([]Solid, error) {
	if top-bottom < Grain {
		return nil, errors.New("the top must be above the bottom")
	}
	parts, err := convexParts(footprint)
	if err != nil {
		return nil, err
	}
	solids := make([]Solid, len(parts))
	for i, part := range parts {
		solids[i].Extrude(part, bottom, top)
	}
	return solids, nil
}

// Drum is a prism that holds an upright cylinder closely.
func Drum(centre mgl64.Vec2, radius, bottom, top float64) (s Solid) {
	s.Extrude(discRound(centre, radius), bottom, top)
	return s
}

// Extrude makes the solid a prism, in the memory that it already has. The footprint must be
// convex and anticlockwise. The lower vertices come first, and the floor and roof after the walls.
func (s *Solid) Extrude(footprint []mgl64.Vec2, bottom, top float64) {
	n := len(footprint)
	s.Vertices, s.Faces = resized(s.Vertices, 2*n), resized(s.Faces, n+2)
	s.Edges, s.corners = resized(s.Edges, 3*n), resized(s.corners, 6*n)
	floor, roof, walls := s.corners[:n:n], s.corners[n:2*n:2*n], s.corners[2*n:]
	for i, p := range footprint {
		next := (i + 1) % n
		s.Vertices[i], s.Vertices[n+i] = mgl64.Vec3{p[0], p[1], bottom}, mgl64.Vec3{p[0], p[1], top}
		floor[i], roof[i] = n-1-i, n+i

		x, y := footprint[next][1]-p[1], p[0]-footprint[next][0]
		length := math.Sqrt(x*x + y*y)
		x, y = x/length, y/length
		wall := walls[4*i : 4*i+4 : 4*i+4]
		wall[0], wall[1], wall[2], wall[3] = i, next, n+next, n+i
		s.Faces[i] = Face{Plane{mgl64.Vec3{x, y, 0}, x*p[0] + y*p[1]}, wall}

		a, b, up := int32(i), int32(next), int32(n)
		s.Edges[3*i] = Edge{From: a, To: b, Left: a, Right: up}
		s.Edges[3*i+1] = Edge{From: b, To: up + b, Left: a, Right: b}
		s.Edges[3*i+2] = Edge{From: up + b, To: up + a, Left: a, Right: up + 1}
	}
	s.Faces[n] = Face{Plane{mgl64.Vec3{0, 0, -1}, -bottom}, floor}
	s.Faces[n+1] = Face{Plane{mgl64.Vec3{0, 0, 1}, top}, roof}
	s.Bounds = BoxAround(s.Vertices[:n]...)
	s.Bounds.Max[2] = top
}

// IsPrism reports whether the solid was made by Extrude.
func (s *Solid) IsPrism() bool { return s.corners != nil }

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }
