package thumbnail

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

func cube(t *testing.T, half float64, colour color.RGBA) scene.Piece {
	solids, err := scene.Prisms([]mgl64.Vec2{{-half, -half}, {half, -half}, {half, half}, {-half, half}}, -half, half)
	require.NoError(t, err)
	solids[0].Finish.Colour = colour
	return scene.Piece{Solids: solids}
}

func TestACubeShowsThreeShadesAndHidesWhatIsInIt(t *testing.T) {
	size, outer, inner := image.Pt(60, 60), cube(t, 50, unpainted), cube(t, 40, color.RGBA{R: 0xff, A: 0xff})
	picture := Draw([]scene.Piece{outer}, size)
	top, south, east := picture.RGBAAt(30, 12), picture.RGBAAt(18, 38), picture.RGBAAt(46, 36)
	assert.Greater(t, top.G, south.G)
	assert.Greater(t, south.G, east.G)
	assert.EqualValues(t, 0xff, east.A)
	assert.Zero(t, picture.RGBAAt(0, 0))
	assert.Equal(t, picture, Draw([]scene.Piece{outer, inner}, size))
	assert.Equal(t, picture, Draw([]scene.Piece{inner, outer}, size))
}

func TestAMeshLooksTheSameFromEitherSide(t *testing.T) {
	sheet := func(corners [3]int32) *image.RGBA {
		mesh := scene.Mesh{Vertices: []mgl64.Vec3{{0, 0, 0}, {50, 0, 0}, {25, 0, 50}}, Triangles: [][3]int32{corners}}
		return Draw([]scene.Piece{{Meshes: []scene.Mesh{mesh}}}, image.Pt(40, 40))
	}
	assert.NotZero(t, sheet([3]int32{0, 1, 2}).RGBAAt(20, 22))
	assert.Equal(t, sheet([3]int32{0, 1, 2}), sheet([3]int32{2, 1, 0}))
}

func TestNoPiecesLeaveThePictureClear(t *testing.T) {
	assert.Equal(t, image.NewRGBA(image.Rect(0, 0, 8, 8)), Draw(nil, image.Pt(8, 8)))
}
