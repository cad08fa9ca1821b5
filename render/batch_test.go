package render

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/render/internal/model"
	"firelane/scene"
)

var testSize = image.Pt(1280, 720)

func position(v ebiten.Vertex) mgl64.Vec2 { return mgl64.Vec2{float64(v.DstX), float64(v.DstY)} }

func covers(b *batch, pixel mgl64.Vec2) bool {
	for i := 0; i < len(b.indices); i += 3 {
		sides := 0.0
		for k := range 3 {
			from, to := position(b.vertices[b.indices[i+k]]), position(b.vertices[b.indices[i+(k+1)%3]])
			sides += math.Copysign(1, to.Sub(from).Vec3(0).Cross(pixel.Sub(from).Vec3(0)).Z())
		}
		if math.Abs(sides) == 3 {
			return true
		}
	}
	return false
}

func TestClippedFloorCoversThePixelsWhoseRaysMeetIt(t *testing.T) {
	const half = 1500.0
	floor := []mgl64.Vec3{{-half, -half, -10}, {half, -half, -10}, {half, half, -10}, {-half, half, -10}}
	rapid.Check(t, func(t *rapid.T) {
		var b batch
		cam := anyCamera(t)
		b.aim(cam, testSize, nearDepth)
		b.polygon(floor, ebiten.Vertex{})
		for _, v := range b.vertices {
			assert.True(t, image.Pt(int(v.DstX), int(v.DstY)).In(b.bounds.Inset(-guardBand-1)))
			assert.InDelta(t, 0.5, v.Custom0*nearDepth, 0.5001)
		}

		pixel := mgl64.Vec2{float64(rapid.IntRange(0, 1279).Draw(t, "column")) + 0.5, float64(rapid.IntRange(0, 719).Draw(t, "row")) + 0.5}
		origin, direction := cam.Ray(pixel, b.bounds)
		distance := (-10 - origin.Z()) / direction.Z()
		at := origin.Add(direction.Mul(distance))
		outside := max(math.Abs(at.X()), math.Abs(at.Y())) - half
		if math.Abs(outside) > 1 && math.Abs(distance) > 2*nearDepth && math.Abs(origin.Z()+10) > 1 {
			assert.Equal(t, distance > 0 && outside < 0, covers(&b, pixel))
		}
	})
}

func TestStrokesStayFiniteAndNearTheImage(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := pen{batch: &batch{}, scale: 1}
		p.aim(anyCamera(t), testSize, nearDepth)
		points := rapid.SliceOfN(rapid.Custom(anyPoint), 0, 5).Draw(t, "points")
		p.drawLine(Line{Points: append(points, points...), Width: 3, Dashed: true, Arrow: true})
		for _, v := range p.vertices {
			require.InDelta(t, 640, v.DstX, 640+2*guardBand)
			require.InDelta(t, 360, v.DstY, 360+2*guardBand)
			require.Positive(t, v.Custom0)
		}
	})
}

func TestLineThatPassesBehindTheEyeIsDrawnUpToTheEdge(t *testing.T) {
	p := pen{batch: &batch{}, scale: 1}
	p.aim(Camera{Target: mgl64.Vec3{0, 0, 40}, Distance: 100}, testSize, nearDepth)
	p.drawLine(Line{Points: []mgl64.Vec3{{0, 500, 0}, {0, -500, 0}}, Width: 2})
	assert.True(t, covers(p.batch, mgl64.Vec2{640.5, 719.5}))
	assert.False(t, covers(p.batch, mgl64.Vec2{640.5, 300.5}))
}

func TestPartsHoldEveryTriangleOnce(t *testing.T) {
	var b batch
	b.aim(overview, testSize, nearDepth)
	for i := range partTriangles {
		x := float64(i % 1000)
		b.polygon([]mgl64.Vec3{{x, 0, 0}, {x + 90, 0, 0}, {x + 120, 50, 0}, {x + 90, 90, 0}, {x, 90, 0}}, ebiten.Vertex{})
	}
	require.Greater(t, len(b.indices), 6*partTriangles)
	next, misplaced := 0, 0
	for vertices, indices := range b.parts() {
		assert.LessOrEqual(t, len(indices), 3*partTriangles)
		for _, index := range indices {
			if vertices[index] != b.vertices[b.indices[next]] {
				misplaced++
			}
			next++
		}
	}
	assert.Equal(t, len(b.indices), next)
	assert.Zero(t, misplaced)
}

// framePreparer does all that the processor does for a frame of scenery.
func framePreparer(pieces []scene.Piece) func() {
	var b batch
	m := model.New(scene.NewTable(tableSize, pieces), 0)
	return func() {
		b.aim(overview, image.Pt(1920, 1080), nearDepth)
		b.reset()
		b.faces(m, m.Faces)
		b.faces(m, m.Prints)
		for range b.parts() {
			continue // drawing a part is the driver's work
		}
	}
}

func TestPreparingAFrameAllocatesNothing(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(3, framePreparer(jumble(t, 200))))
}

func BenchmarkPrepareFrame(b *testing.B) {
	run := func(name string, pieces func() []scene.Piece) {
		b.Run(name, func(b *testing.B) {
			prepare := framePreparer(pieces())
			prepare()
			b.ReportAllocs()
			for b.Loop() {
				prepare()
			}
		})
	}
	for _, solids := range []int{2000, 20_000} {
		run(fmt.Sprint(solids, " solids"), func() []scene.Piece { return jumble(b, solids) })
	}
	run("2000000 triangles", func() []scene.Piece { return []scene.Piece{dunes(1000)} })
}
