package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
)

// The names of the rules of resupply.
const (
	BaggageID engine.RuleID = "baggage"
	ReloadID  engine.RuleID = "reload"
)

// Baggage resupplies those around it.
var Baggage = engine.Rule{
	ID: BaggageID, Name: "Baggage", Section: "Equipment",
	Summary: "Allies in its Zone of Control get their Disposable weapons back in each States Phase, or sooner with Reload.",
	Hooks: []engine.Hook{
		engine.OnStatesPhase(func(p *engine.Play) {
			for _, trooper := range p.Troopers {
				if !depleted(&p.Situation, trooper.ID) {
					continue
				}
				if porter, near := porterFor(&p.Situation, trooper.ID); near {
					resupply(p, porter, trooper.ID, BaggageID)
				}
			}
		}),
	},
}

// Reload draws on an ally's Baggage at once.
var Reload = engine.Rule{
	ID: ReloadID, Name: "Reload", Section: "Common Skills",
	Summary: "In the Zone of Control of an ally with Baggage, get back every use of Disposable weapons, with no roll. Only one trooper may in an Order.",
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true, Labels: []engine.Label{engine.AttackLabel},
		Offered: func(s *engine.Situation, id engine.TrooperID) bool { return depleted(s, id) && len(porters(s, id)) > 0 },
		Futile: func(s *engine.Situation, id engine.TrooperID) *engine.Refusal {
			if s.MayMeasureFreely() {
				return cannotReload(s, id)
			}
			return nil
		},
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			if refusal := cannotReload(s, d.Trooper); refusal != nil && s.MayMeasureRange() {
				return nil, []*engine.Refusal{refusal}
			}
			return nil, nil
		},
	},
	Hooks: []engine.Hook{
		engine.OnResolved(func(p *engine.Play) {
			for _, d := range p.Order.Declarations {
				if d.Skill == ReloadID && cannotReload(&p.Situation, d.Trooper) == nil {
					porter, _ := porterFor(&p.Situation, d.Trooper)
					resupply(p, porter, d.Trooper, ReloadID)
				}
			}
		}),
	},
}

// cannotReload says that a trooper is too far from any Baggage, or that an ally who is not has declared Reload before it.
func cannotReload(s *engine.Situation, id engine.TrooperID) *engine.Refusal {
	if _, near := porterFor(s, id); !near {
		return &engine.Refusal{Cause: OutsideZoC, Trooper: id, Rule: BaggageID}
	}
	for _, d := range s.Order.Declarations {
		if d.Skill != ReloadID || s.Trooper(d.Trooper).Controller != s.Trooper(id).Controller {
			continue
		}
		if d.Trooper == id {
			break
		}
		if _, near := porterFor(s, d.Trooper); near {
			return &engine.Refusal{Cause: OneReload, Trooper: id}
		}
	}
	return nil
}

// OneReload is a second ally's Reload in one Order.
const OneReload engine.Cause = "one-reload"

// porters lists a trooper's allies whose Baggage works. A Marker's does not, since using it would give the Marker away.
func porters(s *engine.Situation, id engine.TrooperID) []engine.Figure {
	return slices.DeleteFunc(s.FiguresOf(s.Trooper(id).Controller), func(f engine.Figure) bool {
		return f.Trooper == id || masked(s, f.Trooper) || !s.Uses(f.Trooper, BaggageID)
	})
}

func porterFor(s *engine.Situation, id engine.TrooperID) (engine.TrooperID, bool) {
	for _, porter := range porters(s, id) {
		if comesNear(s, id, porter) {
			return porter.Trooper, true
		}
	}
	return "", false
}

func reloadable(weapon army.Weapon) bool { return !weapon.Has(NonReloadableID) }

// depleted reports whether a fighting trooper has spent anything that it could get back.
func depleted(s *engine.Situation, id engine.TrooperID) bool {
	spent := s.Trooper(id).Spent
	return len(spent) > 0 && s.Fighting(id) &&
		slices.ContainsFunc(s.Weapons(id), func(w army.Weapon) bool { return reloadable(w) && slices.Contains(spent, w.ID.Base()) })
}

func resupply(p *engine.Play, porter, id engine.TrooperID, by engine.RuleID) {
	p.Emit(engine.Applied{Trooper: porter, Rule: by, On: []engine.TrooperID{id}})
	Resupply(p, id)
}

// Resupply gives a trooper back the uses of all that can be reloaded, and ends Unloaded unless something else is still empty.
func Resupply(p *engine.Play, id engine.TrooperID) {
	weapons := p.Weapons(id)
	for _, weapon := range weapons {
		if reloadable(weapon) {
			p.Replenish(id, weapon.ID)
		}
	}
	if !slices.ContainsFunc(weapons, func(w army.Weapon) bool { return Empty(&p.Situation, id, w) }) {
		p.Recover(id, UnloadedID)
	}
}
