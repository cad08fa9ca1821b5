package words

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"firelane/los"
	"firelane/scene"
)

// LargestSquare says how large a square the viewer has in sight. The figure is
// rounded to the same side of 3 mm as the verdict, which the tolerance allows.
func LargestSquare(e los.Evidence) string {
	where := "in sight"
	if e.Unsettled {
		where = "found in sight"
	}
	switch side := math.Round(e.Outlook.Square.Side*10) / 10; {
	case e.Verdict.Sight.Seen:
		return fmt.Sprintf("The largest square %s is %.1f mm.", where, max(side, los.SquareSide))
	case side == 0:
		return fmt.Sprintf("No square is %s.", where)
	case side >= los.SquareSide:
		return fmt.Sprintf("The largest square %s is just under 3 mm.", where)
	default:
		return fmt.Sprintf("The largest square %s is only %.1f mm.", where, side)
	}
}

// Hider names what hides a part of an outline.
func Hider(h los.Hider, table *scene.Table) string {
	switch {
	case h.Figure != "":
		return string(h.Figure)
	case h.Zone != nil:
		return cmp.Or(h.Zone.Name, "a zone")
	case h.Piece < 0:
		return "the table top"
	}
	return Piece(table, h.Piece)
}

// Shares says how an outline is divided, as in "40% of the outline shows: the wall hides 60%".
func Shares(o los.Outlook, table *scene.Table) string {
	if len(o.Hidden) == 0 {
		return "the whole outline shows"
	}
	var hidden []string
	areas := map[string]float64{} // namesakes are told as one
	for _, part := range o.Hidden {
		hider := Hider(part.By, table)
		if !slices.Contains(hidden, hider) {
			hidden = append(hidden, hider)
		}
		areas[hider] += part.Area
	}
	for i, hider := range hidden {
		hidden[i] += " hides " + Share(los.Region{Area: areas[hider]}, o)
	}
	return Share(o.Visible, o) + " of the outline shows: " + List(hidden)
}

// Share says how much of an outline a part of it is.
func Share(part los.Region, o los.Outlook) string {
	whole := o.Visible.Area
	for _, hidden := range o.Hidden {
		whole += hidden.Area
	}
	return Percentage(part.Area / whole)
}

// Percentage words a share, and never rounds one to none or all.
func Percentage(share float64) string {
	switch {
	case share > 0 && share < 0.01:
		return "under 1%"
	case share < 1 && share > 0.99:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}
