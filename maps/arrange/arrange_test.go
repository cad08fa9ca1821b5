package arrange_test

import (
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/maps/kit"
	"firelane/scene"
	_ "firelane/scene/seeded"
)

func layoutOf(t require.TestingT, file *maps.File) arrange.Layout {
	table, err := file.Build()
	require.NoError(t, err)
	return arrange.Open(file, table)
}

func TestAMirroredPieceIsTheReflectionOfItsTwin(t *testing.T) {
	size := mgl64.Vec2{800, 900}
	for _, kind := range kit.Kinds() {
		piece := maps.Piece{At: mgl64.Vec3{300, 200, 0}, Turn: 25, Spec: kit.Spec{Kind: kind}}
		if kind == kit.Building {
			piece.Plan = kit.Furnished(piece.Extent(), kit.Style{Parapet: true})
		}
		l := layoutOf(t, &maps.File{Size: size, Pieces: maps.Pieces{piece, arrange.Mirror.Image(piece, size)}})
		own, twin := l.Table.Pieces[0].Bounds(), l.Table.Pieces[1].Bounds()
		reflection := scene.BoxAround(mgl64.Vec3{own.Min.X(), 900 - own.Min.Y(), own.Min.Z()}, mgl64.Vec3{own.Max.X(), 900 - own.Max.Y(), own.Max.Z()})
		require.InDelta(t, 0, reflection.Min.Sub(twin.Min).Len()+reflection.Max.Sub(twin.Max).Len(), 0.01, kind)
	}
}

func TestOpeningMakesPiecesOfLooseSolidsAndMovesNothing(t *testing.T) {
	file, err := maps.Parse([]byte(`{"solids": [{"footprint": [[300,600],[380,600],[380,680]], "bottom": 5, "top": 30}]}`))
	require.NoError(t, err)
	l := layoutOf(t, file)
	require.Empty(t, l.File.Solids)
	require.Equal(t, l.Table.Pieces[0].Bounds(), layoutOf(t, l.File).Table.Pieces[0].Bounds())
}

// drawEdit makes one edit of any kind, which may be refused.
func drawEdit(t *rapid.T, l arrange.Layout) (arrange.Layout, error) {
	symmetry := rapid.SampledFrom([]arrange.Symmetry{arrange.None, arrange.Mirror, arrange.HalfTurn}).Draw(t, "symmetry")
	length := rapid.Float64Range(1, 400)
	vector := mgl64.Vec3{length.Draw(t, "x"), length.Draw(t, "y"), length.Draw(t, "z")}
	edit := rapid.IntRange(0, 4).Draw(t, "edit")
	if edit == 0 || len(l.File.Pieces) == 0 {
		return l.Added([]maps.Piece{{At: vector, Spec: kit.Spec{Kind: rapid.SampledFrom(kit.Kinds()).Draw(t, "kind")}}}, symmetry)
	}
	ids := l.Stack(scene.PieceID(rapid.IntRange(0, len(l.File.Pieces)-1).Draw(t, "piece")))
	switch edit {
	case 1:
		return l.Changed(ids, symmetry, arrange.Motion{Shift: vector, Turn: scene.Degrees(vector.X())}.Move)
	case 2:
		return l.Changed(ids, symmetry, func(p *maps.Piece) { arrange.Resize(p, vector) })
	case 3:
		return l.Added(l.Lifted(ids), symmetry)
	}
	return l.Removed(ids, symmetry)
}

// Undo keeps earlier layouts, so it is right if no edit alters one.
func TestEditsLeaveEarlierLayoutsAloneAndSurviveSaving(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table.json")
	rapid.Check(t, func(t *rapid.T) {
		layouts, saved := []arrange.Layout{layoutOf(t, &maps.File{})}, []maps.Pieces{nil}
		for range 6 {
			if next, err := drawEdit(t, layouts[len(layouts)-1]); err == nil {
				require.NoError(t, next.File.Save(path))
				loaded, err := maps.Load(path)
				require.NoError(t, err)
				layouts, saved = append(layouts, next), append(saved, loaded.Pieces)
			}
		}
		for i, l := range layouts {
			require.Equal(t, saved[i], l.File.Pieces)
			require.Equal(t, layoutOf(t, l.File).Table.Pieces, l.Table.Pieces)
		}
	})
}

// BenchmarkEdit moves one piece among copies of the first shipped table.
func BenchmarkEdit(b *testing.B) {
	l := layoutOf(b, maps.Shipped()[0])
	for pieces := l.File.Pieces; len(l.Table.Solids) < 2000; {
		l, _ = l.Added(pieces, arrange.None)
	}
	for b.Loop() {
		_, err := l.Changed(l.Stack(0), arrange.None, arrange.Motion{Shift: mgl64.Vec3{1, 0, 0}}.Move)
		require.NoError(b, err)
	}
	b.ReportMetric(float64(len(l.Table.Solids)), "solids")
}
