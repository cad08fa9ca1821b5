package scene

import (
	"cmp"
	"image/color"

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

// Edge is where two faces of a solid meet. Seen from outside and going from
// one vertex to the other, the Left face is on the left.
type Edge struct{ From, To, Left, Right int32 }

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
	Edges    []Edge
	Bounds   Box
	Finish   Finish
	// Piece is set when the solid joins a table.
	Piece PieceID

	corners []int // the memory behind a prism's faces
	exact   *Solid
}

// Exact is the solid with any faces that rounding has bent cut into flat parts.
// The difference is under two grains, but an eye that looks along such a face magnifies it.
func (s *Solid) Exact() *Solid { return cmp.Or(s.exact, s) }
