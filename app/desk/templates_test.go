package desk

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/los"
	"firelane/maps"
)

// alley has Al behind the corner of a house, Bo in the street beyond it, Cy nearly in line
// with Bo on a plinth, Di behind a tall wall beside Bo, and a low crate near Al.
const alley = `{"name": "Alley", "size": [600, 600],
"pieces": [
 {"name": "the house", "kind": "box", "at": [200,200,0], "size": [200,60,60]},
 {"name": "the wall", "kind": "box", "at": [290,400,0], "size": [4,120,50]},
 {"name": "the plinth", "kind": "box", "at": [315,560,0], "size": [60,40,45]},
 {"name": "the crate", "kind": "box", "at": [400,100,0], "size": [30,60,20]}],
"figures": [
 {"id": "Al", "side": 1, "silhouette": "S2", "at": [240,140,0], "facing": 90},
 {"id": "Bo", "side": 2, "silhouette": "S2", "at": [330,400,0], "facing": -90},
 {"id": "Cy", "side": 2, "silhouette": "S2", "at": [328,560,45], "facing": -90},
 {"id": "Di", "side": 2, "silhouette": "S2", "at": [265,400,0], "facing": 90}]}`

func (s session) assertSays(t *testing.T, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		assert.Contains(t, s.Text(), phrase)
	}
}

func openTab(t *testing.T, tab string) session {
	t.Helper()
	s := open(t, alley)
	s.Press(input.TopView)
	s.Click(tab)
	return s
}

func TestACircularTemplateSaysWhoIsHitAndWhyTheOthersAreNot(t *testing.T) {
	s := openTab(t, "Templates")
	s.assertSays(t, "unverified", "Settings")
	s.Click("Circular")
	s.MoveTo(s.Pixel(mgl64.Vec3{310, 370, 0}))
	s.assertSays(t, "Bo Hit", "Di Shielded", "Shielded by the wall.")
	assert.Empty(t, s.screen.doc.file.Templates, "it only follows the cursor")
	s.ClickPoint(mgl64.Vec3{310, 370, 0})
	require.Len(t, s.screen.doc.file.Templates, 1)

	s.Drag(s.Pixel(mgl64.Vec3{310, 370, 0}), s.Pixel(mgl64.Vec3{403.5, 400, 0}))
	s.assertSays(t, "Bo Clear", "Outside by 1.0 mm.", "Close call")
	s.Click("Move it")
	s.ClickFigure("Bo")
	assert.Equal(t, []maps.Template{{Template: los.Blast(s.Figure("Bo").At, 120)}}, s.screen.doc.file.Templates)
	s.Press(input.ResetView)
	s.pictures("desk-circular")

	s.Click("Remove it")
	assert.NotContains(t, s.Text(), "Circular Template")
	s.Click("Undo")
	s.assertSays(t, "Bo Hit")
}

func TestATeardropComesFromTheChosenFigure(t *testing.T) {
	s := openTab(t, "Templates")
	s.ClickFigure("Bo")
	s.Click("Large Teardrop")
	s.fill("Tip height", "45")
	s.assertSays(t, "from 0 to 40 mm")
	s.Click("Middle")
	s.MoveTo(s.Pixel(s.Figure("Cy").Centre()))
	s.Screenshot("desk-teardrop-held")
	s.ClickFigure("Cy")
	require.Len(t, s.screen.doc.file.Templates, 1)
	placed := s.screen.doc.file.Templates[0]
	assert.InDelta(t, 20, placed.Focus.Z(), 0.1)
	assert.Greater(t, placed.Axis.Z(), 0.2, "it tilts up to the plinth")
	s.assertSays(t, "Teardrop from Bo", "Cy Hit")

	s.Drag(s.Pixel(s.Figure("Bo").Centre()), s.Pixel(mgl64.Vec3{400, 400, 0}))
	s.assertSays(t, "no longer on Bo")
	s.Click("Move it")
	s.ClickFigure("Cy")
	assert.NotContains(t, s.Text(), "no longer")
	s.Press(input.ResetView)
	s.pictures("desk-teardrop")
}

func TestSmokeTurnsTheVerdictAndAMineHasATriggerArea(t *testing.T) {
	s := openTab(t, "Templates")
	s.Drag(s.Pixel(s.Figure("Al").Centre()), s.Pixel(mgl64.Vec3{340, 140, 0}))
	require.True(t, s.verdict(viewer).LoF)
	s.Click("Smoke")
	s.Strike(ebiten.KeyEscape)
	s.ClickPoint(mgl64.Vec3{340, 300, 0})
	assert.Empty(t, s.screen.doc.file.Smoke)
	s.Click("Eclipse")
	s.ClickPoint(mgl64.Vec3{340, 345, 0})
	assert.True(t, s.verdict(viewer).Obscured)
	assert.True(t, s.screen.doc.file.Smoke[0].Eclipse)
	s.assertSays(t, "Bo Inside")
	s.Screenshot("desk-smoke")
	s.Click("Remove it")

	s.Click("Mine")
	s.ClickPoint(mgl64.Vec3{400, 400, 0})
	s.assertSays(t, "Bo Triggers it", "Shielded by the wall.", "Al Clear")
	s.Press(input.ResetView)
	s.pictures("desk-mine")
}
