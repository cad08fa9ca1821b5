package words

import (
	"firelane/engine"
)

type rollBook struct{ silent }

func (rollBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Rolled:
		return Line{Text: ContestKind(e.Contest) + ": " + g.ContestResult(e.Contest), Details: g.contest(e.Contest)}
	}
	return Line{}
}
