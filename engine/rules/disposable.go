package rules

import (
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// The names of the rules of weapons that run out.
const (
	DisposableID engine.RuleID = "disposable"
	DoubleShotID engine.RuleID = "double-shot"
	UnloadedID   engine.RuleID = "unloaded"
)

// Uses is how many times a trooper may still use a weapon in any of its modes, out of how many. Most have no limit.
func Uses(s *engine.Situation, trooper engine.TrooperID, weapon army.Weapon) (left, full int, limited bool) {
	trait, limited := weapon.Trait(DisposableID)
	full = trait.Brackets.Sum(army.Number)
	return max(0, full-dice.Tally(s.Trooper(trooper).Spent, weapon.ID.Base())), full, limited
}

// Empty reports whether a trooper has used a weapon up.
func Empty(s *engine.Situation, trooper engine.TrooperID, weapon army.Weapon) bool {
	left, _, limited := Uses(s, trooper, weapon)
	return limited && left == 0
}

// Disposable counts a weapon's uses. An edition lists it after every rule that adds to a Burst.
var Disposable = engine.Rule{
	ID: DisposableID, Name: "Disposable", Section: "Traits",
	Summary: "Has only the uses in brackets, shared by its modes. Each point of Burst declared spends one, whatever comes of it.",
	Hooks: []engine.Hook{
		engine.ModifyBurst(func(s *engine.Situation, trooper engine.TrooperID, _ engine.RuleID, weapon army.Weapon, burst *int) {
			if left, _, limited := Uses(s, trooper, weapon); limited {
				*burst = min(*burst, left)
			}
		}),
		// Until Resolution a declaration may be checked again, and needs its uses.
		engine.OnResolved(func(p *engine.Play) {
			for _, d := range p.Order.Declarations {
				spend(p, d)
			}
		}),
	},
}

func spend(p *engine.Play, d engine.Declaration) {
	weapon, _ := p.Weapon(d.Trooper, d.Weapon)
	burst := supportGiven(p.Order, d.Trooper)
	for _, shot := range d.Shots {
		burst += shot.Dice
	}
	if weapon.Has(DeployableID) {
		burst = 1
	}
	if !p.Trooper(d.Trooper).IsDevice() {
		useUp(p, d.Trooper, weapon, burst)
	}
}

func useUp(p *engine.Play, trooper engine.TrooperID, weapon army.Weapon, uses int) {
	left, _, limited := Uses(&p.Situation, trooper, weapon)
	if !limited {
		return
	}
	p.Expend(trooper, weapon.ID, min(uses, left))
	if uses >= left {
		p.Mark(trooper, engine.Mark{Rule: UnloadedID, Secret: p.Trooper(trooper).Guise.Masked})
	}
}

// supportGiven is the dice that allies added to a trooper's blows after it had declared them.
func supportGiven(order *engine.Order, trooper engine.TrooperID) (n int) {
	for _, a := range order.Attempts {
		for _, mod := range a.BurstMODs {
			if a.Trooper == trooper && !a.Secondary() && mod.Source == SupportID {
				n += mod.Value
			}
		}
	}
	return n
}

// DoubleShot is optional, so the chart gives it a mode of its own.
var DoubleShot = engine.Rule{
	ID: DoubleShotID, Name: "Double Shot", Section: "Traits",
	Summary: "In the Active Turn the weapon may fire with +1 Burst, if it has the uses.",
	Hooks: []engine.Hook{
		engine.ModifyBurst(func(s *engine.Situation, trooper engine.TrooperID, _ engine.RuleID, weapon army.Weapon, burst *int) {
			if weapon.Has(DoubleShotID) && s.Order.Activates(trooper) {
				*burst++
			}
		}),
	},
}

// Unloaded shows that a weapon is Empty.
var Unloaded = engine.Rule{
	ID: UnloadedID, Name: "Unloaded", Section: "States", State: true,
	Summary: "The trooper has spent every use of a Disposable weapon, and cannot use that weapon again.",
}
