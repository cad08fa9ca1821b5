package sim

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"firelane/engine/edition"
	"firelane/engine/save"
	"firelane/maps"
)

func TestGamesWithWeaponsFromTheWholeChartFinish(t *testing.T) {
	for seed := range uint64(3) {
		random := rand.New(rand.NewPCG(seed, 0))
		setup := edition.QuickSetup(random.IntN)
		rearm(&setup, random)
		setup.Coach = seed%2 == 0
		match, err := save.Start(maps.Shipped()[0], setup)
		require.NoError(t, err)
		_, err = playOut(&match.Game, random)
		require.NoError(t, err, "seed %d", seed)
	}
}
