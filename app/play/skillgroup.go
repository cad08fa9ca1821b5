package play

import (
	"slices"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/render/theme"
	"firelane/render/ui"
)

// likelySkillStage opens at the first trooper, unless only another has anything better to do than move.
func likelySkillStage(m moment, choices []engine.Choice) *skillStage {
	first := choices[0]
	choices = slices.DeleteFunc(slices.Clone(choices), func(c engine.Choice) bool { return c.Trooper != first.Trooper && !m.addsTo(first, c) })
	acts := func(c engine.Choice) bool {
		likely, _ := m.Edition.Rule(rules.LikelySkill(&m.Situation, c))
		return !rules.Shared(likely)
	}
	open := 0
	if len(choices) > 1 {
		open = max(0, slices.IndexFunc(choices, acts))
	}
	return newSkillStage(m, choices[open], choices)
}

// addsTo reports whether another trooper could declare anything but what it would do anyway by following the first.
func (m moment) addsTo(first, other engine.Choice) bool {
	return slices.ContainsFunc(other.Offers, func(o engine.Offer) bool {
		rule, _ := m.Edition.Rule(o.Skill)
		return o.Useful() && (!rules.Shared(rule) || !first.Offer(o.Skill).Useful())
	})
}

// switchTo lets another trooper declare next, unless a click on it should choose another Order. It reports whether it did.
func (s *skillStage) switchTo(id engine.TrooperID) bool {
	i := slices.IndexFunc(s.choices, func(c engine.Choice) bool { return c.Trooper == id })
	if i < 0 || len(s.m.Order.Declarations) == 0 && s.m.Order.Spearhead == "" {
		return false
	}
	s.open(i)
	return true
}

func (s *skillStage) open(i int) { *s = *newSkillStage(s.m, s.choices[i], s.choices) }

// groupNote names the Fireteam that acts, and the troopers who could declare next.
func (s *skillStage) groupNote() ui.Widget {
	row := ui.Flow().Gap(4)
	team, member := s.m.TeamOf(s.choice.Trooper)
	if member {
		row.Add(ui.Chip{Text: s.m.say.Team(team), Icon: theme.IconTeam, Colour: s.m.colour(team.Leader()), Tip: words.TeamBonuses(s.m.Level(team))})
	}
	if len(s.choices) > 1 {
		row.Add(ui.Row(ui.Small("Declares next")).Pad(0, 4).Tip("The others then declare the same skill, or are Idle if they cannot."))
		for i, choice := range s.choices {
			tile := ui.Button{Label: s.m.say.Trooper(choice.Trooper), Selected: choice.Trooper == s.choice.Trooper, OnClick: func() { s.open(i) }}
			if choice.Trooper == s.m.Order.Spearhead {
				tile.Icon, tile.Tip = theme.IconLead, "The Spearhead"
			}
			row.Add(compact(tile))
		}
	}
	return ui.If(member || len(s.choices) > 1, row)
}
