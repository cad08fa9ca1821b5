package los

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

func TestAMoverIsSeenOnlyAsItVaults(t *testing.T) {
	board := boardOf([]scene.Piece{block(0, 400, 95, 105, 0, 30), block(0, 400, 200, 210, 0, 50)})
	mover, watcher := trooper("mover", 200, 50, 0), trooper("watcher", 200, 800, 0)
	mover.AllRound, watcher.Facing = true, -90
	over := []mgl64.Vec3{{200, 82.5, 0}, {200, 82.5, 30}, {200, 117.5, 30}, {200, 117.5, 0}, {200, 150, 0}}
	route := scene.Route{Start: mover.Pose, Legs: scene.Walking(mover.Pose, over)}
	seen := board.Along(mover, route, watcher).Seen
	require.Len(t, seen, 1)
	for _, end := range []float64{seen[0].From, seen[0].To} {
		assert.Greater(t, route.At(end).At.Z(), 10.0)
	}
}
