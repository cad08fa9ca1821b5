package input

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/render"
	"firelane/scene"
)

// shed is a table with a roof on it, a figure under the roof and a prone one in the open.
func shed(t *testing.T) render.Picture {
	roof, err := scene.Prisms([]mgl64.Vec2{{400, 400}, {800, 400}, {800, 800}, {400, 800}}, 70, 75)
	require.NoError(t, err)
	return render.Picture{
		Table: scene.NewTable(tableSize, []scene.Piece{{Solids: roof}}),
		Figures: []render.Figure{
			{Figure: scene.Figure{ID: "inside", Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{600, 600, 0}}}},
			{Figure: scene.Figure{ID: "prone", Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{200, 200, 0}, Prone: true}}},
		},
	}
}

func TestPicking(t *testing.T) {
	rig, _ := newRig()
	picture := shed(t)
	pick := func(p mgl64.Vec3) Pick { return PickAt(pixelOf(t, rig, p), picture, rig.Camera(), viewport, 1) }

	assert.EqualValues(t, "inside", pick(mgl64.Vec3{600, 600, 20}).Figure, "through the roof")
	assert.EqualValues(t, "prone", pick(mgl64.Vec3{222, 200, 0}).Figure, "a near miss")
	assert.Empty(t, pick(mgl64.Vec3{260, 200, 0}).Figure)
	assert.False(t, pick(mgl64.Vec3{-30, 600, 0}).OnTable)

	onRoof := mgl64.Vec3{500, 500, 75}
	roof := pick(onRoof)
	assert.True(t, roof.OnScenery)
	assert.InDelta(t, 0, roof.Point.Sub(onRoof).Len(), 1e-6)
	assert.Greater(t, roof.Ground.Y(), 530.0)

	picture.Ceiling = 69
	cut := pick(onRoof)
	assert.False(t, cut.OnScenery)
	assert.Equal(t, roof.Ground, cut.Point)
}
