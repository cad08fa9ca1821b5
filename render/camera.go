package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

const (
	// FieldOfView is the angle, in radians, between the top and the bottom of a viewport, unless the camera has a Span.
	FieldOfView = 35 * math.Pi / 180

	// nearDepth and farDepth bound what is drawn, along the line of view.
	nearDepth = 2.0
	farDepth  = 40_000.0
	// bareNearDepth is less than the gap between a figure's eye and a wall that it touches.
	bareNearDepth = scene.Grain / 4
)

// Camera looks at Target from Distance away, in perspective, with z up.
type Camera struct {
	Target mgl64.Vec3
	// Yaw turns the view anticlockwise, in radians: 0 looks along +y, with +x to the right.
	Yaw float64
	// Pitch tilts the view down, in radians: 0 is level and π/2 is straight down.
	Pitch    float64
	Distance float64
	// Span is the height of what is in view at the Target's depth. Zero gives the usual FieldOfView.
	Span float64
	// Shift slides the view right and up at that depth, without moving or turning the eye.
	Shift mgl64.Vec2
}

// Axes are the unit vectors that point right on the screen, up on the screen and into it.
func (c Camera) Axes() (right, up, forward mgl64.Vec3) {
	sinYaw, cosYaw := math.Sincos(c.Yaw)
	sinPitch, cosPitch := math.Sincos(c.Pitch)
	right = mgl64.Vec3{cosYaw, sinYaw, 0}
	forward = mgl64.Vec3{-sinYaw * cosPitch, cosYaw * cosPitch, -sinPitch}
	return right, right.Cross(forward), forward
}

// Eye is where the camera stands.
func (c Camera) Eye() mgl64.Vec3 {
	_, _, forward := c.Axes()
	return c.Target.Sub(forward.Mul(c.Distance))
}

// Project is the pixel on which p falls, which may lie outside the viewport.
// It reports false for a point behind the camera.
func (c Camera) Project(p mgl64.Vec3, viewport image.Rectangle) (mgl64.Vec2, bool) {
	l := c.lens(viewport)
	v := l.view(p)
	if v.Z() < nearDepth {
		return mgl64.Vec2{}, false
	}
	return l.pixel(v), true
}

// Ray is the line of view through a pixel. The direction has unit length.
func (c Camera) Ray(pixel mgl64.Vec2, viewport image.Rectangle) (origin, direction mgl64.Vec3) {
	l := c.lens(viewport)
	slope := pixel.Sub(l.centre).Mul(1 / l.focal)
	return l.eye, l.forward.Add(l.right.Mul(slope.X())).Add(l.down.Mul(slope.Y())).Normalize()
}

// Framing is the nearest camera that shows the whole box from the given direction.
// Unless the view is nearly level, its target lies at the height of the box's bottom.
func Framing(box scene.Box, yaw, pitch float64, viewport image.Rectangle) Camera {
	c := Camera{Target: box.Centre(), Yaw: yaw, Pitch: pitch}
	l := c.lens(viewport)
	x, backX := l.fit(box, 0)
	y, backY := l.fit(box, 1)
	back := max(backX, backY, nearDepth)
	c.Target = c.Target.Add(l.right.Mul(x)).Add(l.down.Mul(y))
	c.Distance = back
	if l.forward.Z() < -0.2 {
		slide := max((box.Min.Z()-c.Target.Z())/l.forward.Z(), -back/2)
		c.Target, c.Distance = c.Target.Add(l.forward.Mul(slide)), back+slide
	}
	return c
}

// lens is a camera made ready to project many points onto one viewport.
type lens struct {
	eye, right, down, forward mgl64.Vec3
	// centre is the pixel straight ahead, and half is half of the viewport's size.
	centre, half mgl64.Vec2
	// focal is the size in pixels of a millimetre seen from a millimetre away.
	focal float64
}

func (c Camera) lens(viewport image.Rectangle) lens {
	right, up, forward := c.Axes()
	half := mgl64.Vec2{float64(max(viewport.Dx(), 1)) / 2, float64(max(viewport.Dy(), 1)) / 2}
	l := lens{
		eye: c.Eye(), right: right, down: up.Mul(-1), forward: forward,
		centre: mgl64.Vec2{float64(viewport.Min.X), float64(viewport.Min.Y)}.Add(half),
		half:   half,
		focal:  half.Y() / math.Tan(FieldOfView/2),
	}
	if c.Span > 0 {
		l.focal = 2 * half.Y() * c.Distance / c.Span
	}
	if c.Shift != (mgl64.Vec2{}) {
		l.centre = l.centre.Add(mgl64.Vec2{-c.Shift.X(), c.Shift.Y()}.Mul(l.focal / c.Distance))
	}
	return l
}

// view is p as the camera has it: to the right, down and ahead.
func (l *lens) view(p mgl64.Vec3) mgl64.Vec3 {
	x, y, z := p[0]-l.eye[0], p[1]-l.eye[1], p[2]-l.eye[2]
	return mgl64.Vec3{
		x*l.right[0] + y*l.right[1] + z*l.right[2],
		x*l.down[0] + y*l.down[1] + z*l.down[2],
		x*l.forward[0] + y*l.forward[1] + z*l.forward[2],
	}
}

// pixel projects a viewed point that lies ahead of the camera.
func (l *lens) pixel(v mgl64.Vec3) mgl64.Vec2 {
	scale := l.focal / v[2]
	return mgl64.Vec2{l.centre[0] + v[0]*scale, l.centre[1] + v[1]*scale}
}

// fit finds how far to move the eye along a screen axis, and then backwards,
// for the box to touch both edges of the viewport on that axis.
func (l *lens) fit(box scene.Box, axis int) (shift, back float64) {
	slope := l.half[axis] / l.focal
	low, high := math.Inf(1), math.Inf(-1)
	for _, corner := range corners(box) {
		v := l.view(corner)
		low, high = min(low, v[axis]+slope*v.Z()), max(high, v[axis]-slope*v.Z())
	}
	return (low + high) / 2, (high - low) / (2 * slope)
}

func corners(box scene.Box) (all [8]mgl64.Vec3) {
	ends := [2]mgl64.Vec3{box.Min, box.Max}
	for i := range all {
		all[i] = mgl64.Vec3{ends[i&1].X(), ends[i>>1&1].Y(), ends[i>>2].Z()}
	}
	return all
}
