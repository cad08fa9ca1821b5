package editor

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"firelane/input"
	"firelane/maps/arrange"
)

func TestFlagsAreSetAndLabelled(t *testing.T) {
	b := open(t, yard)
	b.ClickPoint(mgl64.Vec3{550, 250, 40})
	b.Click("See-through")
	b.Click("No entry")
	wall := b.screen.doc.Table.Pieces[2]
	assert.True(t, wall.SeeThrough && wall.NoEntry)
	assert.Equal(t, "See-through · No entry", b.screen.picture().Labels[0].Text)
}

func TestADrawnPieceIsResized(t *testing.T) {
	b := open(t, `{"size": [800, 800], "pieces": [{"at": [300,300,0], "solids": [{"footprint": [[0,0],[100,0],[100,80],[0,80]], "top": 40}]}]}`)
	b.ClickPoint(mgl64.Vec3{350, 340, 40})
	assert.Contains(t, b.Text(), "Drawn piece")
	east := b.screen.handles()[1].at
	b.drag(east, east.Add(mgl64.Vec3{60, 0, 0}))
	near(t, mgl64.Vec3{300, 300, 0}, b.screen.doc.Table.Pieces[0].Bounds().Min)
	near(t, mgl64.Vec3{460, 380, 40}, b.screen.doc.Table.Pieces[0].Bounds().Max)
	b.Click("Keep proportions")
	b.fill("Height", "20")
	near(t, mgl64.Vec3{80, 40, 20}, arrange.Size(b.pieces()[0]))
}

func TestPiecesDraggedTogetherEachClimb(t *testing.T) {
	b := open(t, `{"size": [800, 800], "pieces": [{"kind": "box", "at": [200,500,0], "size": [160,120,70]},
		{"kind": "box", "at": [400,200,0], "size": [40,40,20]}, {"kind": "box", "at": [400,200,20], "size": [30,30,20]},
		{"kind": "box", "at": [450,200,0], "size": [40,40,20]}, {"kind": "box", "at": [600,200,0], "size": [40,40,20]}]}`)
	b.screen.choose(1, 3, 4)
	b.drag(mgl64.Vec3{450, 200, 20}, mgl64.Vec3{230, 500, 20})
	for i, height := range []float64{0, 70, 90, 70, 0} {
		assert.InDelta(t, height, b.pieces()[i].At.Z(), 0.01, "piece %d", i)
	}
}

func TestALostBalconyIsReported(t *testing.T) {
	b := open(t, `{"size": [800, 800], "pieces": [{"kind": "building", "at": [400,400,0], "size": [160,120,144],
		"plan": {"storeys": 2, "features": [{"kind": "balcony", "side": "east", "storey": 1, "width": 76}]}}]}`)
	b.ClickPoint(mgl64.Vec3{400, 400, 144})
	b.Click("3")
	assert.NotContains(t, b.Text(), "No room")
	b.Click("1")
	assert.Contains(t, b.Text(), "No room is left for a balcony")
}

func TestAnEditThatChangesNothingLeavesNothingToUndo(t *testing.T) {
	b := open(t, `{"pieces": [{"kind": "building", "at": [400,400,0]}]}`)
	roof := mgl64.Vec3{400, 400, 72}
	b.ClickPoint(roof)
	b.fill("Length", "160")
	b.fill("Turn", "0")
	b.Click("1")
	b.dragAround(b.Pixel(roof), b.Pixel(roof), func() { b.MoveTo(b.Pixel(mgl64.Vec3{600, 400, 72})) })
	b.Press(input.Back)
	b.Click("Table")
	b.Click("48×48")
	b.Click("Asphalt")
	assert.Empty(t, b.screen.doc.Past)
}
