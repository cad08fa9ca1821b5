package walk_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
	"firelane/scene/walk"
)

func TestPathInTheOpenIsOneLeg(t *testing.T) {
	reach := ground(50, 100).Reach(100)
	path, ok := reach.Path(at(150, 100))
	assert.True(t, ok)
	assert.Equal(t, []scene.Leg{{Pose: scene.Pose{At: at(150, 100)}, Mode: scene.Walk}}, path)

	path, ok = reach.Path(at(50, 100))
	assert.True(t, ok)
	assert.Empty(t, path)

	_, ok = reach.Path(at(150.001, 100))
	assert.False(t, ok)
}

func TestPathHugsAWallsEnd(t *testing.T) {
	g := ground(187.5, 150, wall(200, 0, 210, 200))
	path, ok := g.Reach(200).Path(at(222.5, 150))
	require.True(t, ok)
	assert.InEpsilon(t, 50+10+50+12.5*math.Pi, taking(g, path).Length(), 0.002)
}

func TestAGapAsWideAsTheBaseIsEnough(t *testing.T) {
	for turn := scene.Degrees(0); turn < 90; turn += 7 {
		along := turn.Vector()
		place := func(x, y float64) mgl64.Vec2 {
			return mgl64.Vec2{200 + x*along.X() - y*along.Y(), 200 + x*along.Y() + y*along.X()}
		}
		for gap, want := range map[float64]bool{25: true, 24.98: false} {
			doorpost := prism(0, 50, place(0, gap), place(4, gap), place(4, 400), place(0, 400))
			spike := prism(0, 50, place(0, gap), place(4, 400), place(0, 400))
			jamb := prism(0, 50, place(0, 0), place(0, -400), place(4, -400), place(4, 0))
			long := prism(0, 50, place(-400, 0), place(-400, -4), place(400, -4), place(400, 0))
			for _, pieces := range [][]scene.Piece{{doorpost, jamb}, {spike, jamb}, {spike, long}} {
				g := ground(place(-30, 70).X(), place(-30, 70).Y(), pieces...)
				path, ok := g.Reach(400).Path(place(40, 80).Vec3(0))
				require.Equal(t, want, ok, "a gap of %v turned by %v", gap, turn)
				require.Nil(t, g.Check(taking(g, path)))
			}
		}
	}
}

func TestTowardsGoesAsFarAsItMay(t *testing.T) {
	end := func(g walk.Ground, allowance float64, p mgl64.Vec3) mgl64.Vec3 {
		return taking(g, g.Reach(allowance).Towards(p)).End().At
	}
	g := ground(50, 100)
	assertAt(t, at(150, 100), end(g, 100, at(380, 100)))

	g.Allies = []scene.Figure{trooper("friend", 160, 100)}
	assert.InDelta(t, 135, end(g, 100, at(380, 100)).X(), 0.3, "short of an ally")

	g = ground(187.5, 150, wall(200, 0, 210, 200))
	assertAt(t, at(187.5, 190), end(g, 40, at(230, 150)))

	g = ground(150, 100, wall(200, 0, 210, 400))
	assertAt(t, at(187.5, 100), end(g, 100, at(300, 100)))
}

func TestAStuckWalkerGoesNowhere(t *testing.T) {
	reach := ground(205, 100, wall(200, 0, 210, 200)).Reach(100)
	_, ok := reach.Path(at(150, 100))
	assert.False(t, ok)
	assert.Empty(t, reach.Towards(at(150, 100)))
	assert.Empty(t, reach.Area().Triangles)
}

func filled(area walk.Area) (size float64) {
	for _, t := range area.Triangles {
		size += math.Abs(t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Z()) / 2
	}
	return size
}

func outlined(area walk.Area) (size float64) {
	for _, loop := range area.Outline {
		for i := 1; i < len(loop); i++ {
			size += loop[i-1].Cross(loop[i]).Z() / 2
		}
	}
	return size
}

func TestAreaInTheOpenIsADisc(t *testing.T) {
	g := ground(200, 200)
	area := g.Reach(100).Area()
	assert.InEpsilon(t, math.Pi*100*100, filled(area), 0.001)
	require.Len(t, area.Outline, 1)
	for _, p := range area.Outline[0] {
		assert.InDelta(t, 100, p.Sub(g.Walker.At).Len(), 0.02)
	}
	assert.InEpsilon(t, 375*375, filled(g.Reach(math.Inf(1)).Area()), 0.001)
}

// dome is a mesh of 20,000 triangles, 60 mm in radius.
func dome() scene.Piece {
	const n = 100
	var mesh scene.Mesh
	for i := range int32((n + 1) * n) {
		ring, around := i/n, i%n
		slope := scene.Degrees(90 * float64(ring) / n).Vector().Mul(60)
		mesh.Vertices = append(mesh.Vertices, scene.Degrees(360*float64(around)/n).Vector().Mul(slope.X()).Vec3(slope.Y()).Add(at(200, 200)))
		if next := ring*n + (around+1)%n; ring < n {
			mesh.Triangles = append(mesh.Triangles, [3]int32{i, next, next + n}, [3]int32{i, next + n, i + n})
		}
	}
	return scene.Piece{Meshes: []scene.Mesh{mesh}}
}

func TestPathRoundsAFineMesh(t *testing.T) {
	g := ground(127.5, 200, dome())
	path, ok := g.Reach(300).Path(at(272.5, 200))
	require.True(t, ok)
	assert.Nil(t, g.Check(taking(g, path)))
	assert.Less(t, taking(g, path).Walked(), 72.5*math.Pi*1.005)
}

func BenchmarkBesideAFineMesh(b *testing.B) {
	g := ground(120, 200, dome())
	reach := g.Reach(6 * scene.Inch)
	b.Run("Reach", func(b *testing.B) {
		for b.Loop() {
			g.Reach(6 * scene.Inch)
		}
	})
	b.Run("Area", func(b *testing.B) {
		for b.Loop() {
			reach.Area()
		}
	})
	b.Run("Towards", func(b *testing.B) {
		for b.Loop() {
			reach.Towards(at(190, 230))
		}
	})
}

func TestASpotWedgedBetweenACornerAndTheTablesEdgeIsReached(t *testing.T) {
	g := ground(138.555, 243.443, prism(0, 30,
		mgl64.Vec2{180.649635, 384.236398}, mgl64.Vec2{96.303903, 375.514683}, mgl64.Vec2{98.240365, 356.787602}, mgl64.Vec2{182.586097, 365.509317}))
	g.Walker.Silhouette = scene.S5
	start, wedged := g.Walker.At, at(76.814, 380.002)
	_, there := g.Reach(200).Path(wedged)
	g.Walker.At = wedged
	_, back := g.Reach(200).Path(start)
	assert.Equal(t, [2]bool{true, true}, [2]bool{there, back})
}
