package board_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/board"
	"firelane/los"
	"firelane/render"
	"firelane/scene"
)

func TestASightMapPaintsEachCellOnceAndIsCutAwayWithTheRoofs(t *testing.T) {
	roof, err := scene.Prisms([]mgl64.Vec2{{80, 80}, {160, 80}, {160, 160}, {80, 160}}, 67, 70)
	require.NoError(t, err)
	table := scene.NewTable(mgl64.Vec2{400, 400}, []scene.Piece{{Solids: roof}})
	watcher := scene.Figure{ID: "watcher", Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{200, 200, 0}, Facing: 215}}
	found, err := los.SightMap(t.Context(), los.Board{Table: table}, []scene.Figure{watcher}, scene.Figure{Silhouette: scene.S2}, 40, nil)
	require.NoError(t, err)

	cellsByHeight := func(marks render.Overlay) map[float64]float64 {
		cells := map[float64]float64{}
		for _, area := range marks.Areas {
			for _, corners := range area.Triangles {
				cells[corners[0].Z()] += (&scene.Triangle{Corners: corners}).Normal().Len() / 2 / (40 * 40)
			}
		}
		return cells
	}
	painted := board.NewSightMap(found)
	assert.Len(t, painted.Overlay(0, board.Unseen, board.InTheOpen, board.InCover).Areas, 3)
	assert.Equal(t, map[float64]float64{0: 100, 70: 4}, cellsByHeight(painted.Overlay(0, board.Unseen, board.InTheOpen, board.InCover)))
	assert.Equal(t, map[float64]float64{0: 100}, cellsByHeight(painted.Overlay(66, board.Unseen, board.InTheOpen, board.InCover)))
}
