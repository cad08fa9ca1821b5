package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// roundness is the number of straight sides that stand in for a circle.
const roundness = 64

// Cylinder is the surface of an upright cylinder, for a Volume.
func Cylinder(base mgl64.Vec3, radius, height float64) [][3]mgl64.Vec3 {
	return lathe(base, []mgl64.Vec2{{0, 0}, {radius, 0}, {radius, height}, {0, height}})
}

// Sphere is the surface of a sphere, for a Volume.
func Sphere(centre mgl64.Vec3, radius float64) [][3]mgl64.Vec3 {
	profile := make([]mgl64.Vec2, roundness/2+1)
	for i := range profile {
		p := onCircle(i).Mul(radius)
		profile[i] = mgl64.Vec2{p.Y(), -p.X()}
	}
	profile[roundness/2][0] = 0
	return lathe(centre, profile)
}

// lathe spins a rising profile of (radius, height) points round the upright through origin.
func lathe(origin mgl64.Vec3, profile []mgl64.Vec2) [][3]mgl64.Vec3 {
	at := func(p mgl64.Vec2, step int) mgl64.Vec3 {
		return origin.Add(onCircle(step).Mul(p.X()).Vec3(p.Y()))
	}
	var triangles [][3]mgl64.Vec3
	for i, upper := range profile[1:] {
		lower := profile[i]
		for step := range roundness {
			if lower.X() > 0 {
				triangles = append(triangles, [3]mgl64.Vec3{at(lower, step), at(lower, step+1), at(upper, step+1)})
			}
			if upper.X() > 0 {
				triangles = append(triangles, [3]mgl64.Vec3{at(lower, step), at(upper, step+1), at(upper, step)})
			}
		}
	}
	return triangles
}

// onCircle is a corner of the polygon that stands in for the unit circle.
func onCircle(step int) mgl64.Vec2 {
	sin, cos := math.Sincos(2 * math.Pi * float64(step%roundness) / roundness)
	return mgl64.Vec2{cos, sin}
}
