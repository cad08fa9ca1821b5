package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The eyes that may turn the square fill a cone above and below the target's centre. One that slides
// out along its line of sight may leave that cone before it leaves the viewer, so the cone is searched too.

// coneSlope keeps the eyes on the cone a hair within the steep angle.
var coneSlope = math.Tan(steepAngle - 1e-5)

// appendConePatches covers the cone, at the heights of the viewer.
func (e *eyes) appendConePatches(patches []patch) []patch {
	for quarter := -2.0; quarter < 2; quarter++ {
		patches = append(patches, patch{cone, rect{point{quarter * math.Pi / 2, 0}, point{(quarter + 1) * math.Pi / 2, e.height}}})
	}
	return patches
}

// centreCone puts the cone's apex at the centre of a target.
func (e *eyes) centreCone(target *cylinder) {
	e.apex, e.apexDrift = target.base.Add(upwards.Mul(target.height/2)), target.drift
}

// coneRadius is the cone's at a height above the viewer's base.
func (e *eyes) coneRadius(height float64) float64 {
	return math.Abs(e.base[2]+height-e.apex[2]) * coneSlope
}

// onCone is the point at a height that lies in a direction from the axis, as a multiple of the cone's radius.
func (e *eyes) onCone(direction point, height float64) mgl64.Vec3 {
	out := direction.scaled(e.coneRadius(height))
	return mgl64.Vec3{e.apex[0] + out.x, e.apex[1] + out.y, e.base[2] + height}
}

// appendConeCorners is appendCorners for the cone. It gives none for a patch that is plainly outside the viewer.
func (e *eyes) appendConeCorners(corners []mgl64.Vec3, p patch) []mgl64.Vec3 {
	first, rise := len(corners), e.drift[2]-e.apexDrift[2]
	from, to := e.ahead.turned(p.min.x), e.ahead.turned(p.max.x)
	for _, height := range [...]float64{p.max.y + max(rise, 0), p.min.y + min(rise, 0)} {
		corners = append(corners, e.onCone(from, height), e.onCone(to, height), e.onCone(tangentsMeet(from, to), height))
	}
	corners = appendDrifted(corners, first, e.apexDrift)
	if _, isApart := (&convex{points: corners[first:]}).apart(&convex{cylinders: []cylinder{e.cylinder}}, 0); isApart {
		return corners[:first]
	}
	return corners
}
