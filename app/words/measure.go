// Package words is the one place where the engine's events and refusals, and
// the verdicts of los, become sentences.
package words

import (
	"fmt"
	"math"
	"strings"
	"unicode"

	"firelane/los"
	"firelane/scene"
)

// Length is a distance in inches. Limits are whole inches, so one that is only
// nearly whole gets the digits that show on which side it lies.
func Length(mm float64) string {
	inches := mm / scene.Inch
	switch off := math.Abs(inches - math.Round(inches)); {
	case isWhole(inches):
		return fmt.Sprintf(`%.0f"`, inches)
	case off < 0.005:
		return fmt.Sprintf(`%.4f"`, inches)
	case off < 0.05:
		return fmt.Sprintf(`%.2f"`, inches)
	}
	return fmt.Sprintf(`%.1f"`, inches)
}

// Distance is how far apart two figures are, in inches. Zone of Control and every range
// band end at a multiple of 8", so only near one does it matter on which side it lies.
func Distance(mm float64) string {
	const step = 8
	inches := mm / scene.Inch
	limit := step * math.Round(inches/step)
	switch off := inches - limit; {
	case isWhole(inches):
	case math.Abs(off) >= 0.05:
		return fmt.Sprintf(`%.1f"`, inches)
	case off > 0 && off < 0.005:
		return fmt.Sprintf(`just over %g"`, limit)
	case off < 0 && off > -0.005:
		return fmt.Sprintf(`just under %g"`, limit)
	}
	return Length(mm)
}

func isWhole(inches float64) bool {
	return math.Abs(inches-math.Round(inches))*scene.Inch <= 5*scene.Grain
}

func cover(v los.Verdict, table *scene.Table) string {
	if v.Cover == los.PartialCover {
		return "Partial Cover from " + Piece(table, v.CoverPiece)
	}
	return "no cover"
}

// Piece names a piece of scenery.
func Piece(table *scene.Table, id scene.PieceID) string {
	if 0 <= id && int(id) < len(table.Pieces) && table.Pieces[id].Name != "" {
		return table.Pieces[id].Name
	}
	return fmt.Sprintf("piece %d", id+1)
}

// Count is a number with its noun, as in "1 Wound" and "2 Wounds".
func Count(n int, noun string) string {
	switch {
	case n == 1:
		return "1 " + noun
	case noun == "die":
		return fmt.Sprintf("%d dice", n)
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List joins items as a sentence would: "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// tally says each name once, and how many things have it if several do.
func tally(names []string) (distinct []string) {
	counts := map[string]int{}
	for _, name := range names {
		if counts[name]++; counts[name] == 1 {
			distinct = append(distinct, name)
		}
	}
	for i, name := range distinct {
		if counts[name] > 1 {
			distinct[i] = fmt.Sprintf("%s (%d of them)", name, counts[name])
		}
	}
	return distinct
}

// Signed is a MOD, as in "+3", "−3" and "±0".
func Signed(n int) string {
	switch {
	case n < 0:
		return fmt.Sprintf("−%d", -n)
	case n == 0:
		return "±0"
	}
	return fmt.Sprintf("+%d", n)
}

// Printable keeps names from a file from steering the terminal that they are printed on.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
