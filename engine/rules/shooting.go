package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/los"
	"firelane/scene"
)

// The names of the shooting rules.
const (
	BSAttackID     engine.RuleID = "bs-attack"
	RangeID        engine.RuleID = "range"
	PartialCoverID engine.RuleID = "partial-cover"
	MimetismID     engine.RuleID = "mimetism"
	SurvivalID     engine.RuleID = "possibility-of-survival"
)

// BSAttack fires one weapon from one point of the trooper's route.
var BSAttack = engine.Rule{
	ID: BSAttackID, Name: "BS Attack", Section: "Combat",
	Summary: "Fire a weapon's whole Burst from one point of the route, split among targets at will; one die in ARO.",
	Skill: &engine.Skill{
		Length: engine.Short, Reaction: true, Labels: []engine.Label{engine.AttackLabel},
		Drafts: eachWeapon(BSAttackID), Futile: nothingToShoot, Check: checkShots, Threatens: threatened, Attempts: shoot, OnRolled: laySmoke,
	},
}

// Range is the MOD of the weapon's band.
var Range = engine.Rule{
	ID: RangeID, Name: "Range", Section: "Combat",
	Summary: "The weapon's band for the gap between the two silhouettes; beyond the last band the attack fails.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Attack == nil || a.Attack.Distance == nil {
				return
			}
			band, _ := weaponOf(s, *a).BandAt(*a.Attack.Distance)
			a.Check.Modify(RangeID, band.MOD)
		}),
	},
}

// PartialCover helps a target that touches the scenery that partly hides it.
var PartialCover = engine.Rule{
	ID: PartialCoverID, Name: "Cover", Section: "Combat",
	Summary: "A target touching scenery that hides part of it is at -3 to be hit and, except against a template, +3 to save.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(_ *engine.Situation, a *engine.Attempt) {
			if aimed(a) && a.Attack.Cover == los.PartialCover {
				a.Check.Modify(PartialCoverID, -3)
			}
		}),
		engine.ModifySave(func(_ *engine.Situation, a engine.Attempt, save *dice.Check) {
			if a.Attack.Cover == los.PartialCover && a.Attack.Template == nil {
				save.Modify(PartialCoverID, +3)
			}
		}),
	},
}

// Mimetism makes its user harder to hit, by its bracketed value.
var Mimetism = engine.Rule{
	ID: MimetismID, Name: "Mimetism", Section: "Special Skills", Labels: []engine.Label{engine.NFBLabel},
	Summary: "BS Attacks against this trooper take the MOD in brackets.",
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if !aimed(a) || a.Attack.Target == "" {
				return
			}
			if rule, has := s.Using(a.Attack.Target, MimetismID); has {
				a.Check.Modify(MimetismID, rule.Brackets.Penalty())
			}
		}),
	},
}

// Survival adds the weapon's PS to the Saving Roll.
var Survival = engine.Rule{
	ID: SurvivalID, Name: "PS", Section: "Combat",
	Summary: "Each hit forces a Saving Roll on ARM plus the weapon's PS, and each Critical one more.",
	Hooks: []engine.Hook{
		engine.ModifySave(func(s *engine.Situation, a engine.Attempt, save *dice.Check) {
			if ps := weaponOf(s, a).PS; ps > 0 {
				addUncapped(save, SurvivalID, ps)
			}
		}),
	},
}

func aimed(a *engine.Attempt) bool { return a.Attack != nil && a.Attack.Aimed }

// Target is an enemy figure, and where there is LoF to it: along the shooter's
// route for an active trooper, along the target's for a reactive one.
type Target struct {
	Figure engine.Figure
	LoF    []scene.Stretch
}

// Targets lists the figures that a trooper could attack with LoF in this Order.
func Targets(s *engine.Situation, trooper engine.TrooperID) []Target {
	return slices.DeleteFunc(inSight(s, trooper), func(t Target) bool { return shielded(s, trooper, BSAttackID, t.Figure) })
}

// inSight lists the enemy figures to which a trooper has LoF in this Order.
func inSight(s *engine.Situation, trooper engine.TrooperID) (targets []Target) {
	own, _ := s.FigureOf(trooper)
	for _, enemy := range s.FiguresOf(s.Side(own).Opponent()) {
		target := Target{Figure: enemy}
		if s.Order.Activates(trooper) {
			target.LoF = s.Passage(own, enemy).Sees
		} else if s.Order.Activates(enemy.Trooper) {
			target.LoF = s.Passage(enemy, own).Seen
		}
		if len(target.LoF) > 0 && mayTarget(s, trooper, enemy.ID) {
			targets = append(targets, target)
		}
	}
	return targets
}

// nothingToShoot spares a first ARO, since the second skill may yet bring its target into sight.
func nothingToShoot(s *engine.Situation, trooper engine.TrooperID) *engine.Refusal {
	switch weapons := Arsenal(s, trooper, BSAttackID); {
	case len(weapons) == 0:
		return &engine.Refusal{Cause: engine.NoSuchWeapon, Trooper: trooper}
	case s.Order.Step == engine.FirstReactions,
		s.Order.Activates(trooper) && slices.ContainsFunc(weapons, func(w army.Weapon) bool { return w.Has(TargetlessID) }):
		return nil
	case len(Targets(s, trooper)) == 0:
		return &engine.Refusal{Cause: engine.NoLoF, Trooper: trooper}
	}
	return nil
}
