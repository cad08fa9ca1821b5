package rules

import (
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the states in which a trooper fights for the enemy, and of the ways out of one.
const (
	PossessedID    engine.RuleID = "possessed"
	SepsitorizedID engine.RuleID = "sepsitorized"
	ReclaimID      engine.RuleID = "reclaim"
	RegainedID     engine.RuleID = "normal-state"
)

// Possessed is a TAG flown from afar.
var Possessed = engine.Rule{
	ID: PossessedID, Name: "Possessed", Section: "States", State: true, Turncoat: true,
	Summary: "Fights for the enemy with MOV 4-4, CC 13, BS 12 and WIP 11, gives no Order and scores nothing. A Command Token or Total Control ends it.",
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, t engine.Trooper, profile army.Profile) army.Profile {
			if t.Marked(PossessedID) {
				profile.MOV, profile.CC, profile.BS, profile.WIP = [2]army.Inches{4, 4}, 13, 12, 11
			}
			return profile
		}),
		engine.OnTransformed(func(p *engine.Play, change engine.Transformed) {
			if change.Profile > 0 {
				p.Recover(change.Trooper, PossessedID)
			}
		}),
	},
}

// What the owner of a Possessed trooper may do about it.
const (
	ReclaimIt engine.OptionID = "reclaim"
	LeaveIt   engine.OptionID = "leave"
)

// Reclaim is an Executive Use of a Command Token. An edition lists it before Retreat!, Loss of Lieutenant and the Order Count.
var Reclaim = engine.Rule{
	ID: ReclaimID, Name: "Cancel Possessed", Section: "States",
	Summary: "As its owner's turn begins, a Command Token frees a Possessed trooper in time to bring its Order.",
	Hooks: []engine.Hook{
		engine.OnTurnStart(func(p *engine.Play) {
			for _, t := range p.Troopers {
				if t.Owner != p.Turn.Active || t.Controller == t.Owner || !t.Marked(PossessedID) || p.CheckCommand(t.Owner, ReclaimID) != nil {
					continue
				}
				question := engine.ChooseOption{Rule: ReclaimID, Trooper: t.ID, Options: []engine.Option{{ID: ReclaimIt}, {ID: LeaveIt}}}
				if p.Choose(t.Owner, question).ID == ReclaimIt {
					p.SpendCommandToken(t.Owner, ReclaimID)
					p.Recover(t.ID, PossessedID)
				}
			}
		}),
	},
}

// Sepsitorized is for good.
var Sepsitorized = engine.Rule{
	ID: SepsitorizedID, Name: "Sepsitorized", Section: "States", State: true, Turncoat: true,
	Summary: "Fights for the enemy for the rest of the game, gives no Order and scores nothing.",
}

// Regained is what Total Control inflicts on a Possessed TAG. It leaves no mark.
var Regained = engine.Rule{
	ID: RegainedID, Name: "Normal", Section: "States",
	Summary: "A Possessed trooper that fails its Saving Roll against Total Control returns to its owner.",
	Hooks: []engine.Hook{
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			if state == RegainedID {
				p.Unmark(id, RegainedID)
				p.Recover(id, PossessedID)
			}
		}),
	},
}

// reversal is the state that a program leaves: its own, unless that is to possess one who is Possessed.
func reversal(s *engine.Situation, target engine.TrooperID, state engine.RuleID) engine.RuleID {
	if state == PossessedID && s.Trooper(target).Marked(PossessedID) {
		return RegainedID
	}
	return state
}

// SepsitorID names the trait of the weapons that take a Cube over.
const SepsitorID engine.RuleID = "state-sepsitorized"

// Sepsitor turns a trooper by its Cube.
var Sepsitor = engine.Rule{
	ID: SepsitorID, Name: "State: Sepsitorized", Section: "Traits",
	Summary: "A trooper with a Cube that fails its Saving Roll is Sepsitorized. Nobody else is affected, and nobody is wounded.",
	Hooks: []engine.Hook{
		engine.ModifyHarm(func(s *engine.Situation, a engine.Attempt, harm *engine.Harm) {
			switch {
			case !harm.Weapon.Has(SepsitorID):
			case HasCube(s, a.Attack.Target):
				harm.Inflict(SepsitorizedID, SepsitorID)
			default:
				*harm = engine.Harm{Weapon: harm.Weapon}
			}
		}),
		engine.ModifySave(func(s *engine.Situation, a engine.Attempt, save *dice.Check) {
			if s.Uses(a.Attack.Target, CubeTwoID) && weaponOf(s, a).Has(SepsitorID) {
				save.Modify(CubeTwoID, +2)
			}
		}),
	},
}
