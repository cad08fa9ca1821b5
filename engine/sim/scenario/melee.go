package scenario

import (
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/scene"
)

// Aftermath is the rules that ask questions at an Order's end, for a Table to go Without.
var Aftermath = []engine.RuleID{rules.GutsID, rules.AlertID}

// Fencing gives a trooper a CC Weapon, and a CC to use it with.
func Fencing(cc int, brackets ...string) func(*army.Profile) {
	return func(p *army.Profile) {
		p.CC = cc
		Armed("cc-weapon", brackets...)(p)
	}
}

// Blows is the answer by which the active trooper strikes with its CC Weapon.
func (s *Script) Blows(blows ...engine.Shot) engine.Declare {
	return engine.Declare{Declarations: []engine.Declaration{{Trooper: s.active(), Skill: rules.CCAttackID, Weapon: "cc-weapon", Shots: blows}}}
}

// Assault has the active trooper strike one enemy with its CC Weapon.
func (s *Script) Assault(target string) *Script {
	s.t.Helper()
	return s.Give(s.Blows(s.Shot(target, 1)))
}

// Strikes is the ARO of a trooper who uses its CC Weapon.
func (s *Script) Strikes(name string) engine.Declaration {
	d := s.Shoots(name)
	d.Skill, d.Weapon = rules.CCAttackID, "cc-weapon"
	return d
}

// Warns is the ARO of a trooper who shouts Look Out! to allies.
func (s *Script) Warns(name string, allies ...string) engine.Declaration {
	d := engine.Declaration{Trooper: s.ID(name), Skill: rules.LookOutID, Against: scene.FigureID(s.active())}
	for _, ally := range allies {
		d.Allies = append(d.Allies, s.ID(ally))
	}
	return d
}

// Guts rolls for, or fails, the Guts Roll that is due.
func (s *Script) Guts(option engine.OptionID) *Script {
	s.t.Helper()
	return s.Pick(engine.Option{ID: option})
}

// AsOffered takes the likely one of the routes offered.
func (s *Script) AsOffered() *Script {
	s.t.Helper()
	return s.Give(engine.TakeRoute{Legs: Asked[engine.ChooseRoute](s).Offered[0].Legs})
}
