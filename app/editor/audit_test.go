package editor

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/scene"
)

func TestAFindingIsShownAndFollowsEditsUntilItIsMended(t *testing.T) {
	b := open(t, `{"size": [800, 800], "pieces": [
	 {"name": "the shed", "kind": "box", "at": [200,600,0], "size": [100,100,70]},
	 {"name": "the barn", "kind": "box", "at": [200,195.2,0], "size": [100,100,70]}]}`)
	b.Click("Audit")
	assert.Contains(t, b.Text(), "No big piece bridges the gap between the shed and the barn.")

	camera := b.Board().Rig.Camera()
	b.Click(`A gap of 12"`)
	assert.Less(t, b.Board().Rig.Camera().Distance, camera.Distance)
	picture := b.screen.picture()
	assert.Equal(t, []scene.PieceID{0, 1}, picture.Lit)
	require.Len(t, picture.Labels, 1)
	assert.Equal(t, `12"`, picture.Labels[0].Text)
	b.Screenshot("editor-audit-gap")

	b.Press(input.ResetView)
	b.ClickPoint(mgl64.Vec3{200, 195, 70})
	b.drag(mgl64.Vec3{200, 195, 70}, mgl64.Vec3{200, 220, 70})
	assert.Contains(t, b.Text(), "A gap of 11")
	assert.Contains(t, b.screen.picture().Labels[0].Text, "11")
	b.drag(mgl64.Vec3{200, 220, 70}, mgl64.Vec3{200, 400, 70})
	assert.NotContains(t, b.Text(), "A gap of")
	b.Press(input.Undo)
	assert.Contains(t, b.Text(), "A gap of 11")
}

func TestEachItemOfAnAuditCanBeShown(t *testing.T) {
	b := open(t, `{"size": [800, 800], "pieces": [
	 {"kind": "building", "at": [200,600,0]}, {"kind": "container", "at": [280,600,0]},
	 {"kind": "box", "at": [400,400,0], "size": [800,10,100], "opening": {"width": 44, "height": 60}}]}`)
	b.Click("Audit")
	tool, ok := b.screen.toolbox.Tools[b.screen.toolbox.Open].(*auditor)
	require.True(t, ok)
	for _, r := range append(tool.inquiry.Answer.findings, tool.inquiry.Answer.information...) {
		tool.toggle(r)
		_, somewhere := r.item.Bounds()
		marks := tool.Marks(true)
		assert.Equal(t, somewhere, len(marks.Lines)+len(marks.Areas)+len(marks.Rings) > 0, r.Title)
	}
	b.Click("Pieces overlap")
	assert.Equal(t, []scene.PieceID{0, 1}, b.screen.picture().Lit)
	b.Screenshot("editor-audit-overlap")
	b.Click("Pieces overlap")
	assert.Empty(t, b.screen.picture().Lit)
}
