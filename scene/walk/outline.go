package walk

import "github.com/go-gl/mathgl/mgl64"

// Outline is a convex shape seen from above.
type Outline struct{ shape obstacle }

// OutlineOf wraps some points, of which there must be at least one.
func OutlineOf(points ...mgl64.Vec3) Outline {
	return Outline{newObstacle(outlineOf(points), 0, Obstruction{})}
}

// Corners run anticlockwise, at the given height.
func (o Outline) Corners(height float64) []mgl64.Vec3 {
	corners := make([]mgl64.Vec3, len(o.shape.corners))
	for i, c := range o.shape.corners {
		corners[i] = mgl64.Vec3{c.x, c.y, height}
	}
	return corners
}

// Area is in square millimetres.
func (o Outline) Area() (area float64) {
	for i, c := range o.shape.corners {
		area += c.cross(o.shape.corners[(i+1)%len(o.shape.corners)]) / 2
	}
	return area
}

// Distance is how far a point lies outside the outline.
func (o Outline) Distance(p mgl64.Vec3) float64 { return o.shape.gap(flat(p)) }

// Gap is the shortest line from one outline to another, on the table top, and its length. That is zero if they meet.
func (o Outline) Gap(other Outline) (line [2]mgl64.Vec3, length float64) {
	from := o.shape.corners[0]
	to := other.shape.nearest(from)
	keepShorter := func(a, b point) {
		if a.distance(b) < from.distance(to) {
			from, to = a, b
		}
	}
	for i, a := range o.shape.corners {
		keepShorter(a, other.shape.nearest(a))
		side := newLeg(a, o.shape.corners[(i+1)%len(o.shape.corners)])
		for j, b := range other.shape.corners {
			if side.cuts(b, other.shape.corners[(j+1)%len(other.shape.corners)]) {
				keepShorter(a, a)
			}
		}
	}
	for _, b := range other.shape.corners {
		keepShorter(o.shape.nearest(b), b)
	}
	return [2]mgl64.Vec3{from.at(0), to.at(0)}, from.distance(to)
}

// Near is a quick test that is true wherever the gap to another outline is within the limit.
func (o Outline) Near(other Outline, limit float64) bool {
	return o.shape.near(other.shape.middle, other.shape.half.length()+limit)
}
