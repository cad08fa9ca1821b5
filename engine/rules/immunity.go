package rules

import (
	"slices"
	"strings"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the rules that spare a trooper part of an attack, or do not.
const (
	ImmunityID      engine.RuleID = "immunity"
	VulnerabilityID engine.RuleID = "vulnerability"
	// CriticalID is the extra Saving Roll of a Critical, as something to be immune to.
	CriticalID engine.RuleID = "critical"
)

const enhanced = "Enhanced"

// shortNames are the other ways in which brackets name a rule. Official profiles misspell the last.
var shortNames = map[engine.RuleID]string{
	ImmobilizedAID: "IMM-A", ImmobilizedBID: "IMM-B", PossessedID: "POS", ContinuousDamageID: "Continous Damage",
}

func bracketsName(s *engine.Situation, brackets army.Brackets, id engine.RuleID) bool {
	rule, known := s.Edition.Rule(id)
	short, shortened := shortNames[id]
	return known && brackets.Says(rule.Name) || shortened && brackets.Says(short)
}

// Immunity strips a weapon before it is read. An edition lists it ahead of all ammunition and traits.
var Immunity = engine.Rule{
	ID: ImmunityID, Name: "Immunity", Section: "Special Skills",
	Summary: "Ignores the ammunition, trait, state or Critical in brackets. ARM, BTS or Enhanced (both) makes any hit saved on that attribute a plain one.",
	Hooks: []engine.Hook{
		engine.ModifyHarm(func(s *engine.Situation, a engine.Attempt, harm *engine.Harm) {
			if listed, immune := s.Using(a.Attack.Target, ImmunityID); immune && !a.Attack.Comms && !vulnerable(s, a.Attack.Target, harm.Weapon) {
				immunise(s, a, harm, listed.Brackets)
			}
		}),
		engine.Resists(func(s *engine.Situation, id engine.TrooperID, state engine.RuleID) engine.RuleID {
			rule, _ := s.Edition.Rule(state)
			if !rule.State || state == StunnedID {
				return ""
			}
			if listed, _ := s.Using(id, ImmunityID); bracketsName(s, listed.Brackets, state) {
				return ImmunityID
			}
			return ""
		}),
	},
}

func immunise(s *engine.Situation, a engine.Attempt, harm *engine.Harm, brackets army.Brackets) {
	hardened := hardenedAgainst(s, a, harm.Weapon, brackets)
	weapon := harm.Weapon
	for _, rule := range weapon.Rules() {
		special := slices.Contains(weapon.Ammunition, rule) || worsens(rule)
		if rule != NormalID && rule != NonLethalID && (hardened && special || bracketsName(s, brackets, rule)) {
			harm.Ignore(rule, ImmunityID)
		}
	}
	if harm.Weapon.Has(BioWeaponID) && !harm.Ignores(ShockID) && bracketsName(s, brackets, ShockID) {
		harm.Ignore(ShockID, ImmunityID)
	}
	// Stunned is a trait of the weapon as well, and one that always applies.
	if harm.Ignores(StunID) {
		harm.Inflict(StunnedID, "")
	}
	if bracketsName(s, brackets, CriticalID) {
		if harm.Critical = nil; slices.Contains(a.Outcomes, dice.Critical) {
			harm.Ignore(CriticalID, ImmunityID)
		}
	}
}

// worsens reports whether a trait causes a state, adds Wounds or lowers an attribute.
func worsens(trait engine.RuleID) bool {
	return strings.HasPrefix(string(trait), "state-") && trait != "state-"+StunnedID ||
		slices.Contains([]engine.RuleID{ARMZeroID, BioWeaponID, ContinuousDamageID}, trait)
}

// hardenedAgainst reports whether an Immunity to an attribute covers a weapon. One
// that forces no save is covered by Enhanced alone, in an Order that forces one besides.
func hardenedAgainst(s *engine.Situation, a engine.Attempt, weapon army.Weapon, brackets army.Brackets) bool {
	covered := func(w army.Weapon) bool {
		return slices.ContainsFunc(w.SavedOn(), func(on dice.Attribute) bool {
			return on != dice.PH && (brackets.Says(enhanced) || brackets.Says(string(on)))
		})
	}
	if len(weapon.SavedOn()) > 0 || !brackets.Says(enhanced) || s.Order == nil {
		return covered(weapon)
	}
	return slices.ContainsFunc(s.Order.Attempts, func(other engine.Attempt) bool {
		return other.Harmful() && other.Attack.Target == a.Attack.Target && other.Succeeded() && covered(weaponOf(s, other))
	})
}

// Vulnerability has no hooks: Immunity reads it.
var Vulnerability = engine.Rule{
	ID: VulnerabilityID, Name: "Vulnerability", Section: "Special Skills",
	Summary: "Its Immunity is no help against the weapons or the ammunition in brackets.",
}

func vulnerable(s *engine.Situation, id engine.TrooperID, weapon army.Weapon) bool {
	listed, _ := s.Using(id, VulnerabilityID)
	return listed.Brackets.Says(weapon.Name) || slices.ContainsFunc(strings.Fields(weapon.Name), listed.Brackets.Says) ||
		slices.ContainsFunc(weapon.Rules(), func(rule engine.RuleID) bool { return bracketsName(s, listed.Brackets, rule) })
}

// Critical has no hooks: the core adds its roll.
var Critical = engine.Rule{
	ID: CriticalID, Name: "Critical", Section: "Combat",
	Summary: "A die that shows exactly its Success Value beats any other success, and forces one more Saving Roll.",
}
