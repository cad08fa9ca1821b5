package edition

import (
	"firelane/engine"
	"firelane/engine/rules"
)

// Deployable comes before Unconscious, which a device never is.
var n5Devices = []engine.Rule{
	rules.Deployable,
}
