package ruling

import (
	"math"
	"slices"

	"firelane/app/words"
	"firelane/los"
)

func isClose(margin float64) bool { return math.Abs(margin) <= los.TapeError }

// findMargins searches once for both directions, unless a visor gives them different boards.
func (r *Ruling) findMargins() {
	there, back := &r.Directions[0], &r.Directions[1]
	there.Margins, back.Margins = there.Board.Margins(r.Pair[0], r.Pair[1])
	if !slices.Equal(there.Board.Opaque, back.Board.Opaque) {
		_, back.Margins = back.Board.Margins(r.Pair[0], r.Pair[1])
	}
}

func closeCalls(s, reverse words.Sighting, m los.Margins) (calls []string) {
	v := s.Evidence.Verdict
	reciprocated := v.Reverse.Seen && reverse.Evidence.Verdict.InArc
	switch {
	case m.Sight != nil:
		calls = append(calls, s.SightMargin(*m.Sight))
	case v.InArc && squareIsClose(s) && (!reciprocated || squareIsClose(reverse)):
		calls = append(calls, s.SquareMargin())
	}
	if arc := los.ArcMargin(s.Viewer, s.Target); isClose(arc) && (v.Sight.Seen || reciprocated) {
		calls = append(calls, s.ArcMargin(arc))
	}
	if m.Cover != nil {
		calls = append(calls, s.CoverMargin(*m.Cover))
	}
	if m.Gap != nil {
		calls = append(calls, s.Gap(*m.Gap))
	}
	return calls
}

// squareIsClose catches sight through a grille or a mesh, which no one edge decides.
// A prone target is left out, since its own height holds its square to 3 mm.
func squareIsClose(s words.Sighting) bool {
	const near = los.TapeError / 2
	return math.Abs(s.Evidence.Outlook.Square.Side-los.SquareSide) <= near && s.Target.Height() > los.SquareSide+near
}

func (q Question) closeMeasurements(distance float64) (calls []string) {
	if q.Weapon != nil {
		for i, band := range q.Weapon.Bands {
			if isClose(distance - band.UpTo.Millimetres()) {
				calls = append(calls, words.RangeMargin(*q.Weapon, i, distance))
			}
		}
	}
	if zoc := los.ZoCMargin(q.Pair[0], q.Pair[1]); isClose(zoc) {
		calls = append(calls, words.ZoCMargin(zoc))
	}
	return calls
}
