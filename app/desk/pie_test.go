package desk

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

func TestASlicedSpotIsProvedByTheVerdictAndUndone(t *testing.T) {
	s := openTab(t, "Pie")
	start := s.Figure("Al").Pose
	require.False(t, s.verdict(viewer).LoF)
	s.assertSays(t, "Where Al sees Bo and is hidden from Cy and Di.", "Tight", "The way there is hidden too.")

	s.Click("Spot 1")
	assert.True(t, s.verdict(viewer).LoF)
	assert.Equal(t, los.PartialCover, s.verdict(target).Cover)
	assert.False(t, s.screen.boardFor("Cy").Judge(s.Figure("Cy"), s.Figure("Al")).LoF)
	s.Press(input.ResetView)
	s.pictures("desk-pie")

	s.Press(input.TopView)
	second := s.screen.toolbox.Tools[s.screen.toolbox.Open].(*slicer).spots()[1].Route.End()
	s.ClickPoint(second.At)
	assert.Equal(t, second, s.Figure("Al").Pose)
	s.Click("Undo")
	assert.Equal(t, start, s.Figure("Al").Pose)
	s.assertSays(t, "Spot 1")
}

func TestThePieFollowsTheReachAndTheEnemies(t *testing.T) {
	s := openTab(t, "Pie")
	s.fill("Reach", "2,5 cm")
	s.assertSays(t, `No spot was found within 0.98"`)
	s.Click("Mover")
	s.Click("Cancel")
	s.fill("Reach", "30")
	s.assertSays(t, "at most 20 inches")
	s.ClickFigure("Cy")
	s.fill("Reach", `4 1/2"`)
	s.assertSays(t, "To see Cy", "No spot was found")
	s.Click("Bo")
	s.assertSays(t, "Where Al sees Cy and is hidden from Di.", "Spot 1")

	s.Click("Mover")
	s.Click("Di")
	s.assertSays(t, "Mover Di", "To see Al", "No other enemy")
}

func TestManyEnemiesToHideFromAreChosenInADialog(t *testing.T) {
	file, err := maps.Parse([]byte(alley))
	require.NoError(t, err)
	for i := range 3 {
		extra := file.Figures[1]
		extra.ID, extra.At = scene.FigureID(fmt.Sprint("Sentry ", i+1)), mgl64.Vec3{500, 300 + 50*float64(i), 0}
		file.Figures = append(file.Figures, extra)
	}
	s := show(t, file)
	s.Click("Pie")
	s.assertSays(t, "No spot was found")
	s.Click("5 of 5 others…")
	for _, sentry := range file.Figures[4:] {
		s.Click(string(sentry.ID))
	}
	s.Screenshot("desk-pie-enemies")
	s.Click("Done")
	s.assertSays(t, "2 of 5 others…", "Spot 1")
}
