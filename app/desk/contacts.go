package desk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/maps/kit"
	"firelane/scene"
	"firelane/scene/walk"
)

// resizeFigure keeps in place the edge of the base that was measured from: the one by scenery, or else the one towards the other figure.
func (s *Screen) resizeFigure(f *scene.Figure, to scene.Silhouette) {
	var towards mgl64.Vec2
	if near, found := s.nearestPiece(scene.Inch); found {
		towards = near.Towards
	} else if other, ok := s.opposite(*f); ok {
		towards = scene.Heading(other.At.Sub(f.At).Vec2()).Vector()
	}
	f.At, f.Silhouette = scene.Round(f.At.Add(towards.Mul(f.Radius()-to.Radius()).Vec3(0))), to
}

// resizePiece keeps in place a side that a figure touches.
func (s *Screen) resizePiece(p *maps.Piece, to kit.Spec) {
	if near, found := s.nearestFigure(scene.Contact); found {
		growth := to.Extent().Sub(p.Extent()).Mul(0.5)
		push := growth.X()*math.Abs(near.Towards.Dot(p.Turn.Vector())) + growth.Y()*math.Abs(near.Towards.Dot((p.Turn+90).Vector()))
		p.At = scene.Round(p.At.Add(near.Towards.Mul(push).Vec3(0)))
	}
	p.Spec = to
}

// carry takes whatever stands on a piece of this situation along with a change to it, in the edited file.
func (s situation) carry(file *maps.File, id scene.PieceID, was, now maps.Piece) {
	top := s.table.Pieces[id].Bounds().Max.Z()
	move := func(at *mgl64.Vec3, facing *scene.Degrees) {
		motion := arrange.Motion{Pivot: was.At, Turn: now.Turn - was.Turn, Shift: now.At.Sub(was.At)}
		if at.Z() >= top-scene.Contact {
			motion.Shift[2] += now.Extent().Z() - was.Extent().Z()
		}
		motion.Carry(at, facing)
	}
	stack := arrange.Layout{File: s.file, Table: s.table}.Stack(id)
	for _, above := range stack[1:] {
		move(&file.Pieces[above].At, &file.Pieces[above].Turn)
	}
	for i, f := range file.Figures {
		if slices.ContainsFunc(walk.FootingOf(s.table, f).StandsOn, func(under scene.PieceID) bool { return slices.Contains(stack, under) }) {
			move(&file.Figures[i].At, &file.Figures[i].Facing)
		}
	}
}
