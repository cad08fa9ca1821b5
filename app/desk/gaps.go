package desk

import (
	"firelane/scene"
	"firelane/scene/walk"
)

// gapLimit is how far away scenery and a figure are still measured to each other.
const gapLimit = 24 * scene.Inch

// neighbour is a figure and its gap to a piece.
type neighbour struct {
	walk.Clearance
	figure scene.FigureID
}

// nearestFigure is the figure whose base is nearest the chosen piece, within a limit.
func (s *Screen) nearestFigure(limit float64) (nearest neighbour, found bool) {
	for _, figure := range s.doc.file.Figures {
		if c, ok := walk.ClearanceOf(s.doc.table, figure, limit, only(s.hand.chosen.piece)); ok {
			nearest, found, limit = neighbour{c, figure.ID}, true, c.Gap
		}
	}
	return nearest, found
}

func only(piece scene.PieceID) func(scene.PieceID) bool {
	return func(id scene.PieceID) bool { return id == piece }
}

// nearestPiece is the scenery nearest the chosen figure's base.
func (s *Screen) nearestPiece() (walk.Clearance, bool) {
	figure, _ := s.doc.figure(s.hand.chosen.figure)
	return walk.ClearanceOf(s.doc.table, figure, gapLimit/4, func(scene.PieceID) bool { return true })
}

// setPieceGap slides the chosen piece straight to or from its nearest figure.
func (s *Screen) setPieceGap(gesture string, gap float64) {
	if near, found := s.nearestFigure(gapLimit); found {
		s.slide(gesture, near.Clearance, gap-near.Gap)
	}
}

// slide moves the chosen thing along the line of a clearance.
func (s *Screen) slide(gesture string, along walk.Clearance, distance float64) {
	at, facing, _ := s.placing(s.hand.chosen)
	s.place(gesture, at.Add(along.Towards.Mul(distance).Vec3(0)), facing)
}
