// Firelane is a 3D table for the miniatures game Infinity that knows the rules.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"firelane/app"
	"firelane/app/command"
)

// commands has a field for each command, whose type has a Run method.
type commands struct {
	Open     app.Window         `cmd:"" default:"withargs" help:"Open the window, on a table or a saved game if given. This is the default."`
	LoS      command.LineOfFire `cmd:"" name:"los" help:"Rule on line of fire between two figures of a table file."`
	Plan     command.Plan       `cmd:"" help:"Save a PDF from which to set out a real table: a scale drawing, positions and parts."`
	Audit    command.Audit      `cmd:"" help:"Judge whether a table is fit to play on."`
	Generate command.Generate   `cmd:"" help:"Lay out a random table that passes the audit."`
	Odds     command.Odds       `cmd:"" help:"Work out the exact odds of an exchange of fire."`
	Replay   command.Replay     `cmd:"" help:"Print a saved game's log and result."`
	Rules    command.Rules      `cmd:"" help:"List the rules that the engine applies."`
	Simulate command.Simulate   `cmd:"" help:"Play whole games at random and check the engine's invariants."`
}

func main() {
	chosen := kong.Parse(&commands{},
		kong.Name("firelane"),
		kong.Description("A 3D table for Infinity that knows the rules. An unofficial fan tool."),
		kong.BindTo(os.Stdout, (*io.Writer)(nil)),
	)
	if err := chosen.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "firelane:", err)
		os.Exit(1)
	}
}
