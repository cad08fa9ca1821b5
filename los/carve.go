package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// shade is the convex space that one solid fills or hides from a focus.
type shade struct {
	limits   []limit
	corners  []spot  // of the solid
	distance float64 // from the focus, at least
}

// newShade gives false for a sheet that is so nearly edge on that its shadow would be a mere slit.
func newShade(solid *scene.Solid, focus mgl64.Vec3) (s shade, casts bool) {
	const slit = 1e-3
	for _, face := range solid.Faces {
		if height := face.Distance(focus); height > 0 {
			s.limits, s.distance = append(s.limits, limit{spotOf(&face.Normal), -height}), max(s.distance, height)
		}
	}
	for i := range solid.Vertices {
		s.corners = append(s.corners, spotOf(&solid.Vertices[i]).minus(spotOf(&focus)))
	}
	outline, casts := appendOutline(nil, solid, focus)
	for _, normal := range outline {
		s.limits = append(s.limits, limit{normal: normal})
	}
	if len(solid.Faces) == 2 {
		_, isFar := (&convex{points: solid.Vertices}).apart(&convex{points: []mgl64.Vec3{focus}}, s.distance/slit)
		return s, casts && !isFar
	}
	return s, casts
}

func (s *shade) mayFallIn(a area) bool {
	return !slices.ContainsFunc(s.limits, func(l limit) bool {
		return min(l.normal.dot(a.toBall)-a.radius, 0) >= l.offset
	})
}

// swell grows the shade by an amount that depends on its rank. Shades then overlap
// where their solids meet, and no two have a plane in common, which leaves no special cases.
func (s *shade) swell(rank int) {
	for i := range s.limits {
		s.limits[i].offset += 0.04 - 2e-5*float64(rank)
	}
}

// carving takes shades out of a convex volume. What is left is bounded by the
// volume's facets outside all shades, and by each shade's sides outside all others.
type carving struct {
	focus     spot
	shades    []shade
	corners   []spot // a stack, from which polygons are sliced
	triangles [][3]mgl64.Vec3
}

func (c *carving) carve(facets [][]spot) {
	bounds := make([]limit, len(facets))
	for i, facet := range facets {
		normal := facet[1].minus(facet[0]).cross(facet[2].minus(facet[0])).unit()
		bounds[i] = limit{normal, normal.dot(facet[0])}
		c.drawLit(facet, 0, -1)
	}
	for own, s := range c.shades {
		for i := range s.limits {
			c.corners = c.corners[:0]
			side := c.within(c.within(s.limits[i].sheet(), s.limits[:i]), s.limits[i+1:])
			if !anyHolds(c.shades[:own], side) && !anyHolds(c.shades[own+1:], side) {
				c.drawLit(c.within(side, bounds), 0, own)
			}
		}
	}
}

// sheet is a square on the limit's plane that is wider than any template, and faces into the limit.
func (l limit) sheet() (corners []spot) {
	const vast = 2000
	f := newFrame(l.normal.scaled(l.offset+1), l.normal.scaled(l.offset), level)
	for _, p := range (rect{}).grown(vast).appendCorners(nil) {
		corners = append(corners, f.origin.plus(f.tableDirection(spot{p.x, p.y, 0})))
	}
	return corners
}

// anyHolds reports whether some one shade holds all the points.
func anyHolds(shades []shade, points []spot) bool {
	sticksOut := func(l limit) bool { _, most := l.excess(points); return most > 0 }
	return slices.ContainsFunc(shades, func(s shade) bool { return !slices.ContainsFunc(s.limits, sticksOut) })
}

// drawLit draws the parts of a polygon that are in no shade from the first on, its own apart.
func (c *carving) drawLit(polygon []spot, first, own int) {
	for i := first; i < len(c.shades) && len(polygon) > 0; i++ {
		limits := c.shades[i].limits
		if i == own || slices.ContainsFunc(limits, func(l limit) bool { least, _ := l.excess(polygon); return least >= 0 }) ||
			len(c.within(polygon, limits)) == 0 {
			continue
		}
		for _, l := range limits {
			used := len(c.corners)
			c.drawLit(c.clip(polygon, limit{l.normal.scaled(-1), -l.offset}), i+1, own)
			c.corners = c.corners[:used]
			polygon = c.clip(polygon, l)
		}
		return
	}
	c.draw(polygon)
}

func (c *carving) draw(polygon []spot) {
	at := func(i int) mgl64.Vec3 { return c.focus.plus(polygon[i]).vector() }
	for i := 2; i < len(polygon); i++ {
		if n := polygon[i-1].minus(polygon[0]).cross(polygon[i].minus(polygon[0])); n.dot(n) > 1e-16 {
			c.triangles = append(c.triangles, [3]mgl64.Vec3{at(0), at(i - 1), at(i)})
		}
	}
}

// excess is how far a polygon is outside the limit, at the least and at the most.
func (l limit) excess(polygon []spot) (least, most float64) {
	least, most = math.MaxFloat64, -math.MaxFloat64
	for _, p := range polygon {
		e := l.normal.dot(p) - l.offset
		if e < least {
			least = e
		}
		if e > most {
			most = e
		}
	}
	return least, most
}

func (c *carving) within(polygon []spot, limits []limit) []spot {
	for i := 0; i < len(limits) && len(polygon) > 0; i++ {
		polygon = c.clip(polygon, limits[i])
	}
	return polygon
}

// clip is the part of a convex polygon that is within a limit.
func (c *carving) clip(polygon []spot, l limit) []spot {
	if least, most := l.excess(polygon); least >= 0 {
		return nil
	} else if most <= 0 {
		return polygon
	}
	used, a := len(c.corners), polygon[len(polygon)-1]
	for _, b := range polygon {
		from, to := l.normal.dot(a)-l.offset, l.normal.dot(b)-l.offset
		if (from <= 0) != (to <= 0) {
			c.corners = append(c.corners, a.plus(b.minus(a).scaled(from/(from-to))))
		}
		if a = b; to <= 0 {
			c.corners = append(c.corners, b)
		}
	}
	return c.corners[used:]
}
