package words

import (
	"fmt"
	"math"

	"firelane/los"
	"firelane/scene"
)

// Fate says why a template, a mine or smoke spares a figure, to follow the figure's name. It is empty for one that is caught.
func Fate(f los.Fate, table *scene.Table) string {
	switch {
	case f.Caught:
		return ""
	case f.Depth < 0:
		return fmt.Sprintf("Outside by %s.", Gap(-f.Depth))
	case len(f.Shields) == 0:
		return "Scenery cuts it off."
	case f.Square >= 0.05 && f.Square < los.SquareSide:
		side := min(f.Square, los.SquareSide-0.1)
		return fmt.Sprintf("The focus sees under 3 × 3 mm of it: a square of %s, past %s.", tenths(side), few(pieceNames(table, f.Shields)))
	}
	return fmt.Sprintf("Shielded by %s.", few(pieceNames(table, f.Shields)))
}

// FateMargin says how nearly a figure's fate was the other. It is empty if no error in measuring would turn it.
func FateMargin(f los.Fate, figure scene.Figure) string {
	const near = los.TapeError / 2
	switch {
	case math.Abs(f.Depth) <= los.TapeError && (f.Caught || f.Depth < 0):
		return doubt("It is %s the edge.", byAHair(f.Depth, f.Caught))
	case math.Abs(f.Square-los.SquareSide) <= near && figure.Height() > los.SquareSide+near:
		return doubt("The square that the focus sees is within %s of the 3 mm needed.", tenths(max(math.Abs(f.Square-los.SquareSide), 0.1)))
	}
	return ""
}

// Gap is a length in millimetres if it is under an inch, and otherwise in inches.
func Gap(mm float64) string {
	if mm < scene.Inch {
		return tenths(mm)
	}
	return Length(mm)
}

func pieceNames(table *scene.Table, ids []scene.PieceID) []string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = Piece(table, id)
	}
	return tally(names)
}
