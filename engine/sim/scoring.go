package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/scene/walk"
)

// scoring answers what is asked by the mission.
func (p player) scoring() engine.Answer {
	question, asked := p.Prompt.Question.(engine.ScoreByHand)
	if !asked {
		return nil
	}
	return engine.Award{Points: [2]int{p.random.IntN(question.Most + 1), p.random.IntN(question.Most + 1)}}
}

// favouringErrands now and then keeps only the Orders of the trooper who is nearest an objective that it could use.
func (p player) favouringErrands(orders []engine.Activate) []engine.Activate {
	least, runners := math.Inf(1), orders
	for _, order := range orders {
		own, _ := p.FigureOf(order.Troopers[0])
		if _, away := p.nearestErrand(own); away < least {
			least, runners = away, []engine.Activate{order}
		}
	}
	if math.IsInf(least, 1) || p.oneIn(2) {
		return orders
	}
	return runners
}

// nearestErrand is infinitely far if there is none.
func (p player) nearestErrand(own engine.Figure) (nearest engine.Objective, away float64) {
	away = math.Inf(1)
	for _, o := range rules.Errands(&p.Situation, own.Trooper) {
		if distance := o.At.Sub(own.At).Len(); distance < away {
			nearest, away = o, distance
		}
	}
	return nearest, away
}

// errand is the use of an objective that is within reach, if there is one.
func (p player) errand(choice engine.Choice) (engine.Declaration, bool) {
	for _, offer := range useful(choice) {
		if offer.Skill == rules.HackConsoleID || offer.Skill == rules.PickUpBoxID {
			return pick(p.random, p.Drafts(choice.Trooper, offer.Skill, "")), true
		}
	}
	return engine.Declaration{}, false
}

// objective is, more often than not, a spot against the nearest objective that the walker could use.
func (p player) objective(ground walk.Ground) (mgl64.Vec3, bool) {
	own, _ := p.Figure(ground.Walker.ID)
	nearest, away := p.nearestErrand(own)
	if math.IsInf(away, 1) || p.oneIn(5) {
		return own.At, false
	}
	return ground.Beside(nearest.Figure, own.At)
}
