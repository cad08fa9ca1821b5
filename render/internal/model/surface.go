package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The steps in a full turn of bearing, and from straight down to straight up.
const (
	BearingSteps   = 1 << 10
	ElevationSteps = 62
)

// Surface is all that shading needs to know of a face, small enough for one pixel.
type Surface struct {
	// bearing is the way in which the face looks or, if it is level, in which its pattern runs.
	bearing   uint16
	elevation uint8
	finish    uint16
}

func newSurface(normal mgl64.Vec3, polygon []mgl64.Vec3, finish uint16) Surface {
	elevation := math.Round((math.Asin(mgl64.Clamp(normal.Z(), -1, 1))/math.Pi + 0.5) * ElevationSteps)
	way := normal
	if elevation == 0 || elevation == ElevationSteps {
		way = grain(polygon)
	}
	bearing := math.Round(math.Atan2(way.Y(), way.X()) / (2 * math.Pi) * BearingSteps)
	return Surface{uint16(bearing+BearingSteps) % BearingSteps, uint8(elevation), finish}
}

// grain lies along a polygon's longest side, turned by right angles into the
// first quadrant so that the patterns of faces laid square to each other meet.
func grain(polygon []mgl64.Vec3) (longest mgl64.Vec3) {
	for i, p := range polygon {
		if side := polygon[(i+1)%len(polygon)].Sub(p); side.LenSqr() > longest.LenSqr() {
			longest = side
		}
	}
	const slack = 1e-3
	sin, cos := math.Sincos(math.Mod(math.Atan2(longest.Y(), longest.X())+2*math.Pi+slack, math.Pi/2) - slack)
	return mgl64.Vec3{cos, sin, 0}
}

// Reversed is the other side of the surface.
func (s Surface) Reversed() Surface {
	return Surface{(s.bearing + BearingSteps/2) % BearingSteps, ElevationSteps - s.elevation, s.finish}
}

// Pixel packs 10 bits of bearing, 6 of elevation and 16 of palette index into a colour.
func (s Surface) Pixel() [4]float32 {
	return [4]float32{
		float32(s.bearing>>2) / 255, float32(uint8(s.bearing&3)<<6|s.elevation) / 255,
		float32(s.finish>>8) / 255, float32(s.finish&0xff) / 255,
	}
}
