package los

import "math"

// point is a position on a plane. The search's inner loops use it, and spot, in
// place of the library's vectors, which are arrays and so never stay in registers.
type point struct{ x, y float64 }

func (p point) dot(o point) float64    { return p.x*o.x + p.y*o.y }
func (p point) scaled(k float64) point { return point{p.x * k, p.y * k} }

func (p point) minus(o point) point   { return point{p.x - o.x, p.y - o.y} }
func (p point) cross(o point) float64 { return p.x*o.y - p.y*o.x }

func (p point) turned(angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

type rect struct{ min, max point }

func (r rect) middle() point { return point{(r.min.x + r.max.x) / 2, (r.min.y + r.max.y) / 2} }
func (r rect) size() point   { return point{r.max.x - r.min.x, r.max.y - r.min.y} }
func (r rect) empty() bool   { return r.min.x > r.max.x || r.min.y > r.max.y }

func (r rect) overlaps(o rect) bool {
	return r.min.x <= o.max.x && o.min.x <= r.max.x && r.min.y <= o.max.y && o.min.y <= r.max.y
}

func (r rect) grown(by float64) rect {
	return rect{point{r.min.x - by, r.min.y - by}, point{r.max.x + by, r.max.y + by}}
}

// with is the smallest rectangle that holds r and a point.
func (r rect) with(p point) rect {
	if p.x < r.min.x {
		r.min.x = p.x
	}
	if p.x > r.max.x {
		r.max.x = p.x
	}
	if p.y < r.min.y {
		r.min.y = p.y
	}
	if p.y > r.max.y {
		r.max.y = p.y
	}
	return r
}

// within is the part of r that is inside another rectangle.
func (r rect) within(o rect) rect {
	return rect{point{max(r.min.x, o.min.x), max(r.min.y, o.min.y)}, point{min(r.max.x, o.max.x), min(r.max.y, o.max.y)}}
}

func (r rect) appendCorners(corners []point) []point {
	return append(corners, r.min, point{r.max.x, r.min.y}, r.max, point{r.min.x, r.max.y})
}

// halfPlane holds the points p with normal·p <= offset.
type halfPlane struct {
	normal point
	offset float64
}

// excess is positive for a point outside the half-plane.
func (h halfPlane) excess(p point) float64 { return h.normal.dot(p) - h.offset }

func (h halfPlane) opposite() halfPlane { return halfPlane{h.normal.scaled(-1), -h.offset} }

// clip appends the part of a convex polygon that is inside the half-plane.
func (h halfPlane) clip(kept, polygon []point) []point {
	if len(polygon) == 0 {
		return kept
	}
	a := polygon[len(polygon)-1]
	aExcess := h.excess(a)
	for _, b := range polygon {
		bExcess := h.excess(b)
		if (aExcess <= 0) != (bExcess <= 0) {
			t := aExcess / (aExcess - bExcess)
			kept = append(kept, point{a.x + (b.x-a.x)*t, a.y + (b.y-a.y)*t})
		}
		if bExcess <= 0 {
			kept = append(kept, b)
		}
		a, aExcess = b, bExcess
	}
	return kept
}

// middleOf is the mean of a polygon's corners.
func middleOf(polygon []point) (middle point) {
	for _, p := range polygon {
		middle.x += p.x
		middle.y += p.y
	}
	return middle.scaled(1 / float64(len(polygon)))
}

// encloses reports whether a point is inside all the sides of a convex shape.
func encloses(sides []halfPlane, p point) bool {
	for _, side := range sides {
		if side.excess(p) > 0 {
			return false
		}
	}
	return true
}

// polygons is a stack of corners, from which convex polygons are sliced.
type polygons []point

func (ps *polygons) clip(polygon []point, h halfPlane) []point {
	used := len(*ps)
	*ps = h.clip(*ps, polygon)
	return (*ps)[used:]
}

// allBeside reports whether a test holds for all the parts of a polygon
// that stick out of a convex shape. It takes the deepest first.
func (ps *polygons) allBeside(polygon []point, sides []halfPlane, test func([]point) bool) bool {
	const sliver = 1e-7 // only rounding error
	for {
		deepest, most := halfPlane{}, sliver
		for _, side := range sides {
			for _, p := range polygon {
				if excess := side.excess(p); excess > most {
					deepest, most = side, excess
				}
			}
		}
		if most == sliver {
			return true
		}
		used := len(*ps)
		if !test(ps.clip(polygon, deepest.opposite())) {
			return false
		}
		*ps = (*ps)[:used]
		polygon = ps.clip(polygon, deepest)
	}
}
