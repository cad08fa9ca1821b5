package input

import (
	"image"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/render"
	"firelane/scene"
)

const (
	glideTime = 350 * time.Millisecond

	homePitch     = 52 * math.Pi / 180
	lowestPitch   = 3 * math.Pi / 180
	straightDown  = math.Pi / 2
	nearest       = 60.0
	focusDistance = 650.0
	// lowestEye keeps the camera above the table top.
	lowestEye = 2.0
	// sceneryHeight is the height allowed for when framing a whole table.
	sceneryHeight = 130.0
)

// Rig holds a camera above and near a table, and moves it smoothly.
type Rig struct {
	table    scene.Box
	viewport image.Rectangle
	camera   render.Camera
	homeYaw  float64
	// framed is true while the camera shows the whole table as the rig framed it.
	framed bool
	// beforeTop is the view to which leaving the top view returns.
	beforeTop *render.Camera
	glide     *glide
}

// glide is a transition that starts at the first tick after it is asked for.
type glide struct {
	from, to render.Camera
	start    time.Time
}

// NewRig makes a rig that shows the whole of a table of the size, from the direction of the yaw.
func NewRig(size mgl64.Vec2, yaw float64) *Rig {
	r := &Rig{table: scene.Box{Max: size.Vec3(sceneryHeight)}, homeYaw: yaw, framed: true}
	r.camera = r.framing(yaw, homePitch)
	return r
}

// Camera is the present view.
func (r *Rig) Camera() render.Camera { return r.camera }

// Viewport is the part of the window that the camera fills.
func (r *Rig) Viewport() image.Rectangle { return r.viewport }

// SetViewport sets the viewport. A camera that framed the table goes on doing so.
func (r *Rig) SetViewport(viewport image.Rectangle) {
	if viewport == r.viewport {
		return
	}
	r.viewport = viewport
	if r.framed {
		goal := r.goal()
		r.camera, r.glide = r.framing(goal.Yaw, goal.Pitch), nil
	}
}

func (r *Rig) framing(yaw, pitch float64) render.Camera {
	return render.Framing(r.table.Grown(20), yaw, pitch, r.viewport)
}

// goal is where the camera is, or will be once it has stopped gliding.
func (r *Rig) goal() render.Camera {
	if r.glide != nil {
		return r.glide.to
	}
	return r.camera
}

// Gliding reports whether a transition is under way.
func (r *Rig) Gliding() bool { return r.glide != nil }

// GlideTo starts a transition, turning the short way round.
func (r *Rig) GlideTo(to render.Camera) {
	to.Yaw = r.camera.Yaw + math.Remainder(to.Yaw-r.camera.Yaw, 2*math.Pi)
	r.glide, r.framed = &glide{from: r.camera, to: to}, false
}

func (r *Rig) advance(now time.Time) {
	g := r.glide
	if g == nil {
		return
	}
	if g.start.IsZero() {
		g.start = now
	}
	t := float64(now.Sub(g.start)) / float64(glideTime)
	if t >= 1 {
		r.camera, r.glide = g.to, nil
		return
	}
	t = t * t * (3 - 2*t)
	mix := func(from, to float64) float64 { return from + (to-from)*t }
	r.camera = aboveTable(render.Camera{
		Target: g.from.Target.Add(g.to.Target.Sub(g.from.Target).Mul(t)),
		Yaw:    mix(g.from.Yaw, g.to.Yaw), Pitch: mix(g.from.Pitch, g.to.Pitch),
		Distance: mix(g.from.Distance, g.to.Distance),
	})
}

func aboveTable(c render.Camera) render.Camera {
	c.Target[2] += max(0, lowestEye-c.Eye().Z())
	return c
}

// Reset shows the whole table from the first direction.
func (r *Rig) Reset() { r.ResetFrom(r.homeYaw) }

// ResetFrom shows the whole table from the direction of the yaw, as Reset will from now on.
func (r *Rig) ResetFrom(yaw float64) {
	r.GlideTo(r.framing(yaw, homePitch))
	r.homeYaw, r.framed, r.beforeTop = yaw, true, nil
}

// Top reports whether the camera looks straight down, or is about to.
func (r *Rig) Top() bool { return r.goal().Pitch == straightDown }

// ToggleTop shows the whole table from above, or returns to the view before that.
func (r *Rig) ToggleTop() {
	switch before := r.goal(); {
	case !r.Top():
		r.GlideTo(r.framing(math.Round(before.Yaw/straightDown)*straightDown, straightDown))
		r.framed, r.beforeTop = true, &before
	case r.beforeTop != nil:
		r.GlideTo(*r.beforeTop)
	default:
		r.Reset()
	}
}

// Focus centres on a figure and comes close enough to see its surroundings.
func (r *Rig) Focus(f scene.Figure) {
	c := r.goal()
	c.Target, c.Distance, c.Pitch = f.Centre(), min(max(c.Distance, focusDistance/2), focusDistance), max(c.Pitch, homePitch/2)
	r.GlideTo(c)
}

// FrameFrom shows the whole of a box from beside a line, which runs from the left of the view and a little away.
func (r *Rig) FrameFrom(box scene.Box, line scene.Degrees) {
	const slant, pitch = 20, 36
	r.GlideTo(render.Framing(box, mgl64.DegToRad(float64(line-slant)), mgl64.DegToRad(pitch), r.viewport))
}

// LookFrom looks at a point from the top of a figure, at its edge so that it does not block the view.
func (r *Rig) LookFrom(f scene.Figure, at mgl64.Vec3) {
	ahead := scene.Heading(at.Sub(f.At).Vec2()).Vector()
	eye := f.At.Add(ahead.Mul(f.Radius()).Vec3(f.Height()))
	line := at.Sub(eye)
	r.GlideTo(render.Camera{
		Target: at, Distance: line.Len(),
		Yaw:   math.Atan2(-ahead.X(), ahead.Y()),
		Pitch: math.Atan2(-line.Z(), line.Vec2().Dot(ahead)),
	})
}
