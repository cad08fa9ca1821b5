package engine

import (
	"slices"

	"firelane/scene"
)

// ChooseRoute takes TakeRoute.
type ChooseRoute struct {
	Figure scene.FigureID
	// Rule is what allows the move.
	Rule RuleID
	// Allowance is how far the figure may go standing, in millimetres. With none, it turns on the spot.
	Allowance float64
	// FirstMOV and SecondMOV say which of the trooper's MOV values the allowance is made of.
	FirstMOV, SecondMOV bool
	// Limits are the rules that have changed the allowance.
	Limits []RuleID
	// Mode is Jump or Climb, or empty for a move on foot. Either of those that goes nowhere is not a move at all.
	Mode scene.Mode
	// Scales lets a move on foot take in walls.
	Scales bool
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

var movementEvents = []Event{Moved{}, Halted{}, Sneaked{}}

func (Moved) eventName() string { return "moved" }

func (Moved) tells(s Setup) bool { return !s.Coach }

// The hooks of a move.
type (
	// LimitsMove may Limit a move, whatever gives it.
	LimitsMove func(s *Situation, question *ChooseRoute)
	// OnMoved runs when a figure has been put at the end of a route.
	OnMoved func(p *Play, move Moved)
)

func (LimitsMove) hook() {}
func (OnMoved) hook()    {}

// Reach is how far the figure may go in a stance: prone, half as far.
func (q ChooseRoute) Reach(prone bool) float64 {
	if prone {
		return q.Allowance / 2
	}
	return q.Allowance
}

// OnFoot reports whether the move keeps to floors, stairs and ladders.
func (q ChooseRoute) OnFoot() bool { return q.Mode == "" }

// Limit has a rule change the allowance, unless it has already.
func (q *ChooseRoute) Limit(rule RuleID, allowance float64) {
	if !slices.Contains(q.Limits, rule) {
		q.Allowance, q.Limits = max(0, allowance), append(slices.Clip(q.Limits), rule)
	}
}

// Limited is a question as Move would put it. Routes to be offered must be found for that.
func (s *Situation) Limited(question ChooseRoute) ChooseRoute {
	for limit := range HooksOf[LimitsMove](s) {
		limit(s, &question)
	}
	return question
}

// Move has a figure's controller lay a route, and puts the figure at its end. It reports whether there was a move.
func (p *Play) Move(question ChooseRoute) bool {
	question = p.Limited(question)
	figure, _ := p.Figure(question.Figure)
	answer := ask(p, Prompt{Player: p.Side(figure), Question: question}, func(a TakeRoute) *Refusal {
		return p.CheckRoute(question, a)
	})
	route := answer.from(figure.Pose)
	if !question.OnFoot() && route.Length() == 0 {
		return false
	}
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
	return true
}

// Halted is a rule ending a trooper's movement for the rest of the Order.
type Halted struct {
	Trooper TrooperID `json:"trooper"`
	Rule    RuleID    `json:"rule"`
}

func (Halted) eventName() string { return "halted" }

// Sneaked is a trooper trying to move without provoking AROs.
type Sneaked struct {
	Trooper TrooperID `json:"trooper"`
	// NoticedBy is empty if it succeeded.
	NoticedBy []TrooperID `json:"noticedBy,omitempty"`
}

func (Sneaked) eventName() string { return "sneaked" }
