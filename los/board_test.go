package los

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

var (
	west = trooper("west", 100, 500, 0)
	east = trooper("east", 700, 500, 0)
)

// Each case is worked out by similar triangles, and asked on both sides of its threshold.
func TestSightAtTheThreshold(t *testing.T) {
	const hair = 0.06
	cases := map[string]struct {
		viewer, target scene.Figure
		// scenery leaves a square of the given side in sight.
		scenery func(square float64) []scene.Piece
	}{
		"round a corner halfway, from the viewer's edge": {west, east, func(square float64) []scene.Piece {
			return []scene.Piece{block(400, 400.01, 0, 512.5-square/2, 0, 100)}
		}},
		"over a parapet halfway, from the viewer's top": {west, east, func(square float64) []scene.Piece {
			return []scene.Piece{block(399.99, 400, 0, 1000, 0, 40-square*287.5/587.5)}
		}},
		"through two windows in series, the farther deciding": {west, east, func(square float64) []scene.Piece {
			return slices.Concat(pierced(200, 1.5), pierced(400, square*290.5/587.5))
		}},
		"straight down through a hatch": {trooper("above", 500, 500, 103), trooper("below", 500, 500, 0), func(square float64) []scene.Piece {
			half := square / 2 * 43 / 83
			return []scene.Piece{
				block(400, 500-half, 400, 600, 60, 63), block(500+half, 600, 400, 600, 60, 63),
				block(400, 600, 400, 500-half, 60, 63), block(400, 600, 500+half, 600, 60, 63),
			}
		}},
	}
	for name, c := range cases {
		for form, build := range map[string]func([]scene.Piece) []scene.Piece{"solids": slices.Clone[[]scene.Piece], "meshes": asMeshes} {
			t.Run(name+", of "+form, func(t *testing.T) {
				open := boardOf(build(c.scenery(3 + hair)))
				sight := open.Sees(c.viewer, c.target)
				require.True(t, sight.Seen)
				assert.NoError(t, flaw(boardOf(c.scenery(3+hair)), c.viewer, c.target, sight))
				assert.False(t, boardOf(build(c.scenery(2.95-hair))).Sees(c.viewer, c.target).Seen)
			})
		}
	}
}

func TestAwkwardPlaces(t *testing.T) {
	roof := block(600, 800, 400, 600, 0, 70)
	horseshoe := prism(0, 100, []mgl64.Vec2{{600, 400}, {800, 400}, {800, 600}, {600, 600}, {600, 550}, {750, 550}, {750, 450}, {600, 450}}...)
	quarters := []scene.Piece{
		block(112.5, 115.5, 300, 500, 0, 20), block(112.5, 115.5, 500, 700, 0, 20),
		block(112.5, 115.5, 300, 500, 20, 99), block(112.5, 115.5, 500, 700, 20, 99),
	}
	for name, c := range map[string]struct {
		scenery        []scene.Piece
		viewer, target scene.Figure
		seen           bool
	}{
		"in contact":                          {nil, west, trooper("b", 125, 500, 0), true},
		"in contact, both prone":              {nil, prone(west), prone(trooper("b", 125, 500, 0)), true},
		"in the same place":                   {nil, west, trooper("b", 100, 500, 0), true},
		"one on top of the other":             {nil, west, trooper("b", 100, 500, 40), true},
		"with a floor between":                {[]scene.Piece{block(0, 200, 400, 600, 40, 43)}, west, trooper("b", 100, 500, 43), false},
		"with a floor of two parts between":   {[]scene.Piece{block(0, 100, 400, 600, 40, 43), block(100, 200, 400, 600, 40, 43)}, west, prone(trooper("b", 100, 500, 43)), false},
		"against the joints of a wall":        {quarters, west, east, false},
		"against either side of a wall":       {quarters, west, trooper("b", 128, 500, 0), false},
		"against the joints of a mesh":        {asMeshes(quarters), west, east, false},
		"against either side of a mesh":       {asMeshes(quarters), west, trooper("b", 128, 500, 0), false},
		"with its back to a wall":             {[]scene.Piece{block(80, 87.5, 300, 700, 0, 99)}, west, east, true},
		"along a wall that both touch":        {[]scene.Piece{block(0, 900, 512.5, 520, 0, 99)}, west, east, true},
		"prone over a roof's edge":            {[]scene.Piece{roof}, west, prone(trooper("b", 605, 500, 70)), true},
		"prone back from a roof's edge":       {[]scene.Piece{roof}, west, prone(trooper("b", 640, 500, 70)), false},
		"into the mouth of a horseshoe":       {[]scene.Piece{horseshoe}, west, east, true},
		"through the back of a horseshoe":     {[]scene.Piece{horseshoe}, trooper("a", 1000, 500, 0), east, false},
		"through the table top":               {nil, west, trooper("b", 700, 500, -50), false},
		"under a wall that hangs in the air":  {[]scene.Piece{block(400, 403, 0, 1000, 5, 99)}, west, east, true},
		"past a wall just behind the target":  {[]scene.Piece{block(712.5, 720, 0, 1000, 0, 99)}, west, east, true},
		"through a grille with too fine bars": {grille(2, 1), west, east, false},
		"through a grille with wide gaps":     {grille(4, 1), west, east, true},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.seen, boardOf(c.scenery).Sees(c.viewer, c.target).Seen)
		})
	}
}

func grille(pitch, bar float64) (bars []scene.Piece) {
	for y := 470.0; y < 530; y += pitch {
		bars = append(bars, block(400, 401, y, y+bar, 0, 60))
	}
	return bars
}

func TestModelsBlockSightAndMarkersDoNot(t *testing.T) {
	between := trooper("between", 400, 500, 0)
	board := boardOf(nil, west, between, east)
	verdict := board.Judge(west, east)
	assert.False(t, verdict.LoF)
	assert.Equal(t, NoCover, verdict.Cover, "Models give no cover")
	assert.Equal(t, Blockers{Figures: []scene.FigureID{"between"}}, board.Blockers(west, east))

	board.Figures[1].Marker = true
	assert.True(t, board.Judge(west, east).LoF)
	assert.True(t, boardOf(nil, prone(between)).Judge(west, east).LoF)
}

func TestAFigureDoesNotBlockItsOwnPosedCopy(t *testing.T) {
	assert.True(t, boardOf(nil, trooper(west.ID, 400, 500, 0)).Sees(west, east).Seen)
}

func TestArcs(t *testing.T) {
	north := facing(west, 90)
	assert.True(t, InArc(north, trooper("b", 700, 487.6, 0)), "the edge of the base is in front")
	assert.False(t, InArc(north, trooper("b", 700, 487.4, 0)))
	away := facing(west, 180)
	verdict := boardOf(nil).Judge(away, east)
	assert.True(t, verdict.Sight.Seen)
	assert.False(t, verdict.LoF)
	away.Marker = true
	assert.True(t, InArc(away, east))
}

func TestReciprocity(t *testing.T) {
	board := boardOf(pierced(120, 1)) // a peephole that only the figure beside it can use
	require.True(t, board.Sees(west, east).Seen)
	require.False(t, board.Sees(east, west).Seen)
	assert.True(t, board.Judge(east, facing(west, 0)).LoF)
	assert.False(t, board.Judge(east, facing(west, 180)).LoF, "the one who sees is facing away")
	assert.False(t, board.Judge(facing(east, 0), west).LoF, "the one who is seen is facing away")
}

func TestCover(t *testing.T) {
	barrier := func(gap float64) scene.Piece { return block(680, 687.5-gap, 450, 550, 0, 20) }
	roof := block(600, 800, 400, 600, 0, 70)
	for name, c := range map[string]struct {
		scenery        scene.Piece
		viewer, target scene.Figure
		want           Cover
	}{
		"touching a barrier":            {barrier(0.45), west, east, PartialCover},
		"short of a barrier":            {barrier(0.55), west, east, NoCover},
		"touching a mesh":               {asMesh(barrier(0)), west, east, PartialCover},
		"with the barrier behind":       {barrier(0), trooper("a", 1000, 500, 0), east, NoCover},
		"from straight above":           {barrier(0), trooper("a", 700, 500, 200), east, NoCover},
		"flanked by one edge of a base": {barrier(0), trooper("a", 676, 100, 0), east, NoCover},
		"not quite flanked":             {barrier(0), trooper("a", 620, 100, 0), east, PartialCover},
		"on a roof, from below":         {roof, west, trooper("b", 620, 500, 70), PartialCover},
		"on a roof, from its level":     {roof, trooper("a", 100, 500, 30), trooper("b", 620, 500, 70), NoCover},
		"on the same roof":              {roof, trooper("a", 780, 500, 70), trooper("b", 620, 500, 70), NoCover},
		"behind a building":             {roof, west, trooper("b", 900, 500, 0), TotalCover},
	} {
		t.Run(name, func(t *testing.T) {
			verdict := boardOf([]scene.Piece{block(0, 9, 0, 9, 0, 9), c.scenery}).Judge(c.viewer, c.target)
			assert.Equal(t, c.want, verdict.Cover)
			if c.want == PartialCover {
				assert.Equal(t, scene.PieceID(1), verdict.CoverPiece)
			}
		})
	}
}

func TestCoverAsText(t *testing.T) {
	for _, cover := range []Cover{NoCover, PartialCover, TotalCover} {
		text, err := cover.MarshalText()
		require.NoError(t, err)
		var read Cover
		require.NoError(t, read.UnmarshalText(text))
		assert.Equal(t, cover, read)
	}
	assert.ErrorContains(t, new(Cover).UnmarshalText([]byte("full")), "none, partial or total")
}

func TestDistanceAndZoneOfControl(t *testing.T) {
	corner := trooper("b", 125+ZoneOfControl-0.01, 500, 40+ZoneOfControl-0.01)
	assert.InDelta(t, (ZoneOfControl-0.01)*math.Sqrt2, Distance(west, corner), 1e-9)
	assert.True(t, InZoC(west, corner), "the zone is a cylinder")
	assert.False(t, InZoC(prone(west), corner))
	assert.False(t, InZoC(west, trooper("b", 125+ZoneOfControl+0.01, 500, 0)))
	assert.Zero(t, Distance(west, trooper("b", 110, 500, 0)))
}

func TestBlockersPutWhatHidesMostFirst(t *testing.T) {
	board := boardOf([]scene.Piece{
		block(300, 310, 400, 600, 0, 15), block(300, 310, 520, 600, 0, 99), block(400, 410, 400, 600, 0, 99), block(712.5, 720, 400, 600, 0, 99),
	})
	assert.Equal(t, Blockers{Pieces: []scene.PieceID{2, 0}}, board.Blockers(west, east))
}
