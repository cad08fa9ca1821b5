package words

import (
	"fmt"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
)

type harmBook struct{ silent }

func (harmBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Saved:
		detail := fmt.Sprintf("Against %s: %s", g.SaveCause(e.Save), g.roll(e.Check, e.Faces))
		return Line{Text: "Saving Roll: " + g.SaveResult(e.Save), Details: append([]string{detail}, g.SaveTerms(e.Save)...)}
	case engine.Wounded:
		return Line{Text: noted(g.Trooper(e.Trooper)+" takes "+Count(e.Wounds, "Wound"), g.Rule(e.By)) + ".", Weight: Notable}
	case engine.Marked:
		if e.Rule == rules.SuppressiveFireID {
			return Line{Text: g.Trooper(e.Trooper) + " enters Suppressive Fire.", Weight: Notable}
		}
	case engine.Recovered:
		if e.Rule == rules.SuppressiveFireID {
			return Line{Text: g.Trooper(e.Trooper) + " is no longer in Suppressive Fire."}
		}
	}
	return Line{}
}

// Bracketed is a rule as a profile lists it.
func (g Game) Bracketed(rule army.Rule) string { return noted(g.Rule(rule.ID), rule.Brackets.String()) }

// noted is a text followed by a note in brackets, if there is a note.
func noted(text, note string) string {
	if note == "" {
		return text
	}
	return fmt.Sprintf("%s (%s)", text, note)
}

// SaveCause is the attack that forces a save.
func (g Game) SaveCause(save engine.Save) string {
	if attacker := g.View.Trooper(save.Attacker); attacker.IsDevice() && attacker.Device.Weapon.Base() == save.Weapon.Base() {
		return g.device(attacker.ID)
	}
	return g.Trooper(save.Attacker) + "'s " + g.Weapon(save.Attacker, save.Weapon)
}

// SaveTerms names the rules behind a save's dice and behind what a failure costs.
// It leaves unsaid what is usual: one die for each hit, and one Wound for each failure.
func (g Game) SaveTerms(save engine.Save) (terms []string) {
	if save.Dice != save.Hits {
		terms = append(terms, Count(save.Dice, "roll")+": "+strings.Join(g.saveDice(save), ", ")+".")
	}
	if costs := g.saveCosts(save); len(costs) > 1 || save.Wounds != 1 {
		terms = append(terms, "A failure: "+strings.Join(costs, ", ")+".")
	}
	return append(terms, g.shields(save.Shields)...)
}

func (g Game) saveDice(save engine.Save) (reasons []string) {
	if save.Hits > 0 {
		reasons = append(reasons, Count(save.Hits, "hit"))
	}
	for _, extra := range save.Extra {
		reasons = append(reasons, g.Modifier(extra))
	}
	if save.Criticals > 0 {
		reasons = append(reasons, "Critical "+Signed(save.Criticals))
	}
	return reasons
}

func (g Game) saveCosts(save engine.Save) []string {
	wounds := Count(save.Wounds, "Wound")
	if save.Wounds == 0 {
		wounds = "no Wound"
	}
	costs := []string{noted(wounds, g.Rule(save.WoundsBy))}
	for _, infliction := range save.States {
		costs = append(costs, noted(g.Rule(infliction.State), g.Rule(infliction.By)))
	}
	if save.Continuous != "" {
		costs = append(costs, noted("another roll", g.Rule(save.Continuous)))
	}
	return costs
}

// SaveResult says what rolled saves came to.
func (g Game) SaveResult(save engine.Save) string {
	if save.Failures() == 0 {
		return fmt.Sprintf("%s passes %s.", g.Trooper(save.Trooper), Count(save.Dice, "save"))
	}
	return fmt.Sprintf("%s fails %s.", g.Trooper(save.Trooper), Count(save.Failures(), "save"))
}
