package engine

import (
	"math"
	"slices"

	"firelane/engine/army"
	"firelane/scene"
)

// maxLegs is far more than any route needs, and bounds the work of checking one.
const maxLegs = 500

// Reach is how far the figure may go in a stance: prone, half as far.
func (q ChooseRoute) Reach(prone bool) float64 {
	if prone {
		return q.Allowance / 2
	}
	return q.Allowance
}

// Move has a figure's controller lay a route, and puts the figure at its end.
func (p *Play) Move(question ChooseRoute) {
	figure, _ := p.Figure(question.Figure)
	answer := ask(p, Prompt{Player: p.Side(figure), Question: question}, func(a TakeRoute) *Refusal {
		return p.CheckRoute(question, a)
	})
	route := answer.from(figure.Pose)
	if question.Watched {
		p.Order.extend(figure.ID, route)
	}
	figure.Pose = route.End()
	p.Place(figure)
	p.Emit(Moved{Figure: figure.ID, Trooper: figure.Trooper, Rule: question.Rule, Route: route})
}

// from is the route as it enters the record, on the grid of positions.
func (a TakeRoute) from(start scene.Pose) scene.Route {
	legs := slices.Clone(a.Legs)
	for i := range legs {
		legs[i].At = scene.Round(legs[i].At)
	}
	return scene.Route{Start: start, Legs: legs}
}

// CheckRoute says why a route is not a legal answer to the question.
func (s *Situation) CheckRoute(question ChooseRoute, a TakeRoute) *Refusal {
	figure, _ := s.Figure(question.Figure)
	route := a.from(figure.Pose)
	refusal := &Refusal{Trooper: figure.Trooper, Given: route.Length(), Allowed: question.Reach(crawls(route))}
	switch {
	case len(route.Legs) > maxLegs || slices.ContainsFunc(route.Legs, malformed):
		refusal.Cause = BadRoute
	case !s.CanLieDown(figure.Trooper) && slices.ContainsFunc(route.Legs, func(l scene.Leg) bool { return l.Prone }):
		refusal.Cause = CannotLieDown
	case !changesStanceLegally(route):
		refusal.Cause = StanceMidway
	case refusal.Given > refusal.Allowed+scene.Grain:
		refusal.Cause = TooFar
	default:
		if refusal.Obstruction = s.Ground(figure).Check(route); refusal.Obstruction == nil {
			return nil
		}
		refusal.Cause = Obstructed
	}
	return refusal
}

// CanLieDown reports whether a trooper's type allows it to be Prone.
func (s *Situation) CanLieDown(id TrooperID) bool {
	kind := s.Profile(id).Type
	return kind != army.TAG && kind != army.Vehicle
}

func malformed(leg scene.Leg) bool {
	sum := leg.At.X() + leg.At.Y() + leg.At.Z() + float64(leg.Facing)
	return leg.Mode != scene.Walk || math.IsNaN(sum) || math.IsInf(sum, 0)
}

// crawls reports whether any ground is covered prone.
func crawls(route scene.Route) bool {
	at := route.Start.At
	for _, leg := range route.Legs {
		if leg.Prone && leg.At != at {
			return true
		}
		at = leg.At
	}
	return false
}

// changesStanceLegally allows one change, before the figure sets off or after it arrives.
func changesStanceLegally(route scene.Route) bool {
	changes, before := 0, route.Start
	for i, leg := range route.Legs {
		if leg.Prone != before.Prone {
			changes++
			done := scene.Route{Start: route.Start, Legs: route.Legs[:i]}
			left := scene.Route{Start: before, Legs: route.Legs[i:]}
			if changes > 1 || done.Length() > 0 && left.Length() > 0 {
				return false
			}
		}
		before = leg.Pose
	}
	return true
}
