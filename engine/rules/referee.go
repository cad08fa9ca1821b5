package rules

import (
	"firelane/engine"
	"firelane/engine/dice"
	"firelane/los"
)

// RefereeID is the source of a MOD that the players added themselves.
const RefereeID engine.RuleID = "referee"

// Referee applies the players' own rulings to rolls. An edition lists it after
// whatever denies cover and before PartialCover, so that it has the last word.
var Referee = engine.Rule{
	ID: RefereeID, Name: "Referee", Section: "Game sequence",
	Summary: "The players may overrule the program on LoF, cover, MODs, positions, states and Orders. The log says so.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if ruling, _ := s.RulingOn(engine.RollMatter, a.Trooper, ""); ruling.MOD != 0 {
				a.Check.Modify(RefereeID, ruling.MOD)
			}
			if !aimed(a) {
				return
			}
			if ruling, ruled := s.RulingOn(engine.CoverMatter, a.Attack.Target, a.Trooper); ruled && ruling.Granted {
				a.Attack.Cover, a.Attack.Shelter = los.PartialCover, ""
			} else if ruled {
				a.Attack.Cover, a.Attack.Shelter = los.NoCover, ""
			}
		}),
		engine.OnCorrecting(func(p *engine.Play, c engine.Correction) {
			if c.Wounds != nil && *c.Wounds <= p.WoundLimit(c.Trooper) {
				p.Recover(c.Trooper, DeadID)
			}
		}),
		engine.OnCorrected(catchUp),
		engine.ModifySave(func(s *engine.Situation, a engine.Attempt, save *dice.Check) {
			if ruling, _ := s.RulingOn(engine.SaveMatter, a.Attack.Target, ""); ruling.MOD != 0 {
				save.Modify(RefereeID, ruling.MOD)
			}
		}),
	},
}

// catchUp brings into line with a correction the states that follow from where a trooper is.
func catchUp(p *engine.Play, c engine.Correction) {
	if c.Pose != nil {
		p.Recover(c.Trooper, EvacuatedID)
		// The referee puts a figure only where it has a footing.
		p.Recover(c.Trooper, HoldingOnID)
		if p.Trooper(c.Trooper).Marked(UnconsciousID) {
			layDown(p, c.Trooper)
		}
	}
	engage(p)
}
