package rules

import (
	"slices"

	"firelane/engine"
)

// LikelyReply is the shot with which an active trooper would most likely answer a
// trooper's ARO. There is none unless it has a skill left to declare, and LoF.
func LikelyReply(s *engine.Situation, reactor engine.TrooperID) []engine.Declaration {
	if s.Order.Step != engine.FirstReactions || takesWholeOrder(s, s.Order.Declarations[0].Skill) {
		return nil
	}
	figure, _ := s.FigureOf(reactor)
	attack, _ := s.Edition.Rule(BSAttackID)
	for _, active := range s.Order.Troopers {
		sees := slices.ContainsFunc(Targets(s, active), func(t Target) bool { return t.Figure.ID == figure.ID })
		if sees && len(Arsenal(s, active, BSAttackID)) > 0 && s.Bars(active, attack) == nil {
			return []engine.Declaration{LikelyShot(s, active, BSAttackID, figure.ID)}
		}
	}
	return nil
}
