package edition

import "firelane/engine"

var n5Opening = []engine.Rule{}
