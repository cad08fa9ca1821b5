package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
)

// The names of the skills of temperament.
const (
	CourageID        engine.RuleID = "courage"
	ReligiousTroopID engine.RuleID = "religious-troop"
	WarhorseID       engine.RuleID = "warhorse"
	JournalistID     engine.RuleID = "journalist"
	FrenzyID         engine.RuleID = "frenzy"
	BloodedID        engine.RuleID = "blooded"
	FrenziedID       engine.RuleID = "frenzied"
)

// What a trooper who needs no Guts Roll may do.
const (
	StandFirm engine.OptionID = "stand"
	Withdraw  engine.OptionID = "withdraw"
)

// Courage stands or withdraws as it likes. An edition lists it after ReligiousTroop, which is no choice.
var Courage = engine.Rule{
	ID: CourageID, Name: "Courage", Section: "Special Skills",
	Summary: "The trooper passes or fails any Guts Roll at will, and never enters the Retreat! State.",
	Hooks: []engine.Hook{
		resisting(CourageID, RetreatingID),
		engine.SettlesGuts(func(p *engine.Play, trooper engine.TrooperID) (stands, settled bool) {
			settled = p.Uses(trooper, CourageID)
			return settled && wouldStand(p, trooper, CourageID), settled
		}),
	},
}

// ReligiousTroop needs an effort to give ground.
var ReligiousTroop = engine.Rule{
	ID: ReligiousTroopID, Name: "Religious Troop", Section: "Special Skills",
	Summary: "The trooper passes every Guts Roll, and needs a WIP Roll to fail one. In a Retreat! it fights on, and never leaves the table.",
	Hooks: []engine.Hook{
		resisting(ReligiousTroopID, RetreatingID),
		sparing(ReligiousTroopID, EvacuatedID),
		engine.SettlesGuts(func(p *engine.Play, trooper engine.TrooperID) (stands, settled bool) {
			if !p.Uses(trooper, ReligiousTroopID) {
				return false, false
			}
			roll := engine.Attempt{Trooper: trooper, Skill: ReligiousTroopID, Check: willpower(&p.Situation, trooper), Dice: 1}
			return wouldStand(p, trooper, ReligiousTroopID) || !p.Throw(p.Modified(roll))[0].Succeeded() && !orderedBack(p, trooper), true
		}),
	},
}

// resisting keeps the users of a rule out of some states.
func resisting(rule engine.RuleID, states ...engine.RuleID) engine.Resists {
	return func(s *engine.Situation, trooper engine.TrooperID, state engine.RuleID) engine.RuleID {
		if slices.Contains(states, state) && s.Uses(trooper, rule) {
			return rule
		}
		return ""
	}
}

func wouldStand(p *engine.Play, trooper engine.TrooperID, rule engine.RuleID) bool {
	question := engine.ChooseOption{Rule: rule, Trooper: trooper, Options: []engine.Option{{ID: StandFirm}, {ID: Withdraw}}}
	return p.Choose(p.Trooper(trooper).Controller, question).ID == StandFirm
}

// Warhorse has seen it all before. An edition lists it after SixthSense, so that no MOD is taken back twice.
var Warhorse = engine.Rule{
	ID: WarhorseID, Name: "Warhorse", Section: "Special Skills",
	Summary: "Loss of Lieutenant and Retreat! pass the trooper by, it is never Isolated, and an enemy's BS Attack (−X) does nothing to it.",
	Hooks: []engine.Hook{
		sparing(WarhorseID, LossOfLieutenantID),
		resisting(WarhorseID, RetreatingID, IsolatedID),
		engine.ModifyOpposed(func(s *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			if penalty := s.Profile(against.Trooper).Brackets(BSAttackID).Penalty(); penalty < 0 && gunfire(s, against) && a.Check.From(EnemyBracketID) < 0 && s.Uses(a.Trooper, WarhorseID) {
				a.Check.Modify(WarhorseID, -penalty)
			}
		}),
	},
}

// Journalist makes everyone near it mind how they look.
var Journalist = engine.Rule{
	ID: JournalistID, Name: "Journalist", Section: "Special Skills",
	Summary: "Guts Rolls within the trooper's ZoC take +3 for its own side and −3 for the enemy. One side's Journalists do not add up.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Skill != GutsID {
				return
			}
			own, _ := s.FigureOf(a.Trooper)
			films := func(f engine.Figure) bool { return s.Uses(f.Trooper, JournalistID) && los.InZoC(f.Figure, own.Figure) }
			if slices.ContainsFunc(s.FiguresOf(s.Side(own)), films) {
				a.Check.Modify(JournalistID, +3)
			}
			if slices.ContainsFunc(s.FiguresOf(s.Side(own).Opponent()), films) {
				a.Check.Modify(JournalistID, -3)
			}
		}),
	},
}

// Frenzy waits for a first taste of blood.
var Frenzy = engine.Rule{
	ID: FrenzyID, Name: "Frenzy", Section: "Special Skills", WhileNull: true,
	Summary: "Once it has wounded or killed an enemy, the trooper is Impetuous and has Limited Cover, from that turn's States Phase on.",
	Hooks: []engine.Hook{
		engine.OnConclusion(func(p *engine.Play) {
			for _, a := range p.Order.Attempts {
				if p.Uses(a.Trooper, FrenzyID) && !p.Trooper(a.Trooper).Marked(FrenziedID) && !p.Trooper(a.Trooper).Marked(DeadID) && drewBlood(&p.Situation, a) {
					p.Mark(a.Trooper, engine.Mark{Rule: BloodedID})
				}
			}
		}),
		engine.OnStatesPhase(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				if trooper.Marked(BloodedID) {
					p.Unmark(trooper.ID, BloodedID)
					p.Mark(trooper.ID, engine.Mark{Rule: FrenziedID})
				}
			}
		}),
	},
}

// drewBlood reports whether an attempt has wounded or killed an enemy trooper.
func drewBlood(s *engine.Situation, a engine.Attempt) bool {
	if a.Attack == nil || a.Attack.Target == "" || !a.Succeeded() {
		return false
	}
	victim := s.Trooper(a.Attack.Target)
	if victim.IsDevice() || victim.Controller == s.Trooper(a.Trooper).Controller {
		return false
	}
	return melee(a) && a.Automatic() && victim.Marked(DeadID) || slices.ContainsFunc(s.Order.Saves, func(save engine.Save) bool {
		kills := slices.ContainsFunc(save.States, func(i engine.Infliction) bool { return i.State == DeadID })
		return save.Attacker == a.Trooper && save.Trooper == victim.ID && save.Failures() > 0 && (save.Wounds > 0 || kills)
	})
}

// The two stages of Frenzy.
var (
	Blooded = engine.Rule{
		ID: BloodedID, Name: "Blooded", Section: "States", State: true,
		Summary: "The trooper has drawn blood, and its Frenzy takes hold in this turn's States Phase.",
	}
	Frenzied = engine.Rule{
		ID: FrenziedID, Name: "Frenzied", Section: "States", State: true,
		Summary: "Frenzy has made the trooper Impetuous, with Limited Cover, for the rest of the game.",
		Hooks: []engine.Hook{
			engine.ModifyProfile(func(_ *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
				if trooper.Marked(FrenziedID) {
					profile.Rules = slices.Concat(profile.Rules, []army.Rule{{ID: ImpetuousID}, {ID: LimitedCoverID}})
				}
				return profile
			}),
		},
	}
)
