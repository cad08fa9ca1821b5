package walk

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// level holds the outlines of the level surfaces at one height, under each tile that they come near.
type level map[image.Point][][]point

func (l level) inOrder() []image.Point {
	return slices.SortedFunc(maps.Keys(l), func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
}

// levelsOf files the table top and every level surface above it by height. A base of the radius
// that stands in a tile, or has slid a little out of it, rests only on that tile's surfaces.
func levelsOf(table *scene.Table, radius, tileWidth float64) map[float64]level {
	levels := map[float64]level{}
	add := func(corners ...mgl64.Vec3) {
		box := scene.BoxAround(corners...)
		height := scene.Round(box.Max).Z()
		if box.Max.Z()-box.Min.Z() > planDepth || height < 0 {
			return
		}
		outline := make([]point, len(corners))
		for i, c := range corners {
			outline[i] = flat(c)
		}
		if outline = convexOutline(outline); len(outline) < 3 {
			return
		}
		if levels[height] == nil {
			levels[height] = level{}
		}
		box = box.Grown(radius + tileWidth/tileCells)
		for y := int(max(box.Min.Y(), 0) / tileWidth); float64(y)*tileWidth < min(box.Max.Y(), table.Size.Y()); y++ {
			for x := int(max(box.Min.X(), 0) / tileWidth); float64(x)*tileWidth < min(box.Max.X(), table.Size.X()); x++ {
				levels[height][image.Pt(x, y)] = append(levels[height][image.Pt(x, y)], outline)
			}
		}
	}
	add(mgl64.Vec3{}, mgl64.Vec3{table.Size.X(), 0, 0}, table.Size.Vec3(0), mgl64.Vec3{0, table.Size.Y(), 0})
	for _, solid := range table.Solids {
		for _, face := range solid.Faces {
			if face.Normal.Z() > 0.5 {
				corners := make([]mgl64.Vec3, len(face.Corners))
				for i, c := range face.Corners {
					corners[i] = solid.Vertices[c]
				}
				add(corners...)
			}
		}
	}
	above := scene.Box{Max: table.Size.Vec3(math.MaxFloat32)}
	for triangle := range table.TrianglesIn(scene.Shaft{From: above, To: above}) {
		add(triangle.Corners[:]...)
	}
	return levels
}

// dropsAround makes obstacles of the parts of a square that no surface supports, grooves aside.
func dropsAround(middle point, reach float64, supports [][]point, radius float64) (drops field) {
	bare := [][]point{{middle.add(point{-reach, -reach}), middle.add(point{reach, -reach}), middle.add(point{reach, reach}), middle.add(point{-reach, reach})}}
	for _, support := range supports {
		var rest [][]point
		for _, part := range bare {
			outside, _ := cut(part, support, groove/2)
			rest = append(rest, outside...)
		}
		bare = rest
	}
	for _, part := range bare {
		drops = append(drops, newObstacle(part, radius+groove/2, Obstruction{Kind: Overhang}))
	}
	return drops
}

// cut splits a convex outline into the parts outside another, which is swollen by a margin, and the part inside, if any.
func cut(outline, by []point, margin float64) (outside [][]point, inside []point) {
	inside = outline
	for i, from := range by {
		outwards := by[(i+1)%len(by)].sub(from).right().unit()
		edge := outwards.dot(from) + margin
		if part := behind(inside, outwards.mul(-1), -edge); len(part) > 2 {
			outside, inside = append(outside, part), behind(inside, outwards, edge)
		}
		if len(inside) < 3 {
			return [][]point{outline}, nil
		}
	}
	return outside, inside
}

// behind is the part of a convex outline in which normal·p < offset.
func behind(outline []point, normal point, offset float64) (kept []point) {
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		aOver, bOver := normal.dot(a)-offset, normal.dot(b)-offset
		if aOver < 0 {
			kept = append(kept, a)
		}
		if (aOver < 0) != (bOver < 0) {
			kept = append(kept, a.towards(b, aOver/(aOver-bOver)))
		}
	}
	return slices.CompactFunc(kept, func(a, b point) bool { return a.distance(b) < scene.Grain*scene.Grain })
}
