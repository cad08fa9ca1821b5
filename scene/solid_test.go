package scene

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// requireSound checks that a solid is closed and convex, and that its faces and edges agree.
func requireSound(t require.TestingT, s Solid) {
	require.Equal(t, 2, len(s.Vertices)-len(s.Edges)+len(s.Faces), "Euler's formula")
	leftOf := map[link]int32{}
	for i, f := range s.Faces {
		require.GreaterOrEqual(t, len(f.Corners), 3)
		for _, v := range s.Vertices {
			require.LessOrEqual(t, f.Distance(v), flatness)
		}
		for k, c := range f.Corners {
			require.InDelta(t, 0, f.Distance(s.Vertices[c]), 2*flatness)
			leftOf[link{c, f.Corners[(k+1)%len(f.Corners)]}] = int32(i)
		}
	}
	for _, e := range s.Edges {
		l := link{int(e.From), int(e.To)}
		require.Equal(t, [2]int32{leftOf[l], leftOf[l.twin()]}, [2]int32{e.Left, e.Right})
	}
}

func TestHullMergesTheFacesOfATurnedBox(t *testing.T) {
	var points []mgl64.Vec3
	for i := range 27 {
		p := mgl64.Vec3{float64(i % 3), float64(i / 3 % 3), float64(i / 9)}
		points = append(points, mgl64.Rotate3DZ(0.4).Mul3x1(p.Mul(30)))
	}
	s, err := Hull(points)
	require.NoError(t, err)
	requireSound(t, s)
	assert.Len(t, s.Faces, 6)
	assert.Len(t, s.Vertices, 8)
}

func TestHullRefusesWhatHasNoVolume(t *testing.T) {
	for _, points := range [][]mgl64.Vec3{nil, {{1, 1, 1}}, {{}, {1, 1, 1}, {2, 2, 2}, {3, 3, 3}}, {{}, {9, 0, 9}, {0, 9, 0}, {9, 9, 9}}} {
		_, err := Hull(points)
		require.ErrorContains(t, err, "not in one plane")
	}
	_, err := Hull(make([]mgl64.Vec3, MaxCorners+1))
	require.ErrorContains(t, err, "at most 2000")
}

func TestHullHoldsItsPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		turned := mgl64.Rotate3DZ(rapid.Float64Range(0, 3).Draw(t, "turn"))
		step := rapid.IntRange(0, 4)
		points := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) mgl64.Vec3 {
			p := mgl64.Vec3{float64(step.Draw(t, "x")), float64(step.Draw(t, "y")), float64(step.Draw(t, "z"))}
			return turned.Mul3x1(p.Mul(700))
		}), 8, 60).Draw(t, "points")
		s, err := Hull(points)
		if err != nil {
			t.Skip("flat")
		}
		requireSound(t, s)
		for _, f := range s.Faces {
			for _, p := range points {
				require.LessOrEqual(t, f.Distance(p), 2*flatness)
			}
		}
	})
}

func TestPrismsIgnoreNeedlessCorners(t *testing.T) {
	solids, err := Prisms([]mgl64.Vec2{{0, 5}, {0, 5}, {0, 10}, {10, 10}, {10, 10}, {10, 0}, {5, 0}, {0, 0}, {0, 5}}, 0, 5)
	require.NoError(t, err)
	require.Len(t, solids, 1)
	requireSound(t, solids[0])
	assert.Len(t, solids[0].Faces, 6)
}

func TestPrismsRefuseBadFootprints(t *testing.T) {
	for want, footprint := range map[string][]mgl64.Vec2{
		"crosses":          {{0, 0}, {10, 10}, {10, 0}, {0, 10}},
		"not in one line":  {{0, 0}, {5, 5}, {10, 10}},
		"at least 3":       nil,
		"at most 2000 cor": make([]mgl64.Vec2, MaxCorners+1),
	} {
		_, err := Prisms(footprint, 0, 5)
		require.ErrorContains(t, err, want)
	}
}

func TestPrismsFillTheirFootprint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var footprint ring
		sizes := rapid.SliceOfN(rapid.IntRange(1, 5), 4, 24).Draw(t, "sizes")
		isStar, turned := rapid.Bool().Draw(t, "star"), mgl64.Rotate2D(rapid.Float64Range(0, 3).Draw(t, "turn"))
		for i, size := range sizes {
			x, y := float64(10*i), float64(10*size)
			if isStar {
				footprint = append(footprint, mgl64.Rotate2D(2*math.Pi*float64(i)/float64(len(sizes))).Mul2x1(mgl64.Vec2{y, 0}))
			} else {
				footprint = append(footprint, mgl64.Vec2{x, y}, mgl64.Vec2{x + 10, y})
			}
		}
		if !isStar {
			footprint = append(footprint, mgl64.Vec2{float64(10 * len(sizes)), 0}, mgl64.Vec2{})
		}
		for i, p := range footprint {
			footprint[i] = turned.Mul2x1(p)
		}
		solids, err := Prisms(footprint, 0, 5)
		require.NoError(t, err)
		area := 0.0
		for _, s := range solids {
			requireSound(t, s)
			var part ring
			for _, v := range s.Vertices[:len(s.Vertices)/2] {
				part = append(part, v.Vec2())
			}
			area += part.area()
		}
		require.InDelta(t, math.Abs(footprint.area()), area, 0.1)
	})
}
