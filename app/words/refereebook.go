package words

import (
	"fmt"

	"firelane/engine"
)

type refereeBook struct{ silent }

func (refereeBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Ruled:
		return Line{Text: "Referee: for this Order, " + g.Ruling(e.Ruling) + ".", Weight: Notable}
	case engine.Corrected:
		return Line{Text: "Referee: " + g.Trooper(e.Trooper) + " " + g.correction(e.Correction) + ".", Weight: Notable}
	}
	return Line{}
}

// Ruling is what the referee has ruled, as a clause.
func (g Game) Ruling(r engine.Ruling) string {
	who, other, no := g.Trooper(r.Trooper), g.Trooper(r.Other), "no "
	if r.Granted {
		no = ""
	}
	switch r.Matter {
	case engine.LoFMatter:
		return fmt.Sprintf("there is %sLoF between %s and %s", no, who, other)
	case engine.CoverMatter:
		return fmt.Sprintf("%s has %sPartial Cover against %s", who, no, other)
	case engine.SaveMatter:
		return fmt.Sprintf("%s saves at %s", who, Signed(r.MOD))
	default:
		return fmt.Sprintf("%s rolls at %s", who, Signed(r.MOD))
	}
}

func (g Game) correction(c engine.Correction) string {
	switch {
	case c.Pose != nil:
		return "is placed by hand"
	case c.Wounds != nil:
		return "has " + Count(*c.Wounds, "Wound")
	case c.Enters != "":
		return "enters the " + g.Rule(c.Enters) + " state"
	case c.Leaves != "":
		return "leaves the " + g.Rule(c.Leaves) + " state"
	case c.Gains != "":
		return "gains " + anOrder(c.Gains)
	}
	return "loses " + anOrder(c.Loses)
}

func (refereeBook) refusal(_ Game, r *engine.Refusal) string {
	return map[engine.Cause]string{
		engine.OnlyInAnOrder:     "A ruling on LoF, cover or a MOD lasts for one Order, so spend the Order first.",
		engine.OnlyBetweenOrders: "Troopers are changed between Orders. Finish this one, or undo it.",
		engine.BadRuling:         "The referee cannot rule that.",
	}[r.Cause]
}
