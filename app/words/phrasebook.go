package words

import "firelane/engine"

// phrasebook words one part of the game. Each method gives nothing for what belongs to another part.
type phrasebook interface {
	event(Game, engine.Event) Line
	refusal(Game, *engine.Refusal) string
	option(Game, engine.RuleID, engine.Option) Option
}

func phrasebooks() []phrasebook {
	return []phrasebook{commandBook{}, openingBook{}, secretBook{}, turnBook{}, groupBook{}, movementBook{}, skillBook{}, fighterBook{}, rollBook{}, harmBook{}, supportBook{}, hackingBook{}, deviceBook{}, missionBook{}, refereeBook{}}
}

// silent is embedded by a phrasebook for what it has no words for.
type silent struct{}

func (silent) event(Game, engine.Event) Line                    { return Line{} }
func (silent) refusal(Game, *engine.Refusal) string             { return "" }
func (silent) option(Game, engine.RuleID, engine.Option) Option { return Option{} }

// Option is a choice in words: what to call it, and what comes of it.
type Option struct{ Label, Detail string }

// Option words one of the options that a rule gives.
func (g Game) Option(rule engine.RuleID, option engine.Option) Option {
	for _, book := range phrasebooks() {
		if worded := book.option(g, rule, option); worded.Label != "" {
			return worded
		}
	}
	if option.Trooper == "" {
		return Option{Label: string(option.ID)}
	}
	return Option{Label: g.Trooper(option.Trooper), Detail: g.View.Profile(option.Trooper).Name}
}
