package sim

import (
	"slices"

	"firelane/engine"
	"firelane/engine/dice"
)

// Influence counts how often each rule changed an outcome: a die's result, the
// dice rolled, a trooper's place or state, or what it was allowed to do.
type Influence map[engine.RuleID]int

// Add takes in another count.
func (in Influence) Add(other Influence) {
	for rule, times := range other {
		in[rule] += times
	}
}

func (in Influence) credit(rules ...engine.RuleID) {
	for _, rule := range rules {
		if rule != "" {
			in[rule]++
		}
	}
}

// readPrompt credits the rules that narrow a choice.
func (in Influence) readPrompt(question engine.Question) {
	var choices []engine.Choice
	switch q := question.(type) {
	case engine.ChooseSkill:
		choices = q.Choices
	case engine.ChooseReactions:
		choices = q.Choices
	case engine.ChooseRoute:
		in.credit(q.Limits...)
	}
	for _, choice := range choices {
		if i := slices.IndexFunc(choice.Offers, func(o engine.Offer) bool { return o.Barred != nil && o.Barred.Cause == engine.Forbidden }); i >= 0 {
			in.credit(choice.Offers[i].Barred.Rule)
		}
	}
}

// readLog credits the rules behind a finished game's events.
func (in Influence) readLog(view *engine.View) {
	for _, event := range view.Log {
		switch e := event.(type) {
		case engine.Rolled:
			for _, attempt := range e.Attempts {
				in.readAttempt(view, attempt)
			}
		case engine.Saved:
			in.readSave(e.Save)
		case engine.Moved:
			if e.Route.End() != e.Route.Start {
				in.credit(e.Rule)
			}
		case engine.Marked:
			in.credit(e.Rule)
		case engine.ArmyAffected:
			in.credit(e.Rule)
		case engine.Halted:
			in.credit(e.Rule)
		case engine.Healed:
			in.credit(e.By)
		case engine.Resisted:
			in.credit(e.By)
		case engine.Transformed:
			in.credit(e.By)
		case engine.Applied:
			in.credit(e.Rule)
		case engine.Chose:
			in.credit(e.Rule)
		}
	}
}

func (in Influence) readAttempt(view *engine.View, a engine.Attempt) {
	in.readCheck(a.Check, a.Faces, false)
	for _, more := range slices.Concat(a.BurstMODs, a.SpecialDice) {
		in.credit(more.Source)
	}
	if a.Rerolled != 0 {
		in.credit(a.Reroll)
	}
	if a.Succeeded() {
		in.credit(a.Skill)
	}
	if a.Succeeded() && a.Attack != nil && a.Attack.Template != nil {
		// A template's traits have no MOD to be known by: they are why it could land at all.
		weapon, _ := view.Weapon(a.Trooper, a.Attack.Weapon)
		for _, trait := range weapon.Traits {
			if rule, _ := view.Edition.Rule(trait.ID); len(rule.Hooks) == 0 && rule.Skill == nil {
				in.credit(trait.ID)
			}
		}
	}
}

func (in Influence) readSave(save engine.Save) {
	in.readCheck(save.Check, save.Faces, true)
	for _, shield := range save.Shields {
		in.credit(shield.By)
	}
	if save.Failures() == 0 {
		return
	}
	in.credit(save.WoundsBy, save.Continuous)
	for _, extra := range save.Extra {
		in.credit(extra.Source)
	}
	for _, infliction := range save.States {
		in.credit(infliction.By)
	}
}

// readCheck credits each MOD without which some die would have come out otherwise.
func (in Influence) readCheck(check dice.Check, faces []dice.Face, save bool) {
	outcomes := func(c dice.Check) []dice.Outcome {
		return dice.Roll{Value: c.Value(), Faces: faces, NoCriticals: save}.Normal()
	}
	for i, modifier := range check.Modifiers {
		without := check
		without.Modifiers = slices.Delete(slices.Clone(check.Modifiers), i, i+1)
		if !slices.Equal(outcomes(without), outcomes(check)) {
			in.credit(modifier.Source)
		}
	}
}
