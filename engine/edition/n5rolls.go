package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Rolls = []engine.Rule{
	rules.OwnBracket, rules.EnemyBracket, rules.BurstBracket, rules.SpecialDice, rules.Reroll,
}
