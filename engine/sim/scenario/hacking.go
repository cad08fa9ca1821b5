package scenario

import (
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/scene"
)

// Hacking makes a trooper a Hacker of WIP 13, with a device.
func Hacking(device engine.RuleID, brackets ...string) func(*army.Profile) {
	return func(p *army.Profile) {
		p.WIP = 13
		Having(rules.HackerID)(p)
		Having(device, brackets...)(p)
	}
}

// Machine gives a trooper a Hackable type, WIP 13 and BTS 6.
func Machine(kind army.TroopType) func(*army.Profile) {
	return func(p *army.Profile) { p.Type, p.WIP, p.BTS = kind, 13, 6 }
}

// Program is the answer by which the active trooper runs a program at some targets.
func (s *Script) Program(program engine.RuleID, shots ...engine.Shot) engine.Declare {
	return engine.Declare{Declarations: []engine.Declaration{{Trooper: s.active(), Skill: program, Shots: shots}}}
}

// Hack has the active trooper run a program.
func (s *Script) Hack(program engine.RuleID, shots ...engine.Shot) *Script {
	s.t.Helper()
	return s.Give(s.Program(program, shots...))
}

// Answers is an ARO in the likely way of declaring a skill.
func (s *Script) Answers(name string, skill engine.RuleID) engine.Declaration {
	return s.Open().Drafts(s.ID(name), skill, scene.FigureID(s.active()))[0]
}
