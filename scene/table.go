package scene

import (
	"image"
	"iter"

	"github.com/go-gl/mathgl/mgl64"
)

// PieceID is a piece's place in its table's list.
type PieceID int

// Piece is one item of scenery, as a player would pick it up.
type Piece struct {
	Name   string
	Solids []Solid
	Meshes []Mesh
	// SeeThrough is set if the players agree that it blocks no sight.
	SeeThrough bool
	// NoEntry is set if no figure may stand in it or on it, or move through it.
	NoEntry bool
}

// Bounds is the box round the piece.
func (p Piece) Bounds() Box {
	var corners []mgl64.Vec3
	for _, solid := range p.Solids {
		corners = append(corners, solid.Bounds.Min, solid.Bounds.Max)
	}
	for _, mesh := range p.Meshes {
		bounds := BoxAround(mesh.Vertices...)
		corners = append(corners, bounds.Min, bounds.Max)
	}
	return BoxAround(corners...)
}

// Table is scenery on a rectangle that runs from the origin to Size. It never
// changes once made, so any goroutine may read it.
type Table struct {
	Size   mgl64.Vec2
	Pieces []Piece
	// Solids lists the solids of every piece.
	Solids []*Solid
	// Zones is the special terrain, which whoever makes the table sets before sharing it.
	Zones []*Zone
	// Mat and Photo are for looks only, and are set likewise. A photo covers the mat, with its top edge at the greatest y.
	Mat   Mat
	Photo *image.RGBA

	triangles                 []Triangle
	solidIndex, triangleIndex index
}

// NewTable takes ownership of the pieces and indexes them. A piece may be shared with a table in which it has the same number.
func NewTable(size mgl64.Vec2, pieces []Piece) *Table {
	const trianglesPerLeaf = 4
	t := &Table{Size: size, Pieces: pieces, Solids: make([]*Solid, 0, len(pieces))}
	for id, piece := range pieces {
		for i := range piece.Solids {
			solid := &piece.Solids[i]
			if solid.Piece != PieceID(id) {
				solid.Piece, solid.Exact().Piece = PieceID(id), PieceID(id)
			}
			t.Solids = append(t.Solids, solid)
		}
		for _, mesh := range piece.Meshes {
			t.triangles = mesh.appendTriangles(t.triangles, PieceID(id))
		}
	}
	boxes := make([]Box, 0, max(len(t.Solids), len(t.triangles)))
	for _, s := range t.Solids {
		boxes = append(boxes, s.Bounds)
	}
	t.solidIndex, boxes = newIndex(boxes, 1), boxes[:0]
	for i := range t.triangles {
		boxes = append(boxes, t.triangles[i].Bounds())
	}
	t.triangleIndex = newIndex(boxes, trianglesPerLeaf)
	return t
}

// Near yields the solids whose bounds overlap the box.
func (t *Table) Near(box Box) iter.Seq[*Solid] { return t.SolidsIn(Shaft{box, box}) }

// SolidsIn yields the solids whose bounds overlap the shaft.
func (t *Table) SolidsIn(shaft Shaft) iter.Seq[*Solid] {
	return func(yield func(*Solid) bool) {
		t.solidIndex.search(shaft, func(i int32) bool { return yield(t.Solids[i]) })
	}
}

// TrianglesIn yields the mesh triangles whose bounds overlap the shaft, and a few of their neighbours.
func (t *Table) TrianglesIn(shaft Shaft) iter.Seq[*Triangle] {
	return func(yield func(*Triangle) bool) {
		t.triangleIndex.search(shaft, func(i int32) bool { return yield(&t.triangles[i]) })
	}
}
