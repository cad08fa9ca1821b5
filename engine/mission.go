package engine

import (
	"fmt"

	"firelane/scene"
)

// MissionID is the stable name of a mission.
type MissionID string

// ObjectiveID names something that a mission puts on the table.
type ObjectiveID string

// Mission is how long a game lasts and who wins it.
type Mission struct {
	ID     MissionID
	Name   string
	Rounds int
	// Rules are in force besides the edition's.
	Rules []Rule
	// Zone is the Deployment Zone on one side of the table.
	Zone func(table *scene.Table, edge scene.Side) scene.Box
	// Decided reports whether the game ends before its last round.
	Decided func(s *Situation) bool
	Score   func(s *Situation, player Player) int
}

// mission is the mission that the players agreed on.
func (e *Edition) mission(setup Setup) (Mission, error) {
	mission, known := find(e.Missions, func(m Mission) bool { return m.ID == setup.Mission })
	if !known {
		return mission, fmt.Errorf("%s has no mission %q", e.Name, setup.Mission)
	}
	return mission, nil
}

// Tally is how the mission stands.
type Tally struct{}

func (t Tally) clone() Tally { return t }

var missionAnswers []Answer

// Result is each player's final score.
type Result struct {
	Points [2]int `json:"points"`
}

// Winner is the player with more points; there is none in a tie.
func (r Result) Winner() (Player, bool) {
	if r.Points[PlayerTwo] > r.Points[PlayerOne] {
		return PlayerTwo, true
	}
	return PlayerOne, r.Points[PlayerOne] > r.Points[PlayerTwo]
}

// GameEnded gives the result.
type GameEnded struct {
	Result
}

var missionEvents = []Event{GameEnded{}}

func (GameEnded) eventName() string { return "game-ended" }

func (GameEnded) tells(Setup) bool { return true }

// reckon scores the end of a Player Turn, and reports whether it ends the game.
func (p *Play) reckon(lastOfRound bool) (over bool) {
	if over = lastOfRound && p.Turn.Round == p.Mission.Rounds || p.Mission.Decided(&p.Situation); over {
		p.endGame()
	}
	return over
}

func (p *Play) endGame() {
	var result Result
	for _, player := range Players {
		result.Points[player] = p.Mission.Score(&p.Situation, player)
	}
	p.Turn = Turn{Round: p.Turn.Round, Active: p.Turn.Active, Phase: GameOver, Result: &result}
	p.Emit(GameEnded{result})
}
