package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

var n5Harm = []engine.Rule{
	rules.Survival, rules.Unconscious, rules.Dead,
}
