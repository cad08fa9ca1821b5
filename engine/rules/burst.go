package rules

import (
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/dice"
)

// Burst is the number of dice, or of Direct Templates, that a trooper must share out.
func Burst(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID, weapon army.Weapon) int {
	if skill == GuidedID {
		return 1
	}
	if skill = s.Edition.CountsAs(skill); s.Edition.Skill(skill).Length == engine.Long {
		return 1
	}
	burst := 1
	if s.Order.Activates(trooper) {
		burst = weapon.Burst
	}
	for modify := range engine.HooksOf[engine.ModifyBurst](s) {
		modify(s, trooper, skill, weapon, &burst)
	}
	return min(burst, dice.BurstCap)
}
