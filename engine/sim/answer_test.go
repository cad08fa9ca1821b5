package sim

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/save"
	"firelane/maps"
)

// BenchmarkAnswer gives each answer of whole games twice. The first time includes
// any new geometry; the second finds that in the game's cache.
func BenchmarkAnswer(b *testing.B) {
	var fresh, again []time.Duration
	timed := func(times *[]time.Duration, give func(*engine.Game) error, game *engine.Game) {
		began := time.Now()
		require.NoError(b, give(game))
		game.View(engine.Public)
		*times = append(*times, time.Since(began))
	}
	tables := maps.Shipped()
	for seed := uint64(0); b.Loop(); seed++ {
		random, layout := rand.New(rand.NewPCG(seed, 0)), tables[seed%uint64(len(tables))]
		match, err := save.Start(layout, anySetup(random, layout))
		require.NoError(b, err)
		for {
			view := match.View(match.Deciding().Private())
			if view.Turn.Phase == engine.GameOver {
				break
			}
			luck := random.Uint64()
			give := func(game *engine.Game) error { return game.Roll(rand.New(rand.NewPCG(luck, 0)).IntN) }
			if _, rolls := view.Prompt.Question.(engine.RollDice); !rolls {
				answer := player{view, random}.answer()
				give = func(game *engine.Game) error { return game.Answer(answer) }
			}
			timed(&fresh, give, new(match.Game))
			timed(&again, give, &match.Game)
		}
	}
	for unit, times := range map[string][]time.Duration{"new": fresh, "cached": again} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms-"+unit)
		b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms-"+unit)
	}
}
