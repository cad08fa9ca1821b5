package arrange_test

import (
	"path/filepath"
	"slices"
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
	edit := rapid.IntRange(0, 10).Draw(t, "edit")
	if edit > 7 {
		return drawZoneEdit(t, l, symmetry, vector)
	}
	if edit == 0 || len(l.File.Pieces) == 0 {
		piece := rapid.SampledFrom([]maps.Piece{{Spec: kit.Spec{Kind: rapid.SampledFrom(kit.Kinds()).Draw(t, "kind")}}, drawn, dome(4), tenement}).Draw(t, "piece")
		piece.At = vector
		return l.Added([]maps.Piece{piece}, symmetry)
	}
	ids := l.Stack(scene.PieceID(rapid.IntRange(0, len(l.File.Pieces)-1).Draw(t, "piece")))
	switch edit {
	case 1:
		return l.Changed(ids, symmetry, arrange.Motion{Shift: vector, Turn: scene.Degrees(vector.X())}.Move)
	case 2:
		return l.Changed(ids, symmetry, func(p *maps.Piece) { arrange.Resize(p, vector) })
	case 3:
		return l.Added(l.Lifted(ids), symmetry)
	case 4:
		return l.Changed(ids, symmetry, func(p *maps.Piece) { p.SeeThrough, p.NoEntry = !p.SeeThrough, vector.X() < vector.Y() })
	case 5:
		return l.Slid(ids, ids[0], vector.Vec2(), scene.Sky, symmetry)
	}
	return l.Removed(ids, symmetry)
}

func drawZoneEdit(t *rapid.T, l arrange.Layout, symmetry arrange.Symmetry, vector mgl64.Vec3) (arrange.Layout, error) {
	edit, example := rapid.IntRange(0, 4).Draw(t, "zone edit"), rapid.SampledFrom(maps.Examples()).Draw(t, "example")
	if edit == 0 || len(l.File.Zones) == 0 {
		example.Footprint = []mgl64.Vec2{{0, 0}, {400, 0}, vector.Vec2()}
		return l.ZoneAdded(example, symmetry)
	}
	zone := rapid.IntRange(0, len(l.File.Zones)-1).Draw(t, "zone")
	switch edit {
	case 1:
		return l.ZoneChanged(zone, symmetry, arrange.Motion{Shift: vector, Turn: scene.Degrees(vector.X())}.MoveZone)
	case 2:
		return l.ZoneChanged(zone, symmetry, func(z *maps.Zone) { z.Footprint = append(slices.Clip(z.Footprint), vector.Vec2()) })
	case 3:
		return l.ZoneChanged(zone, symmetry, func(z *maps.Zone) {
			z.Terrain, z.Difficult, z.Top = example.Terrain, example.Difficult, new(vector.Z())
		})
	}
	return l.ZoneRemoved(zone, symmetry)
}

// sceneryOf is all that can be found on a table.
func sceneryOf(table *scene.Table) (solids []scene.Solid, triangles []scene.Triangle) {
	everywhere := scene.Box{}.Grown(scene.Sky)
	for solid := range table.Near(everywhere) {
		solids = append(solids, *solid)
	}
	for triangle := range table.TrianglesIn(scene.Shaft{From: everywhere, To: everywhere}) {
		triangles = append(triangles, *triangle)
	}
	return solids, triangles
}

// Undo keeps earlier layouts, so it is right if no edit alters one.
func TestEditsLeaveEarlierLayoutsAloneAndSurviveSaving(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table.json")
	rapid.Check(t, func(t *rapid.T) {
		layouts, saved := []arrange.Layout{layoutOf(t, &maps.File{})}, []*maps.File{{}}
		for range 8 {
			if next, err := drawEdit(t, layouts[len(layouts)-1]); err == nil {
				require.NoError(t, next.File.Save(path))
				loaded, err := maps.Load(path)
				require.NoError(t, err)
				layouts, saved = append(layouts, next), append(saved, loaded)
			}
		}
		for i, l := range layouts {
			require.Equal(t, saved[i].Pieces, l.File.Pieces)
			require.Equal(t, saved[i].Zones, l.File.Zones)
			afresh := layoutOf(t, saved[i]).Table
			require.Equal(t, afresh.Pieces, l.Table.Pieces)
			require.Equal(t, afresh.Zones, l.Table.Zones)
			for want, got := range map[*scene.Table]*scene.Table{afresh: l.Table, afresh.Opaque(): l.Table.Opaque()} {
				wantSolids, wantTriangles := sceneryOf(want)
				solids, triangles := sceneryOf(got)
				require.Equal(t, wantSolids, solids)
				require.Equal(t, wantTriangles, triangles)
			}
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

// BenchmarkEditAmongMeshes edits a table of a crate and twenty meshes of 20,000 triangles.
func BenchmarkEditAmongMeshes(b *testing.B) {
	file := &maps.File{Pieces: maps.Pieces{{At: mgl64.Vec3{30, 30, 0}, Spec: kit.Spec{Kind: kit.Crate}}}}
	for i := range 20 {
		piece := dome(100)
		piece.At = mgl64.Vec3{float64(120 + i%5*240), float64(150 + i/5*300), 0}
		file.Pieces = append(file.Pieces, piece)
	}
	l, move := layoutOf(b, file), arrange.Motion{Shift: mgl64.Vec3{1, 0, 0}}.Move
	measure := func(name string, edit func() (arrange.Layout, error)) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := edit()
				require.NoError(b, err)
			}
		})
	}
	change := func(id scene.PieceID, change func(*maps.Piece)) func() (arrange.Layout, error) {
		return func() (arrange.Layout, error) { return l.Changed(l.Stack(id), arrange.None, change) }
	}
	measure("move the crate", change(0, move))
	measure("move a mesh", change(1, move))
	measure("resize a mesh", change(1, func(p *maps.Piece) { arrange.Resize(p, mgl64.Vec3{100, 90, 80}) }))
	measure("see through a mesh", change(1, func(p *maps.Piece) { p.SeeThrough = true }))
	measure("remove the first", func() (arrange.Layout, error) { return l.Removed([]scene.PieceID{0}, arrange.None) })
}
