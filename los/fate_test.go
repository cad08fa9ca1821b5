package los

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

func TestTheDepthInATemplateIsHowFarTheFigureMustMoveToLeaveIt(t *testing.T) {
	b, user := boardOf(nil), trooper("user", 300, 500, 0)
	spray := Spray(user, DefaultTemplateSizes().Small, 20, mgl64.Vec3{600, 500, 20})
	for _, template := range []Template{Blast(mgl64.Vec3{420, 500, 0}, 120), spray} {
		depths := 0
		for y := 520.0; y < 580; y += 0.7 {
			fate := b.TemplateFate(template, trooper("target", 420, y, 0))
			require.Equal(t, fate.Depth >= 0, fate.Caught)
			if fate.Caught && fate.Depth < deepEnough {
				depths++
				assert.True(t, b.Strike(template, trooper("target", 420, y+fate.Depth-0.1, 0)).Affected)
				assert.False(t, b.Strike(template, trooper("target", 420, y+fate.Depth+0.1, 0)).Affected)
			}
		}
		assert.Greater(t, depths, 3)
	}
}

func TestAFateTellsAShieldFromTooSmallAView(t *testing.T) {
	blast, target := Blast(mgl64.Vec3{470, 500, 20}, 120), trooper("target", 520, 500, 0)
	slit := boardOf(pierced(500, 1)).TemplateFate(blast, target)
	assert.False(t, slit.Caught)
	assert.InDelta(t, 1.5, slit.Square, 0.1)

	wall := boardOf([]scene.Piece{block(500, 503, 300, 700, 0, 100)})
	assert.Equal(t, Fate{Depth: deepEnough, Shields: []scene.PieceID{0}}, wall.TemplateFate(blast, target))
	mine, small := MineAt(mgl64.Vec3{470, 500, 0}), DefaultTemplateSizes().Small
	assert.Equal(t, Fate{Depth: deepEnough, Shields: []scene.PieceID{0}}, wall.MineFate(mine, small, target))
	assert.Equal(t, Fate{Caught: true, Depth: 1}, wall.MineFate(mine, small, trooper("edge", 470-25-212, 500, 0)))
	smoke := Blast(mine.At, 120)
	column := wall.Table.SmokeColumn(smoke.Focus, smoke.Width)
	assert.Equal(t, Fate{Depth: deepEnough, Shields: []scene.PieceID{0}}, wall.SmokeFate(column, smoke, target))
	assert.Equal(t, Fate{Depth: -7.5}, wall.SmokeFate(column, smoke, trooper("outside", 390, 500, 0)))
}

func TestBlindnessNamesTheArcAndTheBlockers(t *testing.T) {
	b, mover := boardOf([]scene.Piece{block(500, 503, 300, 700, 0, 100)}), trooper("mover", 450, 400, 0)
	route, watcher := walk(mover, mgl64.Vec3{450, 600, 0}), trooper("watcher", 600, 500, 0)
	wall := Blockers{Pieces: []scene.PieceID{0}}
	assert.Equal(t, Blindness{Blockers: wall}, b.Blindness(mover, route, facing(watcher, 180)))
	assert.Equal(t, Blindness{Behind: true, Blockers: wall}, b.Blindness(mover, route, facing(watcher, 90)))
	assert.Equal(t, Blindness{Behind: true}, b.Blindness(mover, route, facing(watcher, 0)))
}

func TestCoveredIsWhatIsSeenButNotExposed(t *testing.T) {
	p := Passage{Seen: []scene.Stretch{{From: 0, To: 10}, {From: 20, To: 30}, {From: 40, To: 40}}, Exposed: []scene.Stretch{{From: 5, To: 10}, {From: 20, To: 30}}}
	assert.Equal(t, []scene.Stretch{{From: 0, To: 4.9}, {From: 40, To: 40}}, p.Covered())
}
