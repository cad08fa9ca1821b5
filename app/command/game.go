package command

import (
	"fmt"
	"io"
	"text/tabwriter"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/save"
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
