// Package edition assembles rules and missions into the rulesets that can be played.
package edition

import (
	"fmt"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/los"
)

// N5ID names the fifth edition, with the changes of N5.2.
const N5ID engine.EditionID = "n5"

// Named finds an edition.
func Named(id engine.EditionID) (*engine.Edition, error) {
	if id != N5ID {
		return nil, fmt.Errorf("there is no edition %q: this version plays %q", id, N5ID)
	}
	return N5(), nil
}

// N5 is the current edition.
func N5() *engine.Edition {
	return &engine.Edition{
		ID: N5ID, Name: "N5.2",
		Rules: []engine.Rule{
			rules.LossOfLieutenant, rules.OrderCount, rules.Lieutenant,
			rules.Move, rules.Idle, rules.BSAttack, rules.Dodge, rules.BlindDodge,
			rules.SpeculativeAttack, rules.IntuitiveAttack,
			rules.Range, rules.Survival, rules.PartialCover, rules.Mimetism, rules.Visibility, rules.Saturation,
			rules.VisorOne, rules.VisorTwo, rules.ReturnFire,
			rules.DirectTemplate, rules.ImpactTemplate, rules.Thrown, rules.Targetless, rules.Smoke, rules.Reflective,
			rules.Unconscious, rules.Dead,
		},
		Missions:   []engine.Mission{Standard()},
		SpendOrder: spendOrder,
		Compare:    dice.Roll.Against,
		Geometry:   func(board los.Board) engine.Geometry { return board },
	}
}

// spendOrder is the Order Expenditure Sequence.
func spendOrder(p *engine.Play) {
	long := p.DeclareSkills(engine.FirstSkill, engine.BasicShort, engine.Long)
	p.DeclareReactions(engine.FirstReactions)
	if !long {
		covered := p.Order.Covered()
		p.DeclareSkills(engine.SecondSkill, engine.BasicShort, engine.Short)
		if p.Order.Covered() > covered {
			p.Reaim()
		}
		p.DeclareReactions(engine.SecondReactions)
	}
	p.ApplyEffects(p.Resolve())
}
