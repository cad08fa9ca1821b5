package sim

import (
	"slices"

	"firelane/engine"
	"firelane/engine/rules"
)

// teams answers for the Fireteams of a deployment: mostly the best that are left.
func (p player) teams() engine.Answer {
	if suggested := p.SuggestTeams(); len(suggested) > 0 && !p.oneIn(8) {
		return suggested[0]
	}
	return engine.Proceed{}
}

// regroup is, now and then, the making or unmaking of a Fireteam, or a Coordinated Order of some that could be spent singly.
func (p player) regroup(orders []engine.Activate) engine.Answer {
	switch {
	case len(p.Teams) > 0 && p.oneIn(100):
		return engine.Disband{Member: pick(p.random, p.Teams).Leader()}
	case p.oneIn(10):
		if suggested := p.SuggestTeams(); len(suggested) > 0 {
			return suggested[0]
		}
	case len(orders) > 0 && p.oneIn(10):
		group := pick(p.random, orders)
		for _, i := range p.random.Perm(len(orders)) {
			if larger := (engine.Activate{Troopers: slices.Concat(group.Troopers, orders[i].Troopers), Order: group.Order}); p.CheckActivation(larger) == nil {
				group = larger
			}
		}
		return group
	}
	return nil
}

// opener is mostly the first of the troopers who may declare.
func (p player) opener(choices []engine.Choice) engine.Choice {
	if other := pick(p.random, choices); len(useful(other)) > 0 && p.oneIn(3) {
		return other
	}
	return choices[0]
}

// following mostly keeps a trooper with the one that has just moved.
func (p player) following(question engine.ChooseRoute) (engine.TakeRoute, bool) {
	figure, _ := p.Figure(question.Figure)
	round := p.Order.Round()
	if len(round) < 2 || round[0].Trooper == figure.Trooper || p.oneIn(6) {
		return engine.TakeRoute{}, false
	}
	for _, event := range slices.Backward(p.Log) {
		if move, moved := event.(engine.Moved); moved && move.Trooper == round[0].Trooper {
			// The window's way of following searches the ground, so it is only sampled.
			place := figure.At.Add(move.Route.End().At.Sub(move.Route.Start.At))
			route := engine.TakeRoute{Legs: p.Ground(figure).Advance(place, question.Reach(figure.Prone))}
			if p.oneIn(8) {
				route.Legs = rules.FollowingRoute(&p.Situation, question, move.Trooper, move.Route).Legs
			}
			return route, p.CheckRoute(question, route) == nil
		}
	}
	return engine.TakeRoute{}, false
}

// concerted leaves out the AROs that do not go together, but sometimes lets a Fireteam split.
func (p player) concerted(reactions []engine.Declaration) []engine.Declaration {
	if p.CheckTogether(reactions...) == nil && p.oneIn(3) {
		return reactions
	}
	return slices.DeleteFunc(rules.InConcert(&p.Situation, reactions), func(d engine.Declaration) bool { return d.Skill == "" })
}
