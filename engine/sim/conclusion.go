package sim

import "firelane/engine"

// conclusion answers what is asked at an Order's end.
func (p player) conclusion() engine.Answer { return nil }
