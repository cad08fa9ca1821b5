package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"
	"github.com/go-json-experiment/json"

	"firelane/app/words"
	"firelane/engine/odds"
	"firelane/maps/jsonfile"
)

// Odds is the command that works out an exchange, or a batch of them.
type Odds struct {
	Active   sideFlags `embed:"" group:"The active trooper"`
	Reactive sideFlags `embed:"" prefix:"vs-" group:"Its target, who does not roll without --vs-sv"`
	Template bool      `help:"The active trooper uses a Direct Template: it needs no --sv, and only a Dodge opposes it."`
	JSON     bool      `help:"Print each side's chances of winning with 0, 1, 2... Wounds as JSON."`
	Batch    bool      `help:"Read an exchange as JSON from each line of standard input, and print a line of chances."`
}

type sideFlags struct {
	SV         *int   `placeholder:"N" help:"Success Value, with all MODs."`
	Burst      int    `default:"1" help:"Burst, up to 6."`
	SD         int    `placeholder:"N" help:"Special Dice, up to 6. The best dice are kept."`
	Reroll     bool   `help:"Rerolls one failed die."`
	Dodge      bool   `help:"Dodges, rather than attacks."`
	PS         int    `default:"7" help:"Its weapon's PS."`
	Ammo       string `default:"N" help:"Its ammunition: N, DA, EXP, T2 or PLASMA."`
	AP         bool   `help:"Its attack halves ARM and BTS."`
	Continuous bool   `help:"Its attack does Continuous Damage."`
	ARM        int    `placeholder:"N" help:"Its own ARM."`
	BTS        int    `placeholder:"N" help:"Its own BTS, which only PLASMA tests."`
	Cover      bool   `help:"Has +3 to its saves. Put cover's -3 in the enemy's Success Value yourself."`
	CritImmune bool   `help:"Makes no extra save for a Critical."`
}

// Help gives examples.
func (Odds) Help() string {
	return `Examples:

	firelane odds --sv 15 --burst 3 --vs-arm 1
	firelane odds --sv 14 --burst 4 --ps 5 --arm 3 --vs-sv 11 --vs-arm 1 --vs-cover
	firelane odds --template --ps 6 --continuous --vs-sv 10 --vs-dodge

These are a Normal Roll, a Face to Face Roll, and a flamethrower against a Dodge.`
}

// Run prints the odds.
func (c Odds) Run(out io.Writer, given *kong.Context) error {
	if c.Batch {
		for _, step := range given.Path {
			if step.Flag != nil && step.Flag.Name != "batch" && step.Flag.Name != "json" {
				return fmt.Errorf("odds --batch reads standard input, and takes no --%s", step.Flag.Name)
			}
		}
		return OddsBatch(os.Stdin, out)
	}
	exchange, err := c.exchange()
	if err != nil {
		return err
	}
	if c.JSON {
		_, err = fmt.Fprintf(out, "%s\n", chancesOf(exchange))
		return err
	}
	return printOdds(out, exchange)
}

func (c Odds) exchange() (odds.Exchange, error) {
	e := odds.Exchange{Kind: odds.FaceToFace, Active: c.Active.side(), Reactive: c.Reactive.side()}
	if err := e.Check(); err != nil {
		return e, err
	}
	dodges := e.Reactive.Ammo == odds.Dodge
	switch {
	case c.Template && (c.Active.SV != nil || c.Active.SD > 0 || c.Active.Reroll || e.Active.Ammo == odds.Dodge):
		return e, errors.New("a Direct Template hits with no roll, so --template takes no --sv, --sd, --reroll or --dodge")
	case !c.Template && c.Active.SV == nil:
		return e, errors.New("odds needs the active trooper's Success Value, as in --sv 13 --burst 3; see odds --help")
	case c.Reactive.SV == nil && (dodges || c.Reactive.Burst > 1 || c.Reactive.SD > 0 || c.Reactive.Reroll):
		return e, errors.New("the target needs a Success Value to roll against: add --vs-sv")
	case c.Template && c.Reactive.SV != nil && !dodges:
		return e, errors.New("only a Dodge opposes a Direct Template: add --vs-dodge, or work out a shot back on its own")
	case c.Template:
		e.Kind = odds.TemplateAgainstDodge
	case c.Reactive.SV == nil, dodges && e.Active.Ammo == odds.Dodge:
		e.Kind = odds.NormalRoll
	}
	if c.Reactive.SV == nil {
		e.Reactive.Burst = 0
	}
	return e, nil
}

func (f sideFlags) side() odds.Side {
	if f.Dodge {
		f.Ammo = string(odds.Dodge)
	}
	return odds.Side{
		SV: *cmp.Or(f.SV, new(0)), Burst: f.Burst, SpecialDice: f.SD, Reroll: f.Reroll,
		PS: f.PS, Ammo: odds.Ammo(strings.ToUpper(f.Ammo)), AP: f.AP, Continuous: f.Continuous,
		ARM: f.ARM, BTS: f.BTS, Cover: f.Cover, CritImmune: f.CritImmune,
	}
}

func printOdds(out io.Writer, e odds.Exchange) error {
	active, reactive := e.Tolls()
	fmt.Fprintf(out, "%s\n\n", words.Exchange(e))
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "\tWins the roll\t1+ Wounds\t2+ Wounds\t3+ Wounds\t")
	row := func(name string, toll odds.Toll) {
		fmt.Fprint(table, name, "\t")
		for wounds := range 4 {
			fmt.Fprint(table, words.FineChance(toll.AtLeast(wounds)), "\t")
		}
		fmt.Fprintln(table)
	}
	row("Active", active)
	if e.Reactive.Burst > 0 {
		row("Target", reactive)
	}
	if err := table.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(out, "\nNobody is wounded: %s\n", words.FineChance(1-active.Harms()-reactive.Harms()))
	return err
}

func chancesOf(e odds.Exchange) []byte {
	active, reactive := e.Tolls()
	// Finite numbers cannot fail to encode.
	line, _ := json.Marshal(struct {
		Active   []float64 `json:"active"`
		Reactive []float64 `json:"reactive"`
	}{active.Wounds, reactive.Wounds})
	return line
}

// OddsBatch reads an exchange on each line and writes a line of its chances.
// It stops at the first line that it cannot read, having answered those before.
func OddsBatch(in io.Reader, out io.Writer) error {
	const longestLine = 1 << 20
	return eachLine(in, out, longestLine, func(reply io.Writer, line []byte) error {
		exchange, err := jsonfile.Decode[odds.Exchange](line)
		if err != nil {
			return cmp.Or(errors.Unwrap(err), err) // without the line within the line
		}
		if err := exchange.Check(); err != nil {
			return err
		}
		_, err = reply.Write(chancesOf(*exchange))
		return err
	})
}
