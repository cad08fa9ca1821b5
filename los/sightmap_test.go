package los

import (
	"context"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
)

func TestAMapShowsCoverAgainstAWallAndSafetyBehindATower(t *testing.T) {
	watcher := facing(trooper("watcher", 110, 510, 0), 0)
	board := boardOf([]scene.Piece{block(400, 405, 400, 600, 0, 25), block(400, 500, 700, 1000, 0, 200)}, watcher)
	told := 0
	m, err := SightMap(t.Context(), board, board.Figures, trooper("subject", 0, 0, 0), 20, func(done, _ int) {
		assert.Greater(t, done, told)
		told = done
	})
	require.NoError(t, err)
	assert.Len(t, m.Places, told)

	found := map[mgl64.Vec3]Exposure{}
	for i, place := range m.Places {
		found[place.At] = m.Worst(i)
	}
	assert.Subset(t, found, map[mgl64.Vec3]Exposure{
		{417.5, 510, 0}: InCover, {430, 510, 0}: InTheOpen, {387.5, 510, 0}: InTheOpen,
		{550, 910, 0}: Unseen, {50, 510, 0}: Unseen, {430, 730, 200}: InCover,
	})
	assert.NotContains(t, found, watcher.At)
}

func TestMapsAgreeWithJudge(t *testing.T) {
	board := town(2)
	board.Table = scene.NewTable(mgl64.Vec2{610, 610}, board.Table.Pieces)
	board.Opaque = []*scene.Zone{{Solids: block(260, 340, 200, 260, 0, 60).Solids}}
	rapid.Check(t, func(t *rapid.T) {
		turn := func() scene.Degrees { return scene.Degrees(rapid.IntRange(0, 359).Draw(t, "facing")) }
		first := rapid.IntRange(0, len(board.Figures)-2).Draw(t, "first watcher")
		watchers := []scene.Figure{facing(board.Figures[first], turn()), board.Figures[first+1]}
		subject := scene.Figure{
			ID: "subject", Silhouette: scene.Silhouette(rapid.IntRange(0, 8).Draw(t, "silhouette")), AllRound: rapid.Bool().Draw(t, "all round"),
			Pose: scene.Pose{Facing: turn(), Prone: rapid.Bool().Draw(t, "prone")},
		}
		m, err := SightMap(t.Context(), board, watchers, subject, rapid.Float64Range(60, 110).Draw(t, "pitch"), nil)
		require.NoError(t, err)
		require.NotEmpty(t, m.Places)
		for i, place := range m.Places {
			subject.At = place.At
			for w, exposure := range m.Exposures(i) {
				verdict := board.Judge(watchers[w], subject)
				require.Equal(t, verdict.LoF, exposure != Unseen)
				require.Equal(t, verdict.LoF && verdict.Cover == PartialCover, exposure == InCover)
			}
		}
	})
}

func TestAMapCanBeCancelled(t *testing.T) {
	board := town(2)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := SightMap(ctx, board, board.Figures, trooper("subject", 0, 0, 0), 10, func(done, of int) {
		cancel()
		assert.Less(t, done, of)
	})
	require.ErrorIs(t, err, context.Canceled)
}

func TestAMapRefusesWhatItCannotDraw(t *testing.T) {
	board := town(1)
	for pitch, want := range map[float64]string{0: "positive length", math.NaN(): "positive length", 1: "at most 1000000 cells", 20: "both a watcher and the subject"} {
		_, err := SightMap(t.Context(), board, board.Figures, board.Figures[0], pitch, nil)
		require.ErrorContains(t, err, want)
	}
}

// BenchmarkSightMap maps a town at half-inch pitch for a figure that sees all round, among 31 others.
func BenchmarkSightMap(b *testing.B) {
	board := town(4)
	for name, watcher := range map[string]int{"street": 10, "roof": 11} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				m, err := SightMap(b.Context(), board, board.Figures[watcher:][:1], trooper("subject", 0, 0, 0), scene.Inch/2, nil)
				require.NoError(b, err)
				b.ReportMetric(float64(len(m.Places)), "places")
			}
		})
	}
}
