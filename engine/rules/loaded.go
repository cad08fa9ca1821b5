package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the rules for the brackets that concern harm.
const (
	AddedAmmunitionID engine.RuleID = "added-ammunition"
	SaveBracketID     engine.RuleID = "sr"
)

// addition is a word in brackets, and what it adds to a weapon.
type addition struct {
	word       string
	rule       engine.RuleID
	ammunition bool
}

var additions = []addition{
	{"AP", APID, true}, {"DA", DAID, true}, {"EXP", EXPID, true}, {"T2", T2ID, true}, {"Shock", ShockID, true},
	{"Continuous Damage", ContinuousDamageID, false}, {"Anti-materiel", AntiMaterielID, false},
}

// skillBrackets is what a trooper has in brackets after the skill that uses a weapon.
func skillBrackets(profile army.Profile, weapon army.Weapon) army.Brackets {
	if weapon.Has(ProgramID) {
		return nil
	}
	if weapon.Has(CCID) {
		return profile.Brackets(CCAttackID)
	}
	return profile.Brackets(BSAttackID)
}

// AddedAmmunition loads a weapon with what its brackets, or its skill's, name.
var AddedAmmunition = engine.Rule{
	ID: AddedAmmunitionID, Name: "Added ammunition", Section: "Skills and Equipment",
	Summary: "Ammunition or a trait in brackets after a weapon, BS Attack or CC Attack is added to the weapon's own.",
	Hooks: []engine.Hook{
		engine.ModifyWeapon(func(_ *engine.Situation, _ engine.TrooperID, profile *army.Profile, weapon *army.Weapon) {
			ofSkill := skillBrackets(*profile, *weapon)
			if len(ofSkill)+len(weapon.Brackets) == 0 || len(weapon.SavedOn()) == 0 {
				return
			}
			for _, added := range additions {
				barred := added.rule == ShockID && weapon.Has(WilledID)
				switch named := weapon.Brackets.Says(added.word) || ofSkill.Says(added.word) && !barred; {
				case !named || weapon.Has(added.rule):
				case added.ammunition:
					weapon.Ammunition = append(slices.Clip(weapon.Ammunition), added.rule)
				default:
					weapon.Traits = append(slices.Clip(weapon.Traits), army.Rule{ID: added.rule})
				}
			}
		}),
	},
}

// SaveBracket is SR-1 and its like.
var SaveBracket = engine.Rule{
	ID: SaveBracketID, Name: "SR", Section: "Skills and Equipment",
	Summary: "SR-1 or SR-2 in brackets after a weapon, BS Attack or CC Attack is a MOD to the target's Saving Rolls.",
	Hooks: []engine.Hook{
		engine.ModifySave(func(s *engine.Situation, a engine.Attempt, save *dice.Check) {
			weapon := weaponOf(s, a)
			if mod := weapon.Brackets.Sum(army.SaveMOD) + skillBrackets(s.Profile(a.Trooper), weapon).Sum(army.SaveMOD); mod != 0 {
				save.Modify(SaveBracketID, mod)
			}
		}),
	},
}
