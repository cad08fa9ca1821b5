package render

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
	_ "firelane/scene/seeded"
)

var testViewport = image.Rect(100, 50, 1380, 770)

func anyPoint(t *rapid.T) mgl64.Vec3 {
	length := rapid.Float64Range(0, 1200)
	return mgl64.Vec3{length.Draw(t, "x"), length.Draw(t, "y"), length.Draw(t, "z") / 4}
}

func anyCamera(t *rapid.T) Camera {
	return Camera{
		Target:   anyPoint(t),
		Yaw:      rapid.Float64Range(-7, 7).Draw(t, "yaw"),
		Pitch:    rapid.Float64Range(-math.Pi/2, math.Pi/2).Draw(t, "pitch"),
		Distance: rapid.Float64Range(5, 4000).Draw(t, "distance"),
	}
}

func TestRayThroughAProjectedPointMeetsIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cam, p := anyCamera(t), anyPoint(t)
		pixel, ahead := cam.Project(p, testViewport)
		_, _, forward := cam.Axes()
		if depth := p.Sub(cam.Eye()).Dot(forward); math.Abs(depth-nearDepth) > 1e-6 {
			require.Equal(t, depth > nearDepth, ahead)
		}
		if ahead {
			origin, direction := cam.Ray(pixel, testViewport)
			assert.InDelta(t, 0, origin.Add(direction.Mul(p.Sub(origin).Len())).Sub(p).Len(), 1e-6)
		}
	})
}

func TestTopViewHasXToTheRightAndYUp(t *testing.T) {
	cam := Camera{Pitch: math.Pi / 2, Distance: 1000}
	middle, _ := cam.Project(mgl64.Vec3{}, testViewport)
	corner, _ := cam.Project(mgl64.Vec3{10, 10, 0}, testViewport)
	assert.InDelta(t, 0, middle.Sub(mgl64.Vec2{740, 410}).Len(), 1e-9)
	assert.Greater(t, corner.X(), middle.X())
	assert.Less(t, corner.Y(), middle.Y())
}

func TestFramingShowsTheBoxAndTouchesTheEdge(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		box, from := scene.BoxAround(anyPoint(t), anyPoint(t)).Grown(20), anyCamera(t)
		cam := Framing(box, from.Yaw, from.Pitch, testViewport)
		reach := 0.0
		for _, corner := range corners(box) {
			pixel, ahead := cam.Project(corner, testViewport)
			require.True(t, ahead)
			reach = max(reach, math.Abs(pixel.X()-740)/640, math.Abs(pixel.Y()-410)/360)
		}
		assert.InDelta(t, 1, reach, 1e-6)
	})
}

func TestShapesAreClosedAndWoundOutwards(t *testing.T) {
	enclosed := func(triangles [][3]mgl64.Vec3) (volume float64) {
		for _, tri := range triangles {
			volume += tri[0].Dot(tri[1].Cross(tri[2])) / 6
		}
		return volume
	}
	at := mgl64.Vec3{300, -200, 70}
	assert.InEpsilon(t, math.Pi*60*60*100, enclosed(Cylinder(at, 60, 100)), 0.01)
	assert.InEpsilon(t, math.Pi*60*60*60*4/3, enclosed(Sphere(at, 60)), 0.01)
}

func TestSpanAndShiftFrameTheTargetsPlane(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cam := anyCamera(t)
		eye := cam.Eye()
		cam.Span = rapid.Float64Range(1, 1000).Draw(t, "span")
		cam.Shift = anyPoint(t).Vec2()
		right, up, _ := cam.Axes()
		top := cam.Target.Add(right.Mul(cam.Shift.X())).Add(up.Mul(cam.Shift.Y() + cam.Span/2))
		pixel, _ := cam.Project(top, testViewport)
		assert.InDelta(t, 0, pixel.Sub(mgl64.Vec2{740, 50}).Len(), 1e-4)
		assert.Equal(t, eye, cam.Eye())
	})
}
