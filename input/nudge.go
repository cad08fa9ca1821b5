package input

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render"
)

// nudges are the keys that nudge, and their steps: to the right of the view, away from it, and up.
var nudges = map[ebiten.Key]mgl64.Vec3{
	ebiten.KeyArrowRight: {1, 0, 0}, ebiten.KeyArrowLeft: {-1, 0, 0},
	ebiten.KeyArrowUp: {0, 1, 0}, ebiten.KeyArrowDown: {0, -1, 0},
	ebiten.KeyPageUp: {0, 0, 1}, ebiten.KeyPageDown: {0, 0, -1},
}

// TakeNudge sums the steps that the arrow and page keys ask for, and keeps those keys from the camera.
func (f *Frame) TakeNudge() (steps mgl64.Vec3) {
	for _, key := range f.Typed {
		steps = steps.Add(nudges[key])
	}
	f.KeepKeys(slices.DeleteFunc(slices.Concat(f.held, f.struck), func(key ebiten.Key) bool {
		_, nudge := nudges[key]
		return nudge
	})...)
	return steps
}

// OnTable turns steps as the camera sees them into steps along the table's nearest axes.
func OnTable(steps mgl64.Vec3, camera render.Camera) mgl64.Vec3 {
	across, _, _ := camera.Axes()
	if math.Abs(across.X()) > math.Abs(across.Y()) {
		across = mgl64.Vec3{math.Copysign(1, across.X()), 0, 0}
	} else {
		across = mgl64.Vec3{0, math.Copysign(1, across.Y()), 0}
	}
	ahead := mgl64.Vec3{-across.Y(), across.X(), 0}
	return across.Mul(steps.X()).Add(ahead.Mul(steps.Y())).Add(mgl64.Vec3{0, 0, steps.Z()})
}
