package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of Comms Attacks and of what stands against them.
const (
	CommsAttackID engine.RuleID = "comms-attack"
	ResetID       engine.RuleID = "reset"
	FirewallID    engine.RuleID = "firewall"
	NFBID         engine.RuleID = "negative-feedback"
)

// NoCommsThreat is a Reset that has no attack to face and no state to end.
const NoCommsThreat engine.Cause = "no-comms-threat"

// Reset fends off attacks on a trooper's systems, and shakes off what they left.
var Reset = engine.Rule{
	ID: ResetID, Name: "Reset", Section: "Common Skills",
	Summary: "Roll WIP against every Comms Attack and Guided shot at once. A success also ends Immobilized-B, Isolated and Targeted.",
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true, Labels: []engine.Label{engine.CloseCombatLabel},
		Offered: func(s *engine.Situation, id engine.TrooperID) bool {
			enemies := s.FiguresOf(s.Trooper(id).Controller.Opponent())
			return glitched(s, id) || slices.ContainsFunc(enemies, func(f engine.Figure) bool { return mayTransmit(s, f) })
		},
		Futile: func(s *engine.Situation, id engine.TrooperID) *engine.Refusal {
			if glitched(s, id) {
				return nil
			}
			return unthreatened(s, id)
		},
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			return []engine.Attempt{{Trooper: d.Trooper, Skill: ResetID, Check: willpower(s, d.Trooper), Dice: 1, EvadesComms: true, EvadesGuided: true}}, nil
		},
	},
}

func willpower(s *engine.Situation, id engine.TrooperID) dice.Check {
	return dice.Check{Attribute: dice.WIP, Base: s.Profile(id).WIP}
}

// glitched reports whether a trooper is in a state that a Reset ends.
func glitched(s *engine.Situation, id engine.TrooperID) bool {
	return slices.ContainsFunc([]engine.RuleID{ImmobilizedBID, IsolatedID, TargetedID}, s.Trooper(id).Marked)
}

// mayTransmit reports whether, for all that its enemy knows, a figure could make a Comms Attack.
func mayTransmit(s *engine.Situation, f engine.Figure) bool {
	transmits := func(listed army.Rule) bool {
		skill := s.Edition.Skill(listed.ID)
		return skill != nil && skill.Has(engine.CommsAttackLabel)
	}
	return f.Marker || s.Trooper(f.Trooper).Guise.Masked || IsHacker(s, f.Trooper) || slices.ContainsFunc(s.Profile(f.Trooper).Rules, transmits) ||
		slices.ContainsFunc(s.Weapons(f.Trooper), func(w army.Weapon) bool { return w.Has(CommsAttackID) })
}

// unthreatened says that no Comms Attack on a trooper has been declared, nor can be before it must answer.
func unthreatened(s *engine.Situation, id engine.TrooperID) *engine.Refusal {
	mayYet := s.Order.Step == engine.FirstReactions && slices.ContainsFunc(s.Figures, func(f engine.Figure) bool {
		return s.Order.Activates(f.Trooper) && mayTransmit(s, f)
	})
	if mayYet || underCommsAttack(s, id) {
		return nil
	}
	return &engine.Refusal{Cause: NoCommsThreat, Trooper: id}
}

func underCommsAttack(s *engine.Situation, id engine.TrooperID) bool {
	own, _ := s.FigureOf(id)
	named := slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
		return s.Edition.Skill(d.Skill).Has(engine.CommsAttackLabel) && slices.Contains(namedTargets(s, d), own.ID)
	})
	return named || facesAttack(s, id, func(a *engine.Attack) bool { return a.Comms })
}

// braced reports whether a reactive trooper has more to fear from a Comms Attack than from a shot.
func braced(s *engine.Situation, choice engine.Choice) bool {
	active, _ := s.Figure(choice.Against())
	return underCommsAttack(s, choice.Trooper) || !choice.Grounds[0].InSight() && !active.Marker && IsHacker(s, active.Trooper) && Hackable(s, choice.Trooper)
}

// facesAttack reports whether the Order so far comes to a certain kind of attack on a trooper.
func facesAttack(s *engine.Situation, id engine.TrooperID, counts func(*engine.Attack) bool) bool {
	contests, _ := s.Forecast()
	return slices.ContainsFunc(contests, func(c engine.Contest) bool {
		return slices.ContainsFunc(c.Attempts, func(a engine.Attempt) bool { return a.Attack != nil && a.Attack.Target == id && counts(a.Attack) })
	})
}

// namedTargets gives an ARO to each target of a Comms Attack, wherever it is.
func namedTargets(_ *engine.Situation, d engine.Declaration) (figures []scene.FigureID) {
	for _, shot := range d.Shots {
		figures = append(figures, shot.Target)
	}
	return figures
}

// firewallSave is what any Firewall adds to a Saving Roll, and plainFirewall the MOD of one that states none.
const firewallSave, plainFirewall = +3, -3

// Firewall is to a Comms Attack what cover is to a shot.
var Firewall = engine.Rule{
	ID: FirewallID, Name: "Firewall", Section: "Hacking",
	Summary: "Comms Attacks on this trooper take the MOD in brackets, and it saves against them at +3. Only its best Firewall counts.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if mod := firewallAgainst(s, *a); mod < 0 {
				a.Check.Modify(FirewallID, mod)
			}
		}),
		engine.ModifySave(func(s *engine.Situation, a engine.Attempt, save *dice.Check) {
			if firewallAgainst(s, a) < 0 {
				save.Modify(FirewallID, firewallSave)
			}
		}),
	},
}

// firewallAgainst is the MOD of the best Firewall that an attack meets. An enemy's Repeater is one.
func firewallAgainst(s *engine.Situation, a engine.Attempt) (mod int) {
	if !a.Harmful() || !a.Attack.Comms {
		return 0
	}
	if a.Attack.Relay != "" && s.Trooper(a.Attack.Relay).Controller != s.Trooper(a.Trooper).Controller {
		mod = plainFirewall
	}
	if listed, has := s.Using(a.Attack.Target, FirewallID); has {
		mod = min(plainFirewall, strongest(listed.Brackets))
	}
	return mod
}

// strongest is the gravest of some negative MODs that do not add up.
func strongest(brackets army.Brackets) (mod int) {
	for _, b := range brackets {
		if b.Kind == army.MOD {
			mod = min(mod, b.Value)
		}
	}
	return mod
}

// NFB lets whatever a trooper has switched on override its other rules with that label.
var NFB = engine.Rule{
	ID: NFBID, Name: "Negative Feedback", Section: "Skills and Equipment",
	Summary: "While one skill, item or program with the NFB Label is switched on, its user can apply no other.",
	Hooks: []engine.Hook{
		engine.Disables(overridden),
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if overridden(s, id, skill) {
				return &engine.Refusal{Cause: engine.Forbidden, Trooper: id, Rule: NFBID}
			}
			return nil
		}),
	},
}

func overridden(s *engine.Situation, id engine.TrooperID, rule engine.Rule) bool {
	return rule.Has(engine.NFBLabel) && slices.ContainsFunc(s.Trooper(id).Marks, func(m engine.Mark) bool {
		on, _ := s.Edition.Rule(m.Rule)
		return on.ID != rule.ID && on.Has(engine.NFBLabel)
	})
}
