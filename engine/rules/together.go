package rules

import (
	"slices"

	"firelane/engine"
)

// The names of the rules common to all groups.
const (
	SameSkillID engine.RuleID = "same-skill"
	CoherencyID engine.RuleID = "coherency"
)

// SameSkill makes all the troopers of one Order act alike.
var SameSkill = engine.Rule{
	ID: SameSkillID, Name: "Acting together", Section: "Orders",
	Summary: "Troopers who share an Order declare the same skills, and any who cannot are Idle. Only one of them makes a CC Attack.",
	Hooks: []engine.Hook{
		engine.BarsSkill(func(s *engine.Situation, id engine.TrooperID, skill engine.Rule) *engine.Refusal {
			round := s.Order.Round()
			if len(round) == 0 || !s.Order.Activates(id) {
				return nil
			}
			return allowing(id, SameSkillID, skill.ID == IdleID || alike(s, skill.ID, round[0].Skill) && s.Edition.CountsAs(skill.ID) != CCAttackID)
		}),
		engine.Follows(follow),
	},
}

func alike(s *engine.Situation, a, b engine.RuleID) bool {
	return s.Edition.CountsAs(a) == s.Edition.CountsAs(b)
}

// follow leaves a trooper to be asked if its skill has details, or would take another share of the Order than the opening one.
func follow(s *engine.Situation, choice engine.Choice, opening engine.Declaration) (engine.Declaration, bool) {
	d, detailed := engine.Declaration{Trooper: choice.Trooper, Skill: opening.Skill}, s.Edition.Skill(opening.Skill).Drafts != nil
	switch {
	case detailed && s.Trooper(d.Trooper).Guise.Masked: // not asking would tell what it is
		return d, false
	case s.Useful(choice, d.Skill):
		return d, !detailed
	}
	d.Skill = IdleID
	return d, !slices.ContainsFunc(choice.Offers, func(o engine.Offer) bool {
		return o.Skill != IdleID && o.Skill != opening.Skill && s.Useful(choice, o.Skill)
	})
}

// Coherency keeps linked troopers together. Each rule that links them says what comes of breaking it.
var Coherency = engine.Rule{
	ID: CoherencyID, Name: "Coherency", Section: "Orders",
	Summary: "Linked troopers must be within the Zone of Control of their Leader, Controller or Spearhead as an Order starts, and as it ends.",
}

// allowing has a rule forbid a trooper whatever it does not allow.
func allowing(id engine.TrooperID, rule engine.RuleID, allowed bool) *engine.Refusal {
	if allowed {
		return nil
	}
	return &engine.Refusal{Cause: engine.Forbidden, Trooper: id, Rule: rule}
}

// keeping is a copy with only the items that pass a test.
func keeping[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !test(item) })
}

// TetherOf finds whom a trooper must keep Coherency with, if anyone.
func TetherOf(s *engine.Situation, id engine.TrooperID) (engine.Tether, bool) {
	if team, member := s.TeamOf(id); member {
		return s.TeamTether(team), team.Leader() != id
	}
	switch KindOf(s, id) {
	case Synchronized:
		return engine.Tether{Reference: s.Principal(id)}, true
	case Control:
		spearhead := spearheadOf(s, id)
		return engine.Tether{Reference: spearhead}, spearhead != "" && spearhead != id
	default:
		return engine.Tether{}, false
	}
}

// reactionsBy picks out the AROs of some troopers.
func reactionsBy(declarations []engine.Declaration, troopers []engine.TrooperID) []engine.Declaration {
	return keeping(declarations, func(d engine.Declaration) bool { return d.Reaction() && slices.Contains(troopers, d.Trooper) })
}

// InConcert drops those of some likely AROs that could not be declared with the rest, or would split a Fireteam.
// Shots and blows are kept before anything else. A draft that is dropped has no Skill.
func InConcert(s *engine.Situation, drafts []engine.Declaration) []engine.Declaration {
	var kept []engine.Declaration
	drafts = slices.Clone(drafts)
	for _, attacks := range []bool{true, false} {
		for i, d := range drafts {
			if d.Skill == "" || s.Edition.Skill(d.Skill).Has(engine.AttackLabel) != attacks {
				continue
			}
			if trial := append(slices.Clip(kept), d); s.CheckTogether(trial...) == nil && len(Dissenters(s, trial...)) == 0 {
				kept = trial
			} else {
				drafts[i] = engine.Declaration{Trooper: d.Trooper}
			}
		}
	}
	return drafts
}
