package engine

import (
	"math"
	"slices"

	"firelane/engine/army"
	"firelane/scene"
)

// maxLegs is far more than any route needs, and bounds the work of checking one.
const maxLegs = 500

// Why a route is refused, besides the causes that it shares with other answers.
const (
	// StanceFixed is a change of stance that Rule does not allow.
	StanceFixed Cause = "stance-fixed"
	// WrongMode is a way of moving that Rule does not give.
	WrongMode Cause = "wrong-mode"
	// MayNotEngage is contact with Figure in a move that Rule gives.
	MayNotEngage Cause = "may-not-engage"
)

// ChecksRoute says why a route that the ground allows is not a legal answer to a question.
type ChecksRoute func(s *Situation, question ChooseRoute, route scene.Route) *Refusal

func (ChecksRoute) hook() {}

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
	some := func(test func(scene.Leg) bool) bool { return slices.ContainsFunc(route.Legs, test) }
	refusal := &Refusal{Trooper: figure.Trooper, Rule: question.Rule, Given: route.Walked(), Allowed: question.Reach(crawls(route))}
	switch {
	case len(route.Legs) > maxLegs || some(malformed):
		refusal.Cause = BadRoute
	case !question.suits(route):
		refusal.Cause = WrongMode
	case !s.CanLieDown(figure.Trooper) && some(func(l scene.Leg) bool { return l.Prone }):
		refusal.Cause = CannotLieDown
	case question.KeepsStance && some(func(l scene.Leg) bool { return l.Prone != figure.Prone }):
		refusal.Cause = StanceFixed
	case !changesStanceLegally(route):
		refusal.Cause = StanceMidway
	case refusal.Given > refusal.Allowed+scene.Grain, refusal.Allowed == 0 && route.Length() > 0:
		refusal.Cause = TooFar
	default:
		return s.checkOnTable(question, figure, route)
	}
	return refusal
}

func (s *Situation) checkOnTable(question ChooseRoute, figure Figure, route scene.Route) *Refusal {
	if obstruction := s.Ground(figure).Check(route); obstruction != nil {
		return &Refusal{Cause: Obstructed, Trooper: figure.Trooper, Obstruction: obstruction}
	}
	if !question.Engages && route.Length() > 0 {
		if met := s.Meets(figure, route); len(met) > 0 {
			return &Refusal{Cause: MayNotEngage, Trooper: figure.Trooper, Rule: question.Rule, Figure: met[0]}
		}
	}
	for check := range HooksOf[ChecksRoute](s) {
		if refusal := check(s, question, route); refusal != nil {
			return refusal
		}
	}
	return nil
}

// Meets lists the enemies that a figure touches at the end of a route, and did not at its start.
func (s *Situation) Meets(figure Figure, route scene.Route) []scene.FigureID {
	touching := func(pose scene.Pose) []scene.FigureID {
		figure.Pose = pose
		return s.Ground(figure).Touching(pose.At)
	}
	before := touching(route.Start)
	return slices.DeleteFunc(touching(route.End()), func(id scene.FigureID) bool { return slices.Contains(before, id) })
}

// CanLieDown reports whether a trooper's type and kit allow it to be Prone.
func (s *Situation) CanLieDown(id TrooperID) bool {
	kind := s.Profile(id).Type
	return kind != army.TAG && kind != army.Vehicle && !s.Bears(id, UprightLabel)
}

var modes = []scene.Mode{scene.Walk, scene.Vault, scene.Ladder, scene.Jump, scene.Climb}

func malformed(leg scene.Leg) bool {
	sum := leg.At.X() + leg.At.Y() + leg.At.Z() + float64(leg.Facing)
	return !slices.Contains(modes, leg.Mode) || math.IsNaN(sum) || math.IsInf(sum, 0)
}

// suits reports whether a route keeps to the question's way of moving. Any move may vault.
func (q ChooseRoute) suits(route scene.Route) bool {
	if q.OnFoot() {
		return !route.Uses(scene.Jump) && (q.Scales || !route.Uses(scene.Climb))
	}
	strays := slices.ContainsFunc(modes, func(mode scene.Mode) bool { return mode != q.Mode && mode != scene.Vault && route.Uses(mode) })
	return !strays && (route.Uses(q.Mode) || route.Length() == 0)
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
