package words

import (
	"fmt"

	"firelane/engine"
	"firelane/engine/rules"
)

type turnBook struct{}

func (turnBook) event(g Game, event engine.Event) Line {
	if e, ok := event.(engine.Proceeded); ok {
		return Line{Text: fmt.Sprintf("%s ends the Impetuous Phase, giving up %s.", g.Player(e.Player), Count(e.Unspent, "activation"))}
	}
	return Line{}
}

func (turnBook) refusal(g Game, r *engine.Refusal) string {
	if r.Cause == engine.ImpetuousFirst {
		return g.Trooper(r.Trooper) + " must wait: the Impetuous Phase comes before any other Order."
	}
	return ""
}

func (turnBook) option(_ Game, _ engine.RuleID, option engine.Option) Option {
	return map[engine.OptionID]Option{
		rules.Evacuate: {"Leave the table", "It takes no further part, and counts as a survivor."},
		rules.Remain:   {"Stay", ""},
	}[option.ID]
}
