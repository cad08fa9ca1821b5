// Package sim plays whole games by itself and checks the engine's invariants on the way.
package sim

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"firelane/engine"
	"firelane/engine/rules"
)

// player answers at random, leaning towards a fight. It knows only its own view.
type player struct {
	*engine.View
	random *rand.Rand
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func (p player) oneIn(n int) bool { return p.random.IntN(n) == 0 }

func (p player) answer() engine.Answer {
	if answer := p.commanding(); answer != nil {
		return answer
	}
	switch question := p.Prompt.Question.(type) {
	case engine.ChooseSkill:
		return engine.Declare{Declarations: []engine.Declaration{p.skill(p.opener(able(question.Choices)))}}
	case engine.ChooseReactions:
		return p.reactions(question.Choices)
	case engine.ChooseAim:
		attack := pick(p.random, question.Attacks)
		target, _ := p.Figure(attack.Against)
		return engine.Aim{Points: []engine.AimPoint{{Trooper: attack.Trooper, At: p.random.Float64() * p.Route(target).Length()}}}
	case engine.ChooseRoute:
		if route, follows := p.following(question); follows {
			return route
		}
		return p.route(question)
	case engine.ChooseTeams:
		return p.teams()
	case engine.ChooseSpot:
		return p.spot(question)
	case engine.ChooseOption:
		return engine.Pick{Option: pick(p.random, question.Options)}
	case engine.ChooseOrder:
		return p.order()
	}
	return cmp.Or(p.opening(), p.conclusion(), p.scoring())
}

func (p player) order() engine.Answer {
	var options []engine.Activate
	for _, trooper := range p.Fighters(p.Turn.Active) {
		for _, token := range p.Turn.Orders {
			if order := (engine.Activate{Troopers: []engine.TrooperID{trooper.ID}, Order: token.Kind}); p.CheckActivation(order) == nil {
				options = append(options, order)
			}
		}
	}
	if answer := p.regroup(options); answer != nil {
		return answer
	}
	if p.Turn.Phase == engine.ImpetuousPhase && (len(options) == 0 || p.oneIn(8)) {
		return engine.Proceed{}
	}
	if len(options) == 0 || p.oneIn(100) {
		return engine.EndTurn{}
	}
	return pick(p.random, p.favouringErrands(p.pressingOn(options)))
}

// pressingOn usually keeps to the trooper who went last, as players do: it is how anyone crosses the table.
func (p player) pressingOn(options []engine.Activate) []engine.Activate {
	for _, event := range slices.Backward(p.Log) {
		if last, ok := event.(engine.OrderSpent); ok {
			same := slices.DeleteFunc(slices.Clone(options), func(a engine.Activate) bool { return a.Troopers[0] != last.Troopers[0] })
			if len(same) > 0 && !p.oneIn(4) {
				return same
			}
			break
		}
	}
	return options
}

func (p player) skill(choice engine.Choice) engine.Declaration {
	if errand, near := p.errand(choice); near && !p.oneIn(5) {
		return errand
	}
	if attack, ok := rules.LikelyAttack(&p.Situation, choice, rules.BSAttackID); ok && (attack.Shots[0].Target != "" || p.oneIn(3)) && p.oneIn(2) {
		return p.spread(attack)
	}
	if choice.Offer(rules.MoveID).Useful() && !p.oneIn(2) {
		return engine.Declaration{Trooper: choice.Trooper, Skill: rules.MoveID}
	}
	return p.anyDraft(choice)
}

// anyDraft is any way of declaring any skill that is of use. With none, it has no Skill.
func (p player) anyDraft(choice engine.Choice) engine.Declaration {
	offers := useful(choice)
	for _, i := range p.random.Perm(len(offers)) {
		if drafts := p.Drafts(choice.Trooper, offers[i].Skill, choice.Against()); len(drafts) > 0 {
			return pick(p.random, drafts)
		}
	}
	return engine.Declaration{Trooper: choice.Trooper}
}

// able leaves out those of a group who have nothing to declare, unless that is all of them.
func able(choices []engine.Choice) []engine.Choice {
	if some := slices.DeleteFunc(slices.Clone(choices), func(c engine.Choice) bool { return len(useful(c)) == 0 }); len(some) > 0 {
		return some
	}
	return choices
}

func useful(choice engine.Choice) []engine.Offer {
	return slices.DeleteFunc(slices.Clone(choice.Offers), func(o engine.Offer) bool { return !o.Useful() })
}

// spread sometimes gives one die of a Burst to another enemy, in sight or not.
func (p player) spread(d engine.Declaration) engine.Declaration {
	other := pick(p.random, p.FiguresOf(p.Turn.Active.Opponent())).ID
	weapon, _ := p.Weapon(d.Trooper, d.Weapon)
	if p.oneIn(3) && d.Shots[0].Dice > 1 && !weapon.Has(rules.SingleTargetID) && other != d.Shots[0].Target {
		split := d
		split.Shots = append(slices.Clone(d.Shots), engine.Shot{Target: other, Dice: 1})
		if split.Shots[0].Dice--; p.Objects(split) == nil {
			return split
		}
	}
	return d
}

func (p player) reactions(choices []engine.Choice) (answer engine.React) {
	for _, choice := range choices {
		switch offers := useful(choice); {
		case len(offers) == 0 || p.oneIn(6):
		case p.oneIn(3):
			if draft := p.anyDraft(choice); draft.Skill != "" {
				answer.Declarations = append(answer.Declarations, draft)
			}
		default:
			if likely := rules.LikelyReaction(&p.Situation, choice); likely.Skill != "" {
				answer.Declarations = append(answer.Declarations, likely)
			}
		}
	}
	answer.Declarations = slices.DeleteFunc(p.concerted(answer.Declarations), func(d engine.Declaration) bool { return p.Objects(d) != nil })
	return answer
}
