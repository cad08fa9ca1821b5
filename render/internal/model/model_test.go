package model

import (
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
	_ "firelane/scene/seeded"
)

func cuboid(t require.TestingT, from, to mgl64.Vec3) scene.Piece {
	solids, err := scene.Prisms([]mgl64.Vec2{from.Vec2(), {to.X(), from.Y()}, to.Vec2(), {from.X(), to.Y()}}, from.Z(), to.Z())
	require.NoError(t, err)
	return scene.Piece{Solids: solids}
}

func tableOf(pieces ...scene.Piece) *scene.Table {
	return scene.NewTable(mgl64.Vec2{1200, 1200}, pieces)
}

// volume is what faces enclose. It is right only if they leave no hole and are wound outwards.
func volume(m *Model, faces []Face) (sum float64) {
	for i := range faces {
		c := m.Corners(&faces[i])
		for k := 2; k < len(c); k++ {
			sum += c[0].Dot(c[k-1].Cross(c[k])) / 6
		}
	}
	return sum
}

func TestCutSolidIsCapped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ceiling := float64(rapid.IntRange(1, 24).Draw(t, "ceiling")) * 5
		m := New(tableOf(cuboid(t, mgl64.Vec3{100, 200, 20}, mgl64.Vec3{140, 203, 100})), ceiling)
		assert.InDelta(t, 40*3*(mgl64.Clamp(ceiling, 20, 100)-20), volume(m, m.Piece(0)), 1e-6)
	})
}

func TestMeshIsCutAndTwoSided(t *testing.T) {
	mesh := scene.Mesh{Vertices: []mgl64.Vec3{{0, 0, 0}, {100, 0, 0}, {0, 0, 100}}, Triangles: [][3]int32{{0, 1, 2}, {0, 0, 1}}}
	m := New(tableOf(scene.Piece{Meshes: []scene.Mesh{mesh}}), 50)
	require.Len(t, m.Piece(0), 1)
	face := &m.Piece(0)[0]
	assert.True(t, face.TwoSided)
	assert.Equal(t, []mgl64.Vec3{{0, 0, 0}, {100, 0, 0}, {50, 0, 50}, {0, 0, 50}}, m.Corners(face))
	assert.Equal(t, newSurface(face.Normal.Mul(-1), nil, face.Surface.finish), face.Surface.Reversed())
	assert.Empty(t, m.Piece(1))
}

func TestUnpaintedWallsOfOneBuildingMatch(t *testing.T) {
	hut := func(x float64) []scene.Piece {
		return []scene.Piece{
			cuboid(t, mgl64.Vec3{x, 0, 0}, mgl64.Vec3{x + 3, 100, 60}),
			cuboid(t, mgl64.Vec3{x + 97, 0, 0}, mgl64.Vec3{x + 100, 100, 60}),
			cuboid(t, mgl64.Vec3{x, 0, 60}, mgl64.Vec3{x + 100, 100, 63}),
			cuboid(t, mgl64.Vec3{x, 0, 63}, mgl64.Vec3{x + 100, 3, 80}),
		}
	}
	pieces := append(hut(0), hut(300)...)
	painted := scene.Finish{Colour: color.RGBA{1, 2, 3, 255}, Material: scene.Planks}
	pieces[7].Solids[0].Finish = painted
	finishes := chooseFinishes(tableOf(pieces...))
	assert.Equal(t, finishes[0], finishes[1], "walls of one hut")
	assert.NotEqual(t, finishes[0], finishes[3], "wall and parapet")
	assert.NotEqual(t, finishes[0], finishes[4], "walls of two huts")
	assert.Equal(t, painted, finishes[7])
}

func TestStreetsStayOnTheMat(t *testing.T) {
	bare := New(tableOf(), 0)
	m := New(tableOf(cuboid(t, mgl64.Vec3{-20, 5, 0}, mgl64.Vec3{150, 150, 70})), 0)
	assert.Len(t, m.Prints, len(bare.Prints)+len(streetBands))
	for i := range m.Prints {
		for _, p := range m.Corners(&m.Prints[i]) {
			assert.LessOrEqual(t, max(math.Abs(p.X()-600), math.Abs(p.Y()-600)), 600+1e-9)
		}
	}
}
