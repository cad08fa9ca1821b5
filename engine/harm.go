package engine

import (
	"iter"
	"slices"

	"firelane/engine/army"
	"firelane/engine/dice"
)

// The hooks of harm.
type (
	// ModifyHarm changes what the hits of an attack do.
	ModifyHarm func(s *Situation, attack Attempt, harm *Harm)
	// ModifySave adds to each Saving Roll against an attack, after every ModifyHarm.
	ModifySave func(s *Situation, attack Attempt, save *dice.Check)
)

func (ModifyHarm) hook() {}
func (ModifySave) hook() {}

// Harm is what each hit of an attack does to its target.
type Harm struct {
	Weapon army.Weapon
	// Hit is the rolls that any hit forces, and Critical those that a Critical forces besides.
	Hit, Critical []SavingRoll
	// States follow any failed roll or, where no roll is forced, the hit itself.
	States []Infliction
	// Shields are what of the attack the target is spared.
	Shields []Shield
}

// SavingRoll is one die that a hit forces.
type SavingRoll struct {
	// Source is the rule that adds the roll. It is empty for those of the weapon's own attributes.
	Source RuleID
	Check  dice.Check
	Stakes
}

// Stakes is what failing a Saving Roll costs.
type Stakes struct {
	Wounds int `json:"wounds"`
	// WoundsBy is the rule that makes Wounds other than one.
	WoundsBy RuleID `json:"woundsBy,omitzero"`
	// Continuous is the rule, if any, by which a failure is rolled again until one saves or the target is Dead.
	Continuous RuleID `json:"continuous,omitzero"`
}

// Infliction is a state that an attack causes, and the rule by which it does.
type Infliction struct {
	State RuleID `json:"state"`
	By    RuleID `json:"by"`
}

// Harm is what each hit of an attack on a trooper would do. The Saving Rolls and the odds both come from it.
func (s *Situation) Harm(attack Attempt) Harm {
	var harm Harm
	harm.Weapon, _ = s.Weapon(attack.Trooper, attack.Attack.Weapon)
	target := s.Profile(attack.Attack.Target)
	for _, attribute := range harm.Weapon.SavedOn() {
		if base, has := target.Attribute(attribute); has {
			harm.Hit = append(harm.Hit, SavingRoll{Check: dice.Check{Attribute: attribute, Base: base}, Stakes: Stakes{Wounds: 1}})
		}
	}
	if len(harm.Hit) > 0 {
		harm.Critical = []SavingRoll{harm.Hit[0]}
	}
	for modify := range HooksOf[ModifyHarm](s) {
		modify(s, attack, &harm)
	}
	harm.States = without(harm.States, func(i Infliction) bool {
		shield, resists := s.resistance(attack.Attack.Target, i.State)
		if resists {
			harm.Shields = append(harm.Shields, shield)
		}
		return resists
	})
	for roll := range harm.Rolls() {
		for modify := range HooksOf[ModifySave](s) {
			modify(s, attack, &roll.Check)
		}
	}
	return harm
}

// Rolls yields every roll, to be changed.
func (h *Harm) Rolls() iter.Seq[*SavingRoll] {
	return func(yield func(*SavingRoll) bool) {
		for _, rolls := range [][]SavingRoll{h.Hit, h.Critical} {
			for i := range rolls {
				if !yield(&rolls[i]) {
					return
				}
			}
		}
	}
}

// Force repeats a hit's first roll until it forces so many.
func (h *Harm) Force(rolls int, by RuleID) {
	for len(h.Hit) > 0 && len(h.Hit) < rolls {
		again := h.Hit[0]
		again.Source, again.Check.Modifiers = by, slices.Clone(again.Check.Modifiers)
		h.Hit = append(h.Hit, again)
	}
}

// Inflict adds a state to what a failure costs.
func (h *Harm) Inflict(state, by RuleID) {
	if !h.Inflicts(state) {
		h.States = append(h.States, Infliction{State: state, By: by})
	}
}

// Inflicts reports whether a failure causes a state.
func (h *Harm) Inflicts(state RuleID) bool {
	return slices.ContainsFunc(h.States, func(i Infliction) bool { return i.State == state })
}

// Ignore takes an ammunition or a trait from the weapon, for the rules that follow.
func (h *Harm) Ignore(rule, by RuleID) {
	h.Weapon.Ammunition = without(slices.Clone(h.Weapon.Ammunition), func(id RuleID) bool { return id == rule })
	h.Weapon.Traits = without(slices.Clone(h.Weapon.Traits), func(trait army.Rule) bool { return trait.ID == rule })
	h.Shields = append(h.Shields, Shield{By: by, From: rule})
}

// Ignores reports whether the target is spared a rule.
func (h *Harm) Ignores(rule RuleID) bool {
	return slices.ContainsFunc(h.Shields, func(s Shield) bool { return s.From == rule })
}
