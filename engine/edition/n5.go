// Package edition assembles rules and missions into the rulesets that can be played.
package edition

import (
	"fmt"
	"slices"

	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/odds"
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
	return engine.Edition{
		ID: N5ID, Name: "N5.2",
		Rules: slices.Concat(
			n5Opening,
			n5Signals,
			n5Turn,
			n5Command,
			n5Movement,
			n5Agility,
			n5Skills,
			n5Secrets,
			n5Obstacles,
			n5Shooting,
			n5Hacking,
			n5Rolls,
			n5Fighters,
			n5Devices,
			n5Deployment,
			n5Survival,
			n5Harm,
			n5Support,
			n5Waivers,
			n5Conclusion,
			n5Aftermath,
			n5Placing,
			n5Groups,
		),
		Deploy:     deployAutomatically,
		Mission:    rules.Mission,
		SpendOrder: spendOrder,
		Compare:    dice.Roll.Against,
		Odds:       odds.Roll.Against,
		Geometry:   func(board los.Board) engine.Geometry { return board },
	}.With()
}

// spendOrder is the Order Expenditure Sequence.
func spendOrder(p *engine.Play) {
	long := p.DeclareSkills(engine.FirstSkill, engine.BasicShort, engine.Long)
	react(p, engine.FirstReactions)
	if !long {
		covered := p.Order.Covered()
		p.DeclareSkills(engine.SecondSkill, engine.BasicShort, engine.Short)
		if p.Order.Covered() > covered {
			p.Reaim()
		}
		react(p, engine.SecondReactions)
	}
	p.Resolve()
	p.ApplyEffects()
	p.Conclude()
}

// react is an ARO step. Devices answer the skill before it, and then the AROs.
func react(p *engine.Play, step engine.Step) {
	p.Stir()
	p.DeclareReactions(step)
	p.Stir()
}
