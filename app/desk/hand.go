package desk

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/input"
	"firelane/maps"
	"firelane/scene"
	"firelane/scene/walk"
)

// thing is a figure or a piece. The zero value is nothing.
type thing struct {
	figure  scene.FigureID
	piece   scene.PieceID
	isPiece bool
}

func pieceThing(id scene.PieceID) thing { return thing{piece: id, isPiece: true} }

// grip is what a drag has hold of.
type grip struct {
	thing
	turning bool
	// at is the point of a piece that was taken, from the piece's origin.
	at mgl64.Vec3
}

// hand chooses, drags, turns and nudges.
type hand struct {
	chosen thing
	// pointed is what a press would take hold of, and held what the last one did.
	pointed, held grip
	// fine makes a nudge a tenth of a millimetre.
	fine bool
}

// snapGap is the widest gap to a figure that a dragged piece closes.
const snapGap = 4

// placing is where a thing stands and which way it points.
func (s *Screen) placing(t thing) (at mgl64.Vec3, facing scene.Degrees, ok bool) {
	if !t.isPiece {
		figure, ok := s.doc.figure(t.figure)
		return figure.At, figure.Facing, ok
	}
	if pieces := s.doc.file.Pieces; int(t.piece) < len(pieces) {
		return pieces[t.piece].At, pieces[t.piece].Turn, true
	}
	if int(t.piece) < len(s.doc.table.Pieces) {
		bounds := s.doc.table.Pieces[t.piece].Bounds()
		return scene.Round(bounds.Centre().Vec2().Vec3(bounds.Min.Z())), 0, true
	}
	return at, 0, false
}

// place moves and turns the chosen thing.
func (s *Screen) place(gesture string, at mgl64.Vec3, facing scene.Degrees) {
	at = scene.Round(at)
	if was, faced, ok := s.placing(s.hand.chosen); !ok || at == was && facing == faced {
		return
	}
	if s.hand.chosen.isPiece {
		s.editPiece(gesture, func(p *maps.Piece) { p.At, p.Turn = at, facing })
	} else {
		s.editFigure(gesture, func(f *scene.Figure) { f.At, f.Facing = at, facing })
	}
}

func (s *Screen) editFigure(gesture string, change func(*scene.Figure)) {
	s.edit(gesture, func(file *maps.File) { change(&file.Figures[indexOf(file.Figures, s.hand.chosen.figure)]) })
}

func (s *Screen) editPiece(gesture string, change func(*maps.Piece)) {
	if err := s.tryPiece(gesture, change); err != nil {
		s.Shell.Warn(err.Error())
	}
}

// tryPiece changes the chosen piece, first making a piece of it if it is a loose solid.
func (s *Screen) tryPiece(gesture string, change func(*maps.Piece)) error {
	id := s.hand.chosen.piece
	origin, _, _ := s.placing(s.hand.chosen)
	err := s.doc.edit(gesture, func(file *maps.File) {
		if int(id) >= len(file.Pieces) {
			id = file.Lift(id, "the loose "+s.doc.table.Pieces[id].Name, origin)
		}
		was := file.Pieces[id]
		change(&file.Pieces[id])
		s.doc.carry(file, s.hand.chosen.piece, was, file.Pieces[id])
	})
	if err == nil {
		s.hand.chosen.piece = id
	}
	return err
}

func (s *Screen) choose(t thing) { s.hand.chosen, s.doc.Gesture = t, "" }

func (s *Screen) handle(e board.Event, f *input.Frame) {
	h := &s.hand
	if (e.Changed || e.Pressed) && !e.Dragging {
		h.pointed = s.gripAt(e.Pick)
	}
	switch {
	case s.locked():
		if figure, ok := s.doc.figure(e.Figure); ok && e.Clicked {
			s.cast(figure, s.likelyRole(figure))
		}
	case e.Clicked:
		if s.choose(thing{figure: e.Figure}); e.Figure == "" && e.OnScenery {
			s.choose(pieceThing(e.Piece))
		}
	case e.Pressed && h.pointed.thing != thing{}:
		h.held = h.pointed
		s.choose(h.held.thing)
		s.board.Claim()
	case e.Dragging && e.Changed:
		s.drag(e.Pick)
	case h.chosen != thing{} && f.Take(input.Back):
		s.choose(thing{})
	}
	s.board.Rough = e.Dragging && !e.Dropped && h.held.isPiece
}

// gripAt takes a piece only once it is chosen, so that dragging over scenery still pans.
func (s *Screen) gripAt(pick input.Pick) grip {
	if knob, ok := s.knob(); ok {
		if at, ok := pick.Level(knob.Z()); ok && at.Sub(knob).Len() < 2*knobRadius {
			return grip{thing: s.hand.chosen, turning: true}
		}
	}
	if pick.Figure == "" && pick.OnScenery && s.hand.chosen == pieceThing(pick.Piece) {
		origin, _, _ := s.placing(s.hand.chosen)
		return grip{thing: s.hand.chosen, at: pick.Point.Sub(origin)}
	}
	return grip{thing: thing{figure: pick.Figure}}
}

func (s *Screen) drag(pick input.Pick) {
	const gesture = "drag"
	held := s.hand.held
	at, facing, _ := s.placing(s.hand.chosen)
	under, pointing := pick.Level(at.Z() + held.at.Z())
	switch {
	case held.turning && pointing:
		s.place(gesture, at, scene.Heading(under.Sub(at).Vec2()))
	case held.isPiece && pointing:
		s.place(gesture, under.Sub(held.at), facing)
		if near, found := s.nearestFigure(snapGap); found && near.Gap > -snapGap {
			s.setPieceGap(gesture, 0)
		}
	case !held.isPiece && !held.turning:
		figure, _ := s.doc.figure(held.figure)
		if spot, ok := s.spotFor(figure, pick); ok {
			s.place(gesture, spot, facing)
		}
	}
}

// spotFor is where a figure stands if it is put down at the cursor: on the surface pointed at, or at the foot of a wall.
func (s *Screen) spotFor(figure scene.Figure, pick input.Pick) (mgl64.Vec3, bool) {
	wish := pick.Point.Add(pick.Normal.Vec2().Mul(figure.Radius()).Vec3(0))
	spot, fits := walk.SetDown(s.doc.table, figure, s.doc.others(figure.ID), wish)
	return spot, fits && pick.OnTable
}

func (s *Screen) nudgeByKeys(f *input.Frame) {
	if s.hand.chosen != (thing{}) && f.Eventful() {
		if steps := f.TakeNudge(); steps != (mgl64.Vec3{}) {
			s.nudge(steps, s.hand.fine || f.Shift)
		}
	}
}

// nudge moves the chosen thing by whole steps, as the camera sees them.
func (s *Screen) nudge(steps mgl64.Vec3, fine bool) {
	if fine {
		steps = steps.Mul(0.1)
	}
	at, facing, _ := s.placing(s.hand.chosen)
	at = at.Add(input.OnTable(steps, s.board.Rig.Camera()))
	at[2] = max(at.Z(), 0)
	s.place("nudge", at, facing)
}

func (s *Screen) remove() {
	chosen := s.hand.chosen
	s.edit("", func(file *maps.File) {
		if chosen.isPiece {
			file.RemovePiece(chosen.piece)
		} else {
			file.RemoveFigure(chosen.figure)
		}
	})
	s.choose(thing{})
}

// The roles in a dispute, as places in its pair.
const (
	viewer = iota
	target
)

// likelyRole keeps a dispute between the two sides.
func (s *Screen) likelyRole(figure scene.Figure) int {
	if pair, _ := s.doc.pair(); figure.Opposes(pair[viewer]) {
		return target
	}
	return viewer
}

// cast gives a figure a role. If it had the other, the two change places.
func (s *Screen) cast(figure scene.Figure, role int) {
	pair, ok := s.doc.pair()
	if !ok || pair[role].ID == figure.ID {
		return
	}
	question := [2]scene.FigureID{pair[viewer].ID, pair[target].ID}
	if question[1-role] == figure.ID {
		question[1-role] = question[role]
	}
	question[role] = figure.ID
	asInGame := s.Game != nil && len(s.doc.Past) == 0
	s.edit("", func(file *maps.File) {
		if file.AskFirst(question[viewer], question[target]); asInGame {
			s.Game.pose(file, question)
		}
	})
	if asInGame {
		s.doc.Past = nil
	}
}
