package board

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/input"
	"firelane/render/ui"
	"firelane/scene"
)

// Tip is where on its user a teardrop starts, as the share of the silhouette that is above it. The zero value is the top.
type Tip float64

// TipAt is the tip at a height above the user's base, or the nearest that is on the silhouette.
func TipAt(user scene.Figure, height float64) Tip {
	const steps = 1000 // coarser than the hair by which a placed tip is sunk
	return Tip(math.Round(mgl64.Clamp(1-height/user.Height(), 0, 1)*steps) / steps)
}

// Height is the tip's, above the user's base.
func (t Tip) Height(user scene.Figure) float64 { return (1 - float64(t)) * user.Height() }

// Choice offers the usual tips.
func (t Tip) Choice(choose func(Tip)) ui.Widget {
	usual := []Tip{0, 0.5, 0.9}
	return ui.Choice{Options: []string{"From the top", "Middle", "Low"}, Chosen: slices.Index(usual, t), OnChange: func(i int) { choose(usual[i]) }}
}

// OnFloor reports whether the cursor is on the ground, a floor or a roof.
func OnFloor(pick input.Pick) bool { return pick.OnTable && pick.Normal.Z() > 0.99 }

// OnSlope reports whether the cursor is on a floor or on a ramp of up to 45 degrees.
func OnSlope(pick input.Pick) bool { return pick.OnTable && pick.Normal.Z() >= math.Sqrt2/2 }

// SprayPoint is where the cursor aims a teardrop. Over a floor it stays as high as its tip; at a wall it points at the very spot.
func SprayPoint(pick input.Pick, tipHeight float64) mgl64.Vec3 {
	if OnFloor(pick) {
		return pick.Point.Add(mgl64.Vec3{0, 0, tipHeight})
	}
	return pick.Point
}
