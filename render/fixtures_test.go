package render

import (
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

var (
	tableSize = mgl64.Vec2{48 * scene.Inch, 48 * scene.Inch}
	overview  = Camera{Target: mgl64.Vec3{600, 600, 0}, Yaw: 0.4, Pitch: 0.8, Distance: 2600}
)

// block is a piece of one solid, turned about the middle of its underside.
func block(tb testing.TB, at, size mgl64.Vec3, turn float64) scene.Piece {
	var footprint []mgl64.Vec2
	for _, corner := range []mgl64.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		offset := mgl64.Vec2{corner.X() * size.X(), corner.Y() * size.Y()}.Mul(0.5)
		footprint = append(footprint, at.Vec2().Add(mgl64.Rotate2D(turn).Mul2x1(offset)))
	}
	solids, err := scene.Prisms(footprint, at.Z(), at.Z()+size.Z())
	require.NoError(tb, err)
	return scene.Piece{Solids: solids}
}

// jumble is blocks, walls and slabs that pass through each other, which no order of painting could draw.
func jumble(tb testing.TB, solids int) []scene.Piece {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	pieces := make([]scene.Piece, solids)
	for i := range pieces {
		size := mgl64.Vec3{between(20, 160), between(20, 160), between(20, 90)}
		size[i%3] = between(3, 20)
		at := mgl64.Vec3{between(100, 1100), between(100, 1100), max(between(-100, 100), 0)}
		pieces[i] = block(tb, at, size, between(0, math.Pi))
		pieces[i].Solids[0].Finish.Colour = color.RGBA{byte(i), byte(i >> 8), 200, 255}
	}
	return pieces
}

// dunes is an open, rippled mesh of 2 × side² triangles.
func dunes(side int) scene.Piece {
	var mesh scene.Mesh
	for y := range side + 1 {
		for x := range side + 1 {
			p := mgl64.Vec2{float64(x), float64(y)}.Mul(400 / float64(side))
			mesh.Vertices = append(mesh.Vertices, p.Vec3(70+30*math.Sin(p.X()/30)*math.Cos(p.Y()/40)))
			if i, row := int32(len(mesh.Vertices)-1), int32(side+1); x < side && y < side {
				mesh.Triangles = append(mesh.Triangles, [3]int32{i, i + 1, i + row}, [3]int32{i + 1, i + row, i + row + 1})
			}
		}
	}
	return scene.Piece{Meshes: []scene.Mesh{mesh}}
}
