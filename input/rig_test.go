package input

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
	_ "firelane/scene/seeded"
)

var (
	tableSize = mgl64.Vec2{1200, 1200}
	viewport  = image.Rect(0, 0, 940, 720)
	held      = ButtonState{Held: true}
)

func newRig() (rig *Rig, steer func(State, mgl64.Vec3)) {
	rig, read := NewRig(tableSize, 0), newReader()
	rig.SetViewport(viewport)
	return rig, func(s State, pivot mgl64.Vec3) { rig.Steer(read(s), pivot, true) }
}

func pixelOf(t require.TestingT, rig *Rig, p mgl64.Vec3) mgl64.Vec2 {
	pixel, ahead := rig.Camera().Project(p, viewport)
	require.True(t, ahead)
	return pixel
}

func TestZoomKeepsThePointUnderTheCursor(t *testing.T) {
	rig, steer := newRig()
	point, before := mgl64.Vec3{300, 800, 70}, rig.Camera()
	pixel := pixelOf(t, rig, point)
	steer(State{Wheel: 3}, point)
	assert.InDelta(t, 0, pixelOf(t, rig, point).Sub(pixel).Len(), 1e-6)
	assert.Less(t, rig.Camera().Distance, 0.7*before.Distance)
}

func TestPanningCarriesTheTableWithTheCursor(t *testing.T) {
	rig, steer := newRig()
	point := mgl64.Vec3{500, 500, 0}
	from := pixelOf(t, rig, point)
	to := from.Add(mgl64.Vec2{80, -40})
	steer(State{Cursor: from, Left: held}, point)
	steer(State{Cursor: to, Left: held}, point)
	assert.InDelta(t, 0, pixelOf(t, rig, point).Sub(to).Len(), 1e-6)
}

func TestTopViewGlidesThereAndBack(t *testing.T) {
	rig, steer := newRig()
	rest := func() {
		for rig.Gliding() {
			steer(State{}, mgl64.Vec3{})
		}
	}
	before := rig.Camera()
	rig.ToggleTop()
	assert.Equal(t, before, rig.Camera())
	rest()
	assert.InDelta(t, math.Pi/2, rig.Camera().Pitch, 0)
	rig.ToggleTop()
	rest()
	assert.Equal(t, before, rig.Camera())
}

func TestTheCameraStaysAboveAndNearTheTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rig, steer := newRig()
		number := func(low, high float64) float64 { return rapid.Float64Range(low, high).Draw(t, "number") }
		point := func() mgl64.Vec3 { return mgl64.Vec3{number(0, 1200), number(0, 1200), number(0, 200)} }
		for range 40 {
			s := State{Cursor: mgl64.Vec2{number(-500, 1500), number(-500, 1500)}, Wheel: number(-9, 9)}
			switch rapid.IntRange(0, 5).Draw(t, "gesture") {
			case 0:
				rig.LookFrom(scene.Figure{Silhouette: scene.S2, Pose: scene.Pose{At: point()}}, point())
			case 1, 2:
				s.Left = held
			default:
				s.Right = held
			}
			steer(s, point())
			eye := rig.Camera().Eye()
			require.GreaterOrEqual(t, eye.Z(), lowestEye-1e-6)
			require.Less(t, eye.Sub(mgl64.Vec3{600, 600, 0}).Len(), 8000.0)
		}
	})
}
