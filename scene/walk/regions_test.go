package walk_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
	"firelane/scene/walk"
)

func TestAWallPartsRegionsUnlessItCanBeVaulted(t *testing.T) {
	for top, want := range map[float64]int{40: 1, 41: 2} {
		wall, err := scene.Prisms([]mgl64.Vec2{{0, 100}, {300, 150}, {300, 152}, {0, 102}}, 0, top)
		require.NoError(t, err)
		table := scene.NewTable(mgl64.Vec2{300, 300}, []scene.Piece{{Solids: wall}})
		regions, err := walk.RegionsOf(t.Context(), table, scene.Figure{Silhouette: scene.S2})
		require.NoError(t, err)
		assert.Len(t, regions.Within(scene.Box{Max: table.Size.Vec3(0)}), want)
	}
}

func TestGapsBetweenOutlines(t *testing.T) {
	bar := walk.OutlineOf(mgl64.Vec3{0, 0}, mgl64.Vec3{100, 0}, mgl64.Vec3{100, 10}, mgl64.Vec3{0, 10})
	assert.Equal(t, 1000.0, bar.Area())

	line, length := bar.Gap(walk.OutlineOf(mgl64.Vec3{50, 30}, mgl64.Vec3{60, 60}, mgl64.Vec3{40, 60}))
	assert.Equal(t, [2]mgl64.Vec3{{50, 10}, {50, 30}}, line)
	assert.Equal(t, 20.0, length)

	_, length = bar.Gap(walk.OutlineOf(mgl64.Vec3{50, -50}, mgl64.Vec3{60, -50}, mgl64.Vec3{55, 50}))
	assert.Zero(t, length, "they cross, with no corner of one inside the other")
}
