package words

import (
	"fmt"

	"firelane/engine"
)

type missionBook struct{ silent }

func (missionBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.GameEnded:
		return Line{Text: g.Result(e.Result), Weight: Heading}
	}
	return Line{}
}

// Result says who won.
func (g Game) Result(result engine.Result) string {
	winner, won := result.Winner()
	if !won {
		return fmt.Sprintf("A tie, on %d Victory Points each", result.Points[0])
	}
	return fmt.Sprintf("%s wins by %d Victory Points to %d", g.Player(winner), result.Points[winner], result.Points[winner.Opponent()])
}
