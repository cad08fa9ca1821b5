package words

import (
	"fmt"
	"strconv"
	"strings"

	"firelane/engine"
	"firelane/engine/odds"
)

// Chance is a probability as a whole percentage. Only what is impossible or certain reads 0% or 100%.
func Chance(p float64) string { return percentage(p, 0, 1) }

// FineChance is a Chance to a tenth.
func FineChance(p float64) string { return percentage(p, 1, 0.1) }

func percentage(p float64, places int, step float64) string {
	const noise = 1e-10
	percent, sign := min(max(100*p, 0), 100), ""
	switch {
	case percent > noise && percent < step/2:
		percent, sign = step, "<"
	case percent < 100-noise && percent > 100-step/2:
		percent, sign = 100-step, ">"
	}
	return sign + strconv.FormatFloat(percent, 'f', places, 64) + "%"
}

// Odds is a side's chances in a line: of so many Wounds or more, of a state, or of plain success.
func Odds(c engine.Chance) string {
	switch {
	case c.Attempt.Attack != nil && c.Attempt.Attack.Aid:
		return "hits " + Chance(c.Wins())
	case !c.Attempt.Harmful():
		return "succeeds " + Chance(c.Wins())
	case c.AtLeast(1) == 0 && c.State > 0:
		return "a state " + Chance(c.State)
	}
	parts := []string{"1+ Wounds " + Chance(c.AtLeast(1)), "2+ " + Chance(c.AtLeast(2)), "3+ " + Chance(c.AtLeast(3))}
	if c.State > 0 {
		parts = append(parts, "only a state "+Chance(c.State))
	}
	return strings.Join(parts, " · ")
}

// Chance says whose chances they are, and gives them.
func (g Game) Chance(c engine.Chance) string {
	return fmt.Sprintf("%s, %s: %s", g.Trooper(c.Attempt.Trooper), g.Attempt(c.Attempt), Odds(c))
}

// Exchange says who rolls what in an exchange given as bare numbers, on a line each.
func Exchange(e odds.Exchange) string {
	kind := map[odds.Kind]string{odds.NormalRoll: "Normal Roll", odds.FaceToFace: "Face to Face Roll", odds.TemplateAgainstDodge: "Direct Template"}[e.Kind]
	active := rolling(e.Active)
	if e.Kind == odds.TemplateAgainstDodge {
		active = Count(e.Active.Burst, "template")
	}
	text := fmt.Sprintf("%s\nActive: %s%s", kind, active, harming(e.Active, e.Reactive))
	if e.Reactive.Burst > 0 {
		text += "\nTarget: " + rolling(e.Reactive) + harming(e.Reactive, e.Active)
	}
	return text
}

func rolling(s odds.Side) string {
	text := diceOn(s.Burst, s.SpecialDice, s.SV)
	if s.Reroll {
		text += ", ReRoll"
	}
	return text
}

func diceOn(burst, special, value int) string {
	if special > 0 {
		return fmt.Sprintf("best %d of %d on %d", burst, burst+special, value)
	}
	return fmt.Sprintf("%s on %d", Count(burst, "die"), value)
}

func harming(s, target odds.Side) string {
	if s.Ammo == odds.Dodge {
		return " to Dodge"
	}
	var text strings.Builder
	add := func(applies bool, format string, values ...any) {
		if applies {
			fmt.Fprintf(&text, format, values...)
		}
	}
	add(true, ", PS %d %s", s.PS, s.Ammo)
	add(s.AP, " AP")
	add(s.Continuous, " Continuous Damage")
	add(true, " against ARM %d", target.ARM)
	add(s.Ammo == odds.Plasma, " and BTS %d", target.BTS)
	add(target.Cover, " in cover")
	add(target.CritImmune, ", immune to Criticals")
	return text.String()
}
