package rules

import (
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the weapon traits.
const (
	CCID               engine.RuleID = "cc"
	AntiMaterielID     engine.RuleID = "anti-materiel"
	ARMZeroID          engine.RuleID = "arm-zero"
	BioWeaponID        engine.RuleID = "bioweapon"
	ContinuousDamageID engine.RuleID = "continuous-damage"
	NonLethalID        engine.RuleID = "non-lethal"
	ImprovisedID       engine.RuleID = "improvised"
	SilentID           engine.RuleID = "silent"
	SingleTargetID     engine.RuleID = "single-target"
	WilledID           engine.RuleID = "bs-weapon-wip"
)

// These traits have no hooks: the attack skills read them.
var (
	CC = engine.Rule{
		ID: CCID, Name: "CC", Section: "Traits",
		Summary: "Is used for CC Attacks, and not for BS Attacks.",
	}
	Willed = engine.Rule{
		ID: WilledID, Name: "BS Weapon (WIP)", Section: "Traits",
		Summary: "Rolls on WIP in place of BS.",
	}
	SingleTarget = engine.Rule{
		ID: SingleTargetID, Name: "Burst: Single Target", Section: "Traits",
		Summary: "The whole Burst goes to one target.",
	}
	AntiMateriel = engine.Rule{
		ID: AntiMaterielID, Name: "Anti-materiel", Section: "Traits",
		Summary: "Can harm the scenery that a mission makes a target. It adds nothing against troopers.",
	}
)

// ARMZero ignores armour.
var ARMZero = harming(engine.Rule{
	ID: ARMZeroID, Name: "ARM=0", Section: "Traits",
	Summary: "The target's ARM counts as 0.",
}, func(harm *engine.Harm, _ army.Profile) {
	for roll := range harm.Rolls() {
		if roll.Check.Attribute == dice.ARM && roll.Check.Base > 0 {
			addUncapped(&roll.Check, ARMZeroID, -roll.Check.Base)
		}
	}
})

// BioWeapon is DA and Shock against the living.
var BioWeapon = harming(engine.Rule{
	ID: BioWeaponID, Name: "BioWeapon", Section: "Traits",
	Summary: "Against a target with VITA it is DA and Shock: two Saving Rolls a hit, and a failure kills at VITA 1.",
}, func(harm *engine.Harm, target army.Profile) {
	if target.VITA > 0 {
		harm.Force(2, BioWeaponID)
		shock(harm, target, BioWeaponID)
	}
})

// ContinuousDamage burns on.
var ContinuousDamage = harming(engine.Rule{
	ID: ContinuousDamageID, Name: "Continuous Damage", Section: "Traits",
	Summary: "Each failed Saving Roll is rolled again, until one saves or the target is Dead. A Critical's extra roll is not.",
}, func(harm *engine.Harm, _ army.Profile) {
	for i := range harm.Hit {
		harm.Hit[i].Continuous = ContinuousDamageID
	}
})

// NonLethal overrides every rule that would wound.
var NonLethal = harming(engine.Rule{
	ID: NonLethalID, Name: "Non-Lethal", Section: "Traits",
	Summary: "Deals no Wounds, whatever ammunition is added to it.",
}, func(harm *engine.Harm, _ army.Profile) {
	for roll := range harm.Rolls() {
		roll.Wounds, roll.WoundsBy, roll.Continuous = 0, NonLethalID, ""
	}
})

// The traits that inflict a state.
var (
	StateDead     = inflicting(DeadID, "Dead", "A failed Saving Roll kills, however many Wounds the target has left.")
	StateTargeted = inflicting(TargetedID, "Targeted", "A hit leaves the target Targeted, with no Saving Roll.")
)

func inflicting(state engine.RuleID, name, summary string) engine.Rule {
	trait := engine.Rule{ID: "state-" + state, Name: "State: " + name, Section: "Traits", Summary: summary}
	return harming(trait, func(harm *engine.Harm, _ army.Profile) { harm.Inflict(state, trait.ID) })
}

// Improvised is a weapon put to a use that it was not made for.
var Improvised = engine.Rule{
	ID: ImprovisedID, Name: "Improvised", Section: "Traits",
	Summary: "Its user rolls at -6.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if weaponOf(s, *a).Has(ImprovisedID) {
				a.Check.Modify(ImprovisedID, -6)
			}
		}),
	},
}

// Silent makes an unseen attack from close by harder to dodge.
var Silent = engine.Rule{
	ID: SilentID, Name: "Silent", Section: "Traits",
	Summary: "Used inside the target's Zone of Control and outside its LoF, it puts the MOD in brackets on a Dodge against it.",
	Hooks: []engine.Hook{
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			trait, silent := weaponOf(s, against).Trait(SilentID)
			if !silent || a.Skill != DodgeID {
				return
			}
			own, _ := s.FigureOf(a.Trooper)
			attacker, _ := s.FigureOf(against.Trooper)
			passage := s.Passage(attacker, own)
			if len(passage.Seen) == 0 && len(s.Passage(own, attacker).Sees) == 0 && len(passage.ZoC) > 0 {
				a.Check.Modify(SilentID, trait.Brackets.Penalty())
			}
		}),
	},
}

// weaponOf is the weapon of an attack, and the zero Weapon for any other attempt.
func weaponOf(s *engine.Situation, a engine.Attempt) (weapon army.Weapon) {
	if a.Attack != nil {
		weapon, _ = s.Weapon(a.Trooper, a.Attack.Weapon)
	}
	return weapon
}
