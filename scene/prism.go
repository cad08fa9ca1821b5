package scene

import (
	"errors"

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
		solids[i] = convexPrism(part, bottom, top)
	}
	return solids, nil
}

// convexPrism numbers the lower vertices first, and the floor and roof after the walls.
func convexPrism(footprint ring, bottom, top float64) Solid {
	n := len(footprint)
	s := Solid{Vertices: make([]mgl64.Vec3, 2*n), Faces: make([]Face, n+2), Edges: make([]Edge, 3*n)}
	corners := make([]int, 6*n)
	floor, roof, walls := corners[:n:n], corners[n:2*n:2*n], corners[2*n:]
	for i, p := range footprint {
		next := (i + 1) % n
		s.Vertices[i], s.Vertices[n+i] = p.Vec3(bottom), p.Vec3(top)
		floor[i], roof[i] = n-1-i, n+i

		along := footprint[next].Sub(p)
		normal := mgl64.Vec3{along.Y(), -along.X(), 0}.Normalize()
		wall := append(walls[4*i:4*i:4*i+4], i, next, n+next, n+i)
		s.Faces[i] = Face{Plane{normal, normal.Dot(s.Vertices[i])}, wall}

		a, b, up := int32(i), int32(next), int32(n)
		s.Edges[3*i] = Edge{From: a, To: b, Left: a, Right: up}
		s.Edges[3*i+1] = Edge{From: b, To: up + b, Left: a, Right: b}
		s.Edges[3*i+2] = Edge{From: up + b, To: up + a, Left: a, Right: up + 1}
	}
	s.Faces[n] = Face{Plane{mgl64.Vec3{0, 0, -1}, -bottom}, floor}
	s.Faces[n+1] = Face{Plane{mgl64.Vec3{0, 0, 1}, top}, roof}
	s.Bounds = BoxAround(s.Vertices...)
	return s
}
