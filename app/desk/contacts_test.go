package desk

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"firelane/los"
	"firelane/scene"
)

// roof has Bo on a box, against a parapet and all but touching a crate.
const roof = `{"size": [800, 800], "pieces": [
 {"name": "the box", "kind": "box", "at": [400,550,0], "size": [200,200,70]},
 {"name": "the parapet", "kind": "box", "at": [400,452.5,70], "size": [200,5,20]},
 {"name": "the crate", "kind": "box", "at": [423,520,70], "size": [20,120,10]}],
"figures": [
 {"id": "Al", "silhouette": "S2", "at": [400,100,0], "facing": 90},
 {"id": "Bo", "silhouette": "S2", "at": [400,467.5,70], "facing": -90}]}`

func TestResizingKeepsWhatWasMeasured(t *testing.T) {
	s := open(t, yard)
	distance := s.verdict(viewer).Distance
	unchanged := func(after string) {
		assert.Equal(t, los.PartialCover, s.verdict(viewer).Cover, after)
		assert.InDelta(t, distance, s.verdict(viewer).Distance, 0.01, after)
		assert.Empty(t, s.screen.judge.ruling.Doubts, after)
	}
	s.ClickFigure("Bo")
	for range 5 {
		s.Click("Make the figure larger")
		unchanged(s.Figure("Bo").Silhouette.String())
	}
	s.ClickFigure("Al")
	s.Click("Make the figure larger")
	unchanged("a figure in the open grows")
	s.ClickPoint(mgl64.Vec3{70, 495, 25})
	s.fill("Thickness", "3")
	unchanged("a thinner wall")
	s.fill("Height", "26")
	s.fill("Thickness", "90")
	unchanged("a thicker wall")
}

func TestWhatStandsOnAPieceGoesWithIt(t *testing.T) {
	s := open(t, roof)
	s.ClickPoint(mgl64.Vec3{340, 600, 70})
	s.fill("Height", "60")
	s.fill("Turn", "90")
	assert.Equal(t, scene.Pose{At: mgl64.Vec3{482.5, 550, 60}}, s.Figure("Bo").Pose)
	assert.Equal(t, mgl64.Vec3{497.5, 550, 60}, s.screen.doc.file.Pieces[1].At)
	assert.Equal(t, mgl64.Vec3{400, 100, 0}, s.Figure("Al").At)
	assert.Contains(t, s.Text(), "Bo is S2, 60 mm up, touching")
}

func TestAnImpossiblePlacingIsCalledOut(t *testing.T) {
	s := open(t, roof)
	assert.Empty(t, s.screen.judge.ruling.Doubts)
	s.ClickFigure("Bo")
	s.Strike(ebiten.KeyArrowDown)
	assert.Contains(t, s.Text(), "Bo overlaps the parapet.")
	s.Screenshot("desk-doubt")
	s.fill("Across", "60")
	assert.Contains(t, s.Text(), "Bo stands on nothing and is past the table's edge.")
}

func TestAGapIsTypedToItsEndThoughOtherSceneryComesNearer(t *testing.T) {
	s := open(t, roof)
	s.ClickFigure("Bo")
	s.Click("Gap to the parapet")
	for _, key := range "2 in" {
		s.Type(string(key))
	}
	assert.InDelta(t, 467.5+50.8, s.Figure("Bo").At.Y(), 0.002)
}

func TestAFigureIsPlacedByHowFarItSticksOutPastACorner(t *testing.T) {
	s := open(t, yard)
	s.ClickFigure("Bo")
	s.fill("Across", "200mm")
	s.ClickFigure("Bo")
	s.fill("Sticks out past its nearer end by", "4")
	assert.InDelta(t, 0, s.Figure("Bo").At.Sub(mgl64.Vec3{241.5, 512.5, 0}).Len(), 0.002)
}
