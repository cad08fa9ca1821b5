package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// spot is a position or a direction in a frame.
type spot struct{ x, y, z float64 }

func (s spot) minus(o spot) spot     { return spot{s.x - o.x, s.y - o.y, s.z - o.z} }
func (s spot) plus(o spot) spot      { return spot{s.x + o.x, s.y + o.y, s.z + o.z} }
func (s spot) scaled(k float64) spot { return spot{s.x * k, s.y * k, s.z * k} }
func (s spot) dot(o spot) float64    { return s.x*o.x + s.y*o.y + s.z*o.z }
func (s spot) unit() spot            { return s.scaled(1 / math.Sqrt(s.dot(s))) }
func (s spot) vector() mgl64.Vec3    { return mgl64.Vec3{s.x, s.y, s.z} }
func spotOf(v *mgl64.Vec3) spot      { return spot{v[0], v[1], v[2]} }

func (s spot) cross(o spot) spot {
	return spot{s.y*o.z - s.z*o.y, s.z*o.x - s.x*o.z, s.x*o.y - s.y*o.x}
}

// frame is the view from an eye. Its origin is the target's centre, z runs away
// from the eye, and x and y run along the sides of the square.
type frame struct{ origin, x, y, z spot }

// level is the turn of a square that has two sides level. Any other turn is in
// whole degrees, and is allowed only to an eye that looks steeply up or down.
const level = -1

// steepAngle is how near to the vertical a view must be for the square to turn freely.
const steepAngle = 10 * math.Pi / 180

func newFrame(eye, centre spot, turn float64) frame {
	f := frame{origin: centre, z: spot{0, 0, 1}}
	if eye != centre {
		f.z = centre.minus(eye).unit()
	}
	if turn == level && length(f.z.x, f.z.y) > 1e-6 {
		f.x = spot{-f.z.y, f.z.x, 0}.unit()
	} else {
		first := spot{1, 0, 0}.minus(f.z.scaled(f.z.x)).unit()
		sin, cos := math.Sincos(mgl64.DegToRad(turn))
		f.x = first.scaled(cos).plus(f.z.cross(first).scaled(sin))
	}
	f.y = f.z.cross(f.x)
	return f
}

// offVertical is the angle between the view and the vertical.
func (f *frame) offVertical() float64 { return math.Acos(min(math.Abs(f.z.z), 1)) }

// direction puts a direction on the table into the frame, and position a point.
func (f *frame) direction(v spot) spot { return spot{f.x.dot(v), f.y.dot(v), f.z.dot(v)} }
func (f *frame) position(p *mgl64.Vec3) spot {
	return f.direction(spot{p[0] - f.origin.x, p[1] - f.origin.y, p[2] - f.origin.z})
}

// tableDirection takes a direction out of the frame, and tablePosition a point.
func (f *frame) tableDirection(v spot) spot {
	return f.x.scaled(v.x).plus(f.y.scaled(v.y)).plus(f.z.scaled(v.z))
}

func (f *frame) tablePosition(p point) mgl64.Vec3 {
	return f.origin.plus(f.tableDirection(spot{p.x, p.y, 0})).vector()
}
