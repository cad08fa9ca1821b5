package scene

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"
)

// PieceID is a piece's place in its table's list.
type PieceID int

// Mesh is scenery given as triangles, which need not enclose a volume.
type Mesh struct {
	Vertices  []mgl64.Vec3
	Triangles [][3]int32
	Finish    Finish
}

// Piece is one item of scenery, as a player would pick it up.
type Piece struct {
	Name   string
	Solids []Solid
	Meshes []Mesh
}

// Table is scenery on a rectangle that runs from the origin to Size. It never
// changes once made, so any goroutine may read it.
type Table struct {
	Size   mgl64.Vec2
	Pieces []Piece
	// Solids lists the solids of every piece.
	Solids []*Solid
}

// NewTable takes ownership of the pieces and indexes them.
func NewTable(size mgl64.Vec2, pieces []Piece) *Table {
	t := &Table{Size: size, Pieces: pieces}
	for id, piece := range pieces {
		for i := range piece.Solids {
			piece.Solids[i].Piece = PieceID(id)
			t.Solids = append(t.Solids, &piece.Solids[i])
		}
	}
	return t
}

// Near yields the solids whose bounds overlap the box.
func (t *Table) Near(box Box) iter.Seq[*Solid] {
	return func(yield func(*Solid) bool) {
		for _, s := range t.Solids {
			if s.Bounds.Overlaps(box) && !yield(s) {
				return
			}
		}
	}
}
