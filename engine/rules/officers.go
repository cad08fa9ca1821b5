package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
)

// The names of the skills of those who lead.
const (
	SecondOrderID         engine.RuleID = "lieutenant-second-order"
	ChainOfCommandID      engine.RuleID = "chain-of-command"
	NCOID                 engine.RuleID = "nco"
	Strategos1ID          engine.RuleID = "strategos-1"
	Strategos2ID          engine.RuleID = "strategos-2"
	InspiringLeadershipID engine.RuleID = "inspiring-leadership"
	MnemonicaID           engine.RuleID = "mnemonica"
	FadingID              engine.RuleID = "mnemonica-transfer"
)

// SecondOrder is what the Lieutenant's brackets give. It is a mark, since a successor does not inherit it. An edition lists it after Lieutenant.
var SecondOrder = engine.Rule{
	ID: SecondOrderID, Name: "Lieutenant (+1 Order)", Section: "Special Skills",
	Summary: "Has two Lieutenant Orders each turn.",
	Hooks: []engine.Hook{
		engine.OnGameStart(func(p *engine.Play) {
			for _, trooper := range p.Soldiers() {
				brackets := p.Profile(trooper.ID).Brackets(LieutenantID)
				if brackets.Says("+1 Order") {
					p.Mark(trooper.ID, engine.Mark{Rule: SecondOrderID, Secret: true})
				}
				if brackets.Says("+1 Command Token") {
					p.Staff.Extra[trooper.Owner]++
				}
			}
		}),
		engine.OnTurnStart(func(p *engine.Play) {
			if i := lieutenantOrder(&p.Situation); i >= 0 && p.Trooper(p.Turn.Orders[i].From).Marked(SecondOrderID) {
				p.Turn.Orders = append(p.Turn.Orders, p.Turn.Orders[i])
			}
		}),
	},
}

// lieutenantOrder is the place of an unspent Lieutenant Order, or -1.
func lieutenantOrder(s *engine.Situation) int {
	return slices.IndexFunc(s.Turn.Orders, func(o engine.OrderToken) bool { return o.Kind == engine.LieutenantOrder })
}

// lieutenantOf is whoever holds a player's command, in whatever state. It is empty in a view that may not know.
func lieutenantOf(s *engine.Situation, player engine.Player) engine.TrooperID {
	for i := range s.Troopers {
		if t := &s.Troopers[i]; t.Owner == player && len(t.Marks) > 0 && t.Marked(LieutenantID) {
			return t.ID
		}
	}
	return ""
}

// promote makes a trooper its army's Lieutenant, with no extra abilities.
func promote(p *engine.Play, id engine.TrooperID, secret bool) {
	if old := lieutenantOf(&p.Situation, p.Trooper(id).Owner); old != "" {
		p.Unmark(old, LieutenantID)
		p.Unmark(old, SecondOrderID)
	}
	p.Mark(id, engine.Mark{Rule: LieutenantID, Secret: secret})
}

// ChainOfCommand steps in unasked, since a question would tell that the Lieutenant has fallen. An edition lists it before LossOfLieutenant.
var ChainOfCommand = engine.Rule{
	ID: ChainOfCommandID, Name: "Chain of Command", Section: "Special Skills", Private: true,
	Summary: "Takes over in secret from a Lieutenant who starts the turn Isolated or in a Null State, so that the army is not left leaderless.",
	Hooks: []engine.Hook{
		engine.OnTurnStart(func(p *engine.Play) {
			if old := lieutenantOf(&p.Situation, p.Turn.Active); !p.Lost(old) && !p.Trooper(old).Marked(IsolatedID) {
				return
			}
			for _, t := range p.Fighters(p.Turn.Active) {
				if t.Owner == p.Turn.Active && p.Uses(t.ID, ChainOfCommandID) && !t.Marked(IsolatedID) {
					promote(p, t.ID, !p.Mission.OpenLieutenants)
					return
				}
			}
		}),
	},
}

// NCO spends the Lieutenant's Orders.
var NCO = engine.Rule{
	ID: NCOID, Name: "NCO", Section: "Special Skills",
	Summary: "May take a Lieutenant Order as a Tactical Order of its own, from any Combat Group.",
	Hooks: []engine.Hook{
		engine.Commands{
			Rule: NCOID,
			For: func(s *engine.Situation, player engine.Player) []engine.TrooperID {
				return troopersOf(s, player, func(t engine.Trooper) bool {
					return lieutenantOrder(s) >= 0 && s.Fighting(t.ID) && s.Uses(t.ID, NCOID) && !t.Marked(IsolatedID)
				})
			},
			Use: func(p *engine.Play, _ engine.Player, id engine.TrooperID) {
				p.Exchange(lieutenantOrder(&p.Situation), engine.OrderToken{Kind: engine.TacticalOrder, Group: p.Trooper(id).Group, From: id}, NCOID)
			},
		},
	},
}

// The levels of Strategos. An edition lists them after SecondOrder.
var (
	Strategos1 = engine.Rule{
		ID: Strategos1ID, Name: "Strategos L1", Section: "Special Skills",
		Summary: "As Lieutenant, keeps a second trooper back at deployment, and turns its Lieutenant Orders into Regular ones for its Combat Group.",
		Hooks:   strategos(Strategos1ID),
	}
	Strategos2 = engine.Rule{
		ID: Strategos2ID, Name: "Strategos L2", Section: "Special Skills",
		Summary: "As Strategos L1, and moves one trooper to another Combat Group as each turn begins, at no cost.",
		Hooks: append(strategos(Strategos2ID), engine.Commands{
			Rule: Strategos2ID, Tactical: true,
			For: func(s *engine.Situation, player engine.Player) []engine.TrooperID {
				if leader := lieutenantOf(s, player); !s.Fighting(leader) || !s.Uses(leader, Strategos2ID) || s.Turn.Under(Strategos2ID) {
					return nil
				}
				return transferable(s, player)
			},
			Use: func(p *engine.Play, _ engine.Player, id engine.TrooperID) {
				p.Turn.Conditions = append(p.Turn.Conditions, Strategos2ID)
				transfer(p, id, Strategos2ID)
			},
		}),
	}
)

func strategos(level engine.RuleID) []engine.Hook {
	return []engine.Hook{
		engine.ModifyReserves(func(s *engine.Situation, player engine.Player, reserves *int) {
			if s.Uses(lieutenantOf(s, player), level) {
				*reserves++
			}
		}),
		engine.OnTurnStart(func(p *engine.Play) {
			for i, token := range p.Turn.Orders {
				if token.Kind == engine.LieutenantOrder && p.Uses(token.From, level) {
					p.Exchange(i, engine.OrderToken{Kind: engine.RegularOrder, Group: p.Trooper(token.From).Group}, level)
				}
			}
		}),
	}
}

// InspiringLeadership steadies a whole army.
var InspiringLeadership = engine.Rule{
	ID: InspiringLeadershipID, Name: "Inspiring Leadership", Section: "Special Skills",
	Summary: "While it leads, everyone is Regular and has Courage, the army never retreats, and its Lieutenant Order pays for a Coordinated Order that includes it.",
	Hooks: []engine.Hook{
		// Its effects are there for all to see, and so is who leads.
		engine.OnGameStart(showInspiration), engine.OnConclusion(showInspiration), engine.OnTurnStart(showInspiration), engine.OnTurnEnd(showInspiration),
		engine.ModifyToken(func(s *engine.Situation, _ engine.TrooperID, token *engine.OrderToken) {
			if token.Kind == engine.IrregularOrder && !s.Turn.Under(LossOfLieutenantID) && inspired(s, s.Turn.Active) {
				token.Kind, token.From = engine.RegularOrder, ""
			}
		}),
		engine.ModifyProfile(func(s *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
			if !inspired(s, trooper.Owner) || trooper.IsDevice() {
				return profile
			}
			if !slices.ContainsFunc(profile.Rules, func(r army.Rule) bool { return r.ID == ReligiousTroopID || r.ID == CourageID }) {
				profile.Rules = append(slices.Clip(profile.Rules), army.Rule{ID: CourageID})
			}
			return profile
		}),
		engine.WidensCoherency(func(s *engine.Situation, team engine.Team) army.Inches {
			inspires := slices.ContainsFunc(team.Members, func(id engine.TrooperID) bool { return s.Uses(id, InspiringLeadershipID) })
			if !inspires || !allRegular(s, team) {
				return 0
			}
			return 2
		}),
	},
}

// inspired reports whether a player's Lieutenant has Inspiring Leadership, and fights. It asks for no Profile.
func inspired(s *engine.Situation, player engine.Player) bool {
	leader := lieutenantOf(s, player)
	profiles := s.Entry(leader).Profiles
	if leader == "" || len(profiles) == 0 {
		return false
	}
	_, inspires := profiles[s.Trooper(leader).Profile].Rule(InspiringLeadershipID)
	return inspires && s.Fighting(leader)
}

// LeadsCoordination reports whether a Lieutenant Order is left that could pay for a Coordinated Order.
func LeadsCoordination(s *engine.Situation) bool {
	return lieutenantOrder(s) >= 0 && inspired(s, s.Turn.Active)
}

func showInspiration(p *engine.Play) {
	for _, player := range engine.Players {
		if inspired(&p.Situation, player) {
			p.Reveal(lieutenantOf(&p.Situation, player), LieutenantID)
		}
	}
}

// Mnemonica moves a mind to another body. A host bears its mark, with the WIP as its Value.
var Mnemonica = engine.Rule{
	ID: MnemonicaID, Name: "Mnemonica", Section: "Special Skills", WhileNull: true,
	Summary: "On entering a Null State it may die, and pass its WIP, this skill and any command to an ally that has a Cube or is a REM. It has no Cube itself.",
	Hooks: []engine.Hook{
		engine.ModifyProfile(func(_ *engine.Situation, trooper engine.Trooper, profile army.Profile) army.Profile {
			if i := slices.IndexFunc(trooper.Marks, func(m engine.Mark) bool { return m.Rule == MnemonicaID }); i >= 0 {
				profile.WIP, profile.Rules = trooper.Marks[i].Value, append(slices.Clip(profile.Rules), army.Rule{ID: MnemonicaID})
			}
			if _, has := profile.Rule(MnemonicaID); has {
				profile.Rules = slices.DeleteFunc(slices.Clone(profile.Rules), isCube)
			}
			return profile
		}),
		engine.OnMarked(func(p *engine.Play, id engine.TrooperID, state engine.RuleID) {
			if rule, _ := p.Edition.Rule(state); rule.Null && p.Order != nil && p.Uses(id, MnemonicaID) && !p.Trooper(id).Marked(FadingID) {
				p.Mark(id, engine.Mark{Rule: FadingID})
			}
		}),
		engine.OnConclusion(func(p *engine.Play) {
			for _, trooper := range p.Soldiers() {
				if trooper.Marked(FadingID) {
					passOn(p, trooper)
					p.Unmark(trooper.ID, FadingID)
				}
			}
		}),
	},
}

// Fading marks a user of Mnemonica from its fall to the end of that Order.
var Fading = engine.Rule{
	ID: FadingID, Name: "Seeking a host", Section: "Special Skills",
	Summary: "The trooper has fallen in this Order, and may use Mnemonica as it ends.",
}

func isCube(r army.Rule) bool { return r.ID == CubeID || r.ID == CubeTwoID }

func passOn(p *engine.Play, fallen engine.Trooper) {
	question := engine.ChooseOption{Rule: MnemonicaID, Trooper: fallen.ID}
	for _, t := range p.Fighters(fallen.Owner) {
		if profile := p.Profile(t.ID); t.Owner == fallen.Owner && (profile.Type == army.Remote || slices.ContainsFunc(profile.Rules, isCube)) {
			question.Options = append(question.Options, engine.Option{Trooper: t.ID})
		}
	}
	question.Options = append(question.Options, engine.Option{ID: NoMore})
	if !p.Null(fallen.ID) {
		return
	}
	host := p.Choose(fallen.Owner, question).Trooper
	if host == "" {
		return
	}
	p.Emit(engine.Succeeded{Trooper: fallen.ID, Heir: host, Rule: MnemonicaID})
	p.Unmark(host, MnemonicaID)
	p.Mark(host, engine.Mark{Rule: MnemonicaID, Value: p.Profile(fallen.ID).WIP})
	if second := fallen.Marked(SecondOrderID); fallen.Marked(LieutenantID) {
		if promote(p, host, !p.Mission.OpenLieutenants); second {
			p.Mark(host, engine.Mark{Rule: SecondOrderID, Secret: true})
		}
	}
	p.Mark(fallen.ID, engine.Mark{Rule: DeadID})
}
