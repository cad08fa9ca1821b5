package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the types of ammunition, other than smoke.
const (
	NormalID engine.RuleID = "normal"
	APID     engine.RuleID = "ap"
	DAID     engine.RuleID = "da"
	EXPID    engine.RuleID = "exp"
	T2ID     engine.RuleID = "t2"
	ShockID  engine.RuleID = "shock"
	EMID     engine.RuleID = "em"
	PARAID   engine.RuleID = "para"
	StunID   engine.RuleID = "stun"
)

// harming is a rule of the weapons that have it, which changes what their hits do.
func harming(rule engine.Rule, change func(harm *engine.Harm, target army.Profile)) engine.Rule {
	rule.Hooks = append(rule.Hooks, engine.ModifyHarm(func(s *engine.Situation, a engine.Attempt, harm *engine.Harm) {
		if harm.Weapon.Has(rule.ID) {
			change(harm, s.Profile(a.Attack.Target))
		}
	}))
	return rule
}

// Normal ammunition adds nothing to the Saving Roll that every hit forces.
var Normal = engine.Rule{
	ID: NormalID, Name: "N", Section: "Ammunition",
	Summary: "One Saving Roll for each hit, and one Wound for each that fails.",
}

// AP ammunition halves the attribute that saves.
var AP = harming(engine.Rule{
	ID: APID, Name: "AP", Section: "Ammunition",
	Summary: "The target's ARM or BTS is halved, rounding up.",
}, func(harm *engine.Harm, _ army.Profile) { halve(harm, APID) })

// halve leaves an attribute alone that another rule has already reduced.
func halve(harm *engine.Harm, rule engine.RuleID) {
	for roll := range harm.Rolls() {
		if check := &roll.Check; check.Attribute != dice.PH && check.Base > 1 && len(check.Modifiers) == 0 {
			addUncapped(check, rule, -check.Base/2)
		}
	}
}

func addUncapped(check *dice.Check, rule engine.RuleID, value int) {
	check.Modifiers = append(slices.Clip(check.Modifiers), dice.Modifier{Source: rule, Value: value, Uncapped: true})
}

// DA ammunition forces two Saving Rolls.
var DA = harming(engine.Rule{
	ID: DAID, Name: "DA", Section: "Ammunition",
	Summary: "Two Saving Rolls for each hit.",
}, func(harm *engine.Harm, _ army.Profile) { harm.Force(2, DAID) })

// EXP ammunition forces three Saving Rolls.
var EXP = harming(engine.Rule{
	ID: EXPID, Name: "EXP", Section: "Ammunition",
	Summary: "Three Saving Rolls for each hit.",
}, func(harm *engine.Harm, _ army.Profile) { harm.Force(3, EXPID) })

// T2 ammunition deals two Wounds.
var T2 = harming(engine.Rule{
	ID: T2ID, Name: "T2", Section: "Ammunition",
	Summary: "Each failed Saving Roll deals two Wounds, but a Critical's extra roll only one.",
}, func(harm *engine.Harm, _ army.Profile) {
	for i := range harm.Hit {
		harm.Hit[i].Wounds, harm.Hit[i].WoundsBy = 2, T2ID
	}
})

// Shock ammunition kills what would fall Unconscious.
var Shock = harming(engine.Rule{
	ID: ShockID, Name: "Shock", Section: "Ammunition",
	Summary: "A trooper with VITA 1 that fails a Saving Roll is Dead at once.",
}, func(harm *engine.Harm, target army.Profile) { shock(harm, target, ShockID) })

func shock(harm *engine.Harm, target army.Profile, rule engine.RuleID) {
	if target.VITA == 1 && !harm.Weapon.Has(NonLethalID) && !harm.Ignores(ShockID) {
		harm.Inflict(DeadID, rule)
	}
}

// EM ammunition cuts a trooper off, and stops a machine.
var EM = harming(engine.Rule{
	ID: EMID, Name: "E/M", Section: "Ammunition",
	Summary: "Two Saving Rolls on half BTS for each hit. A failure leaves the target Isolated, and an HI, TAG, REM or VH Immobilized-B too.",
}, func(harm *engine.Harm, target army.Profile) {
	halve(harm, EMID)
	harm.Force(2, EMID)
	harm.Inflict(IsolatedID, EMID)
	if slices.Contains([]army.TroopType{army.HeavyInfantry, army.TAG, army.Remote, army.Vehicle}, target.Type) {
		harm.Inflict(ImmobilizedBID, EMID)
	}
})

// PARA ammunition pins a trooper down.
var PARA = harming(engine.Rule{
	ID: PARAID, Name: "PARA", Section: "Ammunition",
	Summary: "The Saving Roll is on PH at -6, and a failure leaves the target Immobilized-A. It does nothing to a target with no PH.",
}, func(harm *engine.Harm, _ army.Profile) {
	for roll := range harm.Rolls() {
		roll.Check.Modify(PARAID, -6)
		harm.Inflict(ImmobilizedAID, PARAID)
	}
})

// Stun ammunition dazes.
var Stun = harming(engine.Rule{
	ID: StunID, Name: "Stun", Section: "Ammunition",
	Summary: "A failed Saving Roll leaves the target Stunned, and fails its Guts Roll.",
}, func(harm *engine.Harm, _ army.Profile) { harm.Inflict(StunnedID, StunID) })
