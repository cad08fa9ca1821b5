package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// excerpt is the scenery that can bear on two figures, from which small tables are made with a face moved.
type excerpt struct {
	solids    []*scene.Solid
	triangles []*scene.Triangle
}

// nearbyScenery reports false if there is too much to copy for each trial.
func (l layout) nearbyScenery() (near excerpt, small bool) {
	const reach = 2*TapeError + scene.Contact
	shaft := scene.Shaft{From: l.pair[0].Bounds().Grown(reach), To: l.pair[1].Bounds().Grown(reach)}
	for solid := range l.Table.SolidsIn(shaft) {
		if near.solids = append(near.solids, solid); len(near.solids) > mostCopied {
			return near, false
		}
	}
	for triangle := range l.Table.TrianglesIn(shaft) {
		if near.triangles = append(near.triangles, triangle); len(near.solids)+len(near.triangles) > mostCopied {
			return near, false
		}
	}
	return near, true
}

// withFaceMoved shifts the corners that a piece has in a plane. Solids that abut there stretch with it, so that no seam
// opens, and a figure that stands there rides along. Pieces keep their numbers. It reports false if a solid would vanish.
func (e excerpt) withFaceMoved(l layout, piece scene.PieceID, face scene.Plane, shift mgl64.Vec3) (layout, bool) {
	var movers []*scene.Solid
	for _, solid := range e.solids {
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
	for _, solid := range e.solids {
		parts := []scene.Solid{*solid.Exact()} // a copy, since a new table writes to its solids
		if slices.ContainsFunc(solid.Vertices, liesIn(face)) && abuts(solid.Bounds, convex{points: solid.Vertices}) {
			if parts = stretched(solid, face, shift); parts == nil {
				return l, false
			}
		}
		pieces[solid.Piece].Solids = append(pieces[solid.Piece].Solids, parts...)
	}
	for _, t := range e.triangles {
		pieces[t.Piece].Meshes = append(pieces[t.Piece].Meshes, scene.Mesh{Vertices: t.Corners[:], Triangles: [][3]int32{{0, 1, 2}}})
	}
	for _, f := range l.pair {
		if face.Normal == upwards && liesIn(face)(f.At) && abuts(f.Bounds(), convex{cylinders: []cylinder{cylinderOf(f)}}) {
			l = l.withMoved(f.ID, shift)
		}
	}
	l.Table = scene.NewTable(l.Table.Size, pieces)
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
