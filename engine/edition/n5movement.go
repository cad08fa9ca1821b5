package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Movement = []engine.Rule{
	rules.Move, rules.Idle,
}
