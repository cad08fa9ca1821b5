package editor

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps/arrange"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// handleRadius keeps handles about the same size on the screen.
func (s *Screen) handleRadius() float64 { return s.board.Rig.Camera().Distance / 170 }

// pivot is what the chosen pieces turn about.
func (s *Screen) pivot(l arrange.Layout) mgl64.Vec3 {
	if piece := l.File.Pieces[s.hand.lead()]; len(s.hand.chosen) == 1 && piece.Kind != "" {
		return piece.At
	}
	return arrange.Foot(l.Bounds(s.hand.chosen))
}

// handles is a knob that turns the chosen pieces and, for one piece, a handle on each side.
// They lie level with the top, where the pieces do not hide them, or with the foot if they would hide the pieces.
func (s *Screen) handles() []grip {
	if s.hand.onZone && !s.drawing() {
		return s.zoneHandles()
	}
	handles, eye := s.topHandles(), s.board.Rig.Camera().Eye()
	for i, handle := range handles {
		if hit, found := s.doc.Table.Cast(handle.at, handle.at.Sub(eye), s.ceiling()); found && slices.Contains(s.hand.chosen, hit.Piece) {
			handles[i].at[2] = s.pivot(s.doc.Layout).Z()
		}
	}
	return handles
}

func (s *Screen) topHandles() []grip {
	loose := s.loose()
	if len(loose) == 0 || s.drawing() {
		return nil
	}
	piece, pivot, bounds, gap := s.doc.File.Pieces[loose[0]], s.pivot(s.doc.Layout), s.doc.Bounds(s.hand.chosen), 2*s.handleRadius()
	if len(s.hand.chosen) > 1 {
		reach := bounds.Max.Sub(bounds.Min).Vec2().Len()/2 + gap
		return []grip{{kind: turning, piece: loose[0], at: pivot.Add((piece.Turn - 45).Vector().Mul(reach).Vec3(bounds.Max.Z() - bounds.Min.Z()))}}
	}
	frame := arrange.Frame(piece)
	half, top := frame.Max.Sub(frame.Min).Mul(0.5), frame.Centre().Vec2().Vec3(frame.Max.Z())
	at := func(x, y float64) mgl64.Vec3 {
		return piece.At.Add(piece.Turn.Vector().Mul(top.X() + x).Add((piece.Turn + 90).Vector().Mul(top.Y() + y)).Vec3(top.Z()))
	}
	x, y := half.X()+gap, half.Y()+gap
	handles := []grip{{kind: turning, piece: loose[0], at: at(x+gap, -y-gap)}}
	for side, at := range []mgl64.Vec3{at(x, 0), at(0, y), at(-x, 0), at(0, -y)} {
		handles = append(handles, grip{kind: resizing, piece: loose[0], side: side, at: at})
	}
	return handles
}

// rings are the looks of the round handles, with radii in handles.
var rings = map[gripKind]render.Ring{turning: {Radius: 1, Width: 3}, reshaping: {Radius: 0.65, Width: 4}, splitting: {Radius: 0.45, Width: 1.5}}

func (s *Screen) handMarks() render.Overlay {
	h, marks := &s.hand, render.Overlay{Lit: s.hand.chosen}
	if h.held.kind == lassoing {
		a, b := h.held.at, h.lasso
		marks.Lines = []render.Line{{Points: []mgl64.Vec3{a, {a.X(), b.Y(), 0}, b, {b.X(), a.Y(), 0}, a}, Colour: render.Tint(theme.Accent, 1), Width: 2, Dashed: true}}
		return marks
	}
	radius := s.handleRadius()
	if h.onZone {
		marks.Lines = s.zoneOutline()
	}
	for _, handle := range s.handles() {
		colour := render.Tint(theme.Accent, 1)
		if handle.kind == h.pointed.kind && handle.side == h.pointed.side {
			colour = render.Tint(theme.Text, 1)
		}
		if ring, round := rings[handle.kind]; round {
			marks.Rings = append(marks.Rings, render.Ring{At: handle.at, Radius: ring.Radius * radius, Colour: colour, Width: ring.Width})
			continue
		}
		outwards := (s.doc.File.Pieces[handle.piece].Turn + scene.Degrees(90*handle.side)).Vector().Mul(1.5 * radius).Vec3(0)
		marks.Lines = append(marks.Lines, render.Line{Points: []mgl64.Vec3{handle.at.Sub(outwards), handle.at.Add(outwards)}, Colour: colour, Width: 2.5, Arrow: true})
	}
	return marks
}
