package words

import (
	"fmt"
	"slices"

	"firelane/engine"
)

type rollBook struct{ silent }

func (rollBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Rolled:
		return Line{Text: ContestKind(e.Contest) + ": " + g.ContestResult(e.Contest), Details: g.contest(e.Contest)}
	case engine.Thrown:
		line := Line{Text: "The dice so far:"}
		for _, contest := range e.Contests {
			for _, detail := range g.contest(contest) {
				if !slices.Contains(line.Details, detail) {
					line.Details = append(line.Details, detail)
				}
			}
		}
		return line
	case engine.DiceTyped:
		line := Line{Text: "Real dice, typed in: " + faceList(e.Faces) + "."}
		if !g.View.Setup.TypedDice {
			line.Weight = Notable
		}
		return line
	}
	return Line{}
}

func (rollBook) option(_ Game, _ engine.RuleID, option engine.Option) Option {
	switch option.ID {
	case engine.DiscardDie:
		return Option{Label: fmt.Sprintf("Discard the %d", option.Number)}
	case engine.RerollDie:
		return Option{Label: fmt.Sprintf("Reroll the %d", option.Number), Detail: "It no longer cancels any enemy die."}
	case engine.KeepDice:
		return Option{Label: "Keep the dice"}
	default:
		return Option{}
	}
}
