package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// The names of the traits of what is placed on the table.
const (
	DeployableID     engine.RuleID = "deployable"
	PerimeterID      engine.RuleID = "perimeter"
	IndiscriminateID engine.RuleID = "indiscriminate"
	NonReloadableID  engine.RuleID = "non-reloadable"
	ConcealedID      engine.RuleID = "concealed"
	DemolitionID     engine.RuleID = "demolition"
)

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

// These traits have no hooks: the skills that place and reload things look for them.
var (
	Perimeter = engine.Rule{
		ID: PerimeterID, Name: "Perimeter", Section: "Traits",
		Summary: "Is placed anywhere wholly inside its user's ZoC, if there is a way for it to get there.",
	}
	Indiscriminate = engine.Rule{
		ID: IndiscriminateID, Name: "Indiscriminate", Section: "Traits",
		Summary: "May be placed whatever Camouflage Markers are near.",
	}
	NonReloadable = engine.Rule{
		ID: NonReloadableID, Name: "Non-Reloadable", Section: "Traits",
		Summary: "A use that is spent can never be regained.",
	}
	Demolition = engine.Rule{
		ID: DemolitionID, Name: "Demolition", Section: "Weapons",
		Summary: "Place Deployable sticks it on an Immobilized or fallen enemy in contact, and it goes off with no roll. It is never an ARO.",
	}
)

// Concealed hides a device under a Marker.
var Concealed = engine.Rule{
	ID: ConcealedID, Name: "Concealed", Section: "Traits",
	Summary: "Is placed as a Camouflage Marker, of Silhouette 2, until it is Discovered or goes off.",
	Hooks: []engine.Hook{
		engine.OnInstalled(func(p *engine.Play, id engine.TrooperID) {
			device := p.Trooper(id)
			if line, _ := p.Setup.Seats[device.Owner].Army.Weapon(device.Device.Weapon); line.Has(ConcealedID) {
				Conceal(p, id, CamouflagedID)
			}
		}),
	},
}

// room is the silhouette that a weapon's device takes up when it is placed.
func room(weapon army.Weapon) scene.Silhouette {
	if weapon.Has(ConcealedID) {
		return scene.S2
	}
	return weapon.Device.Silhouette
}

// chargeOf is the weapon that goes off when a device is triggered. It is the zero Weapon if there is none.
func chargeOf(s *engine.Situation, owner engine.Player, device army.Profile) army.Weapon {
	for _, line := range s.Setup.Seats[owner].Army.Weapons {
		if _, fitted := device.Carries(line.ID); fitted && line.Has(DeployableID) {
			return line
		}
	}
	return army.Weapon{}
}

// dangerous reports whether a trooper or a device on the table could still shoot.
func dangerous(s *engine.Situation, id engine.TrooperID) bool {
	return s.Fighting(id) || s.Uses(id, ArmedTurretID)
}

// stirring lists a device's enemies who have declared a skill or an ARO in this Order. No device sets off another.
func stirring(s *engine.Situation, device engine.Figure) []engine.Figure {
	return slices.DeleteFunc(s.FiguresOf(s.Side(device).Opponent()), func(f engine.Figure) bool {
		return s.Trooper(f.Trooper).IsDevice() || !acted(s, f.Trooper)
	})
}

// waiting lists the devices that have not yet acted in this Order.
func waiting(s *engine.Situation) []engine.Figure {
	return slices.DeleteFunc(s.Devices(), func(f engine.Figure) bool { return declaredAny(s, f.Trooper) })
}

// pickVictim has a device's controller choose among the attacks that it could make, each on another enemy.
func pickVictim(p *engine.Play, rule engine.RuleID, attacks []engine.Declaration) {
	if len(attacks) == 0 {
		return
	}
	question := engine.ChooseOption{Rule: rule, Trooper: attacks[0].Trooper}
	for _, d := range attacks {
		victim, _ := p.Figure(d.Shots[0].Target)
		question.Options = append(question.Options, engine.Option{Trooper: victim.Trooper})
	}
	chosen := p.Choose(p.Trooper(question.Trooper).Controller, question)
	p.Spring(attacks[slices.Index(question.Options, chosen)])
}
