package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// The names of the programs that last.
const (
	SupportwareID      engine.RuleID = "supportware"
	AssistedFireID     engine.RuleID = "assisted-fire"
	EnhancedReactionID engine.RuleID = "enhanced-reaction"
	FairyDustID        engine.RuleID = "fairy-dust"
	ControlledJumpID   engine.RuleID = "controlled-jump"
)

// SupportwareLabel is on the programs that last. Each is a mark, By its Hacker, on the REM that it helps or else on that Hacker.
const SupportwareLabel engine.Label = "supportware"

// Supportware ends the programs whose Hacker can no longer keep them up.
var Supportware = engine.Rule{
	ID: SupportwareID, Name: "Supportware", Section: "Hacking",
	Summary: "A Hacker sustains one such program, and a trooper benefits from one. A newer one ends it, as does its Hacker being Isolated or Null.",
	Hooks: []engine.Hook{
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			if downOrIsolated(&p.Situation, id) == state {
				cancelSupportware(p, func(bearer engine.Trooper, m engine.Mark) bool {
					return m.By == id || bearer.ID == id && state == DeadID
				})
			}
		}),
	},
}

func cancelSupportware(p *engine.Play, ends func(bearer engine.Trooper, m engine.Mark) bool) {
	for _, bearer := range p.Troopers {
		for _, mark := range slices.Clone(bearer.Marks) {
			if rule, _ := p.Edition.Rule(mark.Rule); rule.Has(SupportwareLabel) && ends(bearer, mark) {
				p.Recover(bearer.ID, mark.Rule)
			}
		}
	}
}

// sustain starts a program, in place of its Hacker's last and of any that helps a trooper whom it will.
func sustain(p *engine.Play, bearer engine.TrooperID, mark engine.Mark) {
	helped := slices.DeleteFunc(slices.Clone(p.Troopers), func(t engine.Trooper) bool { return !benefits(&p.Situation, t, p.Trooper(bearer), mark) })
	cancelSupportware(p, func(other engine.Trooper, m engine.Mark) bool {
		return m.By == mark.By || slices.ContainsFunc(helped, func(t engine.Trooper) bool { return benefits(&p.Situation, t, other, m) })
	})
	p.Mark(bearer, mark)
}

// benefits reports whether a trooper is helped by the program of a mark. It asks for no Profile.
func benefits(s *engine.Situation, t, bearer engine.Trooper, mark engine.Mark) bool {
	switch mark.Rule {
	case FairyDustID:
		return t.Owner == bearer.Owner && t.Controller == bearer.Controller && listedProfile(s, t).Type == dustedType(mark)
	case ControlledJumpID:
		return false
	}
	return t.ID == bearer.ID
}

func supportware(rule engine.Rule) engine.Rule {
	rule.Labels = append(rule.Labels, SupportwareLabel)
	return program(rule)
}

// forARemote is Supportware that helps one allied REM in the Hacking Area.
func forARemote(rule engine.Rule) engine.Rule {
	rule.Skill = &engine.Skill{
		Length: engine.Long,
		Check: func(s *engine.Situation, d engine.Declaration) *engine.Refusal {
			if len(d.Allies) != 1 || !slices.Contains(remotes(s, d.Trooper), d.Allies[0]) {
				return &engine.Refusal{Cause: engine.NothingToActOn, Trooper: d.Trooper, Rule: d.Skill}
			}
			return nil
		},
		Drafts: func(s *engine.Situation, id engine.TrooperID, _ scene.FigureID) (drafts []engine.Declaration) {
			for _, remote := range remotes(s, id) {
				if d := (engine.Declaration{Trooper: id, Skill: rule.ID, Allies: []engine.TrooperID{remote}}); beyondSupport(s, d) == nil {
					drafts = append(drafts, d)
				}
			}
			return drafts
		},
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			return nil, beyondSupport(s, d)
		},
	}
	rule.Hooks = append(rule.Hooks, engine.OnResolved(func(p *engine.Play) {
		for _, d := range p.Order.Declarations {
			if d.Skill == rule.ID && beyondSupport(&p.Situation, d) == nil {
				sustain(p, d.Allies[0], engine.Mark{Rule: rule.ID, By: d.Trooper})
			}
		}
	}))
	return supportware(rule)
}

// remotes lists the REMs of a Hacker's own list that are on the table as Models.
func remotes(s *engine.Situation, hacker engine.TrooperID) (ids []engine.TrooperID) {
	for _, t := range s.Loyalists(s.Trooper(hacker).Controller) {
		if figure, _ := s.FigureOf(t.ID); !figure.Marker && t.Owner == s.Trooper(hacker).Owner && s.Profile(t.ID).Type == army.Remote {
			ids = append(ids, t.ID)
		}
	}
	return ids
}

// beyondSupport says, once players may know it, that a declaration's REM is out of reach.
func beyondSupport(s *engine.Situation, d engine.Declaration) []*engine.Refusal {
	own, _ := s.FigureOf(d.Trooper)
	remote, _ := s.FigureOf(d.Allies[0])
	if link, reaches := (sender{s, own, true}).reach(remote); reaches && !link.tapped || !mayMeasureArea(s, d.Trooper) {
		return nil
	}
	return []*engine.Refusal{{Cause: OutsideHackingArea, Trooper: d.Trooper, Figure: remote.ID}}
}

// AssistedFire makes a REM a marksman.
var AssistedFire = forARemote(engine.Rule{
	ID: AssistedFireID, Name: "Assisted Fire",
	Summary: "A whole Order, with no roll: an allied REM in the Hacking Area has Marksmanship for as long as the program runs.",
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, t engine.Trooper, profile army.Profile) army.Profile {
			if t.Marked(AssistedFireID) {
				profile.Rules = append(slices.Clip(profile.Rules), army.Rule{ID: MarksmanshipID})
			}
			return profile
		}),
	},
})

// enhancedBurst is the Burst of an ARO with Enhanced Reaction.
const enhancedBurst = 2

// EnhancedReaction doubles a REM's ARO. An edition lists it before Disposable.
var EnhancedReaction = forARemote(engine.Rule{
	ID: EnhancedReactionID, Name: "Enhanced Reaction",
	Summary: "A whole Order, with no roll: an allied REM in the Hacking Area has Burst 2 in ARO for as long as the program runs.",
	Hooks: []engine.Hook{
		engine.ModifyBurst(func(s *engine.Situation, id engine.TrooperID, _ engine.RuleID, _ army.Weapon, burst *int) {
			if reactsTwice(s, id) {
				*burst = max(*burst, enhancedBurst)
			}
		}),
		// The dice were shared out at the declaration, so this only shows why there are two.
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Attack != nil && a.Dice == enhancedBurst && len(a.BurstMODs) == 0 && reactsTwice(s, a.Trooper) {
				a.BurstMODs = append(a.BurstMODs, dice.Modifier{Source: EnhancedReactionID, Value: +1})
			}
		}),
	},
})

func reactsTwice(s *engine.Situation, id engine.TrooperID) bool {
	return s.Trooper(id).Marked(EnhancedReactionID) && s.Trooper(id).Controller != s.Turn.Active
}

// dustedType is the troop type that a mark of Fairy Dust shields.
func dustedType(mark engine.Mark) army.TroopType {
	return machines[min(max(mark.Value, 0), len(machines)-1)]
}

// FairyDust shields every machine of one type.
var FairyDust = supportware(engine.Rule{
	ID: FairyDustID, Name: "Fairy Dust",
	Summary: "A whole Order, with no roll: all of your REMs, or HIs, TAGs or VHs, have Firewall (-3) for as long as the program runs.",
	Skill:   &engine.Skill{Length: engine.Long},
	Hooks: []engine.Hook{
		engine.OnResolved(func(p *engine.Play) {
			for _, d := range p.Order.Declarations {
				if d.Skill == FairyDustID {
					sustain(p, d.Trooper, engine.Mark{Rule: FairyDustID, By: d.Trooper, Value: chooseTroopType(p, d.Trooper)})
				}
			}
		}),
		engine.ModifyProfile(func(s *engine.Situation, t engine.Trooper, profile army.Profile) army.Profile {
			if !slices.Contains(machines, profile.Type) {
				return profile
			}
			for i := range s.Troopers {
				bearer := &s.Troopers[i]
				if slices.ContainsFunc(bearer.Marks, func(m engine.Mark) bool { return m.Rule == FairyDustID && benefits(s, t, *bearer, m) }) {
					profile.Rules = append(slices.Clip(profile.Rules), army.Rule{ID: FirewallID, Brackets: army.Brackets{{Kind: army.MOD, Value: plainFirewall}}})
				}
			}
			return profile
		}),
	},
})

// chooseTroopType offers every type, so as to tell nothing of who is hidden, and first the commonest among the Models.
func chooseTroopType(p *engine.Play, hacker engine.TrooperID) (place int) {
	side, count := p.Trooper(hacker).Controller, map[army.TroopType]int{}
	for _, f := range p.FiguresOf(side) {
		if !f.Marker {
			count[p.Profile(f.Trooper).Type]++
		}
	}
	question := engine.ChooseOption{Rule: FairyDustID, Trooper: hacker}
	for _, kind := range slices.SortedStableFunc(slices.Values(machines), func(a, b army.TroopType) int { return count[b] - count[a] }) {
		question.Options = append(question.Options, engine.Option{ID: engine.OptionID(kind)})
	}
	return slices.Index(machines, army.TroopType(p.Choose(side, question).ID))
}

// ControlledJump guides one side's Combat Jumps, and hinders the other's.
var ControlledJump = supportware(engine.Rule{
	ID: ControlledJumpID, Name: "Controlled Jump",
	Summary: "At once, with no roll: your Combat Jumps take +3 and the enemy's -3, all over the table, unless both sides run it.",
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true,
		OnDeclare: func(p *engine.Play, d engine.Declaration) {
			side := p.Trooper(d.Trooper).Controller
			cancelSupportware(p, func(bearer engine.Trooper, m engine.Mark) bool {
				return m.Rule == ControlledJumpID && bearer.Controller == side
			})
			sustain(p, d.Trooper, engine.Mark{Rule: ControlledJumpID, By: d.Trooper})
		},
	},
	Hooks: []engine.Hook{
		engine.OnDeclared(meetTheJump),
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Skill != CombatJumpID {
				return
			}
			switch side := s.Trooper(a.Trooper).Controller; {
			case controlsJumps(s, side) == controlsJumps(s, side.Opponent()):
			case controlsJumps(s, side):
				a.Check.Modify(ControlledJumpID, +3)
			default:
				a.Check.Modify(ControlledJumpID, -3)
			}
		}),
	},
})

// KeepARO passes up a Controlled Jump against a Combat Jump.
const KeepARO engine.OptionID = "keep-aro"

// meetTheJump offers the program as an ARO to a Combat Jump anywhere on the table, before its roll.
func meetTheJump(p *engine.Play, jump engine.Declaration) {
	side := p.Turn.Active.Opponent()
	if jump.Skill != CombatJumpID || controlsJumps(&p.Situation, side) {
		return
	}
	rule, _ := p.Edition.Rule(ControlledJumpID)
	question := engine.ChooseOption{Rule: ControlledJumpID}
	for _, hacker := range p.Fighters(side) {
		if holds(p.Outward(), hacker.ID, rule.ID) && !slices.Contains(p.Order.Asked, hacker.ID) && p.Bars(hacker.ID, rule) == nil {
			question.Options = append(question.Options, engine.Option{Trooper: hacker.ID})
		}
	}
	if len(question.Options) == 0 {
		return
	}
	question.Options = append(question.Options, engine.Option{ID: KeepARO})
	if chosen := p.Choose(side, question); chosen.ID != KeepARO {
		p.Interject(engine.Declaration{Trooper: chosen.Trooper, Skill: ControlledJumpID, Against: p.FigureFor(jump.Trooper).ID})
	}
}

func controlsJumps(s *engine.Situation, side engine.Player) bool {
	return slices.ContainsFunc(s.Troopers, func(t engine.Trooper) bool { return t.Controller == side && t.Marked(ControlledJumpID) })
}
