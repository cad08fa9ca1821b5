package scenario

import (
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/scene"
)

// StepOut has a trooper in disguise show itself, or take its place on the table.
func (s *Script) StepOut(name string) *Script {
	s.t.Helper()
	return s.Give(engine.StepOut{Trooper: s.ID(name)})
}

// Discovering is the answer by which the active trooper declares Discover.
func (s *Script) Discovering(target string) engine.Declare {
	answer := s.Skill(rules.DiscoverID)
	answer.Declarations[0].Shots = []engine.Shot{{Target: s.FigureID(target)}}
	return answer
}

// Discovers is the ARO of a trooper who tries to Discover the active one.
func (s *Script) Discovers(name string) engine.Declaration {
	active := scene.FigureID(s.active())
	return engine.Declaration{Trooper: s.ID(name), Skill: rules.DiscoverID, Against: active, Shots: []engine.Shot{{Target: active}}}
}

// Delays is the ARO of a trooper who waits for the active one's second skill.
func (s *Script) Delays(name string) engine.Declaration {
	return engine.Declaration{Trooper: s.ID(name), Skill: rules.DelayID, Against: scene.FigureID(s.active())}
}
