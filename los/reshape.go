package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// mostCopied is the most solids and triangles that are copied for each trial.
const mostCopied = 500

// excerpt is the layout on a table with only the scenery that can bear on it, and the number that each
// of its pieces had before. It reports false, and leaves the layout as it is, if there is too much.
func (l layout) excerpt() (_ layout, numbers []scene.PieceID, small bool) {
	const reach = 2*TapeError + scene.Contact
	shaft := scene.Shaft{From: l.pair[0].Bounds().Grown(reach), To: l.pair[1].Bounds().Grown(reach)}
	var pieces []scene.Piece
	copied := 0
	copyOf := func(id scene.PieceID) *scene.Piece {
		if !slices.Contains(numbers, id) {
			numbers, pieces = append(numbers, id), append(pieces, scene.Piece{SeeThrough: l.Table.Pieces[id].SeeThrough})
		}
		return &pieces[slices.Index(numbers, id)]
	}
	for solid := range l.Table.SolidsIn(shaft) {
		if copied++; copied > mostCopied {
			return l, nil, false
		}
		piece := copyOf(solid.Piece)
		piece.Solids = append(piece.Solids, *solid.Exact()) // the exact form shares nothing that a new table writes to
	}
	for triangle := range l.Table.TrianglesIn(shaft) {
		if copied++; copied > mostCopied {
			return l, nil, false
		}
		piece := copyOf(triangle.Piece)
		piece.Meshes = append(piece.Meshes, scene.Mesh{Vertices: triangle.Corners[:], Triangles: [][3]int32{{0, 1, 2}}})
	}
	l.Table = scene.NewTable(l.Table.Size, pieces)
	return l, numbers, true
}

// withFaceMoved shifts the corners that a piece of an excerpt has in a plane. Solids that abut there stretch with it,
// so that no seam opens, and a figure that stands there rides along. It reports false if a solid would vanish.
func (l layout) withFaceMoved(piece scene.PieceID, face scene.Plane, shift mgl64.Vec3) (layout, bool) {
	var movers []*scene.Solid
	for _, solid := range l.Table.Solids {
		if solid.Piece == piece && slices.ContainsFunc(solid.Faces, func(f scene.Face) bool { return samePlane(f.Plane, face) }) {
			movers = append(movers, solid)
		}
	}
	abuts := func(box scene.Box, shape convex) bool {
		return slices.ContainsFunc(movers, func(mover *scene.Solid) bool {
			if !mover.Bounds.Overlaps(box.Grown(scene.Contact)) {
				return false
			}
			_, isApart := (&obstacle{solid: mover}).apart(&shape, scene.Contact)
			return !isApart
		})
	}
	pieces := make([]scene.Piece, len(l.Table.Pieces))
	for i := range pieces {
		pieces[i].Meshes, pieces[i].SeeThrough = l.Table.Pieces[i].Meshes, l.Table.Pieces[i].SeeThrough
	}
	for _, solid := range l.Table.Solids {
		parts := []scene.Solid{*solid}
		if slices.ContainsFunc(solid.Vertices, liesIn(face)) && abuts(solid.Bounds, convex{points: solid.Vertices}) {
			if parts = stretched(solid, face, shift); parts == nil {
				return l, false
			}
		}
		pieces[solid.Piece].Solids = append(pieces[solid.Piece].Solids, parts...)
	}
	for _, f := range l.pair {
		if face.Normal == upwards && liesIn(face)(f.At) && abuts(f.Bounds(), convex{cylinders: []cylinder{cylinderOf(f)}}) {
			l = l.withMoved(f.ID, shift)
		}
	}
	l.Table = l.Table.Revised(l.Table.Size, pieces)
	return l, true
}

// liesIn allows for rounding, and for solids that were only nearly butted together.
func liesIn(plane scene.Plane) func(mgl64.Vec3) bool {
	return func(p mgl64.Vec3) bool { return math.Abs(plane.Distance(p)) < scene.Contact/10 }
}

// stretched is a solid with its corners in a plane shifted, or nil if they would pass its other corners.
func stretched(solid *scene.Solid, face scene.Plane, shift mgl64.Vec3) []scene.Solid {
	corners, moves := slices.Clone(solid.Vertices), liesIn(face)
	travel := shift.Dot(face.Normal)
	for i, corner := range corners {
		if moves(corner) {
			corners[i] = corner.Add(shift)
		} else if ahead := face.Distance(corner) / travel; ahead > 0 && ahead <= 1 {
			return nil
		}
	}
	if upright, level := face.Normal.Z() == 0, face.Normal.Vec2() == (mgl64.Vec2{}); solid.IsPrism() && (upright || level) {
		footprint := make([]mgl64.Vec2, len(corners)/2)
		for i := range footprint {
			footprint[i] = corners[i].Vec2()
		}
		parts, _ := scene.Prisms(footprint, corners[0].Z(), corners[len(footprint)].Z())
		return parts
	}
	hull, err := scene.Hull(corners)
	if err != nil {
		return nil
	}
	return []scene.Solid{hull}
}
