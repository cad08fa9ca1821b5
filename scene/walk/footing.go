package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Footing is how a figure meets the scenery. Errors within scene.Contact pass.
type Footing struct {
	// StandsOn, Touches and Overlaps list each piece once.
	StandsOn, Touches, Overlaps []scene.PieceID
	// Airborne says that nothing is under any of the base, and OffTable that some of it is past the table's edge.
	Airborne, OffTable bool
}

// FootingOf finds how a figure stands, wherever it has been put.
func FootingOf(table *scene.Table, figure scene.Figure) (f Footing) {
	at, floor := flat(figure.At), figure.At.Z()
	within := func(band slab, gap float64) (pieces []scene.PieceID) {
		listed := map[scene.PieceID]bool{}
		for _, o := range sceneryIn(table, band, at, figure.Radius(), scene.Contact) {
			if piece := o.cause.Piece; o.gap(at) <= gap && !listed[piece] {
				listed[piece], pieces = true, append(pieces, piece)
			}
		}
		return pieces
	}
	body := slab{floor + scene.Contact, floor + figure.Height() - scene.Contact}
	f.Touches, f.Overlaps = within(body, scene.Contact), within(body, -scene.Contact)
	if floor > scene.Contact {
		f.StandsOn = within(slab{floor - scene.Contact, floor}, -scene.Contact)
		if f.StandsOn == nil {
			f.StandsOn = stairsUnder(table, figure)
		}
		f.Airborne = f.StandsOn == nil
	}
	f.OffTable = min(at.x, at.y, table.Size.X()-at.x, table.Size.Y()-at.y) < figure.Radius()-scene.Contact
	return f
}

// stairsUnder is the piece on whose slope a figure stands, which may be a little above its steps.
func stairsUnder(table *scene.Table, figure scene.Figure) []scene.PieceID {
	for id := range table.Pieces {
		for i := range table.Pieces[id].Stairs {
			_, high := solidBody(&table.Pieces[id].Stairs[i], figure.Radius(), true).heights(flat(figure.At), followDepth)
			if math.Abs(high-figure.At.Z()) <= scene.Contact {
				return []scene.PieceID{scene.PieceID(id)}
			}
		}
	}
	return nil
}

// NearerEnd is the way along the side of a piece that a figure stands by, towards the nearer end of that side.
// The piece's sides are taken to be square to its turn.
func NearerEnd(piece *scene.Piece, turn scene.Degrees, figure scene.Figure) mgl64.Vec2 {
	var outermost [2]mgl64.Vec2
	for axis := range outermost {
		way := (turn + scene.Degrees(90*axis)).Vector()
		if outermost[axis] = way; PastEnd(piece, way.Mul(-1), figure) > PastEnd(piece, way, figure) {
			outermost[axis] = way.Mul(-1)
		}
	}
	if PastEnd(piece, outermost[0], figure) < PastEnd(piece, outermost[1], figure) {
		return outermost[0]
	}
	return outermost[1]
}

// PastEnd is how far a figure's base sticks out beyond a piece in a direction. It is negative if it falls short.
func PastEnd(piece *scene.Piece, way mgl64.Vec2, figure scene.Figure) float64 {
	end := math.Inf(-1)
	for i := range piece.Solids {
		for _, vertex := range piece.Solids[i].Vertices {
			end = max(end, vertex.Vec2().Dot(way))
		}
	}
	return figure.At.Vec2().Dot(way) + figure.Radius() - end
}
