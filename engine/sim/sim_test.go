package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/rules"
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
