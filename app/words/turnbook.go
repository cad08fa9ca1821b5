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
	switch who := g.Trooper(r.Trooper); r.Cause {
	case engine.ImpetuousFirst:
		return who + " must wait: the Impetuous Phase comes before any other Order."
	case rules.MustStand:
		return who + " is Impetuous, so it stands up and stays up."
	case rules.MustCharge:
		return fmt.Sprintf("%s is Impetuous and can reach %s, so it must end in contact with an enemy.", who, g.Figure(r.Figure))
	case rules.MustAdvance:
		if r.Allowed == 0 {
			return who + " is Impetuous, so it must end in the enemy's Deployment Zone."
		}
		return fmt.Sprintf("%s is Impetuous, and can get %s nearer the enemy's Deployment Zone than that.", who, Length(r.Given-r.Allowed))
	default:
		return ""
	}
}

func (turnBook) option(_ Game, _ engine.RuleID, option engine.Option) Option {
	return map[engine.OptionID]Option{
		rules.Evacuate: {"Leave the table", "It takes no further part, and counts as a survivor."},
		rules.Remain:   {"Stay", ""},
	}[option.ID]
}
