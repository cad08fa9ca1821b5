package engine

import (
	"math"
	"slices"

	"firelane/scene"
)

// ChooseFacings takes Face. It lets several troopers turn on the spot.
type ChooseFacings struct {
	// Rule is what allows the turns.
	Rule RuleID
	// Likely has each trooper who may turn, facing as it most likely would.
	Likely []Facing
}

// Facing is the way that a trooper looks.
type Facing struct {
	Trooper TrooperID     `json:"trooper"`
	Towards scene.Degrees `json:"towards"`
}

// Face turns troopers. One that is left out stays as it is.
type Face struct {
	Facings []Facing `json:"facings"`
}

// Turned is troopers turning on the spot.
type Turned struct {
	Rule    RuleID   `json:"rule"`
	Facings []Facing `json:"facings"`
}

func (ChooseFacings) question()  {}
func (Face) answerName() string  { return "face" }
func (Turned) eventName() string { return "turned" }

// TurnOnTheSpot has a player turn any of some troopers. With none, nobody is asked.
func (p *Play) TurnOnTheSpot(player Player, question ChooseFacings) {
	if len(question.Likely) == 0 {
		return
	}
	answer := ask(p, Prompt{Player: player, Question: question}, question.check)
	turned := Turned{Rule: question.Rule}
	for _, facing := range answer.Facings {
		if figure, _ := p.FigureOf(facing.Trooper); figure.Facing != facing.Towards {
			figure.Facing, turned.Facings = facing.Towards, append(turned.Facings, facing)
			p.Place(figure)
		}
	}
	p.Emit(turned)
}

func (q ChooseFacings) check(a Face) *Refusal {
	for i, facing := range a.Facings {
		same := func(o Facing) bool { return o.Trooper == facing.Trooper }
		if !slices.ContainsFunc(q.Likely, same) || slices.ContainsFunc(a.Facings[:i], same) {
			return &Refusal{Cause: NotAChoice, Trooper: facing.Trooper, Rule: q.Rule}
		}
		if angle := float64(facing.Towards); math.IsNaN(angle) || math.IsInf(angle, 0) {
			return &Refusal{Cause: BadRoute, Trooper: facing.Trooper}
		}
	}
	return nil
}
