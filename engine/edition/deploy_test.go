package edition_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/sim/scenario"
	"firelane/maps"
	"firelane/scene"
)

func start(table *scene.Table) (*engine.Game, error) {
	return engine.New(edition.N5(), table, edition.QuickSetup(func(int) int { return 0 }))
}

func TestArmiesDeployWhollyInsideTheirZones(t *testing.T) {
	for _, file := range append(maps.Shipped(), &maps.File{Size: scenario.At(24, 32).Vec2()}) {
		table, err := file.Build()
		require.NoError(t, err)
		game, err := start(table)
		require.NoError(t, err)
		view := game.View(engine.Public)
		require.Len(t, view.Figures, len(view.Troopers))
		for _, figure := range view.Figures {
			zone, base := view.DeploymentZone(view.Side(figure)), figure.Bounds()
			base.Max[2] = 0
			assert.Equal(t, zone, zone.Union(base), figure.ID)
			assert.Nil(t, view.Ground(figure).Fits(figure.At), figure.ID)
		}
	}
}

func TestAZoneWithNoRoomIsRefused(t *testing.T) {
	_, err := start(scene.NewTable(scenario.At(48, 48).Vec2(), []scene.Piece{scenario.Block(0, 35, 48, 48, 50)}))
	var refusal *engine.Refusal
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, engine.NoRoomToDeploy, refusal.Cause)
}

func TestNobodyDeploysInAPenThatItCannotLeave(t *testing.T) {
	game, err := start(scene.NewTable(scenario.At(48, 48).Vec2(), []scene.Piece{
		scenario.Block(20, 11.8, 28, 12, 20), scenario.Block(20, 6, 28, 6.2, 20),
		scenario.Block(20, 6.2, 20.2, 11.8, 20), scenario.Block(27.8, 6.2, 28, 11.8, 20),
	}))
	require.NoError(t, err)
	pen := scene.Box{Min: scenario.At(20, 6), Max: scenario.At(28, 12)}
	for _, figure := range game.View(engine.Public).Figures {
		assert.False(t, pen.Overlaps(scene.BoxAround(figure.At)), figure.ID)
	}
}
