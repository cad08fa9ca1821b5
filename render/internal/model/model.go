// Package model turns a table into the flat list of faces that is drawn:
// its scenery, cut off at a ceiling, and the board on which that stands.
package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Face is a flat convex polygon.
type Face struct {
	scene.Plane
	Surface Surface
	// TwoSided faces are also seen from behind.
	TwoSided   bool
	start, end int32
}

// Model is a table ready to be drawn. Where faces share a plane, the later one shows.
type Model struct {
	Faces []Face
	// Glass is the faces of see-through pieces, which hide nothing and cast no shadow.
	Glass []Face
	// Prints lie on the mat and add no depth.
	Prints []Face
	// Palette lists the finishes to which surfaces refer.
	Palette []scene.Finish

	corners []mgl64.Vec3
	pieces  []pieceFaces
}

// pieceFaces is where a piece is among the faces, or among the glass.
type pieceFaces struct {
	start, end int
	glass      bool
}

// New builds the model of a table without what lies above the ceiling. A ceiling of zero cuts nothing.
func New(table *scene.Table, ceiling float64) *Model {
	if ceiling <= 0 {
		ceiling = math.Inf(1)
	}
	b := builder{Model: &Model{}, ceiling: ceiling, finishes: map[scene.Finish]uint16{}}
	b.addBoard(table)
	finishes := chooseFinishes(table)
	for _, piece := range table.Pieces {
		start := len(b.Faces)
		for i := range piece.Solids {
			b.addSolid(&piece.Solids[i], finishes[i])
		}
		finishes = finishes[len(piece.Solids):]
		for _, mesh := range piece.Meshes {
			b.addMesh(mesh)
		}
		b.endPiece(start, piece.SeeThrough)
	}
	return b.Model
}

// endPiece makes a piece of the faces from start onwards.
func (b *builder) endPiece(start int, glass bool) {
	piece := pieceFaces{start, len(b.Faces), false}
	if glass {
		piece = pieceFaces{len(b.Glass), len(b.Glass) + len(b.Faces) - start, true}
		b.Faces, b.Glass = b.Faces[:start], append(b.Glass, b.Faces[start:]...)
	}
	b.pieces = append(b.pieces, piece)
}

// Corners go round a face of the model.
func (m *Model) Corners(f *Face) []mgl64.Vec3 { return m.corners[f.start:f.end] }

// Piece lists the faces of a piece: none, if the table has no such piece.
func (m *Model) Piece(id scene.PieceID) []Face {
	if id < 0 || int(id) >= len(m.pieces) {
		return nil
	}
	piece := m.pieces[id]
	if piece.glass {
		return m.Glass[piece.start:piece.end]
	}
	return m.Faces[piece.start:piece.end]
}

type builder struct {
	*Model
	ceiling  float64
	finishes map[scene.Finish]uint16
	polygon  []mgl64.Vec3
}

var up = mgl64.Vec3{0, 0, 1}

func (b *builder) addSolid(s *scene.Solid, finish scene.Finish) {
	if s.Bounds.Min.Z() > b.ceiling-scene.Grain {
		return
	}
	first, index := len(b.corners), b.paletteIndex(finish)
	for _, f := range s.Faces {
		b.polygon = appendCorners(b.polygon[:0], s, f)
		b.addFace(b.polygon, f.Normal, index, false)
	}
	if s.Bounds.Max.Z() > b.ceiling {
		b.addFace(b.section(b.corners[first:]), up, b.paletteIndex(sectionFinish(finish)), false)
	}
}

func appendCorners(polygon []mgl64.Vec3, s *scene.Solid, f scene.Face) []mgl64.Vec3 {
	for _, corner := range f.Corners {
		polygon = append(polygon, s.Vertices[corner])
	}
	return polygon
}

// section is the polygon that caps a cut solid, given the corners of what is left of it.
func (b *builder) section(corners []mgl64.Vec3) []mgl64.Vec3 {
	var rim []mgl64.Vec3
	var sum mgl64.Vec3
	for _, p := range corners {
		if p.Z() > b.ceiling-scene.Grain/2 {
			rim, sum = append(rim, p), sum.Add(p)
		}
	}
	middle := sum.Mul(1 / float64(len(rim)))
	bearing := func(p mgl64.Vec3) float64 { return math.Atan2(p.Y()-middle.Y(), p.X()-middle.X()) }
	slices.SortFunc(rim, func(p, q mgl64.Vec3) int { return cmp.Compare(bearing(p), bearing(q)) })
	return slices.CompactFunc(rim, func(p, q mgl64.Vec3) bool { return p.Sub(q).Len() < scene.Grain })
}

func (b *builder) addMesh(mesh scene.Mesh) {
	index := b.paletteIndex(completed(mesh.Finish, resin))
	b.Faces = slices.Grow(b.Faces, len(mesh.Triangles))
	b.corners = slices.Grow(b.corners, 3*len(mesh.Triangles))
	for _, c := range mesh.Triangles {
		t := scene.Triangle{Corners: [3]mgl64.Vec3{mesh.Vertices[c[0]], mesh.Vertices[c[1]], mesh.Vertices[c[2]]}}
		if normal := t.Normal(); normal.Len() > 0 {
			b.addFace(t.Corners[:], normal.Normalize(), index, true)
		}
	}
}

// addFace adds the part of a polygon that lies under the ceiling.
func (b *builder) addFace(polygon []mgl64.Vec3, normal mgl64.Vec3, finish uint16, twoSided bool) {
	start := len(b.corners)
	b.corners = Clip(b.corners, polygon, scene.Plane{Normal: up, Offset: b.ceiling})
	if len(b.corners)-start < 3 {
		b.corners = b.corners[:start]
		return
	}
	b.Faces = append(b.Faces, Face{
		Plane:    scene.Plane{Normal: normal, Offset: normal.Dot(polygon[0])},
		Surface:  newSurface(normal, polygon, finish),
		TwoSided: twoSided,
		start:    int32(start), end: int32(len(b.corners)),
	})
}

// paletteIndex finds or adds a finish. Once the palette is full, new finishes share its last entry.
func (b *builder) paletteIndex(finish scene.Finish) uint16 {
	index, known := b.finishes[finish]
	if !known {
		if len(b.Palette) <= math.MaxUint16 {
			b.Palette = append(b.Palette, finish)
		}
		index = uint16(len(b.Palette) - 1)
		b.finishes[finish] = index
	}
	return index
}

// Clip appends to dst the part of a convex polygon that lies behind a plane or on it.
func Clip(dst, polygon []mgl64.Vec3, plane scene.Plane) []mgl64.Vec3 {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		da, db := plane.Distance(a), plane.Distance(b)
		if da <= 0 {
			dst = append(dst, a)
		}
		if da*db < 0 {
			dst = append(dst, a.Add(b.Sub(a).Mul(da/(da-db))))
		}
	}
	return dst
}
