package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the Hacking Programs that attack or defend, and of the trait that they share.
const (
	ProgramID      engine.RuleID = "hacking-program"
	CarboniteID    engine.RuleID = "carbonite"
	OblivionID     engine.RuleID = "oblivion"
	SpotlightID    engine.RuleID = "spotlight"
	TotalControlID engine.RuleID = "total-control"
	TrinityID      engine.RuleID = "trinity"
	ZeroPainID     engine.RuleID = "zero-pain"
)

// The names of the Hacking Devices.
const (
	HackingDeviceID       engine.RuleID = "hacking-device"
	HackingDevicePlusID   engine.RuleID = "hacking-device-plus"
	KillerHackingDeviceID engine.RuleID = "killer-hacking-device"
	EVOHackingDeviceID    engine.RuleID = "evo-hacking-device"
)

// ProgramLabel is on every Hacking Program.
const ProgramLabel engine.Label = "hacking-program"

// software is the programs that each device holds.
var software = map[engine.RuleID][]engine.RuleID{
	HackingDeviceID:       {CarboniteID, OblivionID, SpotlightID, TotalControlID},
	HackingDevicePlusID:   {CarboniteID, OblivionID, SpotlightID, TotalControlID, WhiteNoiseID, CybermaskID},
	KillerHackingDeviceID: {TrinityID, CybermaskID},
	EVOHackingDeviceID:    {AssistedFireID, EnhancedReactionID, FairyDustID, ControlledJumpID},
}

// The Hacking Devices.
var (
	HackingDevice       = hackingDevice(HackingDeviceID, "Hacking Device", "Runs Carbonite, Oblivion, Spotlight and Total Control.")
	HackingDevicePlus   = hackingDevice(HackingDevicePlusID, "Hacking Device Plus", "Runs Carbonite, Oblivion, Spotlight, Total Control, White Noise and Cybermask.")
	KillerHackingDevice = hackingDevice(KillerHackingDeviceID, "Killer Hacking Device", "Runs Trinity and Cybermask.")
	EVOHackingDevice    = hackingDevice(EVOHackingDeviceID, "EVO Hacking Device", "Runs Assisted Fire, Enhanced Reaction, Fairy Dust and Controlled Jump.")
)

// hackingDevice lends its own brackets to each of its programs.
func hackingDevice(id engine.RuleID, name, summary string) engine.Rule {
	upgrade := func(s *engine.Situation, trooper engine.TrooperID, _ *army.Profile, weapon *army.Weapon) {
		if slices.Contains(software[id], engine.RuleID(weapon.ID)) {
			*weapon = weapon.With(s.Profile(trooper).Brackets(id))
		}
	}
	return engine.Rule{
		ID: id, Name: name, Section: "Hacking", Summary: summary,
		Labels: []engine.Label{engine.CommsLabel}, Hooks: []engine.Hook{engine.ModifyWeapon(upgrade)},
	}
}

// Program is the trait by which other rules tell a program from a weapon.
var Program = engine.Rule{
	ID: ProgramID, Name: "Hacking Program", Section: "Hacking",
	Summary: "Rolls on WIP against a Model in the Hacking Area, with no need of LoF. The target saves on BTS.",
}

// holds reports whether a Hacker has a program, in a device or as an upgrade, whether or not it may run it now.
func holds(s *engine.Situation, id engine.TrooperID, program engine.RuleID) bool {
	return IsHacker(s, id) && slices.ContainsFunc(s.Profile(id).Rules, func(r army.Rule) bool {
		return r.ID == program || slices.Contains(software[r.ID], program)
	})
}

// program is a rule whose skill any Hacker that holds it may declare.
func program(rule engine.Rule) engine.Rule {
	rule.Section, rule.Labels = "Hacking", append(rule.Labels, ProgramLabel, engine.CommsLabel)
	rule.Skill.Offered = func(s *engine.Situation, id engine.TrooperID) bool { return holds(s, id, rule.ID) }
	return rule
}

// attackProgram is a program that harms as a weapon with this line would. One that leaves a state deals no Wound.
func attackProgram(rule engine.Rule, line army.Weapon, accepts eligible, state engine.RuleID) engine.Rule {
	line.ID, line.Name, line.Saves = army.WeaponID(rule.ID), rule.Name, []dice.Attribute{dice.BTS}
	line.Traits = []army.Rule{{ID: ProgramID}, {ID: CommsAttackID}}
	if state != "" {
		line.Traits = append(line.Traits, army.Rule{ID: NonLethalID})
		rule.Hooks = append(rule.Hooks, engine.ModifyHarm(func(s *engine.Situation, a engine.Attempt, harm *engine.Harm) {
			if a.Skill == rule.ID {
				harm.Inflict(reversal(s, a.Attack.Target, state), rule.ID)
			}
		}))
	}
	run := func(s *engine.Situation, d engine.Declaration) transmission {
		weapon, _ := s.Weapon(d.Trooper, line.ID)
		return transmission{s, d, weapon, accepts}
	}
	rule.Weapons = []army.Weapon{line}
	rule.Skill = &engine.Skill{
		Length: engine.Short, Reaction: true, Labels: []engine.Label{engine.AttackLabel, engine.CommsAttackLabel},
		Check: func(s *engine.Situation, d engine.Declaration) *engine.Refusal {
			if d.Weapon != "" {
				return &engine.Refusal{Cause: engine.NoSuchWeapon, Trooper: d.Trooper}
			}
			return run(s, d).check()
		},
		Drafts: func(s *engine.Situation, id engine.TrooperID, against scene.FigureID) []engine.Declaration {
			return run(s, engine.Declaration{Trooper: id, Skill: rule.ID, Against: against}).drafts()
		},
		Threatens: namedTargets,
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			return run(s, d).attempts()
		},
	}
	return program(rule)
}

func noDevice(s *engine.Situation, id engine.TrooperID) bool { return !s.Trooper(id).IsDevice() }

func hackableTAG(s *engine.Situation, id engine.TrooperID) bool {
	return s.Profile(id).Type == army.TAG && !s.Uses(id, NonHackableID)
}

// The programs that attack.
var (
	Carbonite = attackProgram(engine.Rule{
		ID: CarboniteID, Name: "Carbonite",
		Summary: "B2 on a Hackable enemy. Each hit forces two BTS saves at PS 7, and a failure leaves it Immobilized-B.",
	}, army.Weapon{Burst: 2, PS: 7, Ammunition: []engine.RuleID{DAID}}, Hackable, ImmobilizedBID)

	Oblivion = attackProgram(engine.Rule{
		ID: OblivionID, Name: "Oblivion",
		Summary: "B2 on a Hackable enemy. Each hit forces a save on half BTS at PS 4, and a failure leaves it Isolated.",
	}, army.Weapon{Burst: 2, PS: 4, Ammunition: []engine.RuleID{APID}}, Hackable, IsolatedID)

	Spotlight = attackProgram(engine.Rule{
		ID: SpotlightID, Name: "Spotlight",
		Summary: "B2 on any enemy Model. Each hit forces a save on half BTS at PS 5, and a failure leaves it Targeted.",
	}, army.Weapon{Burst: 2, PS: 5, Ammunition: []engine.RuleID{APID}}, noDevice, TargetedID)

	TotalControl = attackProgram(engine.Rule{
		ID: TotalControlID, Name: "Total Control",
		Summary: "B1 on an enemy TAG. A hit forces two BTS saves at PS 4, and a failure leaves it Possessed, or frees one that was.",
	}, army.Weapon{Burst: 1, PS: 4, Ammunition: []engine.RuleID{DAID}}, hackableTAG, PossessedID)

	Trinity = attackProgram(engine.Rule{
		ID: TrinityID, Name: "Trinity",
		Summary: "B3 at +3 on an enemy Hacker. Each hit forces a BTS save at PS 6, and each failure is a Wound.",
		Hooks: []engine.Hook{
			engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) {
				if a.Skill == TrinityID {
					a.Check.Modify(TrinityID, +3)
				}
			}),
		},
	}, army.Weapon{Burst: 3, PS: 6}, IsHacker, "")
)

// ZeroPain is a better Reset against Comms Attacks, that ends no state.
var ZeroPain = program(engine.Rule{
	ID: ZeroPainID, Name: "Zero Pain",
	Summary: "Two WIP dice against every Comms Attack at once, even in ARO, and those attacks take -3.",
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true, Labels: []engine.Label{engine.AttackLabel, engine.CommsAttackLabel}, Futile: unthreatened,
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			burst := 2 + burstBonus(s, d.Trooper, d.Skill, army.Weapon{})
			return []engine.Attempt{{Trooper: d.Trooper, Skill: ZeroPainID, Check: willpower(s, d.Trooper), Dice: burst, EvadesComms: true}}, nil
		},
	},
	Hooks: []engine.Hook{
		engine.ModifyOpposed(func(_ *engine.Situation, a *engine.Attempt, against engine.Attempt) {
			if against.Skill == ZeroPainID && !a.Automatic() {
				a.Check.Modify(ZeroPainID, -3)
			}
		}),
	},
})

// likelyHack is the program that would do most to an enemy in reach, or to the figure that an ARO answers.
// It passes over one that could only leave a state that its target is in already.
func likelyHack(s *engine.Situation, choice engine.Choice) (engine.Declaration, bool) {
	for _, id := range []engine.RuleID{TrinityID, TotalControlID, OblivionID, CarboniteID, CommsAttackID, SpotlightID} {
		if !choice.Offer(id).Useful() {
			continue
		}
		for _, d := range s.Drafts(choice.Trooper, id, choice.Against()) {
			attempts, _ := s.Edition.Skill(id).Attempts(s, d)
			if len(attempts) > 0 && attempts[0].Harmful() && s.Fighting(attempts[0].Attack.Target) && telling(s, attempts[0]) {
				return d, true
			}
		}
	}
	return engine.Declaration{}, false
}

func telling(s *engine.Situation, a engine.Attempt) bool {
	states := s.Harm(a).States
	return len(states) == 0 || !s.Trooper(a.Attack.Target).Marked(states[0].State)
}
