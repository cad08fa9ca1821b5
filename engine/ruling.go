package engine

import (
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// Matter is what the referee rules on during an Order.
type Matter string

// The matters.
const (
	// LoFMatter is the line of fire between Trooper and Other. Their arcs still count.
	LoFMatter Matter = "lof"
	// CoverMatter is Trooper's Partial Cover against Other.
	CoverMatter Matter = "cover"
	// RollMatter is a MOD to Trooper's rolls, and SaveMatter one to its Saving Rolls.
	RollMatter Matter = "roll"
	SaveMatter Matter = "save"
)

// Ruling overrules the program for the rest of an Order. It answers any of that
// Order's prompts, and replaces an earlier ruling on the same matter.
type Ruling struct {
	Matter  Matter    `json:"matter"`
	Trooper TrooperID `json:"trooper"`
	Other   TrooperID `json:"other,omitzero"`
	Granted bool      `json:"granted,omitzero"`
	MOD     int       `json:"mod,omitzero"`
}

// Ruled records a Ruling.
type Ruled struct {
	Ruling
}

func (Ruling) answerName() string { return "ruling" }
func (Ruled) eventName() string   { return "ruled" }
func (Ruled) tells(Setup) bool    { return true }

// The referee's refusals.
const (
	OnlyInAnOrder     Cause = "only-in-an-order"
	OnlyBetweenOrders Cause = "only-between-orders"
	BadRuling         Cause = "bad-ruling"
)

// interrupt is reached only by a ruling that hearRulings did not take.
func (Ruling) interrupt(p *Play, _ Prompt) *Refusal {
	if p.Order == nil {
		return &Refusal{Cause: OnlyInAnOrder}
	}
	return &Refusal{Cause: BadRuling}
}

// hearRulings takes the rulings that follow an answer before the rules go on,
// so that the prompt at which they were given is worked out anew.
func (p *Play) hearRulings() {
	for ; p.used < len(p.answers) && p.Order != nil; p.used++ {
		ruling, rules := p.answers[p.used].Answer.(Ruling)
		if !rules || !p.sound(ruling) {
			return
		}
		p.Rulings = put(p.Rulings, ruling, func(r Ruling) bool { return r.concerns(ruling.Matter, ruling.Trooper, ruling.Other) })
		p.Emit(Ruled{ruling})
	}
}

func (s *Situation) sound(r Ruling) bool {
	_, placed := s.FigureOf(r.Trooper)
	_, otherPlaced := s.FigureOf(r.Other)
	switch r.Matter {
	case LoFMatter, CoverMatter:
		return placed && otherPlaced && r.Trooper != r.Other
	case RollMatter, SaveMatter:
		return placed && r.Other == "" && max(r.MOD, -r.MOD) <= dice.ModifierCap
	}
	return false
}

func (r Ruling) concerns(matter Matter, trooper, other TrooperID) bool {
	mutual := matter == LoFMatter && r.Trooper == other && r.Other == trooper
	return r.Matter == matter && (mutual || r.Trooper == trooper && r.Other == other)
}

// RulingOn finds the ruling in force on a matter.
func (s *Situation) RulingOn(matter Matter, trooper, other TrooperID) (Ruling, bool) {
	return find(s.Rulings, func(r Ruling) bool { return r.concerns(matter, trooper, other) })
}

// overruled is geometry in which LoF has been granted or denied.
type overruled struct {
	// real is the table as it is, and open the same with nothing on it.
	real, open Geometry
	granted    bool
}

func (o overruled) Judge(viewer, target scene.Figure) los.Verdict {
	verdict := o.real.Judge(viewer, target)
	if o.granted && !verdict.LoF {
		return o.open.Judge(viewer, target)
	}
	verdict.LoF, verdict.Obscured = o.granted, false
	return verdict
}

func (o overruled) Along(mover scene.Figure, route scene.Route, watcher scene.Figure) los.Passage {
	passage := o.open.Along(mover, route, watcher)
	if !o.granted {
		return los.Passage{ZoC: passage.ZoC}
	}
	return passage
}
