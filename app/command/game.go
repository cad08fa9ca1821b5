package command

import (
	"fmt"
	"io"
	"text/tabwriter"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/save"
	"firelane/engine/sim"
	"firelane/maps"
)

// Replay prints a saved game's log, as far as it is Open Information.
type Replay struct {
	Game string `arg:"" help:"A saved game."`
}

// Run prints the log and how the game stands.
func (r Replay) Run(out io.Writer) error {
	match, err := save.Load(r.Game)
	if err != nil {
		return err
	}
	game := words.Game{View: match.View(engine.Public)}
	indents := map[words.Weight]string{words.Heading: "\n", words.Opening: "  ", words.Plain: "    ", words.Notable: "    "}
	for _, event := range game.View.Log {
		line := game.Event(event)
		fmt.Fprintln(out, indents[line.Weight]+words.Printable(line.Text))
		for _, detail := range line.Details {
			fmt.Fprintln(out, "      "+words.Printable(detail))
		}
	}
	_, err = fmt.Fprintln(out, "\n"+words.Printable(game.Standing()))
	return err
}

// Rules lists the rules that the engine applies.
type Rules struct {
	Edition engine.EditionID `default:"n5" help:"The edition."`
}

// Run prints the edition's own table of rules.
func (r Rules) Run(out io.Writer) error {
	ruleset, err := edition.Named(r.Edition)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, rule := range ruleset.Rules {
		fmt.Fprintf(table, "%s\t%s\t%s\n", rule.Name, rule.Section, rule.Summary)
	}
	return table.Flush()
}

// Simulate plays whole games at random and checks the engine's invariants.
type Simulate struct {
	Games uint64 `default:"10" help:"How many games to play."`
	Seed  uint64 `default:"1" help:"The first game's seed; each later game takes the next."`
	Table string `help:"A table file to play on, in place of the shipped table."`
}

// Run prints each result, and stops at the first fault.
func (s Simulate) Run(out io.Writer) (err error) {
	layout := maps.Shipped()[0]
	if s.Table != "" {
		if layout, err = maps.Load(s.Table); err != nil {
			return err
		}
	}
	for i := range s.Games {
		match, err := sim.Play(layout, s.Seed+i)
		if err != nil {
			return fmt.Errorf("seed %d: %w", s.Seed+i, words.Plainly(err))
		}
		view := match.View(engine.Public)
		fmt.Fprintf(out, "seed %d: %s\n", s.Seed+i, words.Game{View: view}.Result(*view.Turn.Result))
	}
	_, err = fmt.Fprintf(out, "%s without a fault\n", words.Count(int(s.Games), "game"))
	return err
}
