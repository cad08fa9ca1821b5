package arrange_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/maps/kit"
	"firelane/scene"
)

var (
	drawn = maps.Piece{Solids: maps.Solids{
		{Footprint: []mgl64.Vec2{{0, 0}, {80, 0}, {30, 20}, {0, 60}}, Top: new(20.0)},
		{Hull: []mgl64.Vec3{{0, 0, 20}, {20, 0, 20}, {0, 20, 20}, {0, 0, 50}}},
	}}
	tenement = maps.Piece{Spec: kit.Spec{Kind: kit.Building, Size: mgl64.Vec3{240, 200, 144}, Plan: &kit.Plan{Storeys: 2, Features: []kit.Feature{
		{Kind: kit.Door, Side: kit.South, Along: 70}, {Kind: kit.Canopy, Side: kit.South, Along: 70, Width: 60},
		{Kind: kit.Door, Side: kit.East, Storey: 1, Along: 40}, {Kind: kit.Balcony, Side: kit.East, Storey: 1, Along: 40, Width: 76},
	}}}}
)

// dome is a mesh of twice steps squared triangles.
func dome(steps int32) maps.Piece {
	var mesh maps.Mesh
	for i := range (steps + 1) * steps {
		tilt, turn := float64(i/steps)/float64(steps)*math.Pi/2, float64(i%steps)/float64(steps)*2*math.Pi
		mesh.Vertices = append(mesh.Vertices, scene.Round(mgl64.SphericalToCartesian(70, tilt, turn)))
		if next := i - i%steps + (i+1)%steps; i < steps*steps {
			mesh.Triangles = append(mesh.Triangles, [3]int32{i, i + steps, next + steps}, [3]int32{i, next + steps, next})
		}
	}
	return maps.Piece{Meshes: []maps.Mesh{mesh}}
}

func drawSize(t *rapid.T, least mgl64.Vec3) (size mgl64.Vec3) {
	for i := range size {
		size[i] = float64(rapid.IntRange(int(least[i]), 400).Draw(t, "length"))
	}
	return size
}

func TestADrawnOrImportedPieceTakesAnySizeWhereItStands(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		piece, size := rapid.SampledFrom([]maps.Piece{drawn, dome(8)}).Draw(t, "piece"), drawSize(t, mgl64.Vec3{5, 5, 5})
		l := layoutOf(t, &maps.File{Pieces: maps.Pieces{piece}})
		next, err := l.Changed([]scene.PieceID{0}, arrange.None, func(p *maps.Piece) { arrange.Resize(p, size) })
		require.NoError(t, err)
		was, now := l.Table.Pieces[0].Bounds(), next.Table.Pieces[0].Bounds()
		assert.InDelta(t, 0, now.Max.Sub(now.Min).Sub(size).Len(), 0.01)
		assert.InDelta(t, 0, arrange.Foot(now).Sub(arrange.Foot(was)).Len(), 0.01)
	})
}

func TestABuildingKeepsItsCanopyAndBalconyWhereTheyHaveRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		piece, size := tenement, drawSize(t, mgl64.Vec3{80, 80, 100})
		if rapid.Bool().Draw(t, "restyle") {
			arrange.Restyle(&piece, size, kit.Style{Storeys: 2, Parapet: true})
		} else {
			arrange.Resize(&piece, size)
		}
		_, err := piece.Model()
		require.NoError(t, err)
		assert.Empty(t, arrange.Lost(tenement.Plan, piece.Plan))
	})
	bungalow := tenement
	arrange.Resize(&bungalow, mgl64.Vec3{240, 200, 72})
	assert.Equal(t, []kit.FeatureKind{kit.Balcony}, arrange.Lost(tenement.Plan, bungalow.Plan))
}
