package editor

import (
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
	// zone is the place in the list of the one that is chosen instead of pieces, if onZone.
	zone   int
	onZone bool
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

// choice tells one chosen thing from another.
type choice struct {
	piece scene.PieceID
	zone  int
}

func (h *hand) empty() bool { return len(h.chosen) == 0 && !h.onZone }

type gripKind uint8

const (
	noGrip gripKind = iota
	moving
	turning
	resizing
	lassoing
	// reshaping moves a corner of a zone, and splitting makes one on the side that follows it.
	reshaping
	splitting
)

// grip is what a drag has hold of.
type grip struct {
	kind  gripKind
	piece scene.PieceID
	// side counts quarter turns from a piece's +x side to the one that is dragged, or else a zone's corners.
	side int
	at   mgl64.Vec3
}

// turnStep is what angles snap to.
const turnStep = 15

const dragGesture = "drag"

func (s *Screen) choose(ids ...scene.PieceID) {
	s.hand.chosen, s.hand.held, s.doc.Gesture = ids, grip{}, ""
	s.hand.zone, s.hand.onZone = 0, false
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
	case e.RightClicked:
		s.cutCorner(e.Pick)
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
	case !h.empty() && f.Take(input.Back):
		s.choose()
	}
	s.board.Rough = e.Dragging && !e.Dropped
}

func (s *Screen) click(pick input.Pick, adding bool) {
	chosen := slices.Clone(s.hand.chosen)
	switch i := slices.Index(chosen, pick.Piece); {
	case !adding && s.chooseZoneAt(pick):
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
	if s.hand.onZone {
		return s.zoneGripAt(pick)
	}
	if pick.OnScenery && slices.Contains(s.loose(), pick.Piece) {
		return grip{kind: moving, piece: pick.Piece, at: pick.Point}
	}
	return s.handleAt(pick)
}

func (s *Screen) handleAt(pick input.Pick) grip {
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
	if h.onZone && h.held.kind != lassoing {
		s.dragZone(to, free)
		return
	}
	switch h.held.kind {
	case noGrip, reshaping, splitting:
	case lassoing:
		h.lasso = to
	case moving:
		_ = commit(h.from.Slid(h.moving, h.held.piece, s.shiftFor(to, free), s.ceiling(), s.symmetry)) // refused only far off the table
	case turning:
		pivot, was := s.pivot(h.from), h.from.File.Pieces[h.held.piece].Turn
		_ = commit(h.from.Changed(h.moving, s.symmetry, arrange.Motion{Pivot: pivot, Turn: h.swing(pivot, to, was, free)}.Move))
	case resizing:
		_ = commit(h.from.Changed(h.chosen, s.symmetry, func(p *maps.Piece) { s.stretch(p, to, free) })) // a size that cannot be is passed over
	}
}

// swing is how far a drag turns something that had the given angle, so that it ends on a step unless free.
func (h *hand) swing(pivot, to mgl64.Vec3, was scene.Degrees, free bool) scene.Degrees {
	turn := was + scene.Heading(to.Sub(pivot).Vec2()) - scene.Heading(h.held.at.Sub(pivot).Vec2())
	if !free {
		turn = scene.Degrees(arrange.ToGrid(float64(turn), turnStep))
	}
	return turn - was
}

// onGrid snaps a point to the grid, if there is one, unless free.
func (s *Screen) onGrid(at mgl64.Vec2, free bool) mgl64.Vec2 {
	if free {
		return at
	}
	return mgl64.Vec2{arrange.ToGrid(at.X(), s.pitch), arrange.ToGrid(at.Y(), s.pitch)}
}

// shiftFor snaps a drag to the grid or else to neighbours.
func (s *Screen) shiftFor(to mgl64.Vec3, free bool) mgl64.Vec2 {
	h := &s.hand
	id, shift := h.held.piece, to.Sub(h.held.at).Vec2()
	if at := h.from.File.Pieces[id].At.Vec2(); free || s.pitch > 0 {
		return s.onGrid(at.Add(shift), free).Sub(at)
	}
	rise, _ := h.from.Rise(id, shift, s.ceiling(), h.moving)
	return h.from.Snapped(id, shift.Vec3(rise), h.moving).Vec2()
}

// stretch moves the held side of a piece, and leaves the opposite one where it is.
func (s *Screen) stretch(p *maps.Piece, to mgl64.Vec3, free bool) {
	held, size := s.hand.held, arrange.Size(*p)
	axis, outwards := held.side%2, (p.Turn + scene.Degrees(90*held.side)).Vector()
	length := size[axis] + to.Sub(held.at).Vec2().Dot(outwards)
	if !free {
		length = arrange.ToGrid(length, max(s.pitch, 1))
	}
	length = max(length, p.Kind.Least()[axis], 1)
	if arrange.Resize(p, s.withLength(*p, axis, length)); size[axis] > 0 {
		arrange.Motion{Shift: outwards.Mul((length - size[axis]) / 2).Vec3(0)}.Move(p)
	}
}

// withLength is the size of a piece once one of its lengths is changed.
func (s *Screen) withLength(p maps.Piece, axis int, length float64) mgl64.Vec3 {
	size := arrange.Size(p)
	if s.proportional && p.Kind == "" && size[axis] > 0 {
		size = size.Mul(length / size[axis])
	}
	size[axis] = length
	return scene.Round(size)
}

// abandonDrag puts back what is being dragged, and leaves no step to undo or redo.
func (s *Screen) abandonDrag() {
	if s.hand.held = (grip{}); s.doc.Gesture == dragGesture {
		s.doc.retract()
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
