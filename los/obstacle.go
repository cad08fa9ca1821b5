package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// obstacle is one convex thing that may hide a target: a solid, a triangle of a mesh, or a Model.
type obstacle struct {
	solid    *scene.Solid
	triangle *scene.Triangle
	model    *scene.Figure
	// divide runs between the obstacle and the target, facing the target. A ray that meets
	// both meets the obstacle first exactly when its eye is behind this plane.
	divide scene.Plane
	// An upright obstacle that reaches as low as both figures may as well go on down for
	// ever, and likewise upwards. That leaves fewer edges for a shadow to leak past.
	noFloor, noRoof bool
}

// piece is the piece that scenery belongs to.
func (o *obstacle) piece() scene.PieceID {
	if o.solid != nil {
		return o.solid.Piece
	}
	return o.triangle.Piece
}

// is reports whether two obstacles are the same part of the scenery.
func (o *obstacle) is(other *obstacle) bool {
	return o.solid == other.solid && o.triangle == other.triangle
}

// shape is the obstacle as a convex hull. A Model's cylinder is kept in the memory given.
func (o *obstacle) shape(memory *[1]cylinder) convex {
	switch {
	case o.solid != nil:
		return convex{points: o.solid.Vertices}
	case o.triangle != nil:
		return convex{points: o.triangle.Corners[:]}
	}
	memory[0] = cylinderOf(*o.model)
	return convex{cylinders: memory[:]}
}

// span is the least and the greatest of n·p over the obstacle.
func (o *obstacle) span(n *mgl64.Vec3) (least, greatest float64) {
	switch {
	case o.solid != nil && o.solid.IsPrism():
		return prismSpan(o.solid, n)
	case o.solid != nil:
		return spanOf(o.solid.Vertices, n)
	case o.triangle != nil:
		return spanOf(o.triangle.Corners[:], n)
	}
	c := cylinderOf(*o.model)
	return c.span(n)
}

// prismSpan needs only the footprint and the height.
func prismSpan(prism *scene.Solid, n *mgl64.Vec3) (least, greatest float64) {
	least, greatest = spanOf(prism.Vertices[:len(prism.Vertices)/2], n)
	rise := n[2] * (prism.Bounds.Max[2] - prism.Bounds.Min[2])
	if rise < 0 {
		return least + rise, greatest
	}
	return least, greatest + rise
}

func spanOf(points []mgl64.Vec3, n *mgl64.Vec3) (least, greatest float64) {
	least, greatest = math.MaxFloat64, -math.MaxFloat64
	for i := range points {
		d := dot(n, &points[i])
		least, greatest = min(least, d), max(greatest, d)
	}
	return least, greatest
}

// extend marks an upright obstacle as endless where it reaches past the heights of a box.
func (o *obstacle) extend(past *scene.Box) {
	if o.divide.Normal[2] == 0 && (o.model != nil || o.solid != nil && o.solid.IsPrism()) {
		bottom, top := o.bottomAndTop()
		o.noFloor, o.noRoof = bottom <= past.Min[2], top >= past.Max[2]
	}
}

func (o *obstacle) bottomAndTop() (bottom, top float64) {
	if o.model != nil {
		return o.model.At[2], o.model.At[2] + o.model.Height()
	}
	return o.solid.Bounds.Min[2], o.solid.Bounds.Max[2]
}

// apart reports whether the obstacle is more than a margin from a shape.
func (o *obstacle) apart(other *convex, margin float64) (direction mgl64.Vec3, isApart bool) {
	var memory [1]cylinder
	own := o.shape(&memory)
	return own.apart(other, margin)
}

// overlaps reports whether the obstacle shares any space with a cylinder.
func (o *obstacle) overlaps(c *cylinder) bool {
	if o.solid != nil && !o.solid.Bounds.Overlaps(c.bounds()) || o.model != nil && !o.model.Bounds().Overlaps(c.bounds()) {
		return false
	}
	_, isApart := o.apart(&convex{cylinders: []cylinder{*c}}, 0)
	return !isApart
}

// divideFrom finds a plane between the obstacle and a target. If they overlap,
// it is the plane that the target has sunk through least.
func (o *obstacle) divideFrom(target *cylinder) scene.Plane {
	best, gap := scene.Plane{}, math.Inf(-1)
	consider := func(n *mgl64.Vec3, offset float64) {
		if least, _ := target.span(n); least-offset > gap {
			best, gap = scene.Plane{Normal: *n, Offset: offset}, least-offset
		}
	}
	considerTouching := func(n mgl64.Vec3) {
		_, offset := o.span(&n)
		consider(&n, offset)
	}
	switch {
	case o.solid != nil:
		for i := range o.solid.Faces {
			consider(&o.solid.Faces[i].Normal, o.solid.Faces[i].Offset)
		}
	case o.triangle != nil:
		n := o.triangle.Normal().Normalize()
		considerTouching(n)
		considerTouching(n.Mul(-1))
	default:
		considerTouching(upwards)
		considerTouching(upwards.Mul(-1))
		considerTouching(bearing(o.model.At, target.centre()))
	}
	if gap < -give {
		if n, isApart := o.apart(&convex{cylinders: []cylinder{target.shrunk(give)}}, 0); isApart {
			gap = math.Inf(-1)
			considerTouching(n)
		}
	}
	return best
}

// bearing is the level unit vector from one point towards another, or +x if there is none.
func bearing(from, to mgl64.Vec3) mgl64.Vec3 {
	x, y := to[0]-from[0], to[1]-from[1]
	if l := length(x, y); l > 0 {
		return mgl64.Vec3{x / l, y / l, 0}
	}
	return mgl64.Vec3{1, 0, 0}
}

// modeller turns triangles and Models into solids, one at a time, in memory that it keeps.
type modeller struct {
	prism     scene.Solid
	footprint []mgl64.Vec2
	sheet     scene.Solid
	faces     [2]scene.Face
}

var triangleEdges = []scene.Edge{{From: 0, To: 1, Right: 1}, {From: 1, To: 2, Right: 1}, {From: 2, To: 0, Right: 1}}

// triangle gives a solid with two faces. They are pushed through each other by
// a hair, so that an eye in their plane is before both and not inside the solid.
func (m *modeller) triangle(t *scene.Triangle) *scene.Solid {
	const hair = 1e-9
	n := t.Normal().Normalize()
	offset := dot(&n, &t.Corners[0])
	m.faces[0].Plane = scene.Plane{Normal: n, Offset: offset - hair}
	m.faces[1].Plane = scene.Plane{Normal: n.Mul(-1), Offset: -offset - hair}
	m.sheet.Vertices, m.sheet.Faces, m.sheet.Edges = t.Corners[:], m.faces[:], triangleEdges
	return &m.sheet
}

// rimsFrom is how far the top or the bottom is from a height, whichever is farther and not endless.
func (o *obstacle) rimsFrom(height float64) float64 {
	bottom, top := o.bottomAndTop()
	rise := scene.Grain
	if !o.noFloor {
		rise = max(rise, math.Abs(height-bottom))
	}
	if !o.noRoof {
		rise = max(rise, math.Abs(top-height))
	}
	return rise
}

// endless reports whether a face of the obstacle's solid, which has so many, is to be ignored.
func (o *obstacle) endless(face, faces int) bool {
	return o.noFloor && face == faces-2 || o.noRoof && face == faces-1
}

// model gives a prism that lies inside a Model's cylinder, or else round it. From the eye its
// sides are exactly the cylinder's, and its rims seem out by about the blur at most.
func (m *modeller) model(o *obstacle, eye mgl64.Vec3, blur float64, round bool) *scene.Solid {
	const mostSides = 128 // of each arc
	c := cylinderOf(*o.model)
	toEye, distance := bearing(c.base, eye), length(eye[0]-c.base[0], eye[1]-c.base[1])
	front, slope := math.Pi/2, 1.0 // half the arc that faces the eye, and how steeply a rim is seen
	if distance > c.radius {
		rise := o.rimsFrom(eye[2])
		front, slope = math.Acos(c.radius/distance), rise/length(rise, distance-c.radius)
	}
	step := math.Sqrt(8 * blur / (c.radius * slope))

	m.footprint = m.footprint[:0]
	p := point{toEye[0], toEye[1]}.turned(-front).scaled(c.radius)
	for _, arc := range [...]float64{2 * front, 2 * (math.Pi - front)} {
		sides := min(max(math.Ceil(arc/min(step, 2)), 2), mostSides)
		sin, cos := math.Sincos(arc / sides)
		for range int(sides) {
			next := point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
			if round {
				p = point{p.x + next.x, p.y + next.y}.scaled(1 / (1 + cos))
			}
			m.footprint, p = append(m.footprint, mgl64.Vec2{c.base[0] + p.x, c.base[1] + p.y}), next
		}
	}
	m.prism.Extrude(m.footprint, c.base[2], c.base[2]+c.height)
	return &m.prism
}
