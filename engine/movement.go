package engine

import (
	"math"
	"slices"

	"firelane/engine/army"
	"firelane/scene"
)

// maxLegs is far more than any route needs, and bounds the work of checking one.
const maxLegs = 500

// StanceFixed refuses a change of stance in a move that Rule gives.
const StanceFixed Cause = "stance-fixed"

// ChooseRoute takes TakeRoute.
type ChooseRoute struct {
	Figure scene.FigureID
	// Rule is what allows the move.
	Rule RuleID
	// Allowance is how far the figure may go standing, in millimetres. With none, it turns on the spot.
	Allowance float64
	// Watched is whether the move can provoke AROs.
	Watched bool
	// Engages allows the move to end in contact with an enemy.
	Engages bool
	// KeepsStance forbids going Prone and standing up.
	KeepsStance bool
	// Offered holds legal routes to choose among, the likely one first. A question
	// to which staying put is no legal answer must offer some.
	Offered []scene.Route
}

func (ChooseRoute) question() {}

// TakeRoute gives a whole move, from where the figure stands.
type TakeRoute struct {
	Legs []scene.Leg `json:"legs"`
}

var movementAnswers = []Answer{TakeRoute{}}

func (TakeRoute) answerName() string { return "route" }

// Moved is a figure following a route.
type Moved struct {
	Figure  scene.FigureID `json:"figure"`
	Trooper TrooperID      `json:"trooper"`
	Rule    RuleID         `json:"rule"`
	Route   scene.Route    `json:"route"`
}

var movementEvents = []Event{Moved{}}

func (Moved) eventName() string { return "moved" }

func (Moved) tells(s Setup) bool { return !s.Coach }

// The hooks of a move.
type (
	// ChecksRoute says why a route that the ground allows is not a legal answer to a question.
	ChecksRoute func(s *Situation, question ChooseRoute, route scene.Route) *Refusal
	// OnMoved runs when a figure has been put at the end of a route.
	OnMoved func(p *Play, move Moved)
)

func (ChecksRoute) hook() {}
func (OnMoved) hook()     {}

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
	move := Moved{Figure: figure.ID, Trooper: figure.Trooper, Rule: question.Rule, Route: route}
	p.Emit(move)
	for moved := range HooksOf[OnMoved](&p.Situation) {
		moved(p, move)
	}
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
	refusal := &Refusal{Trooper: figure.Trooper, Given: route.Walked(), Allowed: question.Reach(crawls(route))}
	switch {
	case len(route.Legs) > maxLegs || slices.ContainsFunc(route.Legs, malformed):
		refusal.Cause = BadRoute
	case !s.CanLieDown(figure.Trooper) && slices.ContainsFunc(route.Legs, func(l scene.Leg) bool { return l.Prone }):
		refusal.Cause = CannotLieDown
	case question.KeepsStance && slices.ContainsFunc(route.Legs, func(l scene.Leg) bool { return l.Prone != figure.Prone }):
		refusal.Cause, refusal.Rule = StanceFixed, question.Rule
	case !changesStanceLegally(route):
		refusal.Cause = StanceMidway
	case refusal.Given > refusal.Allowed+scene.Grain:
		refusal.Cause = TooFar
	default:
		if refusal.Obstruction = s.groundFor(question, figure, route).Check(route); refusal.Obstruction == nil {
			return s.ruleOnRoute(question, route)
		}
		refusal.Cause = Obstructed
	}
	return refusal
}

func (s *Situation) ruleOnRoute(question ChooseRoute, route scene.Route) *Refusal {
	for check := range HooksOf[ChecksRoute](s) {
		if refusal := check(s, question, route); refusal != nil {
			return refusal
		}
	}
	return nil
}

// CanLieDown reports whether a trooper's type allows it to be Prone.
func (s *Situation) CanLieDown(id TrooperID) bool {
	kind := s.Profile(id).Type
	return kind != army.TAG && kind != army.Vehicle
}

func malformed(leg scene.Leg) bool {
	sum := leg.At.X() + leg.At.Y() + leg.At.Z() + float64(leg.Facing)
	return leg.Mode == scene.Jump || leg.Mode == scene.Climb || math.IsNaN(sum) || math.IsInf(sum, 0)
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
