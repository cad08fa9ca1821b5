package engine

import "firelane/scene"

// ChooseSkill takes Declare, with one declaration, for any of the activated troopers that have yet to make theirs.
type ChooseSkill struct{ Choices []Choice }

// ChooseReactions takes React, with at most one declaration for each trooper listed.
type ChooseReactions struct{ Choices []Choice }

// ChooseAim takes Aim, for any of these AROs.
type ChooseAim struct{ Attacks []Declaration }

func (ChooseSkill) question()     {}
func (ChooseReactions) question() {}
func (ChooseAim) question()       {}

// Choice is what one trooper could declare.
type Choice struct {
	Trooper TrooperID
	Offers  []Offer
	// Grounds is why a reactive trooper may declare at all.
	Grounds []Grounds
}

// Against is the figure that an ARO would most likely answer. It is empty for an active trooper.
func (c Choice) Against() scene.FigureID {
	if len(c.Grounds) == 0 {
		return ""
	}
	return c.Grounds[0].Against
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

// AimPoint is a distance along the route of a trooper's target.
type AimPoint struct {
	Trooper TrooperID `json:"trooper"`
	At      float64   `json:"at"`
}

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

var orderAnswers = []Answer{Declare{}, React{}, Aim{}, Face{}, StepOut{}}

func (Declare) answerName() string { return "declare" }
func (React) answerName() string   { return "react" }
func (Aim) answerName() string     { return "aim" }
