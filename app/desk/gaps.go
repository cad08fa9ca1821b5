package desk

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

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

// nearestPiece is the scenery nearest the chosen figure's base, within a limit.
func (s *Screen) nearestPiece(limit float64) (walk.Clearance, bool) {
	figure, _ := s.doc.figure(s.hand.chosen.figure)
	return walk.ClearanceOf(s.doc.table, figure, limit, func(scene.PieceID) bool { return true })
}

// opposite is the figure that a figure's distance is measured to.
func (s *Screen) opposite(figure scene.Figure) (scene.Figure, bool) {
	pair, ok := s.doc.pair()
	if pair[viewer].ID == figure.ID {
		return pair[target], ok
	}
	return pair[viewer], ok
}

// bearings is what the chosen thing is measured to. It is held while a field is typed in, so that the field stays.
type bearings struct {
	// piece is beside a figure, and end points along it to its nearer end.
	piece thing
	end   mgl64.Vec2
	// figures are round a piece.
	figures []scene.FigureID
}

func (s *Screen) takeBearings() (b bearings) {
	if figure, ok := s.doc.figure(s.hand.chosen.figure); ok {
		if near, found := s.nearestPiece(gapLimit / 4); found {
			b.piece = pieceThing(near.Piece)
			_, turn, _ := s.placing(b.piece)
			b.end = walk.NearerEnd(&s.doc.table.Pieces[near.Piece], turn, figure)
		}
	} else if s.hand.chosen.isPiece {
		pair, _ := s.doc.pair()
		b.figures = []scene.FigureID{pair[viewer].ID, pair[target].ID}
		if near, found := s.nearestFigure(gapLimit); found && !slices.Contains(b.figures, near.figure) {
			b.figures = append(b.figures, near.figure)
		}
	}
	return b
}

// clearance is the gap between a figure and a piece, if they are on one level.
func (s *Screen) clearance(id scene.FigureID, piece thing) (walk.Clearance, bool) {
	figure, ok := s.doc.figure(id)
	if !ok || !piece.isPiece {
		return walk.Clearance{}, false
	}
	return walk.ClearanceOf(s.doc.table, figure, 2*s.doc.table.Size.Len(), only(piece.piece))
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
