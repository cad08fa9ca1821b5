package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Turn = []engine.Rule{
	rules.Retreat, rules.Retreating, rules.Evacuated,
	rules.ChainOfCommand, rules.LossOfLieutenant, rules.OrderCount, rules.Lieutenant, rules.TacticalAwareness, rules.Impetuous,
}
