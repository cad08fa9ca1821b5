package sim_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/save"
	"firelane/engine/sim"
	"firelane/maps"
)

func TestRandomGamesFinishWithoutAFault(t *testing.T) {
	t.Parallel()
	tables, influence, missions := maps.Shipped(), sim.Influence{}, map[string]bool{}
	for seed := range uint64(len(tables)) {
		game, err := sim.Play(tables, sim.Starters, seed)
		require.NoError(t, err, "seed %d", seed)
		influence.Add(game.Influence)
		missions[game.Record().Setup.Mission.Name] = true
	}
	assert.Len(t, missions, 5)
	for _, rule := range []engine.RuleID{rules.MoveID, rules.RangeID, rules.PartialCoverID, rules.DodgeID, rules.GutsID, rules.DeadID, rules.LossOfLieutenantID} {
		assert.Positive(t, influence[rule], rule)
	}
}

func TestASeedFixesTheGame(t *testing.T) {
	t.Parallel()
	small := maps.Shipped()[5:]
	first, err := sim.Play(small, sim.Starters, 1)
	require.NoError(t, err)
	second, err := sim.Play(small, sim.Starters, 1)
	require.NoError(t, err)
	assert.Equal(t, first.Record(), second.Record())
}

func BenchmarkGame(b *testing.B) {
	tables, seed := maps.Shipped(), uint64(0)
	for b.Loop() {
		_, err := sim.Play(tables, sim.Starters, seed)
		require.NoError(b, err)
		seed++
	}
}

// BenchmarkAnswer gives each answer of whole games twice. The first time includes
// any new geometry; the second finds that in the game's cache.
func BenchmarkAnswer(b *testing.B) {
	var fresh, again []time.Duration
	timed := func(times *[]time.Duration, game *engine.Game, answer engine.Answer) {
		began := time.Now()
		require.NoError(b, game.Answer(answer))
		game.View(engine.Public)
		*times = append(*times, time.Since(began))
	}
	for seed := uint64(0); b.Loop(); seed++ {
		played, err := sim.Play(maps.Shipped(), sim.Starters, seed)
		require.NoError(b, err)
		match, err := save.Start(played.Layout, played.Record().Setup)
		require.NoError(b, err)
		for _, chapter := range played.Record().History {
			for _, recorded := range chapter.Answers {
				fork := match.Game
				timed(&fresh, &fork, recorded.Answer)
				timed(&again, &match.Game, recorded.Answer)
			}
		}
	}
	for unit, times := range map[string][]time.Duration{"p99-new-ms": fresh, "p99-cached-ms": again} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)*99/100].Seconds()*1000, unit)
	}
}
