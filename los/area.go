package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// area is a template's volume: the hull of its focus and a ball, which for a sphere is centred on the focus.
type area struct {
	focus  mgl64.Vec3
	toBall spot
	radius float64
}

func (t Template) area() area {
	return area{t.Focus, spotOf(&t.Axis).scaled(t.Length - t.Width/2), t.Width / 2}
}

func (a area) isSphere() bool { return a.toBall == spot{} }

// nearest is the point of a cylinder at rest that is nearest to p.
func (c *cylinder) nearest(p mgl64.Vec3) mgl64.Vec3 {
	x, y := p[0]-c.base[0], p[1]-c.base[1]
	pull := c.radius / max(length(x, y), c.radius)
	return mgl64.Vec3{c.base[0] + x*pull, c.base[1] + y*pull, mgl64.Clamp(p[2], c.base[2], c.base[2]+c.height)}
}

// gap is how far a cylinder is outside the area, or 0. A teardrop is
// a row of growing balls, and the gaps to those fall and then rise.
func (a area) gap(c cylinder) float64 {
	toBall := func(t float64) float64 {
		centre := spotOf(&a.focus).plus(a.toBall.scaled(t)).vector()
		return c.nearest(centre).Sub(centre).Len() - t*a.radius
	}
	low, high := 0.0, 1.0
	for !a.isSphere() && high-low > 1e-9 {
		if middle := (low + high) / 2; toBall(middle) < toBall(middle+1e-9) {
			high = middle
		} else {
			low = middle
		}
	}
	return max(toBall(high), 0)
}

// limit is a half-space about a focus: the points p with normal·p <= offset.
type limit struct {
	normal spot
	offset float64
}

// chord is the part of a unit ray from a focus that keeps within some limits.
type chord struct {
	ray          spot
	enter, leave float64
	front, back  limit // what it enters and leaves by
}

// keepWithin shortens the chord. A limit that the ray is never within leaves it entering at infinity.
func (c *chord) keepWithin(l limit) {
	rate := l.normal.dot(c.ray)
	switch t := l.offset / rate; {
	case rate >= 0 && l.offset < 0:
		c.miss(l.normal)
	case rate < 0 && t > c.enter:
		c.enter, c.front = t, l
	case rate > 0 && t < c.leave:
		c.leave, c.back = t, l
	}
}

func (c *chord) miss(normal spot) { c.enter, c.front = math.Inf(1), limit{normal: normal} }

// parting is for an empty chord. It is the normal of a plane through the focus
// that has everything within the limits behind it, but not the ray.
func (c *chord) parting() spot {
	if math.IsInf(c.enter, 1) {
		return c.front.normal
	}
	return c.front.normal.scaled(c.back.offset).minus(c.back.normal.scaled(c.front.offset)).unit()
}

// chord is the part of a unit ray that is in the area.
func (a area) chord(ray spot) chord {
	c := chord{ray: ray, leave: math.MaxFloat64}
	ahead, far := ray.dot(a.toBall), a.toBall.dot(a.toBall)
	root := ahead*ahead - far + a.radius*a.radius
	if a.isSphere() || root >= 0 && ahead > 0 {
		normal := ray.scaled(ahead + math.Sqrt(root)).minus(a.toBall).unit()
		c.keepWithin(limit{normal, normal.dot(a.toBall) + a.radius})
		return c
	}
	axis, sin := a.toBall.unit(), a.radius/math.Sqrt(far)
	aside := ray.minus(axis.scaled(ray.dot(axis)))
	c.miss(aside.scaled(math.Sqrt((1 - sin*sin) / (aside.dot(aside) + 1e-30))).minus(axis.scaled(sin)))
	return c
}

// keepInside shortens the chord to a cylinder, which is placed relative to the focus.
func (c *chord) keepInside(body *cylinder) {
	c.keepWithin(limit{spot{z: 1}, body.base[2] + body.height})
	c.keepWithin(limit{spot{z: -1}, -body.base[2]})
	axis, ray := spot{body.base[0], body.base[1], 0}, spot{c.ray.x, c.ray.y, 0}
	tangentAt := func(t float64) limit {
		normal := ray.scaled(t).minus(axis).unit()
		return limit{normal, normal.dot(axis) + body.radius}
	}
	rate, closing, outside := ray.dot(ray)+1e-30, ray.dot(axis), axis.dot(axis)-body.radius*body.radius
	root := closing*closing - rate*outside
	if outside > 0 && (root < 0 || closing <= 0) {
		c.miss(tangentAt(max(closing/rate, 0)).normal)
		return
	}
	if outside > 0 {
		c.keepWithin(tangentAt((closing - math.Sqrt(root)) / rate))
	}
	c.keepWithin(tangentAt((closing + math.Sqrt(root)) / rate))
}
