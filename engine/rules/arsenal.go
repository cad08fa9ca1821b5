package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
	"firelane/scene"
)

// Arsenal lists the weapons with which a trooper could declare a ranged skill, any
// in SF Mode first.
func Arsenal(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID) []army.Weapon {
	var suppressing, others []army.Weapon
	for _, weapon := range s.Weapons(trooper) {
		_, able := s.Profile(trooper).Attribute(rolledOn(skill, weapon))
		switch {
		case weapon.Has(CCID), !suits(s, weapon, skill), Empty(s, trooper, weapon):
		case weapon.Has(SpecialUseID), weapon.Has(DeployableID), jammed(s, trooper, weapon):
		case !able && (skill != BSAttackID || !weapon.Has(DirectTemplateID)):
		case weapon.Has(DoubleShotID) && Burst(s, trooper, skill, weapon) < 2:
		case Suppressing(s, trooper, weapon):
			suppressing = append(suppressing, weapon)
		default:
			others = append(others, weapon)
		}
	}
	return append(suppressing, others...)
}

// suits reports whether a skill can use a weapon. A special form of BS Attack needs
// a roll at a trooper, and any other skill the trait of its own name.
func suits(s *engine.Situation, weapon army.Weapon, skill engine.RuleID) bool {
	if skill == GuidedID || skill == CommsAttackID || weapon.Has(NoLoFID) {
		return weapon.Has(skill)
	}
	if skill != BSAttackID && s.Edition.CountsAs(skill) == BSAttackID {
		return !weapon.Has(DirectTemplateID) && !weapon.Has(TargetlessID)
	}
	return skill == BSAttackID || weapon.Has(skill)
}

// rolledOn is the attribute that a ranged attack tests.
func rolledOn(skill engine.RuleID, weapon army.Weapon) dice.Attribute {
	switch {
	case skill == IntuitiveAttackID, weapon.Has(WilledID):
		return dice.WIP
	case weapon.Has(ThrownID):
		return dice.PH
	}
	return dice.BS
}

func armedFor(skill engine.RuleID) func(*engine.Situation, engine.TrooperID) bool {
	return func(s *engine.Situation, trooper engine.TrooperID) bool { return len(Arsenal(s, trooper, skill)) > 0 }
}

// mayUse reports whether a declaration's weapon is in the Arsenal of its skill.
func mayUse(s *engine.Situation, d engine.Declaration) bool {
	return slices.ContainsFunc(Arsenal(s, d.Trooper, d.Skill), func(w army.Weapon) bool { return w.ID == d.Weapon })
}

// eachWeapon drafts an attack skill once for each weapon and mode, on the figure
// that an ARO answers or else on the nearest of the skill's Candidates.
func eachWeapon(skill engine.RuleID) func(*engine.Situation, engine.TrooperID, scene.FigureID) []engine.Declaration {
	return func(s *engine.Situation, trooper engine.TrooperID, target scene.FigureID) (drafts []engine.Declaration) {
		if target == "" {
			own, _ := s.FigureOf(trooper)
			nearest, _ := best(Candidates(s, trooper, skill), func(t Target) merit {
				return merit{value: urgency(s, t.Figure.Trooper), nearness: -t.Figure.At.Sub(own.At).Len()}
			})
			target = nearest.Figure.ID
		}
		for _, weapon := range Arsenal(s, trooper, skill) {
			if target != "" || weapon.Has(TargetlessID) {
				drafts = append(drafts, AtTarget(s, trooper, skill, weapon, target))
			}
		}
		return drafts
	}
}

// severity ranks what one hit of an attack would do. A state counts for a
// quarter of a Wound, and a weapon that runs out is marked down, to be kept.
func severity(s *engine.Situation, a engine.Attempt) (total int) {
	const perWound, perState, thrift = 4, 1, 3
	harm := s.Harm(a)
	for _, roll := range harm.Hit {
		total += max(0, dice.Sides-roll.Check.Value()) * (perWound*roll.Wounds + perState*len(harm.States))
	}
	if harm.Weapon.Has(DisposableID) {
		total /= thrift
	}
	return max(total, 1)
}
