package edition

import "firelane/engine"

var n5Rolls = []engine.Rule{}
