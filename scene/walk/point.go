package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// point is a place or a direction on the table top. It is a struct because Go
// keeps those in registers, and mgl64's arrays in memory.
type point struct{ x, y float64 }

func flat(v mgl64.Vec3) point { return point{v[0], v[1]} }

func (p point) at(z float64) mgl64.Vec3 { return mgl64.Vec3{p.x, p.y, z} }
func (p point) rounded() point          { return flat(scene.Round(p.at(0))) }

func (p point) add(q point) point        { return point{p.x + q.x, p.y + q.y} }
func (p point) sub(q point) point        { return point{p.x - q.x, p.y - q.y} }
func (p point) mul(k float64) point      { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64      { return p.x*q.x + p.y*q.y }
func (p point) cross(q point) float64    { return p.x*q.y - p.y*q.x }
func (p point) length() float64          { return math.Sqrt(p.dot(p)) }
func (p point) distance(q point) float64 { return p.sub(q).length() }
func (p point) unit() point              { return p.mul(1 / p.length()) }

// right is the direction a quarter turn clockwise.
func (p point) right() point { return point{p.y, -p.x} }

func (p point) towards(q point, share float64) point { return p.add(q.sub(p).mul(share)) }

// turned is the direction so many radians anticlockwise.
func (p point) turned(angle float64) point {
	sin, cos := math.Sincos(angle)
	return p.mul(cos).sub(p.right().mul(sin))
}

// angleTo is the anticlockwise turn from p to q, from -π to π.
func (p point) angleTo(q point) float64 { return math.Atan2(p.cross(q), p.dot(q)) }

// nearestOn is the point of the segment from a to b that is nearest p.
func (p point) nearestOn(a, b point) point {
	step := b.sub(a)
	along, whole := p.sub(a).dot(step), step.dot(step)
	switch {
	case along <= 0:
		return a
	case along >= whole:
		return b
	}
	return a.add(step.mul(along / whole))
}

// between is the point so far along the way from one point to another.
func between(from, to mgl64.Vec3, share float64) mgl64.Vec3 { return from.Add(to.Sub(from).Mul(share)) }

func heading(d scene.Degrees) point { return flat(d.Vector().Vec3(0)) }

// awayFrom is the distance of a point from the segment between two others.
func awayFrom(p, a, b mgl64.Vec3) float64 {
	if a == b {
		return p.Sub(a).Len()
	}
	return between(a, b, mgl64.Clamp(p.Sub(a).Dot(b.Sub(a))/b.Sub(a).LenSqr(), 0, 1)).Sub(p).Len()
}

// simplified is Douglas and Peucker's method. It keeps a corner that strays from the line by more than 1.
func simplified[T any](line []T, strays func(corner, first, last T) float64) []T {
	if len(line) < 3 {
		return line
	}
	first, last := line[0], line[len(line)-1]
	split, farthest := 0, 1.0
	for i := 1; i < len(line)-1; i++ {
		if away := strays(line[i], first, last); away > farthest {
			split, farthest = i, away
		}
	}
	if split == 0 {
		return []T{first, last}
	}
	return slices.Concat(simplified(line[:split+1], strays), simplified(line[split:], strays)[1:])
}
