package editor

import (
	"errors"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
)

var errLocked = errors.New("unlock it first")

// takeKeys handles the keys that have no button.
func (s *Screen) takeKeys(f *input.Frame) {
	if !f.Eventful() {
		return
	}
	if f.Take(input.ChooseAll) {
		s.choose(all(s.doc.File)...)
	}
	if len(s.hand.chosen) > 0 && len(s.loose()) == 0 && f.Take(input.Remove) {
		s.warn(errLocked)
	}
	if s.hand.empty() || f.Left.Dragged {
		return
	}
	if steps := f.TakeNudge(); steps != (mgl64.Vec3{}) {
		if f.Shift {
			steps = steps.Mul(0.1)
		}
		s.warn(s.move("nudge", arrange.Motion{Shift: input.OnTable(steps, s.board.Rig.Camera())}))
	}
}

// move moves the chosen zone, or the chosen pieces and what rests on them, but no lower than the table top.
func (s *Screen) move(gesture string, motion arrange.Motion) error {
	if s.hand.onZone {
		return s.changeZone(gesture, motion.MoveZone)
	}
	loose := s.loose()
	if len(loose) == 0 {
		return errLocked
	}
	motion.Shift[2] = max(motion.Shift.Z(), min(-s.doc.Bounds(loose).Min.Z(), 0))
	if motion.Shift == (mgl64.Vec3{}) && motion.Turn == 0 {
		return nil
	}
	commit := s.commit(gesture)
	if motion.Shift.Z() == 0 {
		commit = s.settle(gesture, s.doc.Layout)
	}
	return commit(s.doc.Changed(s.doc.Stack(loose...), s.symmetry, motion.Move))
}

// change changes each chosen piece that is not locked.
func (s *Screen) change(gesture string, change func(*maps.Piece)) error {
	if loose := s.loose(); len(loose) > 0 {
		return s.commit(gesture)(s.doc.Changed(loose, s.symmetry, change))
	}
	return errLocked
}

func (s *Screen) lock(locked bool) {
	s.warn(s.commit("")(s.doc.Changed(s.hand.chosen, arrange.None, func(p *maps.Piece) { p.Locked = locked })))
}

func (s *Screen) remove() {
	if s.hand.onZone {
		s.warn(s.commit("")(s.doc.ZoneRemoved(s.hand.zone, s.symmetry)))
	} else {
		s.warn(s.commit("")(s.doc.Removed(s.loose(), s.symmetry)))
	}
	s.choose()
}

// lifted is a copy of what is chosen, measured from its foot.
func (s *Screen) lifted() *maps.File {
	if s.hand.onZone {
		zone := s.chosenZone()
		arrange.Motion{Shift: arrange.ZoneFoot(zone).Mul(-1)}.MoveZone(&zone)
		return &maps.File{Zones: maps.Zones{zone}}
	}
	return &maps.File{Pieces: s.doc.Lifted(s.doc.Stack(s.hand.chosen...))}
}
