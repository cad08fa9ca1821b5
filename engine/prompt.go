package engine

import (
	"firelane/engine/dice"
	"firelane/scene"
)

// Prompt is the decision that the game is waiting for.
type Prompt struct {
	Player   Player
	Audience Audience
	// Question is nil once the game is over, and in a view that may not know it.
	Question Question
}

// Question is one of ChooseOrder, ChooseSkill, ChooseReactions, ChooseAim, ChooseRoute, ChooseTrooper and RollDice.
type Question interface{ question() }

// ChooseOrder takes Activate or EndTurn.
type ChooseOrder struct{}

// ChooseSkill takes Declare, with one declaration for each activated trooper.
type ChooseSkill struct{ Choices []Choice }

// ChooseReactions takes React, with at most one declaration for each trooper listed.
type ChooseReactions struct{ Choices []Choice }

// ChooseAim takes Aim, for any of these AROs.
type ChooseAim struct{ Attacks []Declaration }

// ChooseRoute takes TakeRoute.
type ChooseRoute struct {
	Figure scene.FigureID
	// Rule is what allows the move.
	Rule RuleID
	// Allowance is how far the figure may go standing, in millimetres.
	Allowance float64
	// Watched is whether the move can provoke AROs.
	Watched bool
}

// ChooseTrooper takes PickTrooper.
type ChooseTrooper struct {
	Rule  RuleID
	Among []TrooperID
}

// RollDice takes Dice. It shows the contests or the saves that the dice are for.
type RollDice struct {
	Count    int
	Contests []Contest
	Saves    []Save
}

func (ChooseOrder) question()     {}
func (ChooseSkill) question()     {}
func (ChooseReactions) question() {}
func (ChooseAim) question()       {}
func (ChooseRoute) question()     {}
func (ChooseTrooper) question()   {}
func (RollDice) question()        {}

// Choice is what one trooper could declare.
type Choice struct {
	Trooper TrooperID
	Offers  []Offer
	// Grounds is why a reactive trooper may declare at all.
	Grounds []Grounds
}

// Offer finds a skill among the offers. Anything else is barred.
func (c Choice) Offer(skill RuleID) Offer {
	if offer, ok := find(c.Offers, func(o Offer) bool { return o.Skill == skill }); ok {
		return offer
	}
	return Offer{Skill: skill, Barred: &Refusal{Cause: NotASkill, Trooper: c.Trooper, Rule: skill}}
}

// Offer is a skill, and what stands against declaring it.
type Offer struct {
	Skill RuleID
	// Barred is why the declaration would be refused.
	Barred *Refusal
	// Futile is why it would be accepted and then come to nothing.
	Futile *Refusal
}

// Useful reports whether nothing stands against the offer.
func (o Offer) Useful() bool { return o.Barred == nil && o.Futile == nil }

// Answer is one of the answer types below.
type Answer interface {
	tagged
	answer()
}

// Activate spends an Order on troopers.
type Activate struct {
	Troopers []TrooperID `json:"troopers"`
	Order    OrderKind   `json:"order"`
}

// EndTurn gives up the Orders that are left.
type EndTurn struct{}

// Declare gives the active troopers' next skill.
type Declare struct {
	Declarations []Declaration `json:"declarations"`
}

// React gives the AROs. A trooper that is left out forfeits its own.
type React struct {
	Declarations []Declaration `json:"declarations"`
}

// Aim names the points of a route at which AROs are shot. One that is left out keeps what it had.
type Aim struct {
	Points []AimPoint `json:"points"`
}

// AimPoint is a distance along the route of a trooper's target.
type AimPoint struct {
	Trooper TrooperID `json:"trooper"`
	At      float64   `json:"at"`
}

// TakeRoute gives a whole move, from where the figure stands.
type TakeRoute struct {
	Legs []scene.Leg `json:"legs"`
}

// PickTrooper names a trooper.
type PickTrooper struct {
	Trooper TrooperID `json:"trooper"`
}

// Dice is chance's answer: the faces, in the order in which the prompt lists its rolls.
type Dice struct {
	Faces []dice.Face `json:"faces"`
}

var answerKinds = []Answer{Activate{}, EndTurn{}, Declare{}, React{}, Aim{}, TakeRoute{}, PickTrooper{}, Dice{}}

func (Activate) tag() string    { return "activate" }
func (EndTurn) tag() string     { return "end-turn" }
func (Declare) tag() string     { return "declare" }
func (React) tag() string       { return "react" }
func (Aim) tag() string         { return "aim" }
func (TakeRoute) tag() string   { return "route" }
func (PickTrooper) tag() string { return "pick-trooper" }
func (Dice) tag() string        { return "dice" }

func (Activate) answer()    {}
func (EndTurn) answer()     {}
func (Declare) answer()     {}
func (React) answer()       {}
func (Aim) answer()         {}
func (TakeRoute) answer()   {}
func (PickTrooper) answer() {}
func (Dice) answer()        {}
