package words

import (
	"cmp"
	"fmt"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
)

type harmBook struct{ silent }

func (harmBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Saved:
		detail := fmt.Sprintf("Against %s: %s", g.Trooper(e.Attacker), g.roll(e.Check, e.Faces))
		return Line{Text: "Saving Roll: " + g.SaveResult(e.Save), Details: []string{detail}}
	case engine.Wounded:
		return Line{Text: fmt.Sprintf("%s takes %s.", g.Trooper(e.Trooper), Count(e.Wounds, "Wound")), Weight: Notable}
	}
	return Line{}
}

// Bracketed is a rule as a profile lists it.
func (g Game) Bracketed(rule army.Rule) string {
	if len(rule.Brackets) == 0 {
		return g.Rule(rule.ID)
	}
	return fmt.Sprintf("%s (%s)", g.Rule(rule.ID), rule.Brackets)
}

// Weapon is the name of a weapon in a trooper's list.
func (g Game) Weapon(trooper engine.TrooperID, id army.WeaponID) string {
	weapon, _ := g.View.Setup.Seats[g.View.Trooper(trooper).Owner].Army.Weapon(id)
	return cmp.Or(weapon.Name, string(id))
}

// WeaponLine is a weapon's Burst, PS and range bands, as on a chart.
func WeaponLine(weapon army.Weapon) string {
	line := fmt.Sprintf("B%d", weapon.Burst)
	if weapon.PS > 0 {
		line += fmt.Sprintf("  PS%d", weapon.PS)
	}
	if weapon.Template != "" {
		line += " · " + strings.ReplaceAll(string(weapon.Template), "-", " ")
	}
	for _, band := range weapon.Bands {
		line += fmt.Sprintf(` · %g" %s`, band.UpTo, Signed(band.MOD))
	}
	return line
}

// SaveResult says what rolled saves came to.
func (g Game) SaveResult(save engine.Save) string {
	if save.Failures() == 0 {
		return g.Trooper(save.Trooper) + " is unharmed."
	}
	return fmt.Sprintf("%s fails %s.", g.Trooper(save.Trooper), Count(save.Failures(), "save"))
}
