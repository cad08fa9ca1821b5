package los

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

func TestACurtainCutsOnlyWhatTheSearchFindsBlind(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	anywhere := func(id scene.FigureID) scene.Figure {
		return trooper(id, 380+240*random.Float64(), 440+120*random.Float64(), max(0, 120*random.Float64()-70))
	}
	cut, seen := 0, 0
	for i := range 800 {
		piece := dome(mgl64.Vec3{500, 500, float64(i % 3 / 2 * 4)}, 40+50*random.Float64(), 8)
		mesh, torn := &piece.Meshes[0], float64(i%4)*0.03
		mesh.Triangles = slices.DeleteFunc(mesh.Triangles, func([3]int32) bool { return random.Float64() < torn })
		s := newSearch(boardOf([]scene.Piece{piece}), "a", "b")
		a, b := cylinderOf(anywhere("a")), cylinderOf(anywhere("b"))
		open := s.gather(a, b)
		s.gatherAll(a, b)
		if s.look(a, b).Seen || s.look(b, a).Seen {
			require.True(t, open, "case %d", i)
			seen++
		} else if !open {
			cut++
		}
		s.release()
	}
	assert.Greater(t, cut, 50)
	assert.Greater(t, seen, 100)
}
