package engine

import (
	"slices"

	"firelane/engine/army"
)

// The hooks of help.
type (
	// LendsHands lists others who treat a patient for a trooper: their contact counts as its own.
	LendsHands func(s *Situation, trooper TrooperID) []TrooperID
	// Resists names the rule, if any, that keeps a trooper out of a state.
	Resists func(s *Situation, trooper TrooperID, state RuleID) RuleID
	// ModifyWoundLimit changes how many Wounds a trooper can have and live.
	ModifyWoundLimit func(s *Situation, trooper TrooperID, limit *int)
)

func (LendsHands) hook()       {}
func (Resists) hook()          {}
func (ModifyWoundLimit) hook() {}

// WoundLimit is how many Wounds a trooper can have and live.
func (s *Situation) WoundLimit(id TrooperID) int {
	limit := s.Profile(id).Endurance()
	for modify := range HooksOf[ModifyWoundLimit](s) {
		modify(s, id, &limit)
	}
	return limit
}

// Healed is a trooper losing Wounds.
type Healed struct {
	Trooper TrooperID `json:"trooper"`
	Wounds  int       `json:"wounds"`
	By      RuleID    `json:"by"`
}

// Shield is one rule keeping another from a trooper.
type Shield struct {
	By   RuleID `json:"by"`
	From RuleID `json:"from"`
}

// Resisted is a trooper staying out of a state.
type Resisted struct {
	Trooper TrooperID `json:"trooper"`
	Shield
}

// Applied is a trooper's rule taking effect, on some troopers or on none, where no other event would name it.
type Applied struct {
	Trooper TrooperID   `json:"trooper"`
	Rule    RuleID      `json:"rule"`
	On      []TrooperID `json:"on,omitempty"`
}

var supportEvents = []Event{Healed{}, Resisted{}, Applied{}, Transformed{}}

func (Healed) eventName() string   { return "healed" }
func (Resisted) eventName() string { return "resisted" }
func (Applied) eventName() string  { return "applied" }

// Wound gives a trooper Wounds that come of no Saving Roll.
func (p *Play) Wound(id TrooperID, wounds int, by RuleID) {
	p.edit(id).Wounds += wounds
	p.Emit(Wounded{Trooper: id, Wounds: wounds, Total: p.Trooper(id).Wounds, By: by})
	p.weighWounds(id)
}

// RemoveWounds takes Wounds from a trooper, as many as it has at most.
func (p *Play) RemoveWounds(id TrooperID, wounds int, by RuleID) {
	if wounds = min(wounds, p.Trooper(id).Wounds); wounds > 0 {
		p.edit(id).Wounds -= wounds
		p.Emit(Healed{Trooper: id, Wounds: wounds, By: by})
		p.weighWounds(id)
	}
}

func (p *Play) weighWounds(id TrooperID) {
	for wounded := range HooksOf[OnWounded](&p.Situation) {
		wounded(p, id)
	}
}

// Replenish gives a trooper back every use of a weapon.
func (p *Play) Replenish(id TrooperID, weapon army.WeaponID) {
	trooper := p.edit(id)
	trooper.Spent = without(slices.Clone(trooper.Spent), func(spent army.WeaponID) bool { return spent == weapon.Base() })
}

// resistance is what keeps a trooper out of a state, if anything does.
func (s *Situation) resistance(id TrooperID, state RuleID) (Shield, bool) {
	for resists := range HooksOf[Resists](s) {
		if by := resists(s, id, state); by != "" {
			return Shield{By: by, From: state}, true
		}
	}
	return Shield{}, false
}

// Resists reports whether anything keeps a trooper out of a state.
func (s *Situation) Resists(id TrooperID, state RuleID) bool {
	_, resists := s.resistance(id, state)
	return resists
}
