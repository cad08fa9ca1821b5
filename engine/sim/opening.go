package sim

import "firelane/engine"

// opening answers what is asked before the first turn.
func (p player) opening() engine.Answer { return nil }
