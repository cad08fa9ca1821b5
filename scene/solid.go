package scene

import (
	"errors"
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Plane is the set of points p with Normal·p = Offset. Normal has unit length.
type Plane struct {
	Normal mgl64.Vec3
	Offset float64
}

// Distance is how far p lies on the side to which the normal points.
func (pl Plane) Distance(p mgl64.Vec3) float64 { return pl.Normal.Dot(p) - pl.Offset }

// Face is one flat, convex side of a solid. Its normal points outwards.
type Face struct {
	Plane
	// Corners index the solid's vertices, anticlockwise seen from outside.
	Corners []int
}

// Material tells the renderer how to texture a surface. It has no effect on the rules.
type Material uint8

// The materials of the scenery kit.
const (
	Plain Material = iota
	Plaster
	Concrete
	Corrugated
	Planks
	Tiles
)

// Finish is how a solid looks. The zero value leaves the choice to the renderer.
type Finish struct {
	Colour   color.RGBA
	Material Material
}

// Solid is a convex polyhedron. The same solids are drawn, block sight and block movement.
type Solid struct {
	Vertices []mgl64.Vec3
	Faces    []Face
	Bounds   Box
	Finish   Finish
	// Piece is set when the solid joins a table.
	Piece PieceID
}

// Prisms extrudes a footprint, wound either way, from bottom to top.
func Prisms(footprint []mgl64.Vec2, bottom, top float64) ([]Solid, error) {
	if len(footprint) < 3 {
		return nil, errors.New("a footprint needs at least 3 corners")
	}
	if top-bottom < Grain {
		return nil, errors.New("the top must be above the bottom")
	}
	if signedArea(footprint) < 0 {
		footprint = slices.Clone(footprint)
		slices.Reverse(footprint)
	}
	return []Solid{convexPrism(footprint, bottom, top)}, nil
}

func signedArea(ring []mgl64.Vec2) (area float64) {
	for i, a := range ring {
		b := ring[(i+1)%len(ring)]
		area += a.X()*b.Y() - a.Y()*b.X()
	}
	return area / 2
}

func convexPrism(ring []mgl64.Vec2, bottom, top float64) Solid {
	n := len(ring)
	s := Solid{Vertices: make([]mgl64.Vec3, 2*n)}
	floor := Face{Plane{mgl64.Vec3{0, 0, -1}, -bottom}, make([]int, n)}
	roof := Face{Plane{mgl64.Vec3{0, 0, 1}, top}, make([]int, n)}
	for i, p := range ring {
		s.Vertices[i], s.Vertices[n+i] = p.Vec3(bottom), p.Vec3(top)
		floor.Corners[i], roof.Corners[i] = n-1-i, n+i
		next := (i + 1) % n
		along := ring[next].Sub(p)
		normal := mgl64.Vec3{along.Y(), -along.X(), 0}.Normalize()
		s.Faces = append(s.Faces, Face{Plane{normal, normal.Dot(s.Vertices[i])}, []int{i, next, n + next, n + i}})
	}
	s.Faces = append(s.Faces, floor, roof)
	s.Bounds = BoxAround(s.Vertices...)
	return s
}
