package rules

import "firelane/engine"

// DeployableID names the trait of what is placed on the table.
const DeployableID engine.RuleID = "deployable"

// Deployable is the trait of a weapon or an item that becomes a device.
var Deployable = engine.Rule{
	ID: DeployableID, Name: "Deployable", Section: "Traits",
	Summary: "Is left on the table, where it has a profile of its own and can be attacked. With as many Wounds as its STR it is destroyed.",
	Hooks: []engine.Hook{
		engine.OnWounded(func(p *engine.Play, id engine.TrooperID) {
			if t := p.Trooper(id); t.IsDevice() && t.Wounds >= p.Profile(id).Endurance() {
				p.Mark(id, engine.Mark{Rule: DeadID})
			}
		}),
	},
}
