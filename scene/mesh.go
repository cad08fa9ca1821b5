package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Mesh is scenery given as triangles, which need not enclose a volume.
type Mesh struct {
	Vertices  []mgl64.Vec3
	Triangles [][3]int32
	Finish    Finish
}

// Triangle is one triangle of a mesh on a table. Both of its sides are scenery.
type Triangle struct {
	Corners [3]mgl64.Vec3
	Piece   PieceID
}

// Normal is at right angles to the triangle, and as long as twice its area.
func (t *Triangle) Normal() mgl64.Vec3 {
	return t.Corners[1].Sub(t.Corners[0]).Cross(t.Corners[2].Sub(t.Corners[0]))
}

// Bounds is the box round the triangle.
func (t *Triangle) Bounds() Box { return BoxAround(t.Corners[:]...) }

// appendTriangles leaves out those too small to have a direction.
func (m Mesh) appendTriangles(all []Triangle, piece PieceID) []Triangle {
	all = slices.Grow(all, len(m.Triangles))
	for _, c := range m.Triangles {
		t := Triangle{[3]mgl64.Vec3{m.Vertices[c[0]], m.Vertices[c[1]], m.Vertices[c[2]]}, piece}
		if t.Normal().Len() > Grain*Grain {
			all = append(all, t)
		}
	}
	return all
}
