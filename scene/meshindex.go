package scene

import (
	"slices"
	"sync"
)

// meshIndex finds the triangles of one piece. Tables that have the same meshes share it.
type meshIndex struct {
	index
	piece PieceID
	// triangles are those that were indexed, but with the piece's present number.
	triangles func() []Triangle
	indexed   []Triangle
}

func newMeshIndex(meshes []Mesh, piece PieceID) meshIndex {
	const trianglesPerLeaf = 4
	var triangles []Triangle
	for _, mesh := range meshes {
		triangles = mesh.appendTriangles(triangles, piece)
	}
	boxes := make([]Box, len(triangles))
	for i := range triangles {
		boxes[i] = triangles[i].Bounds()
	}
	return meshIndex{newIndex(boxes, trianglesPerLeaf), piece, func() []Triangle { return triangles }, triangles}
}

// numbered is the index for a piece that may have changed its number. Taking one piece
// away renumbers all that follow, so their triangles are copied only once they are wanted.
func (m meshIndex) numbered(piece PieceID) meshIndex {
	if piece == m.piece {
		return m
	}
	m.piece, m.triangles = piece, sync.OnceValue(func() []Triangle {
		triangles := slices.Clone(m.indexed)
		for i := range triangles {
			triangles[i].Piece = piece
		}
		return triangles
	})
	return m
}

// meshList identifies a piece's meshes by where they are kept.
type meshList struct {
	first *Mesh
	count int
}

func (p *Piece) meshList() meshList { return meshList{&p.Meshes[0], len(p.Meshes)} }

// indexMeshes indexes each piece that has triangles, unless this table has done so already.
func (t *Table) indexMeshes(pieces []Piece) (indexes []meshIndex) {
	known := make(map[meshList]meshIndex, len(t.meshes))
	for _, m := range t.meshes {
		known[t.Pieces[m.piece].meshList()] = m
	}
	for i := range pieces {
		if len(pieces[i].Meshes) == 0 {
			continue
		}
		m, found := known[pieces[i].meshList()]
		if !found {
			m = newMeshIndex(pieces[i].Meshes, PieceID(i))
		}
		if len(m.nodes) > 0 {
			indexes = append(indexes, m.numbered(PieceID(i)))
		}
	}
	return indexes
}
