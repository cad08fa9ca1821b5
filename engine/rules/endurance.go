package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/dice"
)

// The names of the skills that change what Wounds do to a trooper.
const (
	DoggedID         engine.RuleID = "dogged"
	NWIID            engine.RuleID = "no-wound-incapacitation"
	RemotePresenceID engine.RuleID = "remote-presence"
	ShasvastiiID     engine.RuleID = "shasvastii"
	EmbryoID         engine.RuleID = "shasvastii-embryo"
	ExrahID          engine.RuleID = "exrah"
	RegenerationID   engine.RuleID = "regeneration"
)

// What a player may do when a trooper could stay on its feet, and when one could try a roll.
const (
	Endure   engine.OptionID = "endure"
	Collapse engine.OptionID = "collapse"
	TryRoll  engine.OptionID = "try-roll"
	SkipRoll engine.OptionID = "skip-roll"
)

// RemotePresence gives a machine a second level of Unconscious.
var RemotePresence = engine.Rule{
	ID: RemotePresenceID, Name: "Remote Presence", Section: "Special Skills", WhileNull: true,
	Summary: "With STR, it is Unconscious for one Wound more before it dies. One repair revives it, and a Command Token rerolls the Engineer.",
	Hooks: []engine.Hook{
		engine.ModifyWoundLimit(func(s *engine.Situation, id engine.TrooperID, limit *int) {
			if s.Uses(id, RemotePresenceID) && s.Profile(id).STR > 0 {
				*limit++
			}
		}),
	},
}

// Exrah is never Unconscious. An edition lists it before every form of that state.
var Exrah = engine.Rule{
	ID: ExrahID, Name: "Exrah", Section: "Special Skills", WhileNull: true,
	Summary: "It dies as soon as it would fall Unconscious.",
	Hooks: []engine.Hook{
		engine.OnWounded(func(p *engine.Play, id engine.TrooperID) {
			if falling(&p.Situation, id) && p.Uses(id, ExrahID) {
				p.Emit(engine.Applied{Trooper: id, Rule: ExrahID})
				p.Mark(id, engine.Mark{Rule: DeadID})
			}
		}),
	},
}

// NWI keeps a trooper fighting until its next Wound.
var NWI = enduring(engine.Rule{
	ID: NWIID, Name: "No Wound Incapacitation",
	Summary: "It may fight on instead of falling Unconscious, and can be healed. Another Wound, or a failed treatment, kills it.",
})

// Dogged keeps a trooper fighting until the turn ends.
var Dogged = enduring(engine.Rule{
	ID: DoggedID, Name: "Dogged", Labels: []engine.Label{BeyondHelpLabel},
	Summary: "It may fight on instead of falling Unconscious. It cannot then be healed, and dies at its next Wound or when this turn ends.",
	Hooks: []engine.Hook{
		engine.OnStatesPhase(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				if trooper.Marked(DoggedID) {
					p.Emit(engine.Applied{Trooper: trooper.ID, Rule: DoggedID})
					p.Mark(trooper.ID, engine.Mark{Rule: DeadID})
				}
			}
		}),
	},
})

// enduring completes a skill whose user may stay on its feet. Its mark holds the Wounds with which it did.
func enduring(rule engine.Rule) engine.Rule {
	rule.Section, rule.Labels = "Special Skills", append(rule.Labels, UnconsciousLabel)
	rule.Hooks = append(rule.Hooks,
		engine.OnWounded(func(p *engine.Play, id engine.TrooperID) {
			// In the States Phase there is no turn left to be Dogged in.
			doomed := slices.Contains(rule.Labels, BeyondHelpLabel)
			if !falling(&p.Situation, id) || !p.Uses(id, rule.ID) || doomed && p.Turn.Phase == engine.EndPhase {
				return
			}
			trooper, options := p.Trooper(id), []engine.Option{{ID: Endure}, {ID: Collapse}}
			if doomed && trooper.Controller != p.Turn.Active {
				slices.Reverse(options)
			}
			if p.Choose(trooper.Controller, engine.ChooseOption{Rule: rule.ID, Trooper: id, Options: options}).ID == Endure {
				p.Mark(id, engine.Mark{Rule: rule.ID, Value: trooper.Wounds})
			}
		}),
		engine.ModifyWoundLimit(func(s *engine.Situation, id engine.TrooperID, limit *int) {
			for _, mark := range s.Trooper(id).Marks {
				if mark.Rule == rule.ID {
					*limit = mark.Value
				}
			}
		}),
	)
	return rule
}

// Shasvastii falls Unconscious as an Embryo.
var Shasvastii = engine.Rule{
	ID: ShasvastiiID, Name: "Shasvastii", Section: "Special Skills", WhileNull: true,
	Summary: "Unconscious, it is an Embryo: its points still count against Retreat! and to Dominate, though not among the survivors at the end.",
	Hooks: []engine.Hook{
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			if state == UnconsciousID && p.Uses(id, ShasvastiiID) {
				p.Mark(id, engine.Mark{Rule: EmbryoID})
			}
		}),
	},
}

// Embryo goes with the Unconscious of a Shasvastii.
var Embryo = engine.Rule{
	ID: EmbryoID, Name: "Shasvastii-Embryo", Section: "States", Labels: []engine.Label{UnconsciousLabel, CountsLabel},
	Summary: "Unconscious, but its points count until the game ends.",
}

// Regeneration heals its user, or harms it.
var Regeneration = engine.Rule{
	ID: RegenerationID, Name: "Regeneration", Section: "Special Skills", WhileNull: true,
	Summary: "In each States Phase it may roll PH, even when Unconscious: it loses a Wound, or else gains one.",
	Hooks: []engine.Hook{
		engine.OnStatesPhase(func(p *engine.Play) {
			for _, player := range p.ActiveFirst() {
				for _, figure := range p.FiguresOf(player) {
					if id := figure.Trooper; Healable(&p.Situation, id) && p.Uses(id, RegenerationID) && tries(p, id, RegenerationID) {
						regenerate(p, id)
					}
				}
			}
		}),
	},
}

// tries asks whether a trooper makes a roll that is up to its player.
func tries(p *engine.Play, id engine.TrooperID, rule engine.RuleID) bool {
	question := engine.ChooseOption{Rule: rule, Trooper: id, Options: []engine.Option{{ID: TryRoll}, {ID: SkipRoll}}}
	return p.Choose(p.Trooper(id).Controller, question).ID == TryRoll
}

func regenerate(p *engine.Play, id engine.TrooperID) {
	roll := engine.Attempt{Trooper: id, Skill: RegenerationID, Check: dice.Check{Attribute: dice.PH, Base: p.Profile(id).PH}, Dice: 1}
	if p.Throw(p.Modified(roll))[0].Succeeded() {
		Heal(p, id, 1, RegenerationID)
	} else {
		p.Wound(id, 1, RegenerationID)
	}
}
