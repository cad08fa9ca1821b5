package walk_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
	"firelane/scene/walk"
)

func spots(g walk.Ground, pitch float64) (found []mgl64.Vec3) {
	for place := range walk.Places(g.Table, g.Walker, pitch) {
		found = append(found, place.At)
	}
	return found
}

func TestPlacesAreOnEveryLevelThatBearsTheWholeBase(t *testing.T) {
	deck := scene.Piece{Meshes: []scene.Mesh{{
		Vertices:  []mgl64.Vec3{{300, 300, 90}, {360, 300, 90}, {360, 360, 90}, {300, 360, 90}},
		Triangles: [][3]int32{{0, 1, 2}, {0, 3, 2}},
	}}}
	g := ground(0, 0, slab(100, 100, 150, 200, 30, 35), slab(150, 100, 200, 200, 30, 35), slab(100, 100, 115, 200, 35, 50), deck)
	found := spots(g, 20)
	for why, p := range map[string]mgl64.Vec3{
		"across a joint": {150, 150, 35}, "against the parapet": {127.5, 150, 35}, "against the roof's edge": {87.5, 150, 0},
		"on a mesh": {330, 330, 90}, "under it": {330, 330, 0},
	} {
		assert.Contains(t, found, p, why)
	}
	for why, p := range map[string]mgl64.Vec3{
		"overhanging": {190, 150, 35}, "on the parapet": {110, 150, 50}, "off the table": {10, 10, 0}, "with no headroom": {150, 150, 0},
	} {
		assert.NotContains(t, found, p, why)
	}
	g.Walker.Prone = true
	assert.Contains(t, spots(g, 20), mgl64.Vec3{150, 150, 0})
}

func TestPlacesOnTheGroundAreWhereTheWalkerFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		y, pitch := drawYard(t, 6), rapid.Float64Range(12, 24).Draw(t, "pitch")
		y.Allies, y.Enemies = nil, []scene.Figure{trooper("far off", -900, 0)}
		free, snug := map[image.Point]bool{}, []mgl64.Vec3{}
		for place := range walk.Places(y.Table, y.Walker, pitch) {
			if place.At.Z() > 0 {
				break
			}
			require.Nil(t, y.Fits(place.At))
			if place.Snug {
				require.InDelta(t, 0, y.gap(place.At.Vec2()), 0.01)
				snug = append(snug, place.At)
			} else {
				free[place.Cell] = true
			}
		}
		for range 40 {
			p := y.anywhere().Mul(1 / pitch)
			middle := at(math.Floor(p.X())+0.5, math.Floor(p.Y())+0.5).Mul(pitch)
			if gap := y.gap(middle.Vec2()); math.Abs(gap) > 0.01 {
				require.Equal(t, y.Fits(middle) == nil, free[image.Pt(int(p.X()), int(p.Y()))])
			}
		}
		require.NotEmpty(t, snug)
		require.True(t, slices.IsSortedFunc(spots(y.Ground, pitch), func(a, b mgl64.Vec3) int { return int(a.Z() - b.Z()) }))
	})
}

func TestSnugPlacesRunAllRoundAWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		along := scene.Degrees(rapid.Float64Range(0, 180).Draw(t, "turn")).Vector()
		corner := func(ahead, left float64) mgl64.Vec2 {
			return mgl64.Vec2{200, 200}.Add(along.Mul(ahead)).Add(mgl64.Vec2{-along.Y(), along.X()}.Mul(left))
		}
		g, pitch := ground(0, 0, prism(0, 50, corner(-90, -2), corner(90, -2), corner(90, 2), corner(-90, 2))), rapid.Float64Range(5, 25).Draw(t, "pitch")
		touching := corner(rapid.Float64Range(-90, 90).Draw(t, "along"), rapid.SampledFrom([]float64{-14.5, 14.5}).Draw(t, "side"))
		require.True(t, slices.ContainsFunc(slices.Collect(walk.Places(g.Table, g.Walker, pitch)), func(p walk.Place) bool {
			return p.Snug && p.At.Vec2().Sub(touching).Len() < pitch
		}))
	})
}
