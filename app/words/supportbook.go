package words

import (
	"cmp"
	"fmt"
	"slices"

	"firelane/engine"
	"firelane/engine/rules"
)

type supportBook struct{}

func (supportBook) event(g Game, event engine.Event) Line {
	var text string
	switch e := event.(type) {
	case engine.Healed:
		text = fmt.Sprintf("%s: %s is healed of %s.", g.Rule(e.By), g.Trooper(e.Trooper), Count(e.Wounds, "Wound"))
	case engine.Resisted:
		text = fmt.Sprintf("%s: %s ignores %s.", g.Rule(e.By), g.Trooper(e.Trooper), g.Rule(e.From))
	case engine.Transformed:
		text = fmt.Sprintf("%s: %s becomes %s.", g.Rule(e.By), g.Trooper(e.Trooper), g.form(e.Trooper, e.Profile))
	case engine.Applied:
		text = g.applied(e)
	case engine.Wasted:
		if e.Skill == rules.ExplodeID {
			text = fmt.Sprintf("The blast is cancelled, since it would catch %s.", g.Figure(e.Reason.Figure))
		}
	case engine.Marked:
		text = about(g.Trooper(e.Trooper), supportMarks[e.Rule][0])
	case engine.Recovered:
		text = about(g.Trooper(e.Trooper), supportMarks[e.Rule][1])
	}
	return Line{Text: text, Weight: Notable}
}

// supportMarks follow a trooper's name: when it gains a mark, and when it loses it.
var supportMarks = map[engine.RuleID][2]string{
	rules.NWIID:        {" fights on, by No Wound Incapacitation.", " no longer needs No Wound Incapacitation."},
	rules.EmbryoID:     {" becomes a Shasvastii-Embryo, whose points still count.", " is no longer an Embryo."},
	rules.SymbioMateID: {" is given a SymbioMate.", "'s SymbioMate, which gave it ARM and BTS 9 and Immunity (Enhanced), is spent."},
	rules.RemDriverID:  {" is given a RemDriver's attributes.", " has lost its RemDriver."},
	rules.MorphoScanID: {" takes its target's MOV, CC, BS and PH, by Morpho-Scan."},
}

func about(who, news string) string {
	if news == "" {
		return ""
	}
	return who + news
}

func (g Game) applied(e engine.Applied) string {
	var names []string
	for _, id := range e.On {
		names = append(names, g.Trooper(id))
	}
	who, whom := g.Trooper(e.Trooper), List(names)
	return cmp.Or(map[engine.RuleID]string{
		rules.ExplodeID:      fmt.Sprintf("%s Explodes, and hits %s.", who, cmp.Or(whom, "nobody")),
		rules.ExrahID:        fmt.Sprintf("Exrah: %s cannot be Unconscious, and dies.", who),
		rules.DoggedID:       fmt.Sprintf("Dogged: the turn is over, and %s succumbs.", who),
		rules.RerollID:       fmt.Sprintf("ReRoll: %s tries once more.", who),
		rules.TechRecoveryID: fmt.Sprintf("Tech-Recovery: %s shakes off its states.", who),
		rules.BaggageID:      fmt.Sprintf("Baggage: %s resupplies %s.", who, whom),
		rules.ReloadID:       fmt.Sprintf("%s Reloads from %s's Baggage.", whom, who),
	}[e.Rule], noted(fmt.Sprintf("%s's %s takes effect", who, g.Rule(e.Rule)), whom)+".")
}

// form names one of a trooper's profiles.
func (g Game) form(id engine.TrooperID, profile int) string {
	if profiles := g.View.Entry(id).Profiles; profile < len(profiles) && profiles[profile].Name != "" {
		return profiles[profile].Name
	}
	return fmt.Sprintf("profile %d", profile+1)
}

func (supportBook) refusal(g Game, r *engine.Refusal) string {
	switch who := g.Trooper(r.Trooper); {
	case r.Cause == rules.NoPatient:
		return fmt.Sprintf("%s's %s needs an ally within its reach whom it can help.", who, g.Rule(r.Rule))
	case r.Cause == rules.OneReload:
		return fmt.Sprintf("Only one trooper may Reload in an Order, and an ally of %s does.", who)
	case r.Cause == rules.OutsideZoC && r.Rule == rules.BaggageID:
		return who + " is in the Zone of Control of no ally with Baggage."
	case r.Cause == rules.OutsideZoC && r.Rule == rules.MorphoScanID:
		return fmt.Sprintf("%s is outside %s's Zone of Control.", g.Figure(r.Figure), who)
	case r.Cause == engine.Forbidden && r.Rule == rules.TransmutationID:
		return who + " has changed its profile in order to move, so it must declare a Movement skill."
	}
	return ""
}

func (supportBook) option(g Game, rule engine.RuleID, option engine.Option) Option {
	switch {
	case option.ID == rules.KeepForm:
		return Option{Label: "Stay as " + g.form(option.Trooper, option.Number)}
	case option.ID == rules.ChangeForm:
		return Option{"Change to " + g.form(option.Trooper, option.Number), "During an Order, only to use a Movement skill."}
	case option.ID == rules.Endure && rule == rules.DoggedID:
		return Option{"Fight on", "It dies when this turn ends, and cannot be healed."}
	case option.ID == rules.TryRoll && rule == rules.RegenerationID:
		return Option{"Roll PH", "A success removes a Wound, and a failure adds one."}
	}
	return map[engine.OptionID]Option{
		rules.Endure:        {"Fight on", "Its next Wound kills it."},
		rules.Collapse:      {"Fall Unconscious", "It lies Prone, and an ally may yet revive it."},
		rules.TryRoll:       {"Roll WIP", "A success changes its profile for this turn. A failure costs nothing."},
		rules.SkipRoll:      {Label: "Do not roll"},
		rules.RollAgain:     {"Roll again", "Spends a Command Token."},
		rules.AcceptFailure: {Label: "Accept the failure"},
		rules.AssignNobody:  {Label: "Nobody"},
		rules.Mend:          {Label: "to heal"},
		rules.Relieve:       {Label: "to end states"},
	}[option.ID]
}

// shields says what of an attack a trooper is spared, a sentence for each rule that spares it.
func (g Game) shields(all []engine.Shield) (terms []string) {
	for _, first := range slices.CompactFunc(slices.Clone(all), func(a, b engine.Shield) bool { return a.By == b.By }) {
		var ignored []string
		for _, shield := range all {
			if shield.By == first.By {
				ignored = append(ignored, g.Rule(shield.From))
			}
		}
		terms = append(terms, fmt.Sprintf("%s ignores %s.", g.Rule(first.By), List(ignored)))
	}
	return terms
}

// purpose follows the details, and says which of its uses a skill is declared for, if it has several.
func (g Game) purpose(d engine.Declaration) string {
	if d.Purpose == "" {
		return ""
	}
	label := g.Option(d.Skill, engine.Option{ID: d.Purpose}).Label
	if len(d.Allies) > 0 && d.Weapon != "" {
		return " by touch, " + label
	}
	return ", " + label
}
