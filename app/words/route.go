package words

import (
	"fmt"
	"slices"

	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// Stretches says where on a route of some length something holds, as in `from 1.2" to 3.0"`.
func Stretches(stretches []scene.Stretch, length float64) string {
	mark := func(distance float64) string {
		switch {
		case distance <= scene.Grain:
			return "the start"
		case distance >= length-scene.Grain:
			return "the end"
		}
		return fmt.Sprintf(`%.1f"`, distance/scene.Inch)
	}
	var parts []string
	for _, s := range stretches {
		switch from, to := mark(s.From), mark(s.To); {
		case s.To-s.From >= length-scene.Grain:
			parts = append(parts, "all the way")
		case from == to:
			parts = append(parts, "at "+from)
		default:
			parts = append(parts, "from "+from+" to "+to)
		}
	}
	return few(slices.Compact(parts))
}

// Passage says where on a route of some length a watcher sees the mover, and where it has it in its Zone of Control.
func Passage(p los.Passage, length float64) (sentences []string) {
	say := func(what string, stretches []scene.Stretch) {
		if len(stretches) > 0 {
			sentences = append(sentences, what+" "+Stretches(stretches, length)+".")
		}
	}
	say("Sees it in the open", p.Exposed)
	say("Sees it in cover", p.Covered())
	say("Within ZoC", p.ZoC)
	return sentences
}

// Blindness says why a watcher never sees a mover.
func Blindness(why los.Blindness, table *scene.Table) string {
	var names []string
	for _, zone := range why.Blockers.Zones {
		names = append(names, Zone(zone))
	}
	names = append(names, pieceNames(table, why.Blockers.Pieces)...)
	for _, id := range why.Blockers.Figures {
		names = append(names, string(id))
	}
	switch {
	case names == nil && why.Behind:
		return "The route is outside its front arc."
	case names == nil:
		return "It never sees 3 × 3 mm."
	case why.Behind:
		return "Part of the route is outside its front arc, and the rest is hidden by " + few(names) + "."
	}
	return "The route is hidden by " + few(names) + "."
}

// Mishap says what stops a route that is drawn by hand, and how far along it.
func Mishap(stop walk.Obstruction, route scene.Route, table *scene.Table) string {
	where := Stretches([]scene.Stretch{{From: route.Nearest(stop.At), To: route.Nearest(stop.At)}}, route.Length())
	switch stop.Kind {
	case walk.Scenery, walk.NoEntry, walk.NarrowGate:
		return fmt.Sprintf("Blocked %s by %s, which it can neither vault nor pass under.", where, Piece(table, stop.Piece))
	case walk.OffTable:
		return fmt.Sprintf("The base overhangs the table's edge %s.", where)
	case walk.Unsupported, walk.Overhang:
		return fmt.Sprintf("The base overhangs a drop %s.", where)
	case walk.Enemy:
		return fmt.Sprintf("It touches %s %s, which ends a move.", stop.Figure, where)
	default:
		return fmt.Sprintf("It cannot end where %s stands.", stop.Figure)
	}
}

// Slack says how exactly a base must be put on a spot.
func Slack(slice los.Slice) string {
	if slice.Slack < los.TapeError {
		return fmt.Sprintf("Tight: only %s of slack either way.", Gap(slice.Slack))
	}
	return fmt.Sprintf("%s of slack either way.", Gap(slice.Slack))
}

// Pie says what the spots that were found do, or that there are none.
func Pie(pie los.Pie, spots int) string {
	aim := fmt.Sprintf("%s sees %s", pie.Mover.ID, pie.Target.ID)
	var hidden []scene.FigureID
	for _, f := range pie.HiddenFrom {
		hidden = append(hidden, f.ID)
	}
	if hidden != nil {
		aim += " and is hidden from " + Figures(hidden)
	}
	if spots == 0 {
		return fmt.Sprintf("No spot was found within %s where %s.", Length(pie.Reach), aim)
	}
	return fmt.Sprintf("Where %s. Click a spot to stand there.", aim)
}

// WayThere says who sees the way to a spot.
func WayThere(slice los.Slice) string {
	if slice.SeenOnTheWay == nil {
		return "The way there is hidden too."
	}
	return "Seen on the way by " + Figures(slice.SeenOnTheWay) + "."
}

// Figures names the first few of some figures, and counts the rest.
func Figures(ids []scene.FigureID) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = string(id)
	}
	return few(names)
}
