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

// findOverlaps tries each solid against the solids and the mesh triangles of other pieces.
func (a *audit) findOverlaps(ctx context.Context) error {
	found := map[[2]scene.PieceID]bool{}
	for _, solid := range a.table.Solids {
		if err := ctx.Err(); err != nil {
			return err
		}
		try := func(piece scene.PieceID, bounds scene.Box, other func() convex) {
			pair := [2]scene.PieceID{min(solid.Piece, piece), max(solid.Piece, piece)}
			if piece != solid.Piece && !found[pair] && len(found) < mostOverlaps && convexSolid(solid).runsInto(other()) {
				found[pair] = true
				a.add(Item{Kind: Overlap, Pieces: pair[:], Spots: []mgl64.Vec3{middleOfBoth(solid.Bounds, bounds)}, Pitch: scene.Inch}, true)
			}
		}
		for other := range a.table.Near(solid.Bounds) {
			if other.Piece > solid.Piece {
				try(other.Piece, other.Bounds, func() convex { return convexSolid(other) })
			}
		}
		for t := range a.table.TrianglesIn(scene.Shaft{From: solid.Bounds, To: solid.Bounds}) {
			try(t.Piece, t.Bounds(), func() convex { return convexTriangle(t) })
		}
		if len(found) == mostOverlaps {
			break
		}
	}
	return nil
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

// runsInto reports whether no short move parts two shapes, by the separating axis theorem.
func (c convex) runsInto(o convex) bool {
	parts := func(axis mgl64.Vec3) bool {
		low, high := c.along(axis)
		otherLow, otherHigh := o.along(axis)
		return axis.Len() > scene.Grain*scene.Grain && min(high-otherLow, otherHigh-low) <= deepestTouch*axis.Len()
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
