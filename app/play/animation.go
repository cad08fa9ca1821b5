package play

import (
	"time"

	"firelane/engine"
	"firelane/scene"
)

// slide shows a figure travelling the route that it has just been given.
type slide struct {
	move     engine.Moved
	began    time.Time
	distance float64
}

// slideSpeed is in millimetres a second.
const slideSpeed = 12 * scene.Inch

func slideBetween(before, after *engine.View) (s slide) {
	for _, event := range after.Log[min(len(before.Log), len(after.Log)):] {
		if moved, ok := event.(engine.Moved); ok {
			s.move = moved
		}
	}
	return s
}

// advance reports whether the picture has changed.
func (s *slide) advance(now time.Time) bool {
	if s.move.Figure == "" {
		return false
	}
	if s.began.IsZero() {
		s.began = now
	}
	if s.distance = now.Sub(s.began).Seconds() * slideSpeed; s.distance >= s.move.Route.Length() {
		*s = slide{}
	}
	return true
}

func (s *slide) pose(f scene.Figure) scene.Figure {
	if f.ID == s.move.Figure {
		return f.Posed(s.move.Route.At(s.distance))
	}
	return f
}
