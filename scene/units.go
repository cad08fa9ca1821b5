// Package scene is the table: its pieces and their solids, the figures that
// stand on it and the routes they take. Lengths are millimetres, z is up and
// the table top lies at z = 0.
package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// Inch is the rulebook's unit of distance.
	Inch = 25.4

	// Contact is the widest gap at which two things still touch.
	Contact = 0.5

	// Grain is the finest length that means anything on a table. Positions are
	// rounded to it as they enter a record, and smaller differences are noise.
	Grain = 1.0 / grainsPerMillimetre

	grainsPerMillimetre = 1000
)

// Round puts a point on the grid of recorded positions.
func Round(p mgl64.Vec3) mgl64.Vec3 {
	for i, v := range p {
		p[i] = math.Round(v*grainsPerMillimetre) / grainsPerMillimetre
	}
	return p
}

// Degrees is a direction on the table, anticlockwise from +x.
type Degrees float64

// Heading is the direction in which v points.
func Heading(v mgl64.Vec2) Degrees {
	return Degrees(math.Round(mgl64.RadToDeg(math.Atan2(v.Y(), v.X()))*100) / 100)
}

// Vector is the unit vector of d, rounded so that every processor agrees on it.
func (d Degrees) Vector() mgl64.Vec2 {
	const steps = 1 << 40
	sin, cos := math.Sincos(mgl64.DegToRad(float64(d)))
	return mgl64.Vec2{math.Round(cos*steps) / steps, math.Round(sin*steps) / steps}
}
