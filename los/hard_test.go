package los

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

// diamondHatch is a thin floor with a square hole, turned by 45 degrees, at y = 500.
func diamondHatch(x, z, side float64) (pieces []scene.Piece) {
	for quarter := range 4 {
		at := func(out, along float64) mgl64.Vec2 {
			return mgl64.Rotate2D((float64(quarter) + 0.5) * math.Pi / 2).Mul2x1(mgl64.Vec2{out, along}).Add(mgl64.Vec2{x, 500})
		}
		pieces = append(pieces, prism(z, z+0.1, at(side/2, -200), at(200, -200), at(200, 200), at(side/2, 200)))
	}
	return pieces
}

func TestATurnedSquareFromDeepInTheViewer(t *testing.T) {
	// The hatches leave one upright line, 30 mm from the target's axis. It is within 10 degrees only above z = 205.
	board, target := boardOf(slices.Concat(diamondHatch(530, 75, 2.55), diamondHatch(530, 175, 1.2))), trooper("below", 500, 500, 0)
	target.Silhouette = scene.S8
	viewer := trooper("above", 530, 500, 180)
	sight := board.Sees(viewer, target)
	require.True(t, sight.Seen)
	assert.NoError(t, flaw(board, viewer, target, sight))

	viewer.Silhouette = scene.S0
	assert.False(t, board.Sees(viewer, target).Seen, "no eye is high enough")

	mover := trooper("above", 530, 440, 180)
	passage := board.Along(mover, walk(mover, mgl64.Vec3{530, 560, 180}), facing(target, 180))
	require.Len(t, passage.Sees, 1)
	assert.InDelta(t, 25, passage.Sees[0].To-passage.Sees[0].From, 3)
}

// effort is how many cells the search for sight takes.
func effort(board Board, viewer, target scene.Figure) int {
	s := newSearch(board, viewer.ID, target.ID)
	defer s.release()
	if !s.gather(cylinderOf(viewer), cylinderOf(target)) {
		return 0
	}
	s.look(cylinderOf(viewer), cylinderOf(target))
	return len(s.cells)
}

// dragged is a scene on a coarse grid, so that figures sink into solids and Models with their surfaces flush.
func dragged(random *rand.Rand) (board Board, one, other scene.Figure) {
	step := func(n int) float64 { return 12.5 * float64(random.IntN(n)) }
	level := func() float64 { return 20 * float64(random.IntN(2)*random.IntN(3)) }
	var pieces []scene.Piece
	for range random.IntN(5) {
		x, y, z := 475+step(5), 475+step(4), level()
		pieces = append(pieces, block(x, x+12.5+step(3), y, y+12.5+step(3), z, z+20+level()))
	}
	var models []scene.Figure
	for i := range random.IntN(3) {
		models = append(models, trooper(scene.FigureID(rune('m'+i)), 500+step(2), 500+step(2), level()))
	}
	return boardOf(pieces, models...), trooper("one", 500, 500, level()), trooper("other", 500+step(6)*float64(1+random.IntN(2)*5), 475+step(5), level())
}

func TestSunkFiguresDoNotExhaustTheSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		board, one, other := dragged(random)
		require.Less(t, max(effort(board, one, other), effort(board, other, one)), mostCells/4, "scene %d", i)
	}
}

func TestCoverIsGivenByTheWholePiece(t *testing.T) {
	join := func(parts ...scene.Piece) []scene.Piece {
		var whole scene.Piece
		for _, part := range parts {
			whole.Solids = append(whole.Solids, part.Solids...)
		}
		return []scene.Piece{whole}
	}
	// The plinth is beside the target and hides nothing of it. The panel, which it does not touch, does.
	plinth, panel := block(670, 720, 512.5, 520, 0, 2), block(670, 675, 450, 520, 0, 20)
	floor, farWall := block(650, 800, 400, 600, 0, 3), block(797, 800, 400, 600, 3, 70)
	inside := trooper("inside", 700, 500, 3)
	for name, c := range map[string]struct {
		scenery        []scene.Piece
		viewer, target scene.Figure
		want           Cover
	}{
		"touching a barrier's plinth":        {join(plinth, panel), west, east, PartialCover},
		"the same, as a mesh":                {asMeshes(join(plinth, panel)), west, east, PartialCover},
		"touching a separate plinth":         {[]scene.Piece{plinth, panel}, west, east, NoCover},
		"outside a building's near wall":     {join(floor, farWall, block(650, 653, 400, 600, 3, 70)), west, trooper("b", 637.5, 500, 0), NoCover},
		"on a floor, with its wall behind":   {join(floor, farWall), west, inside, NoCover},
		"on a floor, behind its low wall":    {join(floor, block(650, 653, 400, 600, 3, 20)), west, inside, PartialCover},
		"on a floor, seen over its low wall": {join(floor, block(650, 653, 400, 600, 3, 20)), trooper("a", 600, 500, 30), inside, NoCover},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.want, boardOf(c.scenery).Judge(c.viewer, c.target).Cover)
		})
	}
}
