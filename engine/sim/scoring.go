package sim

import (
	"cmp"
	"slices"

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

// errand is the use of an objective that is within reach, if there is one.
func (p player) errand(choice engine.Choice) (engine.Declaration, bool) {
	for _, offer := range useful(choice) {
		if offer.Skill == rules.HackConsoleID || offer.Skill == rules.PickUpBoxID {
			return p.draft(choice.Trooper, offer.Skill, ""), true
		}
	}
	return engine.Declaration{}, false
}

// objective is, more often than not, a spot against the nearest objective that the walker could use.
func (p player) objective(ground walk.Ground) (mgl64.Vec3, bool) {
	own, _ := p.Figure(ground.Walker.ID)
	errands := rules.Errands(&p.Situation, own.Trooper)
	if len(errands) == 0 || p.oneIn(5) {
		return own.At, false
	}
	away := func(o engine.Objective) float64 { return o.At.Sub(own.At).Len() }
	return ground.Beside(slices.MinFunc(errands, func(a, b engine.Objective) int { return cmp.Compare(away(a), away(b)) }).Figure, own.At)
}
