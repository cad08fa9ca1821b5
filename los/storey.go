package los

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
	ground "firelane/scene/walk"
)

// groundOf is the level on which a figure stands, as package walk takes it: brought down to the
// table top, with a fence round every drop. It is complete as far as the figure can reach.
func (b Board) groundOf(walker scene.Figure, reach float64, allies []scene.FigureID) ground.Ground {
	if walker.At.Z() <= scene.Grain {
		return b.groundOn(b.Table, walker, allies)
	}
	scenery, fences := storeyOf(b.Table, walker, reach)
	return b.groundOn(scene.NewTable(b.Table.Size, []scene.Piece{scenery, fences}), walker, allies)
}

// groundOn brings the figures down with the walker, on to a table.
func (b Board) groundOn(table *scene.Table, walker scene.Figure, allies []scene.FigureID) ground.Ground {
	drop := mgl64.Vec3{0, 0, walker.At.Z()}
	g := ground.Ground{Table: table, Walker: walker}
	g.Walker.At = walker.At.Sub(drop)
	for _, f := range b.Figures {
		switch f.At = f.At.Sub(drop); {
		case f.ID == walker.ID || f.At.Z()+f.Height() <= give:
		case slices.Contains(allies, f.ID):
			g.Allies = append(g.Allies, f)
		default:
			g.Enemies = append(g.Enemies, f)
		}
	}
	return g
}

// storeyOf lowers the scenery within a raised walker's reach, and fences off what has no floor. It is empty for the table top.
func storeyOf(table *scene.Table, walker scene.Figure, reach float64) (storey, fences scene.Piece) {
	drop, around := mgl64.Vec3{0, 0, walker.At.Z()}, walker.Bounds().Grown(reach+scene.Inch)
	if drop.Z() <= scene.Grain {
		return storey, fences
	}
	around.Min[2], around.Max[2] = drop.Z()-give, drop.Z()+walker.Height()
	bare := [][]point{rect{point{around.Min[0], around.Min[1]}, point{around.Max[0], around.Max[1]}}.appendCorners(nil)}
	lowered := func(points []mgl64.Vec3) []mgl64.Vec3 {
		points = slices.Clone(points)
		for i := range points {
			points[i] = points[i].Sub(drop)
		}
		return points
	}
	for solid := range table.Near(around) {
		vertices := lowered(solid.Vertices)
		if hull, err := scene.Hull(vertices); err == nil {
			storey.Solids = append(storey.Solids, hull)
		}
		for _, face := range solid.Faces {
			corners := make([]mgl64.Vec3, len(face.Corners))
			for i, corner := range face.Corners {
				corners[i] = vertices[corner]
			}
			if face.Normal.Z() > 0 {
				bare = besideFloor(bare, corners)
			}
		}
	}
	for triangle := range table.TrianglesIn(scene.Shaft{From: around, To: around}) {
		corners := lowered(triangle.Corners[:])
		storey.Meshes = append(storey.Meshes, scene.Mesh{Vertices: corners, Triangles: [][3]int32{{0, 1, 2}}})
		bare = besideFloor(bare, corners)
	}
	for _, part := range bare {
		fences.Solids = append(fences.Solids, fenceRound(part)...)
	}
	return storey, fences
}

// besideFloor takes a convex face from the polygons, if it lies level at a height of zero.
func besideFloor(polygons [][]point, face []mgl64.Vec3) [][]point {
	if box := scene.BoxAround(face...); box.Min.Z() < -give || box.Max.Z() > give {
		return polygons
	}
	corners := make([]point, len(face))
	for i, corner := range face {
		corners[i] = point{corner[0], corner[1]}
	}
	middle, sides := middleOf(corners), make([]halfPlane, len(face))
	for i, from := range corners {
		along := corners[(i+1)%len(corners)].minus(from)
		normal := point{along.y, -along.x}.scaled(1 / length(along.x, along.y))
		if sides[i] = (halfPlane{normal, normal.dot(from)}); sides[i].excess(middle) > 0 {
			sides[i] = sides[i].opposite()
		}
		sides[i].offset += give // so that joints close
	}
	outside, _ := takeAway(polygons, sides)
	return outside
}

// fenceRound is nothing for a polygon that is too thin to be a solid, and so to fall through.
func fenceRound(polygon []point) []scene.Solid {
	var corners []mgl64.Vec3
	for _, p := range polygon {
		corners = append(corners, mgl64.Vec3{p.x, p.y, 0}, mgl64.Vec3{p.x, p.y, scene.Inch})
	}
	if fence, err := scene.Hull(corners); err == nil {
		return []scene.Solid{fence}
	}
	return nil
}
