package engine

import (
	"cmp"
	"slices"

	"firelane/engine/mission"
)

// Score is what one line of the mission gave each player at one scoring.
type Score struct {
	Line   int    `json:"line"`
	Points [2]int `json:"points"`
}

// Scored is a line being scored.
type Scored struct {
	Text   string `json:"text"`
	Points [2]int `json:"points"`
}

// Result is how a game ended.
type Result struct {
	// Points are Objective Points, and Victory the Victory Points that break a tie.
	Points   [2]int  `json:"points"`
	Victory  [2]int  `json:"victory"`
	Conceded *Player `json:"conceded,omitzero"`
}

// Winner is the player who has won; there is none in a tie.
func (r Result) Winner() (Player, bool) {
	if r.Conceded != nil {
		return r.Conceded.Opponent(), true
	}
	lead := cmp.Or(r.Points[PlayerOne]-r.Points[PlayerTwo], r.Victory[PlayerOne]-r.Victory[PlayerTwo])
	if lead < 0 {
		return PlayerTwo, true
	}
	return PlayerOne, lead > 0
}

// GameEnded gives the result.
type GameEnded struct {
	Result
}

// ScoreByHand takes Award.
type ScoreByHand struct{ mission.Line }

// Award is the points that the players agree each has earned.
type Award struct {
	Points [2]int `json:"points"`
}

// Concede gives the game up. Either player may, at any prompt.
type Concede struct {
	Player Player `json:"player"`
}

// WrongScore is an award below zero or above the Allowed points.
const WrongScore Cause = "wrong-score"

// OnScoring runs before some of the mission's lines are scored.
type OnScoring func(p *Play, due []mission.Line)

var missionAnswers = []Answer{Award{}, Concede{}}

func (OnScoring) hook()             {}
func (ScoreByHand) question()       {}
func (Award) answerName() string    { return "award" }
func (Concede) answerName() string  { return "concede" }
func (Scored) eventName() string    { return "scored" }
func (Scored) tells(s Setup) bool   { return !s.OpenLists }
func (GameEnded) eventName() string { return "game-ended" }
func (GameEnded) tells(Setup) bool  { return true }

func (c Concede) interrupt(p *Play, _ Prompt) *Refusal {
	if int(c.Player) >= len(Players) {
		return &Refusal{Cause: NotAChoice}
	}
	p.score(func(line mission.Line) bool { return !line.EachRound && line.Count != mission.ByHand && p.begun() })
	p.endGame(&c.Player)
	return nil
}

func (s State) begun() bool { return !slices.Contains(openingPhases, s.Turn.Phase) }

// reckon scores the end of a Player Turn, and reports whether it ends the game.
func (p *Play) reckon(lastOfRound bool) (over bool) {
	over = lastOfRound && p.Turn.Round == p.Mission.Rounds || p.Mission.Decided(&p.Situation)
	p.score(func(line mission.Line) bool { return line.EachRound && lastOfRound || !line.EachRound && over })
	if over {
		p.endGame(nil)
	}
	return over
}

// score scores the lines that are due. The players' own come first, so that they are asked before any secret is out.
func (p *Play) score(due func(mission.Line) bool) {
	record := func(i int, points [2]int) {
		p.Tally.Scores = append(slices.Clip(p.Tally.Scores), Score{i, points})
		p.Emit(Scored{p.Mission.Scoring[i].Text, points})
	}
	var counted []mission.Line
	var places []int
	for i, line := range p.Mission.Scoring {
		switch {
		case !due(line):
		case line.Count == mission.ByHand:
			record(i, p.award(line))
		default:
			counted, places = append(counted, line), append(places, i)
		}
	}
	for hook := range HooksOf[OnScoring](&p.Situation) {
		hook(p, counted)
	}
	for i, line := range counted {
		record(places[i], p.worth(line))
	}
}

func (p *Play) award(line mission.Line) [2]int {
	return ask(p, Prompt{Player: p.Turn.Active, Question: ScoreByHand{line}}, func(a Award) *Refusal {
		if slices.Min(a.Points[:]) < 0 || slices.Max(a.Points[:]) > line.Most {
			return &Refusal{Cause: WrongScore, Allowed: float64(line.Most)}
		}
		return nil
	}).Points
}

func (s *Situation) counts(line mission.Line) [2]int {
	return [2]int{s.Mission.Count(s, line, PlayerOne), s.Mission.Count(s, line, PlayerTwo)}
}

func (s *Situation) worth(line mission.Line) [2]int {
	n := s.counts(line)
	return [2]int{s.Mission.Worth(line, n[0], n[1]), s.Mission.Worth(line, n[1], n[0])}
}

// earned is what some of the scorings so far add up to.
func (t Tally) earned(counts func(Score) bool) (points [2]int) {
	for _, score := range t.Scores {
		if counts(score) {
			points = [2]int{points[0] + score.Points[0], points[1] + score.Points[1]}
		}
	}
	return points
}

func (p *Play) endGame(conceded *Player) {
	result := Result{
		Points: p.Tally.earned(func(Score) bool { return true }), Victory: p.counts(mission.Line{Count: mission.SurvivingPoints}), Conceded: conceded,
	}
	p.Turn = Turn{Round: p.Turn.Round, Active: p.Turn.Active, Phase: GameOver, Result: &result}
	p.Emit(GameEnded{result})
}

// LineScore is how one line of the mission stands.
type LineScore struct {
	mission.Line
	// Earned is what it has given so far or, if it waits for the end, would give now.
	Earned [2]int
	// Counted is what it goes by, for a line that is scored once and is not Pending.
	Counted *[2]int
	// Pending is set while that cannot be known.
	Pending bool
}

// Scoreboard is the score line by line, and in all, as far as the view may know it.
func (v *View) Scoreboard() (lines []LineScore, total [2]int) {
	for i, line := range v.Mission.Scoring {
		own := func(s Score) bool { return s.Line == i }
		score := LineScore{Line: line, Earned: v.Tally.earned(own)}
		switch scored := slices.ContainsFunc(v.Tally.Scores, own); {
		case line.EachRound, scored && line.Count == mission.ByHand:
		case scored:
			score.Counted = new(v.counts(line))
		case line.Count == mission.ByHand, line.Count == mission.DominatedAreas, line.Count.Secret() && !v.open, !v.begun(), v.Turn.Result != nil:
			score.Pending = true
		default:
			score.Earned, score.Counted = v.worth(line), new(v.counts(line))
		}
		lines, total = append(lines, score), [2]int{total[0] + score.Earned[0], total[1] + score.Earned[1]}
	}
	return lines, total
}
