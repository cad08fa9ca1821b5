package sim_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/sim"
	"firelane/maps"
)

func TestRandomGamesFinishWithoutAFault(t *testing.T) {
	happened := map[string]int{}
	for seed := range uint64(6) {
		match, err := sim.Play(maps.Shipped()[0], seed)
		require.NoError(t, err, "seed %d", seed)
		for _, event := range match.View(engine.Public).Log {
			happened[fmt.Sprintf("%T", event)]++
		}
	}
	for _, event := range []engine.Event{engine.Rolled{}, engine.Wounded{}, engine.Wasted{}, engine.Revealed{}, engine.SmokeLaid{}, engine.ArmyAffected{}} {
		assert.Positive(t, happened[fmt.Sprintf("%T", event)], "%T", event)
	}
}

func TestASeedFixesTheGame(t *testing.T) {
	first, err := sim.Play(maps.Shipped()[0], 1)
	require.NoError(t, err)
	second, err := sim.Play(maps.Shipped()[0], 1)
	require.NoError(t, err)
	assert.Equal(t, first.Record(), second.Record())
}

func BenchmarkGame(b *testing.B) {
	layout, seed := maps.Shipped()[0], uint64(0)
	for b.Loop() {
		_, err := sim.Play(layout, seed)
		require.NoError(b, err)
		seed++
	}
}
