package command

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"runtime"
	"runtime/debug"
	"slices"
	"text/tabwriter"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/sim"
	"firelane/maps"
)

// Simulate plays whole games at random and checks the engine's invariants.
type Simulate struct {
	Games    uint64           `default:"10" help:"How many games to play."`
	Seed     uint64           `default:"1" help:"The first game's seed; each later game takes the next."`
	Table    string           `help:"A table file to play on, in place of the shipped tables."`
	AllRules bool             `help:"Give every trooper weapons and rules drawn at random from all that there are. It is slower."`
	Edition  engine.EditionID `default:"n5" enum:"n5" help:"The edition."`
}

// Run prints each result and then how often each rule changed an outcome. A fault ends only its own game.
func (s Simulate) Run(out io.Writer) error {
	// Games make much garbage and keep little, so a little more memory saves most of the collecting.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	tables := maps.Shipped()
	if s.Table != "" {
		layout, err := maps.Load(s.Table)
		if err != nil {
			return err
		}
		tables = []*maps.File{layout}
	}
	influence, rules, faulty := sim.Influence{}, []engine.Rule(nil), []uint64(nil)
	for game := range s.games(tables) {
		if game.fault != nil {
			fmt.Fprintf(out, "seed %d, FAULT: %s\n", game.seed, words.Plainly(game.fault))
			faulty = append(faulty, game.seed)
			continue
		}
		view := game.View(engine.Public)
		result := fmt.Sprintf("%s on %s: %s", view.Setup.Mission.Name, cmp.Or(game.Layout.Name, s.Table), words.Game{View: view}.Result(*view.Turn.Result))
		fmt.Fprintf(out, "seed %d, %s\n", game.seed, words.Printable(result))
		influence.Add(game.Influence)
		rules = view.Edition.With(rules...).Rules
	}
	if err := printInfluence(out, rules, influence); err != nil {
		return err
	}
	if faulty != nil {
		return fmt.Errorf("%s had a fault: seeds %v", words.Count(len(faulty), "game"), faulty)
	}
	_, err := fmt.Fprintf(out, "\n%s without a fault\n", words.Count(int(s.Games), "game"))
	return err
}

type simulated struct {
	sim.Game
	seed  uint64
	fault error
}

// games plays on every core, and yields the games in the order of their seeds.
func (s Simulate) games(tables []*maps.File) iter.Seq[simulated] {
	armies := sim.Starters
	if s.AllRules {
		armies = sim.AllRules
	}
	return func(yield func(simulated) bool) {
		var playing []chan simulated
		for next := uint64(0); next < s.Games || len(playing) > 0; playing = playing[1:] {
			for ; next < s.Games && len(playing) <= runtime.GOMAXPROCS(0); next++ {
				done, seed := make(chan simulated, 1), s.Seed+next
				playing = append(playing, done)
				go func() {
					game, fault := sim.Play(tables, armies, seed)
					done <- simulated{game, seed, fault}
				}()
			}
			if !yield(<-playing[0]) {
				return
			}
		}
	}
}

func printInfluence(out io.Writer, rules []engine.Rule, influence sim.Influence) error {
	slices.SortStableFunc(rules, func(a, b engine.Rule) int { return influence[b.ID] - influence[a.ID] })
	table, unseen := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight), []string(nil)
	fmt.Fprintln(table, "\nOutcomes changed, by rule:")
	for _, rule := range rules {
		if times := influence[rule.ID]; times > 0 {
			fmt.Fprintf(table, "%d\t  %s\n", times, rule.Name)
		} else {
			unseen = append(unseen, rule.Name)
		}
	}
	if len(unseen) > 0 {
		fmt.Fprintf(table, "\nNot seen to change one: %s.\n", words.List(unseen))
	}
	return table.Flush()
}
