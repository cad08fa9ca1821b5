package desk_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/desk"
	"firelane/app/windowtest"
	"firelane/input"
	"firelane/maps"
	"firelane/scene"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// yard has a low wall that Bo touches, a tower that hides Cy from Al, and a roof with a parapet.
const yard = `{"name": "Yard", "size": [800, 800],
"pieces": [
 {"name": "the wall", "at": [0,0,0], "solids": [{"footprint": [[50,490],[250,490],[250,500],[50,500]], "top": 25}]},
 {"name": "the tower", "at": [0,0,0], "solids": [{"footprint": [[350,100],[450,100],[450,300],[350,300]], "top": 90}]},
 {"name": "the shed", "at": [0,0,0], "solids": [
  {"footprint": [[500,500],[700,500],[700,700],[500,700]], "bottom": 70, "top": 74},
  {"footprint": [[500,500],[505,500],[505,700],[500,700]], "bottom": 74, "top": 90}]}],
"figures": [
 {"id": "Al", "silhouette": "S2", "at": [150,200,0], "facing": 60},
 {"id": "Bo", "silhouette": "S2", "at": [150,512.5,0], "facing": -90},
 {"id": "Cy", "silhouette": "S2", "at": [650,200,0], "facing": 180}]}`

func open(t *testing.T, actions desk.Actions) *windowtest.Driver {
	w := windowtest.Open(t)
	file, err := maps.Parse([]byte(yard))
	require.NoError(t, err)
	table, err := file.Build()
	require.NoError(t, err)
	w.Show(desk.New(w.Shell, file, table, actions))
	return w
}

func TestTwoClicksGiveTheRulingBothWays(t *testing.T) {
	w := open(t, desk.Actions{})
	w.ClickFigure("Al")
	w.ClickFigure("Bo")
	for _, words := range []string{"Al has LoF to Bo", "Partial Cover from the wall", "Bo has LoF to Al", `11.3" apart`, "Outside ZoC"} {
		assert.Contains(t, w.Text(), words)
	}
	w.Screenshot("desk-sight")

	w.ClickFigure("Cy")
	assert.Contains(t, w.Text(), "Al has no LoF to Cy")
	w.Screenshot("desk-blocked")
	w.Press(input.Back)
	assert.Contains(t, w.Text(), "Now click its target")
}

func TestLyingDownAndTurningAwayLoseSight(t *testing.T) {
	w := open(t, desk.Actions{})
	w.ClickFigure("Bo")
	w.ClickFigure("Al")
	w.Click("Prone")
	assert.Contains(t, w.Text(), "Al has no LoF to Bo")
	w.Click("Prone")

	bo := w.Figure("Bo").At
	w.Drag(w.Pixel(bo.Add(mgl64.Vec3{0, -72, 0})), w.Pixel(bo.Add(mgl64.Vec3{0, 100, 0})))
	assert.Equal(t, scene.Pose{At: bo, Facing: 90}, w.Figure("Bo").Pose)
	assert.Contains(t, w.Text(), "Bo has no LoF to Al")
	w.Click("Face")
	assert.Contains(t, w.Text(), "Bo has LoF to Al")
}

func TestADraggedFigureStandsOnWhatIsPointedAt(t *testing.T) {
	w := open(t, desk.Actions{})
	drag := func(to, lands mgl64.Vec3, why string) {
		w.Drag(w.Pixel(w.Figure("Cy").Centre()), w.Pixel(to))
		assert.InDelta(t, 0, w.Figure("Cy").At.Sub(lands).Len(), 0.01, why)
	}
	drag(mgl64.Vec3{400, 200, 90}, mgl64.Vec3{400, 200, 90}, "on the tower")
	drag(mgl64.Vec3{400, 100, 40}, mgl64.Vec3{400, 87.5, 0}, "at the foot of its wall")
	drag(mgl64.Vec3{512, 600, 74}, mgl64.Vec3{517.5, 600, 74}, "against the parapet")
	drag(mgl64.Vec3{160, 200, 0}, mgl64.Vec3{175, 200, 0}, "beside another figure")
	w.Press(input.Roofs)
	drag(mgl64.Vec3{600, 600, 0}, mgl64.Vec3{600, 600, 0}, "under the roof")
}

func TestPlayIsOfferedWhenItCanBeDone(t *testing.T) {
	played := false
	open(t, desk.Actions{Play: func() { played = true }}).Click("Play on this table")
	assert.True(t, played)
	assert.NotContains(t, open(t, desk.Actions{}).Text(), "Play on this table")
}
