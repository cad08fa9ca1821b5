package editor

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/scene"
)

// hand chooses pieces, and drags, turns and resizes them.
type hand struct {
	chosen []scene.PieceID
	// pointed is what a press would take hold of, and held what the last one did.
	pointed, held grip
	// from is the layout at that press, and moving the pieces that go with the drag.
	from   arrange.Layout
	moving []scene.PieceID
	// lasso is the far corner of a box that is being drawn.
	lasso mgl64.Vec3
}

// lead is the first chosen piece, or -1.
func (h *hand) lead() scene.PieceID {
	if len(h.chosen) == 0 {
		return -1
	}
	return h.chosen[0]
}

type gripKind uint8

const (
	noGrip gripKind = iota
	moving
	turning
	resizing
	lassoing
)

// grip is what a drag has hold of.
type grip struct {
	kind  gripKind
	piece scene.PieceID
	// side counts quarter turns from a piece's +x side to the one that is dragged.
	side int
	at   mgl64.Vec3
}

// turnStep is what angles snap to.
const turnStep = 15

const dragGesture = "drag"

func (s *Screen) choose(ids ...scene.PieceID) {
	s.hand.chosen, s.hand.held, s.doc.Gesture = ids, grip{}, ""
}

// loose lists the chosen pieces that are not locked.
func (s *Screen) loose() []scene.PieceID {
	return slices.DeleteFunc(slices.Clone(s.hand.chosen), func(id scene.PieceID) bool { return s.doc.File.Pieces[id].Locked })
}

func (s *Screen) handle(e board.Event, f *input.Frame) {
	h := &s.hand
	if (e.Changed || e.Pressed) && !e.Dragging {
		h.pointed = s.gripAt(e.Pick, f.Shift)
	}
	switch {
	case e.Clicked:
		h.held = grip{}
		s.click(e.Pick, f.Shift)
	case e.Pressed && h.pointed.kind != noGrip:
		h.held, h.from, h.moving, h.lasso, s.doc.Gesture = h.pointed, s.doc.Layout, s.doc.Stack(s.loose()...), h.pointed.at, ""
		s.board.Claim()
	case e.Dragging && f.Take(input.Back):
		s.abandonDrag()
	case e.Dragging:
		if to, ok := e.Level(h.held.at.Z()); ok && e.Changed {
			s.drag(to, f.Command)
		}
		if e.Dropped {
			s.drop()
		}
	case len(h.chosen) > 0 && f.Take(input.Back):
		s.choose()
	}
	s.board.Rough = e.Dragging && !e.Dropped
}

func (s *Screen) click(pick input.Pick, adding bool) {
	chosen := slices.Clone(s.hand.chosen)
	switch i := slices.Index(chosen, pick.Piece); {
	case !adding && pick.OnScenery:
		s.choose(pick.Piece)
	case !adding:
		s.choose()
	case pick.OnScenery && i >= 0:
		s.choose(slices.Delete(chosen, i, i+1)...)
	case pick.OnScenery:
		s.choose(append(chosen, pick.Piece)...)
	}
}

// gripAt takes a piece only once it is chosen, so that dragging over scenery still pans.
func (s *Screen) gripAt(pick input.Pick, boxing bool) grip {
	if boxing && pick.HasGround {
		return grip{kind: lassoing, at: pick.Ground}
	}
	if pick.OnScenery && slices.Contains(s.loose(), pick.Piece) {
		return grip{kind: moving, piece: pick.Piece, at: pick.Point}
	}
	for _, handle := range s.handles() {
		if at, ok := pick.Level(handle.at.Z()); ok && at.Sub(handle.at).Len() < 1.6*s.handleRadius() {
			return handle
		}
	}
	return grip{}
}

// drag works from the layout as it was at the press. If free, nothing snaps.
func (s *Screen) drag(to mgl64.Vec3, free bool) {
	h, commit := &s.hand, s.settle(dragGesture, s.hand.from)
	switch h.held.kind {
	case noGrip:
	case lassoing:
		h.lasso = to
	case moving:
		_ = commit(h.from.Changed(h.moving, s.symmetry, arrange.Motion{Shift: s.shiftFor(to, free)}.Move)) // refused only far off the table
	case turning:
		pivot, was := s.pivot(h.from), h.from.File.Pieces[h.held.piece].Turn
		turn := was + scene.Heading(to.Sub(pivot).Vec2()) - scene.Heading(h.held.at.Sub(pivot).Vec2())
		if !free {
			turn = scene.Degrees(arrange.ToGrid(float64(turn), turnStep))
		}
		_ = commit(h.from.Changed(h.moving, s.symmetry, arrange.Motion{Pivot: pivot, Turn: turn - was}.Move))
	case resizing:
		_ = commit(h.from.Changed(h.chosen, s.symmetry, func(p *maps.Piece) { s.stretch(p, to, free) })) // a size that cannot be is passed over
	}
}

// shiftFor snaps a drag to the grid or else to neighbours, and keeps a piece that was resting on whatever is beneath.
func (s *Screen) shiftFor(to mgl64.Vec3, free bool) mgl64.Vec3 {
	h := &s.hand
	id, shift := h.held.piece, to.Sub(h.held.at)
	at, bounds := h.from.File.Pieces[id].At, h.from.Table.Pieces[id].Bounds()
	if !free && s.pitch > 0 {
		shift = mgl64.Vec3{arrange.ToGrid(at.X()+shift.X(), s.pitch) - at.X(), arrange.ToGrid(at.Y()+shift.Y(), s.pitch) - at.Y(), 0}
	}
	foot := arrange.Foot(bounds)
	if len(s.loose()) == 1 && math.Abs(h.from.Floor(foot.Vec2(), bounds, foot.Z()+2*scene.Contact, h.moving)-foot.Z()) < scene.Contact {
		shift[2] = h.from.Floor(foot.Add(shift).Vec2(), bounds, s.ceiling(), h.moving) - foot.Z()
	}
	if !free && s.pitch == 0 {
		shift = h.from.Snapped(id, shift, h.moving)
	}
	return shift
}

// stretch moves the held side of a piece, and leaves the opposite one where it is.
func (s *Screen) stretch(p *maps.Piece, to mgl64.Vec3, free bool) {
	held, size := s.hand.held, p.Extent()
	axis, outwards := held.side%2, (p.Turn + scene.Degrees(90*held.side)).Vector()
	length := size[axis] + to.Sub(held.at).Vec2().Dot(outwards)
	if !free {
		length = arrange.ToGrid(length, max(s.pitch, 1))
	}
	length = max(length, p.Kind.Least()[axis])
	p.At, size[axis] = scene.Round(p.At.Add(outwards.Mul((length-size[axis])/2).Vec3(0))), length
	arrange.Resize(p, scene.Round(size))
}

// abandonDrag puts back what is being dragged, and leaves no step to undo or redo.
func (s *Screen) abandonDrag() {
	if s.hand.held = (grip{}); s.doc.Gesture == dragGesture {
		s.doc.Undo(&s.doc.Layout)
		s.doc.Future = nil
	}
}

// drop ends a drag. A lasso takes the pieces whose middles are in it.
func (s *Screen) drop() {
	h := &s.hand
	if box := scene.BoxAround(h.held.at, h.lasso).Grown(scene.Contact); h.held.kind == lassoing {
		s.choose(slices.DeleteFunc(all(s.doc.File), func(id scene.PieceID) bool {
			return !scene.BoxAround(s.doc.Table.Pieces[id].Bounds().Centre().Vec2().Vec3(0)).Overlaps(box)
		})...)
	}
	h.held, s.doc.Gesture = grip{}, ""
}
