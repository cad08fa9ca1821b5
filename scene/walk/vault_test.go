package walk_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
	"firelane/scene/walk"
)

// hurdles is a table of walls 10 mm thick across x = 0 to 400, each given as its y and its height.
func hurdles(t *testing.T, walls ...[2]float64) *scene.Table {
	var pieces []scene.Piece
	for _, wall := range walls {
		y := wall[0]
		solids, err := scene.Prisms([]mgl64.Vec2{{0, y}, {400, y}, {400, y + 10}, {0, y + 10}}, 0, wall[1])
		require.NoError(t, err)
		pieces = append(pieces, scene.Piece{Solids: solids})
	}
	return scene.NewTable(mgl64.Vec2{400, 900}, pieces)
}

func vault(table *scene.Table) (scene.Route, *walk.Obstruction) {
	mover := scene.Figure{ID: "mover", Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{200, 50, 0}}, AllRound: true}
	g := walk.Ground{Table: table, Walker: mover}
	route := g.Over([]mgl64.Vec3{{200, 150, 0}})
	return route, g.Check(route)
}

func TestAVaultRisesWhileTheBaseOverlapsAndCostsNoDistance(t *testing.T) {
	route, blocked := vault(hurdles(t, [2]float64{95, 40}))
	assert.Nil(t, blocked)
	want := []mgl64.Vec3{{200, 82.5, 0}, {200, 82.5, 40}, {200, 117.5, 40}, {200, 117.5, 0}, {200, 150, 0}}
	require.Len(t, route.Legs, len(want))
	for i, leg := range route.Legs {
		assert.InDelta(t, 0, leg.At.Sub(want[i]).Len(), 0.01, "leg %d", i)
	}
	assert.InDelta(t, 100, route.Walked(), 0.01)
}

func TestAWallTallerThanTheSilhouetteIsNotVaulted(t *testing.T) {
	_, blocked := vault(hurdles(t, [2]float64{95, 40.1}))
	require.NotNil(t, blocked)
	assert.Equal(t, walk.Scenery, blocked.Kind)
}
