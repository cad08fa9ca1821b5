package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Skills = []engine.Rule{
	rules.BSAttack, rules.Dodge, rules.BlindDodge, rules.SpeculativeAttack, rules.IntuitiveAttack,
}
