package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Polygon is a convex shape on the measuring plane. It runs anticlockwise.
type Polygon []mgl64.Vec2

// Region is polygons that do not overlap.
type Region struct {
	Polygons []Polygon `json:"polygons,omitempty"`
	// Area is in square millimetres.
	Area float64 `json:"area"`
}

// polygonOf takes a polygon off a screen, whose x runs to the eye's left.
func polygonOf(corners []point) Polygon {
	const alike = 1e-6 // a shorter side has no direction to speak of
	polygon := make(Polygon, 0, len(corners))
	for i, p := range slices.Backward(corners) {
		if next := corners[(i+1)%len(corners)]; length(p.x-next.x, p.y-next.y) > alike {
			polygon = append(polygon, mgl64.Vec2{-p.x, p.y})
		}
	}
	return polygon
}

func (r *Region) add(polygons [][]point) {
	for _, corners := range polygons {
		area, _ := measure(corners)
		r.Polygons, r.Area = append(r.Polygons, polygonOf(corners)), r.Area+area
	}
}

func measure(polygon []point) (area, perimeter float64) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		area += (a.x*b.y - a.y*b.x) / 2
		perimeter += length(b.x-a.x, b.y-a.y)
	}
	return math.Abs(area), perimeter
}

// isHairline reports whether a polygon is only rounding error, as between the shadows of solids that abut.
func isHairline(polygon []point) bool {
	area, perimeter := measure(polygon)
	return area <= (perimeter+give)*give/2
}

// takeAway divides convex polygons into the parts outside a convex shape and the parts inside it.
func takeAway(polygons [][]point, sides []halfPlane) (outside, inside [][]point) {
	for _, polygon := range polygons {
		common := polygon
		var beside [][]point
		for _, side := range sides {
			if slices.ContainsFunc(common, func(p point) bool { return side.excess(p) > 0 }) {
				beside = append(beside, side.opposite().clip(nil, common))
				common = side.clip(nil, common)
			}
		}
		if isHairline(common) {
			outside = append(outside, polygon)
			continue
		}
		outside, inside = append(outside, slices.DeleteFunc(beside, isHairline)...), append(inside, common)
	}
	return outside, inside
}
