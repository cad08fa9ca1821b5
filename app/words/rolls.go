package words

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/rules"
)

// Modifier is a MOD with its source, as in "Cover −3".
func (g Game) Modifier(m dice.Modifier) string { return g.Rule(m.Source) + " " + Signed(m.Value) }

// BurstModifier is a MOD to the number of dice, as in "Saturation −1 B".
func (g Game) BurstModifier(m dice.Modifier) string { return g.Modifier(m) + " B" }

// Check is the sum behind a Success Value.
func (g Game) Check(check dice.Check) string {
	terms := []string{fmt.Sprintf("%s %d", check.Attribute, check.Base)}
	for _, m := range check.Modifiers {
		terms = append(terms, g.Modifier(m))
	}
	if check.Capped() {
		terms = append(terms, Cap)
	}
	return strings.Join(terms, ", ")
}

// Cap notes that a roll's MODs went past their limit.
var Cap = fmt.Sprintf("MODs capped at %d", dice.ModifierCap)

// Needs is how many dice an attempt rolls, and on what, as in "3 dice on 12".
func Needs(a engine.Attempt) string {
	switch needs := diceOn(a.Dice, a.Special(), a.Check.Value()); {
	case a.Automatic():
		return "no roll"
	case a.Unmeasured():
		return needs + " ± range"
	case a.Check.Value() < 1:
		return "cannot succeed"
	default:
		return needs
	}
}

// Means is the weapon of an attack, or the skill of any other attempt.
func (g Game) Means(a engine.Attempt) string {
	if a.Attack == nil {
		return g.Rule(a.Skill)
	}
	return g.Weapon(a.Trooper, a.Attack.Weapon)
}

// Attempt says what a roll is for, without its trooper.
func (g Game) Attempt(a engine.Attempt) string {
	if a.Attack == nil {
		return g.Means(a)
	}
	if a.Secondary() {
		return g.Means(a) + ", also on " + g.Trooper(a.Attack.Target)
	}
	text := g.Means(a) + " at " + cmp.Or(g.Trooper(a.Attack.Target), g.Figure(a.Attack.At.ID), "a spot")
	if a.Attack.Relay != "" {
		text += ", through " + g.Trooper(a.Attack.Relay)
	}
	if a.Attack.Distance != nil {
		text += ", " + Distance(*a.Attack.Distance)
	}
	return text
}

// ContestKind tells a Face to Face Roll from a Normal one.
func ContestKind(c engine.Contest) string {
	switch {
	case c.FaceToFace():
		return "Face to Face Roll"
	case c.Attempts[0].Automatic() && c.Attempts[0].Attack == nil:
		return "Automatic success"
	case slices.ContainsFunc(c.Attempts, func(a engine.Attempt) bool { return a.Skill == rules.BoostID || a.Skill == rules.PlaceDeployableID }):
		return "Detonation"
	case slices.ContainsFunc(c.Attempts, engine.Attempt.Automatic):
		return "Direct Template"
	}
	return "Normal Roll"
}

// ContestResult says what a rolled contest came to.
func (g Game) ContestResult(c engine.Contest) string {
	cancelled := false
	for _, a := range c.Attempts {
		if a.Succeeded() {
			return g.Trooper(a.Trooper) + " " + g.success(a)
		}
		cancelled = cancelled || dice.Tally(a.Outcomes, dice.Cancelled) > 0
	}
	switch {
	case cancelled:
		return "Neither wins: the successes are cancelled."
	case len(c.Attempts) != 1:
		return "Both fail."
	}
	return g.Trooper(c.Attempts[0].Trooper) + " fails."
}

func (g Game) success(a engine.Attempt) string {
	if a.Attack == nil {
		return fmt.Sprintf("succeeds with %s.", g.Rule(a.Skill))
	}
	if a.Attack.Target == "" {
		return "lands it."
	}
	var scored []string
	if n := dice.Tally(a.Outcomes, dice.Critical); n > 0 {
		scored = append(scored, Count(n, "Critical"))
	}
	if n := dice.Tally(a.Outcomes, dice.Success); n > 0 {
		scored = append(scored, Count(n, "hit"))
	}
	return fmt.Sprintf("scores %s on %s.", List(scored), g.Trooper(a.Attack.Target))
}

func (g Game) contest(c engine.Contest) (details []string) {
	for _, a := range c.Attempts {
		roll := g.roll(a.Check, a.Faces)
		if a.Automatic() {
			roll = Needs(a)
		}
		for _, m := range a.BurstMODs {
			roll += ", " + g.BurstModifier(m)
		}
		if a.Rerolled != 0 {
			roll += fmt.Sprintf(", having rerolled %d", a.Rerolled)
		}
		if len(a.Discarded) > 0 {
			roll += ", having discarded " + faceList(a.Discarded)
		}
		details = append(details, fmt.Sprintf("%s, %s: %s", g.Trooper(a.Trooper), g.Attempt(a), roll))
	}
	return details
}

func (g Game) roll(check dice.Check, faces []dice.Face) string {
	if len(faces) == 0 {
		return fmt.Sprintf("cannot succeed on %d (%s)", check.Value(), g.Check(check))
	}
	return fmt.Sprintf("rolls %s on %d (%s)", faceList(faces), check.Value(), g.Check(check))
}

func faceList(faces []dice.Face) string {
	numbers := make([]string, len(faces))
	for i, face := range faces {
		numbers[i] = strconv.Itoa(int(face))
	}
	return strings.Join(numbers, ", ")
}
