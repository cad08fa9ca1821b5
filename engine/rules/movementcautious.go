package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// CautiousMovementID names Cautious Movement.
const CautiousMovementID engine.RuleID = "cautious-movement"

// TooConspicuous refuses Cautious Movement to a trooper for its type.
const TooConspicuous engine.Cause = "too-conspicuous"

// CautiousMovement crosses a line of fire without drawing AROs.
var CautiousMovement = engine.Rule{
	ID: CautiousMovementID, Name: "Cautious Movement", Section: "Movement",
	Summary: "The whole Order: go the first MOV value. Nobody may react if it starts and ends outside every enemy's LoF and ZoC.",
	Skill: &engine.Skill{
		Length: engine.Long, Labels: []engine.Label{engine.MovementLabel},
		OnDeclare: func(p *engine.Play, d engine.Declaration) {
			takeRoute(p, d)
			figure, _ := p.FigureOf(d.Trooper)
			p.Emit(engine.Sneaked{Trooper: d.Trooper, NoticedBy: noticers(&p.Situation, figure)})
		},
	},
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, trooper engine.TrooperID, skill engine.Rule) *engine.Refusal {
			if skill.ID == CautiousMovementID && slices.Contains([]army.TroopType{army.TAG, army.Remote, army.Vehicle}, s.Profile(trooper).Type) {
				return &engine.Refusal{Cause: TooConspicuous, Trooper: trooper}
			}
			return nil
		}),
		engine.ModifyGrounds(func(s *engine.Situation, grounds *engine.Grounds) {
			mover, _ := s.Figure(grounds.Against)
			if provokes(s, mover) && s.Order.Declared(mover.Trooper, CautiousMovementID) > 0 && len(noticers(s, mover)) == 0 {
				deny(grounds)
			}
		}),
	},
}

// noticers lists the fighting enemies who spoil a figure's Cautious Movement.
func noticers(s *engine.Situation, mover engine.Figure) (ids []engine.TrooperID) {
	// An enemy need not be able to react to notice, so nobody is activated in this trial.
	trial := *s.Outward()
	trial.Order = &engine.Order{Trails: s.Order.Trails, Declarations: s.Order.Declarations}
	for _, enemy := range trial.Fighters(s.Side(mover).Opponent()) {
		watcher, _ := s.FigureOf(enemy.ID)
		if grounds := trial.GroundsOf(watcher, mover); Notices(grounds.Passage, s.Route(mover)) || spoilsSneaking(s, mover, grounds) {
			ids = append(ids, enemy.ID)
		}
	}
	return ids
}

// Notices reports whether a watcher has either end of a route in its LoF or its ZoC.
func Notices(passage los.Passage, route scene.Route) bool {
	length := route.Length()
	return slices.ContainsFunc(slices.Concat(passage.Seen, passage.ZoC), func(s scene.Stretch) bool { return s.From <= 0 || s.To >= length-scene.Grain/2 })
}
