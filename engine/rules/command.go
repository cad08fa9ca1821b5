package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
)

// The names of the rules of command.
const (
	OrderCountID        engine.RuleID = "order-count"
	LieutenantID        engine.RuleID = "lieutenant"
	LossOfLieutenantID  engine.RuleID = "loss-of-lieutenant"
	TacticalAwarenessID engine.RuleID = "tactical-awareness"
)

// OrderCount fills the Order Pools.
var OrderCount = engine.Rule{
	ID: OrderCountID, Name: "Order count", Section: "Orders",
	Summary: "Each fighting trooper adds a Regular Order to its Combat Group's pool, or keeps an Irregular one for itself.",
	Hooks: []engine.Hook{
		engine.OnTurnStart(func(p *engine.Play) {
			for _, trooper := range p.Loyalists(p.Turn.Active) {
				token := engine.OrderToken{Kind: engine.RegularOrder, Group: trooper.Group}
				if leaderless(&p.Situation, trooper.ID) || p.Entry(trooper.ID).Irregular {
					token.Kind, token.From = engine.IrregularOrder, trooper.ID
				}
				p.Bring(trooper.ID, token)
			}
		}),
	},
}

// leaderless reports whether Loss of Lieutenant affects one of the active player's troopers.
func leaderless(s *engine.Situation, trooper engine.TrooperID) bool {
	return s.Turn.Under(LossOfLieutenantID) && !s.Spared(trooper, LossOfLieutenantID)
}

// Lieutenant is the army's secret commander.
var Lieutenant = engine.Rule{
	ID: LieutenantID, Name: "Lieutenant", Section: "Special Skills", Private: true,
	Summary: "Has an extra Order of its own each turn. Who it is stays secret until that Order is spent.",
	Hooks: []engine.Hook{
		engine.OnGameStart(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				if _, leads := p.Profile(trooper.ID).Rule(LieutenantID); leads {
					p.Mark(trooper.ID, engine.Mark{Rule: LieutenantID, Secret: true})
				}
			}
		}),
		engine.OnTurnStart(func(p *engine.Play) {
			if leader, ok := activeLieutenant(p); ok {
				secret := slices.Contains(p.Trooper(leader).Marks, engine.Mark{Rule: LieutenantID, Secret: true})
				p.Turn.Orders = append(p.Turn.Orders, engine.OrderToken{Kind: engine.LieutenantOrder, From: leader, Secret: secret})
			}
		}),
		engine.OnActivation(func(p *engine.Play) {
			if p.Order.Token.Kind == engine.LieutenantOrder {
				p.Reveal(p.Order.Token.From, LieutenantID)
			}
		}),
	},
}

// LossOfLieutenant costs an army its Order Pool for a turn. An edition lists it before OrderCount.
var LossOfLieutenant = engine.Rule{
	ID: LossOfLieutenantID, Name: "Loss of Lieutenant", Section: "Game sequence",
	Summary: "An army that starts its turn with no fighting Lieutenant is all Irregular, and names a new one as the turn ends.",
	Hooks: []engine.Hook{
		engine.OnTurnStart(func(p *engine.Play) {
			if leader, led := activeLieutenant(p); !led || p.Trooper(leader).Marked(IsolatedID) || p.Turn.Under(RetreatID) {
				affectArmy(p, LossOfLieutenantID)
			}
		}),
		engine.OnTurnEnd(func(p *engine.Play) {
			if p.Turn.Under(LossOfLieutenantID) && !p.Turn.Under(RetreatID) {
				appointLieutenant(p)
			}
		}),
	},
}

// TacticalAwareness brings an extra Order.
var TacticalAwareness = engine.Rule{
	ID: TacticalAwarenessID, Name: "Tactical Awareness", Section: "Special Skills",
	Summary: "Has a Tactical Order of its own each turn, besides the Order that it always brings.",
	Hooks:   []engine.Hook{ownOrder(TacticalAwarenessID, engine.TacticalOrder)},
}

// bringTacticalOrder counts the Order of a trooper with Tactical Awareness who comes to the table in the Orders Phase.
func bringTacticalOrder(p *engine.Play, id engine.TrooperID) {
	if p.Turn.Phase == engine.OrdersPhase && p.Uses(id, TacticalAwarenessID) {
		p.Turn.Orders = append(p.Turn.Orders, engine.OrderToken{Kind: engine.TacticalOrder, Group: p.Trooper(id).Group, From: id})
		p.Emit(engine.OrdersCounted{Player: p.Turn.Active, Orders: []engine.OrderKind{engine.TacticalOrder}})
	}
}

// ownOrder gives an Order to each of the active player's fighters who has a skill.
func ownOrder(skill engine.RuleID, kind engine.OrderKind) engine.OnTurnStart {
	return func(p *engine.Play) {
		for _, trooper := range p.Loyalists(p.Turn.Active) {
			if _, has := p.Profile(trooper.ID).Rule(skill); has {
				p.Turn.Orders = append(p.Turn.Orders, engine.OrderToken{Kind: kind, Group: trooper.Group, From: trooper.ID})
			}
		}
	}
}

func affectArmy(p *engine.Play, rule engine.RuleID) {
	p.Turn.Conditions = append(p.Turn.Conditions, rule)
	p.Emit(engine.ArmyAffected{Player: p.Turn.Active, Rule: rule})
}

func mayLead(entry army.Entry) bool { return !entry.Irregular && entry.Profiles[0].Type != army.Remote }

// Leaders lists the troopers of a list who could be its Lieutenant.
func Leaders(list army.List) []army.Entry {
	return slices.DeleteFunc(slices.Clone(list.Troopers), func(e army.Entry) bool { return !mayLead(e) })
}

// Led is the list with a Lieutenant drawn at random. intN gives a number below its argument.
func Led(list army.List, intN func(int) int) army.List {
	able := Leaders(list)
	if present := keeping(able, startsOnTable); len(present) > 0 {
		able = present
	}
	return list.Granting(able[intN(len(able))].ID, army.Rule{ID: LieutenantID})
}

// startsOnTable is false for Hidden Deployment, which would begin the game in Loss of Lieutenant.
func startsOnTable(entry army.Entry) bool {
	_, hides := entry.Profiles[0].Rule(HiddenDeploymentID)
	return !hides
}

func activeLieutenant(p *engine.Play) (engine.TrooperID, bool) {
	for _, trooper := range p.Loyalists(p.Turn.Active) {
		if trooper.Marked(LieutenantID) {
			return trooper.ID, true
		}
	}
	return "", false
}

func appointLieutenant(p *engine.Play) {
	question := engine.ChooseOption{Rule: LieutenantID}
	for _, trooper := range p.Loyalists(p.Turn.Active) {
		if mayLead(p.Entry(trooper.ID)) {
			question.Options = append(question.Options, engine.Option{Trooper: trooper.ID})
		}
	}
	if len(question.Options) == 0 {
		return
	}
	promote(p, p.ChooseInSecret(p.Turn.Active, question).Trooper, true)
}
