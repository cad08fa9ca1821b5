package input

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/render"
)

const (
	// orbitPerViewport is the turn, in radians, for a drag as long as the viewport is high.
	orbitPerViewport = 3.6
	zoomPerNotch     = 0.85
	// mostNotches tames wheels and trackpads that report a flick all at once.
	mostNotches = 4

	// The keys' speeds, per second: in distances to the target, radians and notches.
	panSpeed, orbitSpeed, zoomSpeed = 0.6, 1.8, 7
	// longestStep keeps one slow frame from flinging the camera.
	longestStep = 100 * time.Millisecond
)

// Steer moves the camera as the mouse and keys ask, and carries on any transition.
// The wheel zooms towards the pivot, the point of the table under the cursor.
// A drag with the left button is ignored unless leftFree.
func (r *Rig) Steer(f *Frame, pivot mgl64.Vec3, leftFree bool) {
	r.advance(f.Now)
	before := r.camera
	left := leftFree && f.Left.Dragged
	switch {
	case f.Moved == mgl64.Vec2{}:
	case f.Right.Dragged && !f.Shift, left && f.Alt:
		turn := f.Moved.Mul(orbitPerViewport / float64(max(r.viewport.Dy(), 1)))
		r.orbit(-turn.X(), turn.Y())
	case f.Right.Dragged, f.Middle.Dragged, left:
		r.camera.Target = r.camera.Target.Add(r.grip(f.Cursor.Sub(f.Moved)).Sub(r.grip(f.Cursor)))
	}
	r.zoom(mgl64.Clamp(f.Wheel, -mostNotches, mostNotches), pivot)
	r.steerByKeys(f)
	if r.camera != before {
		r.camera, r.glide, r.framed = r.confined(r.camera), nil, false
	}
}

func (r *Rig) steerByKeys(f *Frame) {
	seconds := min(f.Elapsed, longestStep).Seconds()
	axis := func(less, more Action) (amount float64) {
		if f.Held(less) {
			amount -= seconds
		}
		if f.Held(more) {
			amount += seconds
		}
		return amount
	}
	right, _, _ := r.camera.Axes()
	ahead := mgl64.Vec3{-right.Y(), right.X(), 0}
	step := right.Mul(axis(PanLeft, PanRight)).Add(ahead.Mul(axis(PanBack, PanForward)))
	r.camera.Target = r.camera.Target.Add(step.Mul(panSpeed * r.camera.Distance))
	r.orbit(orbitSpeed*axis(OrbitLeft, OrbitRight), 0)
	r.zoom(zoomSpeed*axis(ZoomOut, ZoomIn), r.camera.Target)
}

// orbit lets a camera that looks up from a figure stay as low as it is, but go no lower.
func (r *Rig) orbit(yaw, pitch float64) {
	r.camera.Yaw += yaw
	r.camera.Pitch = mgl64.Clamp(r.camera.Pitch+pitch, min(lowestPitch, r.camera.Pitch), max(straightDown, r.camera.Pitch))
}

// grip is the point of the table top that a drag from the pixel holds. Near the
// horizon, where that would race away, it is a nearer point.
func (r *Rig) grip(pixel mgl64.Vec2) mgl64.Vec3 {
	origin, direction := r.camera.Ray(pixel, r.viewport)
	direction[2] = min(direction.Z(), -0.15)
	return origin.Add(direction.Mul(-origin.Z() / direction.Z()))
}

func (r *Rig) zoom(notches float64, pivot mgl64.Vec3) {
	if notches == 0 {
		return
	}
	c := &r.camera
	farthest := 1.6 * r.framing(c.Yaw, homePitch).Distance
	distance := mgl64.Clamp(c.Distance*math.Pow(zoomPerNotch, notches), min(nearest, c.Distance), max(farthest, c.Distance))
	c.Target = pivot.Add(c.Target.Sub(pivot).Mul(distance / c.Distance))
	c.Distance = distance
}

// confined is the nearest camera that looks at the table from above it.
func (r *Rig) confined(c render.Camera) render.Camera {
	if _, _, forward := c.Axes(); c.Target.Z() < 0 && forward.Z() < 0 {
		// Sliding the target up the line of view leaves the picture as it is.
		slide := min(c.Target.Z()/forward.Z(), c.Distance/2)
		c.Target, c.Distance = c.Target.Sub(forward.Mul(slide)), c.Distance-slide
	}
	for axis := range 2 {
		c.Target[axis] = mgl64.Clamp(c.Target[axis], 0, r.table.Max[axis])
	}
	return aboveTable(c)
}
