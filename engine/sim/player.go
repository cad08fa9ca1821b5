// Package sim plays whole games by itself and checks the engine's invariants on the way.
package sim

import (
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/scene"
)

// player answers at random, leaning towards a fight. It knows only its own view.
type player struct {
	*engine.View
	random *rand.Rand
}

func pick[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func (p player) oneIn(n int) bool { return p.random.IntN(n) == 0 }

func (p player) answer() engine.Answer {
	switch question := p.Prompt.Question.(type) {
	case engine.ChooseSkill:
		return engine.Declare{Declarations: []engine.Declaration{p.skill(question.Choices[0])}}
	case engine.ChooseReactions:
		return p.reactions(question.Choices)
	case engine.ChooseAim:
		return engine.Aim{Points: []engine.AimPoint{{Trooper: pick(p.random, question.Attacks).Trooper, At: p.random.Float64() * p.Order.Covered()}}}
	case engine.ChooseRoute:
		return p.route(question)
	case engine.ChooseTrooper:
		return engine.PickTrooper{Trooper: pick(p.random, question.Among)}
	}
	return p.order()
}

func (p player) order() engine.Answer {
	var options []engine.Answer
	for _, trooper := range p.Fighters(p.Turn.Active) {
		for _, token := range p.Turn.Orders {
			if token.Pays(trooper) {
				options = append(options, engine.Activate{Troopers: []engine.TrooperID{trooper.ID}, Order: token.Kind})
			}
		}
	}
	if len(options) == 0 || p.oneIn(40) {
		return engine.EndTurn{}
	}
	return pick(p.random, options)
}

func (p player) skill(choice engine.Choice) engine.Declaration {
	if attack, ok := rules.LikelyAttack(&p.Situation, choice, rules.BSAttackID); ok && attack.Shots[0].Target != "" && p.oneIn(2) {
		return p.spread(attack)
	}
	if !p.oneIn(2) {
		return engine.Declaration{Trooper: choice.Trooper, Skill: rules.MoveID}
	}
	skill := pick(p.random, slices.DeleteFunc(slices.Clone(choice.Offers), func(o engine.Offer) bool { return !o.Useful() })).Skill
	if rule, _ := p.Edition.Rule(skill); rule.Skill.Check != nil {
		return p.anyWeapon(choice.Trooper, skill, pick(p.random, p.FiguresOf(p.Turn.Active.Opponent())).ID)
	}
	return engine.Declaration{Trooper: choice.Trooper, Skill: skill}
}

// anyWeapon attacks with whatever comes to hand, however hopeless.
func (p player) anyWeapon(trooper engine.TrooperID, skill engine.RuleID, target scene.FigureID) engine.Declaration {
	return rules.AtTarget(&p.Situation, trooper, skill, pick(p.random, rules.Arsenal(&p.Situation, trooper, skill)), target)
}

// spread sometimes gives one die of a Burst to another enemy, in sight or not.
func (p player) spread(d engine.Declaration) engine.Declaration {
	other := pick(p.random, p.FiguresOf(p.Turn.Active.Opponent())).ID
	if p.oneIn(3) && d.Shots[0].Dice > 1 && other != d.Shots[0].Target {
		d.Shots[0].Dice--
		d.Shots = append(d.Shots, engine.Shot{Target: other, Dice: 1})
	}
	return d
}

func (p player) reactions(choices []engine.Choice) (answer engine.React) {
	for _, choice := range choices {
		switch p.random.IntN(6) {
		case 0:
		case 1:
			answer.Declarations = append(answer.Declarations, engine.Declaration{Trooper: choice.Trooper, Skill: rules.DodgeID, Against: choice.Grounds[0].Against})
		case 2:
			answer.Declarations = append(answer.Declarations, p.anyWeapon(choice.Trooper, rules.BSAttackID, choice.Grounds[0].Against))
		default:
			answer.Declarations = append(answer.Declarations, rules.LikelyReaction(&p.Situation, choice))
		}
	}
	return answer
}

// route heads for somewhere near an enemy, now and then changing stance at its end.
func (p player) route(question engine.ChooseRoute) engine.TakeRoute {
	figure, _ := p.Figure(question.Figure)
	goal := figure.At
	if enemies := p.FiguresOf(p.Side(figure).Opponent()); len(enemies) > 0 {
		goal = pick(p.random, enemies).At
	}
	goal = goal.Add(mgl64.Vec3{p.random.NormFloat64(), p.random.NormFloat64(), 0}.Mul(6 * scene.Inch))

	route := scene.Route{Start: figure.Pose}
	route.Legs = scene.Walking(figure.Pose, p.Ground(figure).Reach(question.Reach(figure.Prone)).Towards(goal))
	end := route.End()
	end.Prone = p.oneIn(8)
	if turned := (engine.TakeRoute{Legs: route.Then(scene.Leg{Pose: end, Mode: scene.Walk}).Legs}); p.CheckRoute(question, turned) == nil {
		return turned
	}
	return engine.TakeRoute{Legs: route.Legs}
}
