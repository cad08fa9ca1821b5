package sim

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/sim/scenario"
	"firelane/scene"
)

// Armies that start across a table seldom meet, so these start in contact or within a Move of it.
func TestRandomBrawlsFinishWithoutAFault(t *testing.T) {
	tough := func(p *army.Profile) { p.VITA = 2 }
	table := scenario.Table{Scenery: []scene.Piece{scenario.Block(21, 23.7, 23, 24.5, 50)}}
	for i := range 4 {
		x, gap := 20+2*float64(i), 3*float64(i%2)
		table.Blue = append(table.Blue, scenario.Rifleman(fmt.Sprint("blue", i), x, 22, 90, scenario.Fencing(15, "+1B"), tough))
		table.Orange = append(table.Orange, scenario.Rifleman(fmt.Sprint("orange", i), x, 22+scenario.Base+gap, -90, scenario.Fencing(18), scenario.Armed("para-cc-weapon"), tough))
	}
	blows, strays := 0, 0
	for seed := range uint64(6) {
		table.Strict = seed%2 == 0
		s := table.Start(t)
		_, err := playOut(s.Game, rand.New(rand.NewPCG(seed, 0)))
		require.NoError(t, err, "seed %d", seed)
		strays += len(scenario.Logged[engine.Strayed](s))
		for _, rolled := range scenario.Logged[engine.Rolled](s) {
			if rolled.Attempts[0].Skill == rules.CCAttackID {
				blows++
			}
		}
	}
	assert.Positive(t, blows)
	assert.Positive(t, strays)
}
