package engine

import (
	"slices"

	"firelane/engine/army"
)

// FireteamID names the rule under which Fireteams are created.
const FireteamID RuleID = "fireteam"

// Why a Fireteam cannot be created.
const (
	NotOnChart Cause = "not-on-chart"
	// BarredFromTeam is a trooper whom Rule keeps out of any Fireteam.
	BarredFromTeam Cause = "barred-from-team"
	AlreadyInTeam  Cause = "already-in-team"
	NotInTeam      Cause = "not-in-team"
	// TooManyTeams is one more Fireteam of a type than the Allowed number.
	TooManyTeams Cause = "too-many-teams"
	OtherGroup   Cause = "other-group"
	Incoherent   Cause = "incoherent"
)

// ChooseTeams takes FormTeam and Disband, any number of times, and then Proceed. It closes a step of deployment.
type ChooseTeams struct{}

func (ChooseTeams) question() {}

// FormTeam creates a Fireteam. Between Orders that takes a Command Token.
type FormTeam struct {
	Kind string        `json:"kind"`
	Type army.TeamType `json:"type"`
	// Members has the Leader first.
	Members []TrooperID `json:"members"`
	// Replacing names a member of each Fireteam that is cancelled to make way.
	Replacing []TrooperID `json:"replacing,omitempty"`
}

// Disband cancels a trooper's Fireteam. Either player may, between Orders.
type Disband struct {
	Member TrooperID `json:"member"`
}

var teamAnswers = []Answer{FormTeam{}, Disband{}}

func (FormTeam) answerName() string { return "form-team" }
func (Disband) answerName() string  { return "disband" }

// Team is the Fireteam that would be created.
func (f FormTeam) Team() Team { return Team{Kind: f.Kind, Type: f.Type, Members: f.Members} }

func (d Disband) check(s *Situation) *Refusal {
	if _, member := s.TeamOf(d.Member); !member {
		return &Refusal{Cause: NotInTeam, Trooper: d.Member}
	}
	if s.Turn.Phase == DeploymentPhase && s.Trooper(d.Member).Owner != s.Turn.Active {
		return &Refusal{Cause: NotYourTrooper, Trooper: d.Member}
	}
	return nil
}

func (d Disband) carryOut(p *Play) { p.CancelTeam(d.Member, "") }

func (f FormTeam) check(s *Situation) *Refusal {
	if refusal := s.CheckTeam(f); refusal != nil {
		return refusal
	}
	tether := s.TeamTether(f.Team())
	if id, strays := find(f.Members, func(id TrooperID) bool { return !s.Coherent(id, tether) }); strays {
		return &Refusal{Cause: Incoherent, Trooper: id}
	}
	return nil
}

func (f FormTeam) carryOut(p *Play) {
	if p.Turn.Phase != DeploymentPhase {
		p.SpendCommandToken(p.Turn.Active, FireteamID)
	}
	p.formTeam(f)
}

// CheckTeam says why the active player may not create a Fireteam. It leaves out Coherency, which is a measurement.
func (s *Situation) CheckTeam(f FormTeam) *Refusal {
	if s.Turn.Phase != DeploymentPhase {
		if refusal := s.CheckCommand(s.Turn.Active, FireteamID); refusal != nil {
			return refusal
		}
	}
	for _, id := range slices.Concat(f.Members, f.Replacing) {
		if t := s.Trooper(id); t.ID == "" || t.Owner != s.Turn.Active {
			return &Refusal{Cause: NotYourTrooper, Trooper: id}
		}
	}
	staying := without(s.TeamsOf(s.Turn.Active), func(t Team) bool { return slices.ContainsFunc(f.Replacing, t.Has) })
	for i, id := range f.Members {
		refusal := &Refusal{Trooper: id, Rule: s.TeamBar(id)}
		switch {
		case !s.Fighting(id):
			refusal.Cause = CannotAct
		case refusal.Rule != "":
			refusal.Cause = BarredFromTeam
		case slices.Contains(f.Members[:i], id) || slices.ContainsFunc(staying, func(t Team) bool { return t.Has(id) }):
			refusal.Cause = AlreadyInTeam
		case s.Trooper(id).Group != s.Trooper(f.Members[0]).Group:
			refusal.Cause = OtherGroup
		default:
			continue
		}
		return refusal
	}
	chart := s.Setup.Seats[s.Turn.Active].Army.Fireteams
	if !chart.Allows(chart.Kind(f.Kind), f.Type, s.entries(f.Members)) {
		return &Refusal{Cause: NotOnChart}
	}
	if most := chart.Most.Of(f.Type); len(without(staying, func(t Team) bool { return t.Type != f.Type })) >= most {
		return &Refusal{Cause: TooManyTeams, Allowed: float64(most)}
	}
	return nil
}

func (p *Play) formTeam(f FormTeam) {
	for _, id := range f.Replacing {
		p.CancelTeam(id, "")
	}
	p.Teams = slices.Clone(p.Teams)
	for i, team := range p.Teams {
		p.Teams[i].Former = omitting(team.Former, f.Members...)
	}
	p.Teams = append(p.Teams, f.Team())
	p.Emit(TeamFormed{Team: f.Team(), Level: p.Level(f.Team())})
	for _, id := range f.Members {
		p.joined(id)
	}
}

// Formations lists what the chart can make of some troopers, the highest Level and then the smallest type first.
func (s *Situation) Formations(members []TrooperID) (all []FormTeam) {
	if len(members) == 0 {
		return nil
	}
	chart, entries := s.TeamChart(members[0]), s.entries(members)
	for _, t := range []army.TeamType{army.Duo, army.Haris, army.Core} {
		for _, kind := range chart.Kinds {
			if chart.Allows(kind, t, entries) {
				all = append(all, FormTeam{Kind: kind.Name, Type: t, Members: members})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b FormTeam) int { return s.Level(b.Team()) - s.Level(a.Team()) })
	return all
}

// Recruits lists the active player's troopers who are on its chart and whom nothing keeps out of a Fireteam.
func (s *Situation) Recruits() (ids []TrooperID) {
	chart := s.Setup.Seats[s.Turn.Active].Army.Fireteams
	for _, t := range s.Fighters(s.Turn.Active) {
		listed := slices.ContainsFunc(chart.Kinds, func(k army.TeamKind) bool { return len(s.Entry(t.ID).Profiles) > 0 && chart.Lists(k, s.Entry(t.ID)) })
		if listed && t.Owner == s.Turn.Active && s.TeamBar(t.ID) == "" {
			ids = append(ids, t.ID)
		}
	}
	return ids
}

// SuggestTeams lists Fireteams that the active player could add, all at once, the best first. It measures.
func (s *Situation) SuggestTeams() (all []FormTeam) {
	trial := *s
	for {
		best, found := trial.bestTeam()
		if !found {
			return all
		}
		all, trial.Teams = append(all, best), append(slices.Clip(trial.Teams), best.Team())
	}
}

// mostNeighbours bounds the search for a team round each Leader.
const mostNeighbours = 9

func (s *Situation) bestTeam() (best FormTeam, found bool) {
	free := without(s.Recruits(), func(id TrooperID) bool { _, taken := s.TeamOf(id); return taken })
	worth := func(f FormTeam) int { return army.MostInTeam*s.Level(f.Team()) + len(f.Members) }
	var grow func(members, candidates []TrooperID)
	grow = func(members, candidates []TrooperID) {
		for _, f := range s.Formations(members) {
			if (!found || worth(f) > worth(best)) && f.check(s) == nil {
				best, found = f, true
			}
		}
		for i, id := range candidates {
			if len(members) < army.MostInTeam {
				grow(append(slices.Clip(members), id), candidates[i+1:])
			}
		}
	}
	for _, leader := range free {
		near := without(omitting(free, leader), func(id TrooperID) bool {
			return s.Trooper(id).Group != s.Trooper(leader).Group || !s.Coherent(id, Tether{Reference: leader})
		})
		grow([]TrooperID{leader}, near[:min(len(near), mostNeighbours)])
	}
	return best, found
}

// offerTeams lets a player who has just deployed create Fireteams, if any can be.
func (p *Play) offerTeams() {
	if _, possible := p.bestTeam(); !possible {
		return
	}
	prompt := Prompt{Player: p.Turn.Active, Question: ChooseTeams{}}
	for {
		answer := ask(p, prompt, func(a Answer) *Refusal {
			switch a := a.(type) {
			case FormTeam:
				return a.check(&p.Situation)
			case Disband:
				return a.check(&p.Situation)
			case Proceed:
				return nil
			}
			return outOfSequence(prompt)
		})
		order, more := answer.(directive)
		if !more {
			return
		}
		order.carryOut(p)
	}
}

// formSuggestedTeams gives the armies of a Quick game their Fireteams.
func (p *Play) formSuggestedTeams() {
	for _, player := range Players {
		p.Turn.Active, p.Turn.Phase = player, DeploymentPhase
		for _, f := range p.SuggestTeams() {
			p.formTeam(f)
		}
	}
}

// Form creates a Fireteam that CheckTeam allows, as its player would.
func (p *Play) Form(f FormTeam) { f.carryOut(p) }
