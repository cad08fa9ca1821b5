package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the rules for the brackets that concern a roll.
const (
	OwnBracketID   engine.RuleID = "own-bracket"
	EnemyBracketID engine.RuleID = "enemy-bracket"
	BurstBracketID engine.RuleID = "burst-bracket"
	SpecialDiceID  engine.RuleID = "special-dice"
	RerollID       engine.RuleID = "reroll"
	AttributeID    engine.RuleID = "attribute"
)

const bracketSection = "Skills and Equipment"

// bracketsInUse is all that a trooper has in brackets for one use of a skill. Those
// of BS Attack and CC Attack go with the weapon, whichever skill attacks with it.
func bracketsInUse(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, weapon army.Weapon) army.Brackets {
	skill = s.Edition.CountsAs(skill)
	own := s.Profile(trooper).Brackets(skill)
	switch {
	case weapon.ID == "":
		return own
	case weapon.Has(ProgramID):
		return weapon.Brackets
	case skill == BSAttackID, skill == CCAttackID:
		return slices.Concat(own, weapon.Brackets)
	}
	return slices.Concat(own, weapon.Brackets, skillBrackets(s.Profile(trooper), weapon))
}

func bracketsOf(s *engine.Situation, a engine.Attempt) army.Brackets {
	return bracketsInUse(s, a.Trooper, a.Skill, weaponOf(s, a))
}

func takesWholeOrder(s *engine.Situation, id engine.RuleID) bool {
	skill := s.Edition.Skill(id)
	return skill != nil && skill.Length == engine.Long
}

// OwnBracket is a positive MOD, or an attribute's value, after a skill or a weapon.
var OwnBracket = engine.Rule{
	ID: OwnBracketID, Name: "Profile", Section: bracketSection,
	Summary: "A positive MOD in brackets after a skill or a weapon helps its user, and a value such as PH=10 replaces the attribute.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			brackets := bracketsOf(s, *a)
			if value, sets := brackets.Sets(a.Check.Attribute); sets {
				a.Check.Base = value
			}
			if bonus := brackets.Bonus(); bonus > 0 {
				a.Check.Modify(OwnBracketID, bonus)
			}
		}),
	},
}

// EnemyBracket is a negative MOD after a skill or a weapon.
var EnemyBracket = engine.Rule{
	ID: EnemyBracketID, Name: "Enemy's profile", Section: bracketSection, Labels: []engine.Label{ImposedLabel},
	Summary: "A negative MOD in brackets after a skill or a weapon hinders whoever opposes it in a Face to Face Roll.",
	Hooks: []engine.Hook{
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			if a.Automatic() || against.Automatic() {
				return
			}
			if penalty := bracketsOf(s, against).Penalty(); penalty < 0 {
				a.Check.Modify(EnemyBracketID, penalty)
			}
		}),
	},
}

func burstBonus(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, weapon army.Weapon) int {
	if s.Trooper(trooper).Controller != s.Turn.Active || takesWholeOrder(s, s.Edition.CountsAs(skill)) {
		return 0
	}
	return bracketsInUse(s, trooper, skill, weapon).Sum(army.BurstMOD)
}

// BurstBracket is +1B and its like.
var BurstBracket = engine.Rule{
	ID: BurstBracketID, Name: "Extra Burst", Section: bracketSection,
	Summary: "+1B in brackets after a skill or a weapon adds to its Burst in the Active Turn only. No Burst is ever over 6.",
	Hooks: []engine.Hook{
		engine.ModifyBurst(func(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, weapon army.Weapon, burst *int) {
			*burst += burstBonus(s, trooper, skill, weapon)
		}),
		// The dice were shared out at the declaration, so this only shows why there are so many.
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			weapon := weaponOf(s, *a)
			if bonus := burstBonus(s, a.Trooper, a.Skill, weapon); bonus > 0 && weapon.ID != "" {
				a.BurstMODs = append(a.BurstMODs, dice.Modifier{Source: BurstBracketID, Value: bonus})
			}
		}),
	},
}

// SpecialDice are rolled with the Burst, and are no part of it.
var SpecialDice = engine.Rule{
	ID: SpecialDiceID, Name: "Special Dice", Section: bracketSection,
	Summary: "+1SD rolls one more die against one target, and one is discarded once both sides have rolled. Never for a Long Skill.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if n := bracketsOf(s, *a).Sum(army.SpecialDie); n > 0 && !takesWholeOrder(s, a.Skill) {
				a.SpecialDice = append(a.SpecialDice, dice.Modifier{Source: SpecialDiceID, Value: n})
			}
		}),
	},
}

// Reroll is the plain ReRoll. One with a MOD follows the rule of its own skill.
var Reroll = engine.Rule{
	ID: RerollID, Name: "ReRoll", Section: bracketSection,
	Summary: "ReRoll in brackets after a skill or a weapon lets its user roll one die again, once both sides have rolled.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if slices.Contains(bracketsOf(s, *a), army.Bracket{Kind: army.ReRoll}) {
				a.Reroll = RerollID
			}
		}),
	},
}

// Attribute is a loadout's own value for one of its unit's attributes.
var Attribute = engine.Rule{
	ID: AttributeID, Name: "Attribute", Section: bracketSection,
	Summary: "A value such as BS=12 replaces the profile's own, for every purpose.",
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, _ engine.Trooper, profile army.Profile) army.Profile {
			if brackets := profile.Brackets(AttributeID); len(brackets) > 0 {
				return withAttributes(profile, brackets)
			}
			return profile
		}),
	},
}

func withAttributes(p army.Profile, brackets army.Brackets) army.Profile {
	value := func(attribute dice.Attribute, own int) int {
		if set, sets := brackets.Sets(attribute); sets {
			return set
		}
		return own
	}
	p.CC, p.BS, p.PH = value(dice.CC, p.CC), value(dice.BS, p.BS), value(dice.PH, p.PH)
	p.WIP, p.ARM, p.BTS = value(dice.WIP, p.WIP), value(dice.ARM, p.ARM), value(dice.BTS, p.BTS)
	return p
}
