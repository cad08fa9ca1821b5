package engine

import (
	"slices"

	"firelane/engine/army"
	"firelane/los"
)

// Team is a Fireteam. Copies of the state share its slices, so they are replaced, never written to.
type Team struct {
	// Kind names its table in its army's chart.
	Kind string        `json:"kind"`
	Type army.TeamType `json:"type"`
	// Members has the Leader first.
	Members []TrooperID `json:"members"`
	// Former are those who have left it, and may rejoin.
	Former []TrooperID `json:"former,omitempty"`
}

// Leader is the Fireteam Leader. The zero Team has none.
func (t Team) Leader() TrooperID {
	if len(t.Members) == 0 {
		return ""
	}
	return t.Members[0]
}

// Has reports whether a trooper is a member.
func (t Team) Has(id TrooperID) bool { return slices.Contains(t.Members, id) }

// TeamOf finds the Fireteam that a trooper is part of.
func (s *State) TeamOf(id TrooperID) (Team, bool) {
	return find(s.Teams, func(t Team) bool { return t.Has(id) })
}

// TeamsOf lists a player's Fireteams.
func (s State) TeamsOf(player Player) []Team {
	return without(slices.Clone(s.Teams), func(t Team) bool { return s.Trooper(t.Leader()).Owner != player })
}

// TeamChart is the Fireteams Chart of a trooper's army.
func (s *Situation) TeamChart(id TrooperID) army.TeamChart {
	return s.Setup.Seats[s.Trooper(id).Owner].Army.Fireteams
}

func (s *Situation) entries(ids []TrooperID) (entries []army.Entry) {
	for _, id := range ids {
		if entry := s.Entry(id); len(entry.Profiles) > 0 {
			entries = append(entries, entry)
		}
	}
	return entries
}

// Level is a Fireteam's Level. The zero Team has level 0.
func (s *Situation) Level(team Team) int {
	chart := s.TeamChart(team.Leader())
	return chart.Level(chart.Kind(team.Kind), s.entries(team.Members))
}

// The hooks of a Fireteam.
type (
	// BarsTeam names what keeps a trooper out of any Fireteam, if anything does.
	BarsTeam func(s *Situation, trooper TrooperID) RuleID
	// WidensCoherency gives how far beyond its Leader's Zone of Control a team may spread. Only the largest counts.
	WidensCoherency func(s *Situation, team Team) army.Inches
	// OnJoined runs when a trooper has become part of a Fireteam.
	OnJoined func(p *Play, trooper TrooperID)
)

func (BarsTeam) hook()        {}
func (WidensCoherency) hook() {}
func (OnJoined) hook()        {}

// TeamBar is the rule that keeps a trooper out of any Fireteam. It is empty if none does.
func (s *Situation) TeamBar(id TrooperID) RuleID {
	for bars := range HooksOf[BarsTeam](s) {
		if rule := bars(s, id); rule != "" {
			return rule
		}
	}
	return ""
}

// Tether is how far a linked trooper may be from its Reference Trooper.
type Tether struct {
	Reference TrooperID
	// Slack is added to the Zone of Control, in millimetres.
	Slack float64
}

// TeamTether ties a Fireteam's members to its Leader.
func (s *Situation) TeamTether(team Team) Tether {
	tether := Tether{Reference: team.Leader()}
	for widens := range HooksOf[WidensCoherency](s) {
		tether.Slack = max(tether.Slack, widens(s, team).Millimetres())
	}
	return tether
}

// Coherent is a Coherency Check. Anyone who is off the table fails it.
func (s *Situation) Coherent(id TrooperID, tether Tether) bool {
	own, placed := s.FigureOf(id)
	reference, present := s.FigureOf(tether.Reference)
	return placed && present && los.InWiderZoC(reference.Figure, own.Figure, tether.Slack)
}

// The events of a Fireteam.
type (
	// TeamFormed is a Fireteam being created.
	TeamFormed struct {
		Team  Team `json:"team"`
		Level int  `json:"level"`
	}
	// TeamLeft is a member leaving because of a rule, and the Level that remains.
	TeamLeft struct {
		Trooper TrooperID `json:"trooper"`
		Rule    RuleID    `json:"rule"`
		Level   int       `json:"level"`
	}
	// TeamRejoined is a former member coming back.
	TeamRejoined struct {
		Trooper TrooperID `json:"trooper"`
		Level   int       `json:"level"`
	}
	// TeamCancelled is the end of a Fireteam, because of a rule or, with none, by choice.
	TeamCancelled struct {
		Leader TrooperID `json:"leader"`
		Rule   RuleID    `json:"rule,omitzero"`
	}
	// TeamTakenOver is a rule passing on the lead.
	TeamTakenOver struct {
		Leader TrooperID `json:"leader"`
		Rule   RuleID    `json:"rule"`
	}
)

var teamEvents = []Event{Mustered{}, TeamFormed{}, TeamLeft{}, TeamRejoined{}, TeamCancelled{}, TeamTakenOver{}}

func (TeamFormed) eventName() string    { return "team-formed" }
func (TeamLeft) eventName() string      { return "team-left" }
func (TeamRejoined) eventName() string  { return "team-rejoined" }
func (TeamCancelled) eventName() string { return "team-cancelled" }
func (TeamTakenOver) eventName() string { return "team-taken-over" }

// Coherency is a measurement.
func (TeamFormed) tells(s Setup) bool { return !s.Coach }

func (p *Play) editTeam(member TrooperID) *Team {
	p.Teams = slices.Clone(p.Teams)
	return &p.Teams[slices.IndexFunc(p.Teams, func(t Team) bool { return t.Has(member) })]
}

func omitting(ids []TrooperID, omitted ...TrooperID) []TrooperID {
	return without(slices.Clone(ids), func(id TrooperID) bool { return slices.Contains(omitted, id) })
}

// LeadTeam makes a member the Leader of its Fireteam.
func (p *Play) LeadTeam(id TrooperID) {
	team := p.editTeam(id)
	team.Members = append([]TrooperID{id}, omitting(team.Members, id)...)
}

// LeaveTeam takes a trooper out of its Fireteam, if it has one. Losing its Leader, or all the others, cancels the team.
func (p *Play) LeaveTeam(id TrooperID, because RuleID) {
	switch team, member := p.TeamOf(id); {
	case !member:
	case team.Leader() == id || len(team.Members) == 2:
		p.Emit(TeamLeft{Trooper: id, Rule: because})
		p.CancelTeam(id, because)
	default:
		team := p.editTeam(id)
		team.Members, team.Former = omitting(team.Members, id), append(slices.Clip(team.Former), id)
		p.Emit(TeamLeft{Trooper: id, Rule: because, Level: p.Level(*team)})
	}
}

// RejoinTeam brings a former member back to a Leader's Fireteam.
func (p *Play) RejoinTeam(id, leader TrooperID) {
	team := p.editTeam(leader)
	team.Members, team.Former = append(slices.Clip(team.Members), id), omitting(team.Former, id)
	p.Emit(TeamRejoined{Trooper: id, Level: p.Level(*team)})
	p.joined(id)
}

func (p *Play) joined(id TrooperID) {
	for joined := range HooksOf[OnJoined](&p.Situation) {
		joined(p, id)
	}
}

// CancelTeam ends the Fireteam that a trooper is part of, if there is one.
func (p *Play) CancelTeam(member TrooperID, because RuleID) {
	if team, exists := p.TeamOf(member); exists {
		p.Teams = without(slices.Clone(p.Teams), func(t Team) bool { return t.Has(member) })
		p.Emit(TeamCancelled{Leader: team.Leader(), Rule: because})
	}
}
