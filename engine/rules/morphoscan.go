package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/los"
	"firelane/scene"
)

// MorphoScanID names a skill, and the mark of a trooper who has used it.
const MorphoScanID engine.RuleID = "morpho-scan"

// MorphoScan copies an enemy's body. Its mark names the enemy, and holds which of its profiles was copied.
var MorphoScan = engine.Rule{
	ID: MorphoScanID, Name: "Morpho-Scan", Section: "Special Skills",
	Summary: "Once a game, with no roll, takes the MOV, CC, BS and PH of an enemy Model with VITA in its Zone of Control. A Reset at -9 prevents it.",
	Skill: &engine.Skill{
		Length: engine.Short, Labels: []engine.Label{engine.AttackLabel, engine.CommsAttackLabel}, Threatens: namedTargets,
		Offered: func(s *engine.Situation, id engine.TrooperID) bool {
			return s.Uses(id, MorphoScanID) && !s.Trooper(id).Marked(MorphoScanID)
		},
		Drafts: draftScans,
		Check: func(s *engine.Situation, d engine.Declaration) *engine.Refusal {
			if len(d.Shots) != 1 || d.Shots[0] != (engine.Shot{Target: d.Shots[0].Target}) || !slices.ContainsFunc(scannable(s, d.Trooper), is(d.Shots[0].Target)) {
				return &engine.Refusal{Cause: engine.NothingToActOn, Trooper: d.Trooper, Rule: MorphoScanID}
			}
			return nil
		},
		Attempts: func(s *engine.Situation, d engine.Declaration) ([]engine.Attempt, []*engine.Refusal) {
			if target, _ := s.Figure(d.Shots[0].Target); s.MayMeasureRange() && !comesNear(s, d.Trooper, target) {
				return nil, []*engine.Refusal{{Cause: OutsideZoC, Rule: MorphoScanID, Trooper: d.Trooper, Figure: target.ID}}
			}
			return nil, nil
		},
	},
	Hooks: []engine.Hook{
		engine.ModifyRoll(func(s *engine.Situation, a *engine.Attempt) {
			if a.Skill == ResetID && s.Order != nil && slices.ContainsFunc(s.Order.Declarations, func(d engine.Declaration) bool {
				target, scans := scanned(s, d)
				return scans && target.Trooper == a.Trooper
			}) {
				a.Check.Modify(MorphoScanID, -9)
			}
		}),
		engine.OnResolved(func(p *engine.Play) {
			for _, d := range p.Order.Declarations {
				target, scans := scanned(&p.Situation, d)
				resets := func(a engine.Attempt) bool { return a.Trooper == target.Trooper && a.Skill == ResetID && a.Succeeded() }
				if scans && !slices.ContainsFunc(p.Order.Attempts, resets) {
					p.Mark(d.Trooper, engine.Mark{Rule: MorphoScanID, By: target.Trooper, Value: p.Trooper(target.Trooper).Profile})
				}
			}
		}),
		engine.ModifyProfile(func(s *engine.Situation, t engine.Trooper, profile army.Profile) army.Profile {
			if copied, morphed := lender(s, t, MorphoScanID); morphed {
				profile.MOV, profile.CC, profile.BS, profile.PH = copied.MOV, copied.CC, copied.BS, copied.PH
			}
			return profile
		}),
	},
}

// lender is the profile from which a trooper's mark borrows: the one, at the mark's Value, of the trooper that it names.
func lender(s *engine.Situation, t engine.Trooper, rule engine.RuleID) (army.Profile, bool) {
	for _, mark := range t.Marks {
		if mark.Rule != rule {
			continue
		}
		if profiles := s.Entry(mark.By).Profiles; mark.Value >= 0 && mark.Value < len(profiles) {
			return profiles[mark.Value], true
		}
	}
	return army.Profile{}, false
}

func scannable(s *engine.Situation, id engine.TrooperID) []engine.Figure {
	return slices.DeleteFunc(s.FiguresOf(s.Trooper(id).Controller.Opponent()), func(f engine.Figure) bool {
		return f.Marker || s.Profile(f.Trooper).VITA == 0
	})
}

// draftScans leaves out those too far off only where players may measure.
func draftScans(s *engine.Situation, id engine.TrooperID, _ scene.FigureID) (drafts []engine.Declaration) {
	for _, enemy := range scannable(s, id) {
		if !s.MayMeasureFreely() || comesNear(s, id, enemy) {
			drafts = append(drafts, engine.Declaration{Trooper: id, Skill: MorphoScanID, Shots: []engine.Shot{{Target: enemy.ID}}})
		}
	}
	return drafts
}

// scanned is the target of a Morpho-Scan, unless players may know that it is out of reach.
func scanned(s *engine.Situation, d engine.Declaration) (engine.Figure, bool) {
	if d.Skill != MorphoScanID {
		return engine.Figure{}, false
	}
	target, _ := s.Figure(d.Shots[0].Target)
	return target, !s.MayMeasureRange() || comesNear(s, d.Trooper, target)
}

// comesNear reports whether a trooper is in a figure's Zone of Control at any point of its route.
func comesNear(s *engine.Situation, id engine.TrooperID, other engine.Figure) bool {
	own, _ := s.FigureOf(id)
	return los.InZoC(own.Figure, other.Figure) || len(s.Route(own).Legs) > 0 && len(s.Passage(own, other).ZoC) > 0
}
