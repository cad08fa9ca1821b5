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
	pause = 2 * time.Second
	// The most pixels to which a still picture is supersampled, on any machine and on a quick one.
	usualPixels = 1920 * 1200
	quickPixels = 3840 * 2400
)

// pace learns how quick the machine is from the time between frames in which the camera moves.
type pace struct {
	// step indexes movingResolutions.
	step int
	// streak counts quick frames in a row, or slow ones if it is negative.
	streak int
	// proven is set once the present step has kept up with the display.
	proven bool
	// last is when the previous frame began, if it redrew moving scenery.
	last time.Time
}

// tick notes that a frame begins, which ends the one before.
func (p *pace) tick(now time.Time) {
	const toProve, toRise = 4, 30
	took := now.Sub(p.last)
	p.last = time.Time{}
	switch {
	case took > pause:
		return
	case took > slowFrame:
		p.streak = min(p.streak, 0) - 1
	case took < quickFrame:
		p.streak = max(p.streak, 0) + 1
	default:
		p.streak = 0
	}
	p.proven = p.proven || p.streak >= toProve
	toFall := 2
	if p.proven {
		toFall = 15 // a slow hand on the mouse leaves gaps too
	}
	switch {
	case p.streak <= -toFall:
		fall := 1 + int(took/(3*slowFrame))
		*p = pace{step: min(p.step+fall, len(movingResolutions)-1)}
	case p.streak >= toRise && p.step > 0:
		*p = pace{step: p.step - 1}
	}
}

// resolution is the number of pixels to draw for each one shown, along a side.
func (p *pace) resolution(moving bool, size image.Point) float64 {
	if moving {
		return movingResolutions[p.step]
	}
	budget := float64(usualPixels)
	if p.proven && p.step == 0 {
		budget = quickPixels
	}
	for _, r := range [...]float64{2, 1.5} {
		if r*r*float64(size.X*size.Y) <= budget {
			return r
		}
	}
	return 1
}
