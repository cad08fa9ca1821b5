package render

import (
	"image"
	"time"
)

// movingResolutions are the steps by which a slow machine keeps up with a moving camera.
var movingResolutions = [...]float64{1, 0.7, 0.5, 0.35}

const (
	// A frame that takes longer than slowFrame is a jolt; one within quickFrame kept up with a 60 Hz display.
	slowFrame  = 45 * time.Millisecond
	quickFrame = 20 * time.Millisecond
	// A gap longer than pause is the user's doing.
	pause = time.Second
	// The most pixels to which a still picture is supersampled, on any machine and on a quick one.
	usualPixels = 1920 * 1200
	quickPixels = 4 * 2560 * 1440
)

// pace learns how quick the machine is from the time between frames in which the camera moves.
type pace struct {
	// step indexes movingResolutions.
	step int
	// streak counts quick frames in a row, or slow ones if it is negative.
	streak int
	// quick is set once full resolution has kept up with the display.
	quick bool
	// last is when the previous frame began, if it redrew moving scenery.
	last time.Time
}

// tick notes that a frame begins, which ends the one before.
func (p *pace) tick(now time.Time) {
	took := now.Sub(p.last)
	p.last = time.Time{}
	switch {
	case took > pause:
	case took > slowFrame:
		p.streak = min(p.streak, 0) - 1
		if p.streak <= -2 || took > 3*slowFrame {
			p.step, p.streak, p.quick = min(p.step+1, len(movingResolutions)-1), 0, false
		}
	case took < quickFrame:
		p.streak = max(p.streak, 0) + 1
		if p.streak >= 20 {
			p.step, p.streak, p.quick = max(p.step-1, 0), 0, p.step == 0
		}
	default:
		p.streak = 0
	}
}

// resolution is the number of pixels to draw for each one shown, along a side.
func (p *pace) resolution(moving bool, size image.Point) float64 {
	if moving {
		return movingResolutions[p.step]
	}
	budget := float64(usualPixels)
	if p.quick {
		budget = quickPixels
	}
	for _, r := range [...]float64{2, 1.5} {
		if r*r*float64(size.X*size.Y) <= budget {
			return r
		}
	}
	return 1
}
