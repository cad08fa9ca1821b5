package scenario

import "firelane/engine"

// EndTurn gives up the Orders that are left.
func (s *Script) EndTurn() *Script {
	s.t.Helper()
	return s.Give(engine.EndTurn{})
}
