package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/dice"
)

// GutsID names the Guts Roll.
const GutsID engine.RuleID = "guts-roll"

// What a player may do about a Guts Roll.
const (
	RollGuts engine.OptionID = "roll"
	FailGuts engine.OptionID = "fail"
)

// Guts tests the nerve of whoever survives a hit.
var Guts = engine.Rule{
	ID: GutsID, Name: "Guts Roll", Section: "Combat",
	Summary: `A trooper who survives a hit passes a WIP Roll and stands, or fails it, at will if it likes, and must seek safety within 2".`,
	Hooks: []engine.Hook{
		engine.OnConclusion(func(p *engine.Play) {
			for _, player := range p.ActiveFirst() {
				for _, trooper := range p.Fighters(player) {
					if shaken(&p.Situation, trooper.ID) && !standsFirm(p, trooper.ID) && !steeled(p, trooper.ID) {
						flinch(p, trooper.ID)
					}
				}
			}
		}),
	},
}

// shaken reports whether a trooper must make a Guts Roll.
func shaken(s *engine.Situation, trooper engine.TrooperID) bool {
	own, _ := s.FigureOf(trooper)
	return able(s, trooper) && len(foes(s, s.Figures, own)) == 0 && slices.ContainsFunc(s.Order.Attempts, func(a engine.Attempt) bool {
		if a.Attack == nil || a.Attack.Target != trooper || !a.Succeeded() {
			return false
		}
		harm := s.Harm(a)
		return len(harm.Hit)+len(harm.States) > 0
	})
}

func standsFirm(p *engine.Play, trooper engine.TrooperID) bool {
	for settles := range engine.HooksOf[engine.SettlesGuts](&p.Situation) {
		if stands, settled := settles(p, trooper); settled {
			return stands
		}
	}
	stunned := slices.ContainsFunc(p.Order.Saves, func(save engine.Save) bool {
		return save.Trooper == trooper && save.Failures() > 0 && slices.ContainsFunc(save.States, func(i engine.Infliction) bool { return i.By == StunID })
	})
	question := engine.ChooseOption{Rule: GutsID, Trooper: trooper, Options: []engine.Option{{ID: RollGuts}, {ID: FailGuts}}}
	if stunned || p.Choose(p.Trooper(trooper).Controller, question).ID == FailGuts {
		return false
	}
	return p.Throw(GutsRoll(&p.Situation, trooper))[0].Succeeded()
}

func flinch(p *engine.Play, trooper engine.TrooperID) {
	move := Recoil(&p.Situation, trooper)
	p.Emit(engine.Compelled{Trooper: trooper, By: GutsID, To: move.Rule})
	p.Recover(trooper, SuppressiveFireID)
	p.Move(move)
}

// GutsRoll is the roll by which a trooper would stand its ground.
func GutsRoll(s *engine.Situation, trooper engine.TrooperID) engine.Attempt {
	return s.Modified(engine.Attempt{Trooper: trooper, Skill: GutsID, Check: dice.Check{Attribute: dice.WIP, Base: s.Profile(trooper).WIP}, Dice: 1})
}
