package audit

import (
	"context"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

const (
	// deepestTouch lets two buildings stand wall to wall, with their ledges run together.
	deepestTouch = 3.5
	mostOverlaps = 20
	// mostEdgePairs bounds the work on two solids of very many sides, which their faces alone part nearly as well.
	mostEdgePairs = 4096
)

// findOverlaps uses the exact table, since the allowance is finer than a coarsened mesh.
func (a *audit) findOverlaps(ctx context.Context) error {
	found := map[[2]scene.PieceID]bool{}
	try := func(one, other scene.PieceID, meet func() (mgl64.Vec3, bool)) {
		pair := [2]scene.PieceID{min(one, other), max(one, other)}
		if one == other || found[pair] || len(found) == mostOverlaps || ctx.Err() != nil {
			return
		}
		if at, met := meet(); met {
			found[pair] = true
			a.add(Item{Kind: Overlap, Pieces: pair[:], Spots: []mgl64.Vec3{at}, Pitch: scene.Inch}, true)
		}
	}
	for id, built := range a.exact.Pieces {
		if len(found) == mostOverlaps || ctx.Err() != nil {
			break
		}
		for i := range built.Solids {
			solid := &built.Solids[i]
			for other := range a.exact.Near(solid.Bounds) {
				if other.Piece > solid.Piece {
					try(solid.Piece, other.Piece, func() (mgl64.Vec3, bool) {
						return middleOfBoth(solid.Bounds, other.Bounds), convexSolid(solid).runsInto(convexSolid(other), deepestTouch)
					})
				}
			}
		}
		for i := 0; len(built.Meshes) > 0 && i < len(a.pieces); i++ {
			one, other := &a.pieces[id], &a.pieces[i]
			if tried := i < id && len(a.exact.Pieces[i].Solids) == 0 && len(built.Solids) == 0; !tried && one.bounds.Overlaps(other.bounds) {
				try(one.id, other.id, func() (mgl64.Vec3, bool) { return a.entangled(one, other) })
			}
		}
	}
	return ctx.Err()
}

// entangled finds where the meshes of one piece cut another piece, if they still do after every short move.
// Triangles cannot be judged one by one as solids are, since a short move parts any small one.
func (a *audit) entangled(one, other *piece) (at mgl64.Vec3, met bool) {
	// Being a little askew makes the faces of a copy cut its original's, and not slide along them.
	askew := mgl64.Vec3{0.03, 0.02, 0.05}
	moves := []mgl64.Vec3{{}}
	if rise := one.bounds.Min.Z() - other.bounds.Min.Z(); math.Abs(rise) > scene.Contact {
		askew[2] = math.Copysign(askew[2], rise)
		moves = append(moves, mgl64.Vec3{0, 0, math.Copysign(deepestTouch, rise)})
	}
	for eighth := range 8 {
		moves = append(moves, (one.Turn + scene.Degrees(45*eighth)).Vector().Mul(deepestTouch).Vec3(0))
	}
	for i, move := range moves {
		cut, cuts := a.firstCut(one.id, move.Add(askew), other)
		if !cuts {
			return at, false
		}
		if i == 0 {
			at = cut
		}
	}
	return at, true
}

// firstCut finds a triangle of one piece that, once moved, cuts into another piece.
func (a *audit) firstCut(one scene.PieceID, move mgl64.Vec3, other *piece) (mgl64.Vec3, bool) {
	for _, mesh := range a.exact.Pieces[one].Meshes {
		for _, corners := range mesh.Triangles {
			var t scene.Triangle
			for i, corner := range corners {
				t.Corners[i] = mesh.Vertices[corner].Add(move)
			}
			if box := t.Bounds(); box.Overlaps(other.bounds) && t.Normal().Len() > scene.Grain*scene.Grain {
				if struck, cuts := a.cutBy(&t, other.id); cuts {
					return middleOfBoth(box, struck), true
				}
			}
		}
	}
	return mgl64.Vec3{}, false
}

// cutBy gives the bounds of a solid or a triangle of a piece that a triangle cuts into.
func (a *audit) cutBy(t *scene.Triangle, piece scene.PieceID) (scene.Box, bool) {
	const rounding = 1e-6
	box := t.Bounds()
	for solid := range a.exact.Near(box) {
		if solid.Piece == piece && convexTriangle(t).runsInto(convexSolid(solid), rounding) {
			return solid.Bounds, true
		}
	}
	for other := range a.exact.TrianglesIn(scene.Shaft{From: box, To: box}) {
		if other.Piece == piece && other.Bounds().Overlaps(box) && convexTriangle(t).runsInto(convexTriangle(other), rounding) {
			return other.Bounds(), true
		}
	}
	return box, false
}

func middleOfBoth(a, b scene.Box) (middle mgl64.Vec3) {
	for axis := range middle {
		middle[axis] = (max(a.Min[axis], b.Min[axis]) + min(a.Max[axis], b.Max[axis])) / 2
	}
	return middle
}

// convex is a shape, with the directions of its faces and edges.
type convex struct{ corners, normals, edges []mgl64.Vec3 }

func convexSolid(s *scene.Solid) convex {
	c := convex{corners: s.Vertices}
	for _, face := range s.Faces {
		c.normals = append(c.normals, face.Normal)
	}
	for _, edge := range s.Edges {
		c.edges = append(c.edges, s.Vertices[edge.To].Sub(s.Vertices[edge.From]))
	}
	return c
}

func convexTriangle(t *scene.Triangle) convex {
	a, b, c := t.Corners[0], t.Corners[1], t.Corners[2]
	return convex{t.Corners[:], []mgl64.Vec3{t.Normal()}, []mgl64.Vec3{b.Sub(a), c.Sub(b), a.Sub(c)}}
}

// runsInto reports whether no move of a given length parts two shapes, by the separating axis theorem.
func (c convex) runsInto(o convex, move float64) bool {
	parts := func(axis mgl64.Vec3) bool {
		low, high := c.along(axis)
		otherLow, otherHigh := o.along(axis)
		return axis.Len() > scene.Grain*scene.Grain && min(high-otherLow, otherHigh-low) <= move*axis.Len()
	}
	for _, normals := range [][]mgl64.Vec3{c.normals, o.normals} {
		for _, normal := range normals {
			if parts(normal) {
				return false
			}
		}
	}
	if len(c.edges)*len(o.edges) > mostEdgePairs {
		return true
	}
	for _, edge := range c.edges {
		for _, other := range o.edges {
			if parts(edge.Cross(other)) {
				return false
			}
		}
	}
	return true
}

func (c convex) along(axis mgl64.Vec3) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, corner := range c.corners {
		low, high = min(low, corner.Dot(axis)), max(high, corner.Dot(axis))
	}
	return low, high
}
