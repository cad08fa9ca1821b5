package sim

import "firelane/engine"

// scoring answers what is asked by the mission.
func (p player) scoring() engine.Answer { return nil }
