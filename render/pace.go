package render

import "time"

// quality is the care with which scenery is drawn.
type quality struct {
	// resolution is the number of pixels drawn to each one shown, along a side.
	resolution float64
	occlusion  bool
}

var (
	finest = quality{2, true}
	// movingQualities run from the usual one to the roughest.
	movingQualities = [...]quality{{1, true}, {0.7, false}, {0.5, false}, {0.35, false}}
)

const (
	// A frame that takes longer than slowFrame is a jolt; one within quickFrame kept up with a 60 Hz display.
	slowFrame  = 45 * time.Millisecond
	quickFrame = 20 * time.Millisecond
	// A gap longer than pause is the user's doing.
	pause = time.Second
	// finestPixels is the largest view that gains by supersampling.
	finestPixels = 2560 * 1440
)

// pace learns how quick the machine is from the time between frames in which the camera moves.
type pace struct {
	// step indexes movingQualities.
	step int
	// streak counts quick frames in a row, or slow ones if it is negative.
	streak int
	// quick is set once the usual quality has kept up with the display.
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
			p.step, p.streak, p.quick = min(p.step+1, len(movingQualities)-1), 0, false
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

func (p *pace) quality(moving bool, pixels int) quality {
	switch {
	case moving:
		return movingQualities[p.step]
	case p.quick && pixels <= finestPixels:
		return finest
	default:
		return movingQualities[0]
	}
}
