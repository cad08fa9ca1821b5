package desk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/input"
	"firelane/scene"
	"firelane/scene/walk"
)

// level is the least upward part of the normal of a surface that a base can stand on.
const level = 0.999

// place finds where a figure stands if put down at the cursor: on the surface
// pointed at, or at the foot of a wall, clear of the other figures and snug
// against any scenery close by.
func place(table *scene.Table, figure scene.Figure, others []scene.Figure, pick input.Pick) (mgl64.Vec3, bool) {
	if !pick.OnTable {
		return figure.At, false
	}
	wish := pick.Point
	if pick.Normal.Z() < level {
		wish = wish.Add(pick.Normal.Vec2().Mul(figure.Radius()).Vec3(0))
	}
	wish[2] = floorUnder(table, wish)

	// Walking knows only the table top, so the floor in question is brought down to it.
	reach := 2 * figure.Radius()
	figure.At = wish
	ground := walk.Ground{Table: lowered(table, figure.Bounds().Grown(2*reach), wish.Z()), Walker: figure}
	for _, other := range others {
		if other.At[2] -= wish.Z(); other.Bounds().Max.Z() > scene.Contact {
			ground.Allies = append(ground.Allies, other)
		}
	}
	spot, fits := ground.Settle(wish)
	spot[2] = wish.Z()
	supported := math.Abs(floorUnder(table, spot)-spot.Z()) < scene.Contact
	return scene.Round(spot), fits && supported && spot.Sub(wish).Len() <= reach
}

// floorUnder is the height of the first surface at or below a point.
func floorUnder(table *scene.Table, p mgl64.Vec3) float64 {
	hit, _ := table.Cast(p.Add(mgl64.Vec3{0, 0, scene.Contact}), mgl64.Vec3{0, 0, -1}, math.Inf(1))
	return max(hit.At.Z(), 0)
}

// lowered is a table of the scenery that reaches into a box, moved down by the drop.
func lowered(table *scene.Table, box scene.Box, drop float64) *scene.Table {
	lower := func(points ...mgl64.Vec3) []mgl64.Vec3 {
		points = slices.Clone(points)
		for i := range points {
			points[i][2] -= drop
		}
		return points
	}
	var piece scene.Piece
	for solid := range table.Near(box) {
		moved := scene.Solid{Vertices: lower(solid.Vertices...), Faces: slices.Clone(solid.Faces), Edges: solid.Edges}
		for i, face := range moved.Faces {
			moved.Faces[i].Offset -= face.Normal.Z() * drop
		}
		moved.Bounds = scene.BoxAround(moved.Vertices...)
		piece.Solids = append(piece.Solids, moved)
	}
	for triangle := range table.TrianglesIn(scene.Shaft{From: box, To: box}) {
		piece.Meshes = append(piece.Meshes, scene.Mesh{Vertices: lower(triangle.Corners[:]...), Triangles: [][3]int32{{0, 1, 2}}})
	}
	return scene.NewTable(table.Size, []scene.Piece{piece})
}

// standIns adds figures to a table that has too few to rule on.
func standIns(table *scene.Table, figures []scene.Figure) []scene.Figure {
	if len(figures) >= 2 {
		return figures
	}
	for _, spare := range []struct {
		id         scene.FigureID
		silhouette scene.Silhouette
		// share is the figure's place as a share of the table's size.
		share mgl64.Vec2
	}{
		{"Alpha", scene.S2, mgl64.Vec2{0.565, 0.218}},
		{"Bravo", scene.S2, mgl64.Vec2{0.578, 0.475}},
		{"Charlie", scene.S5, mgl64.Vec2{0.27, 0.28}},
		{"Delta", scene.S7, mgl64.Vec2{0.66, 0.72}},
	} {
		figure := scene.Figure{ID: spare.id, Silhouette: spare.silhouette}
		wish := mgl64.Vec3{spare.share.X() * table.Size.X(), spare.share.Y() * table.Size.Y(), 0}
		spot, fits := walk.Ground{Table: table, Walker: figure, Allies: figures}.Settle(wish)
		if fits && !slices.ContainsFunc(figures, func(f scene.Figure) bool { return f.ID == figure.ID }) {
			figure.Pose = scene.Pose{At: spot, Facing: 90}
			if len(figures)%2 == 1 {
				figure.Facing = -90
			}
			figures = append(figures, figure)
		}
	}
	return figures
}
