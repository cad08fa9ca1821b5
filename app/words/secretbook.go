package words

import (
	"cmp"
	"fmt"

	"firelane/engine"
	"firelane/engine/rules"
)

type secretBook struct{}

// alias is what players call a trooper that goes, or went, by an alias.
func (g Game) alias(id engine.TrooperID) string {
	switch trooper := g.View.Behind(id); {
	case trooper.Guise.Number == 0:
		return "A Marker"
	case trooper.Guise.Double:
		return fmt.Sprintf("%s #%d", g.View.Entry(trooper.ID).Name, trooper.Guise.Number)
	default:
		return fmt.Sprintf("Marker %d", trooper.Guise.Number)
	}
}

// disguised names a replica, or a trooper that the view knows by an alias, and adds what the view knows of it.
func (g Game) disguised(id engine.TrooperID) string {
	trooper := g.View.Behind(id)
	switch name := g.View.Entry(trooper.ID).Name; {
	case !id.IsAlias():
		return name + "'s image"
	case trooper.IsReplica():
		return g.alias(id) + " (image)"
	case name == "" || trooper.Guise.Double:
		return g.alias(id)
	default:
		return fmt.Sprintf("%s (%s)", g.alias(id), name)
	}
}

// Tag is the label of a figure on the table. A Marker's says what kind it is, as the real ones do.
func (g Game) Tag(figure engine.Figure) string {
	name, trooper := g.Trooper(figure.Trooper), g.View.Trooper(figure.Trooper)
	switch penalty := g.View.Profile(trooper.ID).Brackets(rules.MimetismID).Penalty(); {
	case trooper.Marked(rules.ImpersonationOneID):
		return name + " · IMP-1"
	case trooper.Marked(rules.ImpersonationTwoID):
		return name + " · IMP-2"
	case trooper.Marked(rules.CamouflagedID) && penalty != 0:
		return name + " · CAMO " + Signed(penalty)
	case trooper.Marked(rules.CamouflagedID):
		return name + " · CAMO"
	}
	return name
}

func (secretBook) option(_ Game, rule engine.RuleID, option engine.Option) Option {
	if rule != rules.HoloprojectorID {
		return Option{}
	}
	return map[engine.OptionID]Option{
		rules.Project:     {"Project two echoes", "You then choose in secret which of the three is real."},
		rules.StayAlone:   {"Not now", ""},
		rules.RealInPlace: {"The one in the middle", "Where the trooper stands now."},
		rules.RealLeft:    {"The one to its left", "Or as near to its left as there is room."},
		rules.RealRight:   {"The one to its right", "Or as near to its right as there is room."},
	}[option.ID]
}

func (secretBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Unmasked:
		if e.Alias == "" {
			return Line{Text: g.Trooper(e.Trooper) + " drops its HoloMask, and shows its true profile.", Weight: Notable}
		}
		return Line{Text: fmt.Sprintf("%s is revealed: it is %s.", g.alias(e.Alias), g.Trooper(e.Trooper)), Weight: Notable}
	case engine.Marked:
		if e.Rule == rules.DispelledID {
			return Line{Text: g.alias(e.Trooper) + " was only an image.", Weight: Notable}
		}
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
		rules.AdriftImage:     "An image must stand within Zone of Control of its trooper or, for a Holoecho, of another echo.",
		rules.TooLaden:        who + " cannot become a Marker while it carries an objective.",
	}[r.Cause]
}
