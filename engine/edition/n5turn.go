package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Turn = []engine.Rule{
	rules.LossOfLieutenant, rules.OrderCount, rules.Lieutenant,
}
