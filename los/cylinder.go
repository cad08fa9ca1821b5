package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// give is how far things that only touch may overlap, their positions having been rounded.
const give = 2 * scene.Grain

var upwards = mgl64.Vec3{0, 0, 1}

// cylinder is a figure's volume. With a drift, it stands for every position
// from base to base+drift, so that one search can answer for part of a route.
type cylinder struct {
	base, drift    mgl64.Vec3
	radius, height float64
}

func cylinderOf(f scene.Figure) cylinder {
	return cylinder{base: f.At, radius: f.Radius(), height: f.Height()}
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// dot takes pointers because copying arrays is most of the cost of the library's.
func dot(a, b *mgl64.Vec3) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func (c *cylinder) drifts() bool { return c.drift != mgl64.Vec3{} }

// centre is the middle of the cylinder, halfway through its drift.
func (c *cylinder) centre() mgl64.Vec3 {
	return mgl64.Vec3{c.base[0] + c.drift[0]/2, c.base[1] + c.drift[1]/2, c.base[2] + (c.drift[2]+c.height)/2}
}

func (c *cylinder) bounds() scene.Box {
	var b scene.Box
	for i, d := range &c.drift {
		b.Min[i], b.Max[i] = c.base[i]+min(d, 0)-c.radius, c.base[i]+max(d, 0)+c.radius
	}
	b.Min[2], b.Max[2] = c.base[2]+min(c.drift[2], 0), c.base[2]+max(c.drift[2], 0)+c.height
	return b
}

func (c cylinder) shrunk(by float64) cylinder {
	c.base[2] += by
	c.radius -= by
	c.height -= 2 * by
	return c
}

// gaps are the sideways and the upright gap between two cylinders at rest.
func (c cylinder) gaps(o cylinder) (sideways, upright float64) {
	sideways = length(c.base[0]-o.base[0], c.base[1]-o.base[1]) - (c.radius + o.radius)
	return max(sideways, 0), max(c.base[2]-(o.base[2]+o.height), o.base[2]-(c.base[2]+c.height), 0)
}

// span is the least and the greatest of n·p over the cylinder.
func (c *cylinder) span(n *mgl64.Vec3) (least, greatest float64) {
	rise, drift := n[2]*c.height, dot(n, &c.drift)
	middle := dot(n, &c.base) + (rise+drift)/2
	spread := c.radius*length(n[0], n[1]) + (math.Abs(rise)+math.Abs(drift))/2
	return middle - spread, middle + spread
}

// sideOf is 1 if the cylinder is wholly before a plane, -1 if it is wholly behind, and otherwise 0.
func (c *cylinder) sideOf(plane *scene.Plane) int {
	switch least, greatest := c.span(&plane.Normal); {
	case least >= plane.Offset:
		return 1
	case greatest < plane.Offset:
		return -1
	}
	return 0
}

// farthest is the point of the cylinder that lies farthest in a direction.
func (c *cylinder) farthest(n spot) spot {
	p := spotOf(&c.base)
	if drift := spotOf(&c.drift); n.dot(drift) > 0 {
		p = p.plus(drift)
	}
	if level := length(n.x, n.y); level > 0 {
		p = p.plus(spot{n.x, n.y, 0}.scaled(c.radius / level))
	}
	if n.z > 0 {
		p.z += c.height
	}
	return p
}

// missedBy reports whether a ray misses the cylinder, taken halfway through its
// drift. If so, it gives the normal of a plane through the ray that has the cylinder behind it.
func (c *cylinder) missedBy(origin, ray *mgl64.Vec3) (normal mgl64.Vec3, missed bool) {
	centre := c.centre()
	x, y, z := origin[0]-centre[0], origin[1]-centre[1], origin[2]-centre[2]
	level, closing, outside := ray[0]*ray[0]+ray[1]*ray[1]+1e-30, -x*ray[0]-y*ray[1], x*x+y*y-c.radius*c.radius
	root := closing*closing - level*outside
	if outside > 0 && (root < 0 || closing <= 0) {
		side := math.Copysign(1, y*ray[0]-x*ray[1])
		return mgl64.Vec3{-ray[1] * side, ray[0] * side, 0}, true
	}
	enter, leave := max((closing-math.Sqrt(root))/level, 0), (closing+math.Sqrt(root))/level
	for _, side := range [...]float64{1, -1} {
		nearest := enter
		if side*ray[2] < 0 {
			nearest = leave
		}
		if side*(z+nearest*ray[2]) <= c.height/2 {
			continue
		}
		normal = ray.Cross(mgl64.Vec3{-y - nearest*ray[1], x + nearest*ray[0], 0})
		if nearest == 0 {
			normal = ray.Cross(upwards.Cross(*ray))
		}
		return normal.Mul(math.Copysign(1, side*normal[2])), true
	}
	return normal, false
}
