package scene

import (
	"image"
	"iter"
	"slices"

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
	Access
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

	meshes                []meshIndex
	solidIndex, meshIndex index
	// opaque is nil if no piece is see-through.
	opaque *Table
}

// NewTable takes ownership of the pieces and indexes them. A piece may be shared with a table in which it has the same number.
func NewTable(size mgl64.Vec2, pieces []Piece) *Table { return new(Table).Revised(size, pieces) }

// Revised is NewTable, but does not index again the meshes that a piece shares with one of this table's.
func (t *Table) Revised(size mgl64.Vec2, pieces []Piece) *Table {
	next := t.indexed(size, pieces)
	if slices.ContainsFunc(pieces, func(p Piece) bool { return p.SeeThrough }) {
		opaque := slices.Clone(pieces)
		for i := range opaque {
			if opaque[i].SeeThrough {
				opaque[i].Solids, opaque[i].Meshes = nil, nil
			}
		}
		next.opaque = next.indexed(size, opaque)
	}
	return next
}

func (t *Table) indexed(size mgl64.Vec2, pieces []Piece) *Table {
	next := &Table{Size: size, Pieces: pieces, Solids: make([]*Solid, 0, len(pieces)), meshes: t.indexMeshes(pieces)}
	for id, piece := range pieces {
		for i := range piece.Solids {
			solid := &piece.Solids[i]
			if solid.Piece != PieceID(id) {
				solid.Piece, solid.Exact().Piece = PieceID(id), PieceID(id)
			}
			next.Solids = append(next.Solids, solid)
		}
	}
	boxes := make([]Box, 0, max(len(next.Solids), len(next.meshes)))
	for _, s := range next.Solids {
		boxes = append(boxes, s.Bounds)
	}
	next.solidIndex, boxes = newIndex(boxes, 1), boxes[:0]
	for _, m := range next.meshes {
		boxes = append(boxes, m.nodes[0].bounds)
	}
	next.meshIndex = newIndex(boxes, 1)
	return next
}

// Opaque is the scenery that stops sight, blasts and smoke: a see-through piece keeps its number there, but has no parts.
// It is only for finding scenery, and need not have the table's zones.
func (t *Table) Opaque() *Table {
	if t.opaque == nil {
		return t
	}
	return t.opaque
}

// Near yields the solids whose bounds overlap the box.
func (t *Table) Near(box Box) iter.Seq[*Solid] { return t.SolidsIn(Shaft{box, box}) }

// SolidsIn yields the solids whose bounds overlap the shaft.
func (t *Table) SolidsIn(shaft Shaft) iter.Seq[*Solid] {
	return func(yield func(*Solid) bool) {
		p := newProbe(shaft)
		t.solidIndex.search(&p, func(i int32) bool { return yield(t.Solids[i]) })
	}
}

// TrianglesIn yields the mesh triangles whose bounds overlap the shaft, and a few of their neighbours.
func (t *Table) TrianglesIn(shaft Shaft) iter.Seq[*Triangle] {
	return func(yield func(*Triangle) bool) {
		if len(t.meshes) == 0 {
			return
		}
		p := newProbe(shaft)
		t.meshIndex.search(&p, func(m int32) bool {
			triangles := t.meshes[m].triangles()
			return t.meshes[m].search(&p, func(i int32) bool { return yield(&triangles[i]) })
		})
	}
}
