package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Skills = []engine.Rule{
	rules.BSAttack, rules.CCAttack, rules.Dodge, rules.BlindDodge, rules.LookOut, rules.SpeculativeAttack, rules.IntuitiveAttack,
	rules.Engaged, rules.BesideMelee, rules.ContactLimit, rules.Support, rules.IntoMelee, rules.Rush,
}

// n5Conclusion comes last: it overrules other harm, and an Order ends with Guts Rolls and then Alert!.
var n5Conclusion = []engine.Rule{
	rules.CoupDeGrace, rules.Dispelled, rules.Guts, rules.Hide, rules.TakeCover, rules.Duck, rules.Alert, rules.SymbioBomb,
}
