package scene

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func pieceFilling(t require.TestingT, b Box) Piece {
	solids, err := Prisms([]mgl64.Vec2{b.Min.Vec2(), {b.Max.X(), b.Min.Y()}, b.Max.Vec2(), {b.Min.X(), b.Max.Y()}}, b.Min.Z(), b.Max.Z())
	require.NoError(t, err)
	return Piece{Solids: solids}
}

func TestTheIndexFindsWhatAScanFinds(t *testing.T) {
	boxes := rapid.Custom(func(t *rapid.T) (b Box) {
		for i := range 3 {
			b.Min[i] = float64(rapid.IntRange(0, 20).Draw(t, "start"))
			b.Max[i] = b.Min[i] + float64(rapid.IntRange(1, 9).Draw(t, "size"))
		}
		return b
	})
	rapid.Check(t, func(t *rapid.T) {
		var pieces []Piece
		for _, b := range rapid.SliceOfN(boxes, 0, 40).Draw(t, "scenery") {
			pieces = append(pieces, pieceFilling(t, b))
		}
		table, from, to := NewTable(mgl64.Vec2{30, 30}, pieces), boxes.Draw(t, "from"), boxes.Draw(t, "to")
		near, swept := slices.Collect(table.Near(from)), slices.Collect(table.SolidsIn(Shaft{from, to}))
		for _, s := range table.Solids {
			require.Equal(t, s.Bounds.Overlaps(from), slices.Contains(near, s))
			gap := math.Inf(1)
			for k := 0.0; k <= 1; k += 1.0 / 256 {
				low, high := from.Min.Mul(1-k).Add(to.Min.Mul(k)).Sub(s.Bounds.Max), s.Bounds.Min.Sub(from.Max.Mul(1-k).Add(to.Max.Mul(k)))
				gap = min(gap, max(slices.Max(low[:]), slices.Max(high[:])))
			}
			if gap < 0 || gap > 0.1 {
				require.Equal(t, gap < 0, slices.Contains(swept, s))
			}
		}
	})
}

func TestCastIgnoresWhatIsAboveTheCeiling(t *testing.T) {
	table := NewTable(mgl64.Vec2{100, 100}, []Piece{
		pieceFilling(t, Box{Max: mgl64.Vec3{50, 50, 20}}),
		{Meshes: []Mesh{{Vertices: []mgl64.Vec3{{0, 0, 40}, {0, 50, 40}, {50, 0, 40}}, Triangles: [][3]int32{{0, 1, 2}}}}},
		pieceFilling(t, Box{mgl64.Vec3{0, 0, 60}, mgl64.Vec3{50, 50, 63}}),
	})
	down := mgl64.Vec3{0, 0, -2}
	for _, c := range []struct {
		ceiling, z float64
		piece      PieceID
	}{{math.Inf(1), 63, 2}, {60, 40, 1}, {30, 20, 0}, {10, 10, 0}} {
		hit, met := table.Cast(mgl64.Vec3{10, 10, 100}, down, c.ceiling)
		require.True(t, met)
		assert.Equal(t, Hit{mgl64.Vec3{10, 10, c.z}, mgl64.Vec3{0, 0, 1}, 100 - c.z, c.piece}, hit)
	}
	_, met := table.Cast(mgl64.Vec3{70, 10, 100}, down, math.Inf(1))
	assert.False(t, met)
}
