package words

import (
	"fmt"

	"firelane/engine"
)

type groupBook struct{ silent }

func (groupBook) event(g Game, event engine.Event) Line {
	if e, ok := event.(engine.Commanded); ok {
		return Line{Text: fmt.Sprintf("%s spends a Command Token: %s. %d left.", g.Player(e.Player), g.Rule(e.Rule), e.Left)}
	}
	return Line{}
}

func (groupBook) refusal(g Game, r *engine.Refusal) string {
	if r.Cause == engine.NoCommandToken {
		return g.Rule(r.Rule) + " takes a Command Token, and there is none left."
	}
	return ""
}
