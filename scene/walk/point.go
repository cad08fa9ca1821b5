package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// point is a place or a direction on the table top. It is a struct because Go
// keeps those in registers, and mgl64's arrays in memory.
type point struct{ x, y float64 }

func flat(v mgl64.Vec3) point { return point{v[0], v[1]} }

func (p point) onTable() mgl64.Vec3 { return mgl64.Vec3{p.x, p.y, 0} }
func (p point) rounded() point      { return flat(scene.Round(p.onTable())) }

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
