package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

// ARM=0 comes before what halves, and Non-Lethal after everything that wounds.
var n5Harm = []engine.Rule{
	rules.Survival, rules.AddedAmmunition, rules.SaveBracket, rules.ARMZero,
	rules.Normal, rules.AP, rules.DA, rules.EXP, rules.EM, rules.PARA, rules.Stun, rules.Shock, rules.BioWeapon, rules.T2,
	rules.ContinuousDamage, rules.StateDead, rules.StateTargeted, rules.NonLethal,
	rules.CC, rules.Willed, rules.SingleTarget, rules.AntiMateriel, rules.Improvised, rules.Silent, rules.ContactBlast,
	rules.Unconscious, rules.Dead, rules.ImmobilizedA, rules.ImmobilizedB, rules.Isolated, rules.Stunned, rules.Targeted, rules.Reset,
	rules.DoubleShot, rules.Guided, rules.Disposable, rules.Unloaded, rules.Indirect,
}
