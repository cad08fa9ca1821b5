package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

// n5Survival comes before harm: Immunity strips a weapon before it is read, and the rest may forestall Unconscious.
var n5Survival = []engine.Rule{
	rules.Immunity, rules.Vulnerability, rules.Critical,
	rules.RemotePresence, rules.Exrah, rules.NWI, rules.Shasvastii, rules.Embryo,
	rules.Dogged,
}

// A blast comes before a driver that it felled lets go.
var n5Support = []engine.Rule{
	rules.Doctor, rules.Engineer, rules.MediKit, rules.GizmoKit, rules.Paramedic, rules.SpecialUse,
	rules.Technorganic, rules.TechRecovery, rules.CommandReroll, rules.Regeneration,
	rules.Explode, rules.MorphoScan, rules.RemDriver, rules.TAGCom, rules.Baggage, rules.Reload,
}

// n5Aftermath follows the Guts Rolls.
var n5Aftermath = []engine.Rule{rules.SymbioMate, rules.Transmutation, rules.Wedged}
