package rules

import (
	"slices"

	"firelane/engine"
)

// The names of the rules that keep a Fireteam together, or break it.
const (
	IntegrityID engine.RuleID = "fireteam-integrity"
	NumberTwoID engine.RuleID = "number-2"
)

// The options of a former member who is in Suppressive Fire.
const (
	StayApart engine.OptionID = "stay-apart"
	Rejoin    engine.OptionID = "rejoin"
)

// Integrity says who can be in a Fireteam. An edition lists it after whatever moves troopers at the end of an Order.
var Integrity = engine.Rule{
	ID: IntegrityID, Name: "Fireteam Integrity", Section: fireteamSection,
	Summary: "A member leaves if it falls, strays, is Isolated or acts on its own, and rejoins in the States Phase. Losing the Leader ends the team.",
	Hooks: []engine.Hook{
		engine.BarsTeam(unfitForTeam),
		engine.OnTurnStart(reviewTeams),
		engine.OnConclusion(reviewTeams),
		engine.OnStatesPhase(rejoinTeams),
		engine.OnJoined(func(p *engine.Play, id engine.TrooperID) { p.Recover(id, SuppressiveFireID) }),
		engine.OnDeclared(func(p *engine.Play, d engine.Declaration) {
			if _, member := p.TeamOf(d.Trooper); member && d.Skill == SuppressiveFireID {
				p.LeaveTeam(d.Trooper, SuppressiveFireID)
				dismissStragglers(p)
			}
		}),
		engine.OnCorrected(func(p *engine.Play, _ engine.Correction) { reviewTeams(p) }),
	},
}

// NumberTwo keeps a team going without its Leader.
var NumberTwo = engine.Rule{
	ID: NumberTwoID, Name: "Number 2", Section: "Special Skills",
	Summary: "Takes over its Fireteam when the Leader falls or is Isolated, so that the team is not cancelled.",
}

// downOrIsolated names the state, Null or Isolated, that a trooper is in, if any.
func downOrIsolated(s *engine.Situation, id engine.TrooperID) engine.RuleID {
	for _, mark := range slices.Backward(s.Trooper(id).Marks) {
		if rule, _ := s.Edition.Rule(mark.Rule); rule.Null || rule.Turncoat || mark.Rule == IsolatedID {
			return mark.Rule
		}
	}
	return ""
}

func unfitForTeam(s *engine.Situation, id engine.TrooperID) engine.RuleID {
	if s.Turn.Under(RetreatID) && s.Trooper(id).Owner == s.Turn.Active {
		return RetreatID
	}
	for _, marker := range disguisedStates {
		if s.Trooper(id).Marked(marker) {
			return marker
		}
	}
	for _, listed := range s.Profile(id).Rules {
		if rule, _ := s.Edition.Rule(listed.ID); rule.ID == InfiltrationID || rule.Has(AirborneLabel) {
			return rule.ID
		}
	}
	return downOrIsolated(s, id)
}

// whyOut names the rule that keeps a trooper from being in a team as things stand, if any does.
func whyOut(s *engine.Situation, team engine.Team, id engine.TrooperID) engine.RuleID {
	switch bar := s.TeamBar(id); {
	case bar != "":
		return bar
	case s.Trooper(id).Marked(SuppressiveFireID) && team.Has(id):
		return SuppressiveFireID
	case s.Trooper(id).Group != s.Trooper(team.Leader()).Group:
		return IntegrityID
	case !s.Coherent(id, s.TeamTether(team)):
		return CoherencyID
	}
	return ""
}

func reviewTeams(p *engine.Play) {
	for _, team := range p.Teams {
		leader := successor(&p.Situation, team)
		if leader != team.Leader() {
			p.LeadTeam(leader)
			p.Emit(engine.TeamTakenOver{Leader: leader, Rule: NumberTwoID})
		}
		for _, id := range append([]engine.TrooperID{leader}, team.Members...) {
			if now, member := p.TeamOf(id); member {
				if why := whyOut(&p.Situation, now, id); why != "" {
					p.LeaveTeam(id, why)
				}
			}
		}
		if now, stands := p.TeamOf(leader); stands && masterless(&p.Situation, now) {
			p.CancelTeam(leader, FTMasterID)
		}
	}
}

// successor is the Leader, unless it has fallen and a Number 2 has not.
func successor(s *engine.Situation, team engine.Team) engine.TrooperID {
	for _, id := range team.Members {
		if downOrIsolated(s, team.Leader()) != "" && s.Uses(id, NumberTwoID) && s.TeamBar(id) == "" {
			return id
		}
	}
	return team.Leader()
}

func rejoinTeams(p *engine.Play) {
	reviewTeams(p)
	for _, team := range p.Teams {
		for _, id := range team.Former {
			if whyOut(&p.Situation, team, id) == "" && wantsToRejoin(p, id) {
				p.RejoinTeam(id, team.Leader())
			}
		}
	}
}

// wantsToRejoin asks only a trooper who would lose by it.
func wantsToRejoin(p *engine.Play, id engine.TrooperID) bool {
	question := engine.ChooseOption{Rule: IntegrityID, Trooper: id, Options: []engine.Option{{ID: StayApart}, {ID: Rejoin}}}
	return !p.Trooper(id).Marked(SuppressiveFireID) || p.Choose(p.Trooper(id).Owner, question).ID == Rejoin
}
