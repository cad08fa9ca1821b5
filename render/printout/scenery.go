package printout

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/render/theme"
	"firelane/scene"
)

// drawScenery works from the ground up, so that what is higher hides what is under it. Meshes hide nothing.
func (d drawing) drawScenery(pieces []scene.PieceID) {
	var solids []scene.Solid
	for _, id := range pieces {
		solids = append(solids, d.Table.Pieces[id].Solids...)
	}
	slices.SortStableFunc(solids, func(a, b scene.Solid) int { return cmp.Compare(a.Bounds.Max.Z(), b.Bounds.Max.Z()) })
	d.pen(ink, 0.13)
	for _, solid := range solids {
		d.drawSolid(solid)
	}
	for _, id := range pieces {
		for _, mesh := range d.Table.Pieces[id].Meshes {
			for _, e := range contours(mesh) {
				d.line(d.at(e.from.Vec2()), d.at(e.to.Vec2()))
			}
		}
	}
	for _, id := range pieces {
		d.drawFrame(d.Table.Pieces[id], d.Marks[id])
	}
}

// drawFrame shows that a piece is covered, and what the players have agreed about it.
func (d drawing) drawFrame(piece scene.Piece, mark Mark) {
	if mark.Covered {
		d.pen(ink, 0.18, 0.7, 0.5)
		d.polygon("D", mark.Frame[:]...)
	}
	if piece.SeeThrough {
		d.pen(agreedColour, 0.6)
		d.polygon("D", mark.Frame[:]...)
	}
	if piece.NoEntry {
		d.pen(agreedColour, 0.35)
		d.line(d.at(mark.Frame[0]), d.at(mark.Frame[2]))
		d.line(d.at(mark.Frame[1]), d.at(mark.Frame[3]))
	}
}

// drawSolid gives the faces that show from above a trace of their colour, which costs little ink.
func (d drawing) drawSolid(solid scene.Solid) {
	d.SetFillColor(channels(theme.Mix(white, cmp.Or(solid.Finish.Colour, rule), 0.18)))
	for _, face := range solid.Faces {
		if face.Normal.Z() > 1e-6 {
			corners := make([]mgl64.Vec2, len(face.Corners))
			for i, corner := range face.Corners {
				corners[i] = solid.Vertices[corner].Vec2()
			}
			d.polygon("FD", corners...)
		}
	}
}

type edge struct{ from, to mgl64.Vec3 }

func compareEdges(a, b edge) int {
	return cmp.Or(slices.Compare(a.from[:], b.from[:]), slices.Compare(a.to[:], b.to[:]))
}

// contours are the lines at which a mesh, seen from above, ends, folds under or drops sheer.
// With every triangle wound the same way, an edge that a surface runs on across is walked once in each direction.
func contours(mesh scene.Mesh) []edge {
	open, lines := map[edge]bool{}, map[edge]bool{}
	for _, triangle := range mesh.Triangles {
		a, b, c := mesh.Vertices[triangle[0]], mesh.Vertices[triangle[1]], mesh.Vertices[triangle[2]]
		normal := b.Sub(a).Cross(c.Sub(a))
		if normal.Z() < 0 {
			b, c = c, b
		}
		for _, e := range [...]edge{{a, b}, {b, c}, {c, a}} {
			switch twin := (edge{e.to, e.from}); {
			case math.Abs(normal.Z()) < 1e-3*normal.Len():
				lines[e.flat()] = true
			case open[twin]:
				delete(open, twin)
			default:
				open[e] = true
			}
		}
	}
	for e := range open {
		lines[e.flat()] = true
	}
	maps.DeleteFunc(lines, func(e edge, _ bool) bool { return e.from == e.to })
	return slices.SortedFunc(maps.Keys(lines), compareEdges)
}

// flat lays an edge on the table, to the nearest millimetre and in a set direction, so that those which would print alike are equal.
func (e edge) flat() edge {
	round := func(p mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{math.Round(p.X()), math.Round(p.Y()), 0} }
	return slices.MinFunc([]edge{{round(e.from), round(e.to)}, {round(e.to), round(e.from)}}, compareEdges)
}
