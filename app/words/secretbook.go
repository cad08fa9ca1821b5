package words

import (
	"cmp"
	"fmt"

	"firelane/engine"
	"firelane/engine/rules"
)

type secretBook struct{ silent }

// Alias is what players call a trooper that goes, or went, by an alias.
func (g Game) Alias(id engine.TrooperID) string {
	if number := g.View.Behind(id).Guise.Number; number > 0 {
		return fmt.Sprintf("Marker %d", number)
	}
	return "New Marker"
}

// masked names a trooper that the view knows by an alias, and says who that is if the view knows.
func (g Game) masked(id engine.TrooperID) string {
	trooper := g.View.Behind(id)
	if name := g.View.Entry(trooper.ID).Name; name != "" {
		return fmt.Sprintf("%s (%s)", g.Alias(id), name)
	}
	return g.Alias(id)
}

func (secretBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Unmasked:
		return Line{Text: fmt.Sprintf("%s is %s.", g.Alias(e.Alias), g.Trooper(e.Trooper)), Weight: Notable}
	case engine.Emerged:
		return Line{Text: g.Trooper(e.Trooper) + " comes out of Hidden Deployment.", Weight: Notable}
	case engine.Declared:
		if e.Skill == rules.DelayID {
			return Line{Text: g.Trooper(e.Trooper) + " delays its ARO."}
		}
	}
	return Line{}
}

func (secretBook) refusal(g Game, r *engine.Refusal) string {
	who, whom, rule := g.Trooper(r.Trooper), g.Figure(r.Figure), g.Rule(r.Rule)
	if r.Cause == rules.Observed && r.Rule != "" {
		return fmt.Sprintf("%s is within the Zone of Control of %s, who has %s.", who, whom, rule)
	}
	return map[engine.Cause]string{
		engine.CannotStepOut:  "Nothing can be revealed there now.",
		rules.MustStepOut:     fmt.Sprintf("%s would give %s away: reveal it first.", rule, who),
		rules.Undiscovered:    fmt.Sprintf("%s cannot be attacked until it is Discovered.", cmp.Or(whom, "A Marker")),
		rules.NoAROAtMarker:   "Against a Marker the only AROs are Discover, Dodge, Look Out! and Reset, or a delay.",
		rules.TouchesMarker:   fmt.Sprintf("%s cannot enter contact with %s until that is revealed.", who, whom),
		rules.DiscoveredTwice: fmt.Sprintf("%s cannot try to Discover %s twice in one Order.", who, whom),
		rules.Observed:        fmt.Sprintf("%s is in the LoF of %s.", who, whom),
		rules.DisguiseSpent:   fmt.Sprintf("%s has had its one use of %s.", who, rule),
		rules.TooLaden:        who + " cannot become a Marker while it carries an objective.",
	}[r.Cause]
}
