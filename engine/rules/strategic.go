package rules

import (
	"slices"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/scene"
)

// NoTeamAhead is a trooper who stands beyond its zone by Strategic Deployment, and cannot be in that skill's Fireteam.
const NoTeamAhead engine.Cause = "no-team-ahead"

// strategicInches is how far Strategic Deployment takes a Fireteam.
const strategicInches = 4

// StrategicDeployment takes a Fireteam forward. Fireteams are created after deployment, so the one that is needed is created unasked.
var StrategicDeployment = engine.Rule{
	ID: StrategicDeploymentID, Name: "Strategic Deployment", Section: "Special Skills",
	Summary: `Deployed first and as its Leader, it lets its Fireteam deploy 4" beyond the Deployment Zone.`,
	Hooks: []engine.Hook{
		engine.ModifyDeploymentZone(func(s *engine.Situation, id engine.TrooperID, zone *scene.Box) {
			if s.TeamBar(id) == "" && (s.Uses(id, StrategicDeploymentID) || len(pathfinders(s, id)) > 0) {
				*zone = zone.Union(deepened(s, s.Trooper(id).Owner, strategicInches))
			}
		}),
		engine.ChecksArrangement(func(s *engine.Situation, troopers []engine.TrooperID) *engine.Refusal {
			_, stranded := vanguards(s, troopers)
			if len(stranded) > 0 {
				return &engine.Refusal{Cause: NoTeamAhead, Trooper: stranded[0]}
			}
			return nil
		}),
		engine.OnShown(func(p *engine.Play, id engine.TrooperID) {
			if !p.Uses(id, StrategicDeploymentID) {
				return
			}
			teams, _ := vanguards(&p.Situation, troopersOf(&p.Situation, p.Turn.Active, func(engine.Trooper) bool { return true }))
			for _, team := range teams {
				p.Form(team)
			}
		}),
	},
}

// pathfinders lists those of a trooper's Combat Group who have been placed, and have the skill.
func pathfinders(s *engine.Situation, id engine.TrooperID) []engine.TrooperID {
	own := s.Trooper(id)
	return troopersOf(s, own.Owner, func(t engine.Trooper) bool {
		return t.Group == own.Group && s.Fighting(t.ID) && s.Uses(t.ID, StrategicDeploymentID)
	})
}

// vanguards finds the Fireteams that account for the troopers who stand where only this skill could put them, and lists any who are left.
func vanguards(s *engine.Situation, troopers []engine.TrooperID) (teams []engine.FormTeam, ahead []engine.TrooperID) {
	for _, id := range troopers {
		figure, placed := s.FigureOf(id)
		_, teamed := s.TeamOf(id)
		if placed && !teamed && s.Landing == nil && !inside(SureZone(s, id), figure.Figure) && s.ZoneFor(id) == forwardZone(s, id).Union(deepened(s, s.Turn.Active, strategicInches)) {
			ahead = append(ahead, id)
		}
	}
	trial := *s
	for _, leader := range troopers {
		if len(ahead) == 0 || !s.Fighting(leader) || !s.Uses(leader, StrategicDeploymentID) {
			continue
		}
		near := func(id engine.TrooperID) bool {
			return id != leader && s.Trooper(id).Group == s.Trooper(leader).Group && s.Coherent(id, engine.Tether{Reference: leader})
		}
		members := append([]engine.TrooperID{leader}, keeping(ahead, near)...)
		others := keeping(trial.Recruits(), func(id engine.TrooperID) bool { return near(id) && !slices.Contains(members, id) })
		if team, found := completed(&trial, members, others); found && slices.ContainsFunc(ahead, team.Team().Has) {
			teams, trial.Teams = append(teams, team), append(slices.Clip(trial.Teams), team.Team())
			ahead = slices.DeleteFunc(ahead, team.Team().Has)
		}
	}
	return teams, ahead
}

// completed is a legal Fireteam of some members, and of whichever others it needs.
func completed(s *engine.Situation, members, others []engine.TrooperID) (engine.FormTeam, bool) {
	for _, team := range s.Formations(members) {
		if s.CheckTeam(team) == nil {
			return team, true
		}
	}
	for i := 0; i < len(others) && len(members) < army.MostInTeam; i++ {
		if team, found := completed(s, append(slices.Clip(members), others[i]), others[i+1:]); found {
			return team, true
		}
	}
	return engine.FormTeam{}, false
}
