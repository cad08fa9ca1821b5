package walk

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// slab is the range of heights that a walker fills. Its methods return the
// outline, seen from above, of the part of a shape that lies within it.
type slab struct{ bottom, top float64 }

func (s slab) ofSolid(solid *scene.Solid) []point {
	points := make([]point, 0, 32)
	for _, edge := range solid.Edges {
		points = s.appendEnds(points, solid.Vertices[edge.From], solid.Vertices[edge.To])
	}
	return convexOutline(points)
}

func (s slab) ofTriangle(triangle *scene.Triangle) []point {
	points := make([]point, 0, 6)
	for i, corner := range triangle.Corners {
		points = s.appendEnds(points, corner, triangle.Corners[(i+1)%3])
	}
	return convexOutline(points)
}

func (s slab) ofEdges(edges [][2]mgl64.Vec3) []point {
	points := make([]point, 0, 2*len(edges))
	for _, edge := range edges {
		points = s.appendEnds(points, edge[0], edge[1])
	}
	return convexOutline(points)
}

// appendEnds adds the two ends of the part of an edge that is within the slab.
func (s slab) appendEnds(points []point, low, high mgl64.Vec3) []point {
	if low.Z() > high.Z() {
		low, high = high, low
	}
	if high.Z() <= s.bottom || low.Z() >= s.top {
		return points
	}
	a, b, rise := flat(low), flat(high), high.Z()-low.Z()
	from, to := a, b
	if low.Z() < s.bottom {
		from = a.towards(b, (s.bottom-low.Z())/rise)
	}
	if high.Z() > s.top {
		to = a.towards(b, (s.top-low.Z())/rise)
	}
	return append(points, from.rounded(), to.rounded())
}

// convexOutline is Andrew's monotone chain. The outline runs anticlockwise, and
// has two corners or one where the points enclose nothing.
func convexOutline(points []point) []point {
	slices.SortFunc(points, func(a, b point) int { return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y)) })
	points = slices.Compact(points)
	if len(points) < 3 {
		return slices.Clone(points)
	}
	const straight = scene.Grain * scene.Grain / 2 // under any true turn between points on the grain
	outline := make([]point, 0, len(points)+1)
	for range 2 {
		first := len(outline)
		for _, p := range points {
			for n := len(outline); n >= first+2 && outline[n-1].sub(outline[n-2]).cross(p.sub(outline[n-1])) < straight; n-- {
				outline = outline[:n-1]
			}
			outline = append(outline, p)
		}
		outline = outline[:len(outline)-1]
		slices.Reverse(points)
	}
	return outline
}
