package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// eyes is the part of a viewer from which sight is drawn. Only the surface that faces
// the target is searched: an eye deeper in gains by sliding out along its line of sight.
type eyes struct {
	cylinder
	ahead point // the level direction of the target
	// apex is that of the cone of steep views, while a patch of it is being examined.
	apex, apexDrift mgl64.Vec3
}

type surface uint8

const (
	side surface = iota
	topCap
	bottomCap
	cone
)

// patch is a rectangle of eyes. On the side and the cone, x is the angle from straight ahead
// and y the height. On a cap, x runs ahead from the axis and y to the left.
type patch struct {
	on surface
	rect
}

func newEyes(viewer cylinder, target *cylinder) eyes {
	ahead := bearing(viewer.centre(), target.centre())
	return eyes{cylinder: viewer, ahead: point{ahead[0], ahead[1]}}
}

// appendPatches covers every point through which a line to the target can leave the viewer.
func (e *eyes) appendPatches(patches []patch, target *cylinder) []patch {
	from, to := e.centre(), target.centre()
	wander := (length(e.drift[0], e.drift[1]) + length(target.drift[0], target.drift[1])) / 2
	facing := (e.radius - target.radius - wander) / (length(to[0]-from[0], to[1]-from[1]) + 1e-9)
	if facing < 1 {
		widest, parts := math.Acos(max(facing, -1)), 1.0
		if widest > 2 {
			parts = 2
		}
		for i := -parts; i < parts; i++ {
			patches = append(patches, patch{side, rect{point{widest * i / parts, 0}, point{widest * (i + 1) / parts, e.height}}})
		}
	}
	disc := rect{point{-e.radius, -e.radius}, point{e.radius, e.radius}}
	own, other := e.bounds(), target.bounds()
	if other.Max[2] > own.Min[2]+e.height+give {
		patches = append(patches, patch{topCap, disc})
	}
	if other.Min[2] < own.Max[2]-e.height-give {
		patches = append(patches, patch{bottomCap, disc})
	}
	return patches
}

// place turns a position seen from above, with x ahead, into a point on the table.
func (e *eyes) place(p point, height float64) mgl64.Vec3 {
	return mgl64.Vec3{
		e.base[0] + p.x*e.ahead.x - p.y*e.ahead.y,
		e.base[1] + p.x*e.ahead.y + p.y*e.ahead.x,
		e.base[2] + height,
	}
}

// foremost is the eye at the top of the viewer that is nearest the target.
func (e *eyes) foremost() mgl64.Vec3 { return e.place(point{e.radius, 0}, e.height) }

// leaving is the eye, on the side, that is nearest to where a line leaves the viewer. It reports whether the line meets the side.
func (e *eyes) leaving(from, towards mgl64.Vec3) (_ mgl64.Vec3, meets bool) {
	start, ray := from.Sub(e.base), towards.Sub(from)
	closing, level := -start.Vec2().Dot(ray.Vec2()), ray.Vec2().LenSqr()
	root := closing*closing - level*(start.Vec2().LenSqr()-e.radius*e.radius)
	return e.nearest(start.Add(ray.Mul((closing + math.Sqrt(root)) / level))), root > 0
}

// nearest is the eye that is closest to an offset from the viewer's base.
func (e *eyes) nearest(offset mgl64.Vec3) mgl64.Vec3 {
	in := e.radius / max(e.radius, length(offset[0], offset[1]))
	return e.base.Add(mgl64.Vec3{offset[0] * in, offset[1] * in, mgl64.Clamp(offset[2], 0, e.height)})
}

func (e *eyes) capHeight(on surface) float64 {
	if on == topCap {
		return e.height
	}
	return 0
}

// at is the eye at a position on a surface, or the nearest one if that is off the edge of a cap.
func (e *eyes) at(on surface, p point) mgl64.Vec3 {
	switch on {
	case side:
		return e.place(point{e.radius, 0}.turned(p.x), p.y)
	case cone:
		return e.nearest(e.onCone(e.ahead.turned(p.x), p.y).Sub(e.base))
	default:
		return e.place(p.scaled(e.radius/max(e.radius, length(p.x, p.y))), e.capHeight(on))
	}
}

// appendCorners gives points whose hull holds the patch all through the viewer's
// drift, and closes in on it quickly as it shrinks. It gives none for an empty patch.
func (e *eyes) appendCorners(corners []mgl64.Vec3, p patch) []mgl64.Vec3 {
	if p.on == cone {
		return e.appendConeCorners(corners, p)
	}
	first := len(corners)
	if p.on == side {
		from, to := point{e.radius, 0}.turned(p.min.x), point{e.radius, 0}.turned(p.max.x)
		for _, height := range [...]float64{p.max.y, p.min.y} {
			if corners = append(corners, e.place(from, height)); from != to {
				corners = append(corners, e.place(to, height), e.place(tangentsMeet(from, to), height))
			}
		}
	} else {
		var memory [9]point
		outline := p.appendCorners(memory[:0])
		if middle := p.middle(); middle != (point{}) {
			outline = halfPlane{middle.scaled(1 / length(middle.x, middle.y)), e.radius}.clip(memory[4:4], outline)
		}
		for _, c := range outline {
			corners = append(corners, e.place(c, e.capHeight(p.on)))
		}
	}
	return appendDrifted(corners, first, e.drift)
}

// tangentsMeet is the third corner of the triangle that holds an arc round the origin.
func tangentsMeet(from, to point) point {
	return point{from.x + to.x, from.y + to.y}.scaled(1 / (1 + from.dot(to)/from.dot(from)))
}

// appendDrifted adds a drifted copy of the corners from the first on.
func appendDrifted(corners []mgl64.Vec3, first int, drift mgl64.Vec3) []mgl64.Vec3 {
	if drift != (mgl64.Vec3{}) {
		for _, c := range corners[first:] {
			corners = append(corners, c.Add(drift))
		}
	}
	return corners
}

// arcRadius is the radius of a patch that goes round an axis, and whether it does.
func (e *eyes) arcRadius(p patch) (radius float64, isArc bool) {
	if p.on == cone {
		return e.coneRadius(p.middle().y), true
	}
	return e.radius, p.on == side
}

// sides are the two directions in which a patch extends, each as long as it is.
func (e *eyes) sides(p patch) (x, y mgl64.Vec3) {
	size := p.size()
	if radius, isArc := e.arcRadius(p); isArc {
		along := e.ahead.turned(p.middle().x + math.Pi/2).scaled(size.x * radius)
		return mgl64.Vec3{along.x, along.y, 0}, mgl64.Vec3{0, 0, size.y}
	}
	return mgl64.Vec3{e.ahead.x * size.x, e.ahead.y * size.x, 0}, mgl64.Vec3{-e.ahead.y * size.y, e.ahead.x * size.y, 0}
}

// farthest is the eye at the corner of a patch that lies farthest in a direction.
func (e *eyes) farthest(p patch, n mgl64.Vec3) mgl64.Vec3 {
	x, y := e.sides(p)
	corner := p.max
	if dot(&x, &n) < 0 {
		corner.x = p.min.x
	}
	if dot(&y, &n) < 0 {
		corner.y = p.min.y
	}
	return e.at(p.on, corner)
}

// halves cuts a patch across the side that runs most nearly in a direction,
// though never into needles. With no direction it cuts the longer side.
func (e *eyes) halves(p patch, n mgl64.Vec3) (patch, patch) {
	x, y := e.sides(p)
	first, second, middle := p, p, p.middle()
	if sway(&x, &n) > sway(&y, &n) {
		first.max.x, second.min.x = middle.x, middle.x
	} else {
		first.max.y, second.min.y = middle.y, middle.y
	}
	return second, first
}

// sway is how much moving an eye by a step matters, when it gets past an obstacle in a direction.
func sway(step, escape *mgl64.Vec3) float64 {
	const stoutness = 0.05
	return math.Abs(dot(step, escape)) + stoutness*step.Len()
}

// extent is the length of a patch's shorter and longer side.
func (e *eyes) extent(p patch) (shorter, longer float64) {
	size := p.size()
	if radius, isArc := e.arcRadius(p); isArc {
		size.x *= radius
	}
	return min(size.x, size.y), max(size.x, size.y)
}
