package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

func TestASeeThroughWallShowsButHidesNothing(t *testing.T) {
	s := newStudio(t, smallSize)
	bare, err := NewBareView()
	require.NoError(t, err)
	cam := Camera{Target: mgl64.Vec3{300, 300, 20}, Distance: 250, Pitch: 0.2}
	picture := func(pieces ...scene.Piece) Picture {
		figure := scene.Figure{ID: "a", Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{300, 300, 0}}}
		return Picture{Table: scene.NewTable(mgl64.Vec2{600, 600}, pieces), Figures: []Figure{{Figure: figure, Colour: red}}}
	}
	wall := func(seeThrough bool) scene.Piece {
		solids, err := scene.Prisms([]mgl64.Vec2{{250, 240}, {350, 240}, {350, 250}, {250, 250}}, 0, 80)
		require.NoError(t, err)
		return scene.Piece{Solids: solids, SeeThrough: seeThrough}
	}
	assert.NotEqual(t, s.shoot(cam, picture()).Pix, s.shoot(cam, picture(wall(true))).Pix)
	s.View = bare
	assert.NotEqual(t, s.shoot(cam, picture()).Pix, s.shoot(cam, picture(wall(false))).Pix)
	assert.Equal(t, s.shoot(cam, picture()).Pix, s.shoot(cam, picture(wall(true))).Pix)
}
