package editor

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
)

var shedTop, boxTop, wallTop = mgl64.Vec3{150, 540, 70}, mgl64.Vec3{240, 520, 90}, mgl64.Vec3{550, 250, 40}

func TestNothingIsLeftInTheAir(t *testing.T) {
	for name, edit := range map[string]func(bench){
		"its support is removed":   func(b bench) { b.ClickPoint(shedTop); b.Press(input.Remove) },
		"its support is shortened": func(b bench) { b.ClickPoint(shedTop); b.fill("Length", "20") },
		"its place is typed":       func(b bench) { b.ClickPoint(boxTop); b.fill("Across", "20") },
		"it is dragged with another": func(b bench) {
			b.ClickPoint(boxTop)
			b.withShift(func() { b.ClickPoint(wallTop) })
			b.drag(boxTop, boxTop.Add(mgl64.Vec3{150, 0, 0}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := open(t, yard)
			edit(b)
			box := b.pieces()[len(b.pieces())-2]
			require.Equal(t, "the box", box.Name)
			assert.Zero(t, box.At.Z())
			assert.Len(t, b.screen.doc.Past, 1)
		})
	}
}

func TestARaisedPieceStaysInTheAir(t *testing.T) {
	b := open(t, yard)
	b.ClickPoint(boxTop)
	b.fill("Raised", "100")
	b.fill("Across", "20")
	near(t, mgl64.Vec3{508, 520, 100}, b.pieces()[1].At)
}

func TestEscapeGivesUpADragAndOtherKeysDoNotSplitIt(t *testing.T) {
	b := open(t, yard)
	b.ClickPoint(wallTop)
	from, to := b.Pixel(wallTop), b.Pixel(mgl64.Vec3{550, 450, 40})
	b.dragAround(from, to, func() { b.Press(input.Back) })
	near(t, mgl64.Vec3{550, 250, 0}, b.pieces()[2].At)
	assert.Empty(t, b.screen.doc.Past)
	b.dragAround(from, to, func() { b.Strike(ebiten.KeyPageUp) })
	assert.Len(t, b.screen.doc.Past, 1)
}

func TestADuplicateShowsBeforeTheMouseMoves(t *testing.T) {
	b := open(t, yard)
	b.ClickPoint(wallTop)
	b.Press(input.Duplicate)
	assert.NotEmpty(t, b.screen.load.ghost.Volumes)
}

func TestPiecesThatASmallerTableLeavesOutsideAreOffered(t *testing.T) {
	b := open(t, yard)
	b.Click("Table")
	b.fill("Width", "400mm")
	b.Screenshot("editor-strays")
	b.Click("Choose what is off the table")
	b.Press(input.Remove)
	assert.Len(t, b.pieces(), 2)
	assert.NotContains(t, b.Text(), "Off the table")
}

func TestAPieceInTheMiddleHasNoTwinAndATwinKeepsItsName(t *testing.T) {
	b := open(t, `{"size": [800, 800], "pieces": [
	 {"name": "near", "kind": "box", "at": [200,200,0], "size": [80,80,40]},
	 {"name": "far", "kind": "box", "at": [600,600,0], "size": [80,80,40]}]}`)
	b.Click("Table")
	b.Click("Half turn")
	b.Click("Kit")
	b.Click("Building")
	b.ClickPoint(mgl64.Vec3{410, 390, 0})
	assert.Len(t, b.pieces(), 3)
	b.ClickPoint(mgl64.Vec3{200, 200, 40})
	b.Click("Colour 4")
	assert.Equal(t, b.pieces()[0].Colour, b.pieces()[1].Colour)
	assert.Equal(t, "far", b.pieces()[1].Name)
}

func TestAFootprintBegunOnAWallLiesAtItsFoot(t *testing.T) {
	b := open(t, yard)
	b.Click("Draw")
	b.fill("Its height", "-4")
	assert.Contains(t, b.Text(), "above zero")
	for _, corner := range []mgl64.Vec3{{200, 440, 35}, {100, 300, 0}, {300, 300, 0}} {
		b.ClickPoint(corner)
	}
	b.Click("Make a piece")
	assert.Zero(t, b.pieces()[3].At.Z())
}

func TestARefusedSizeIsExplainedWithoutThePiecesNumber(t *testing.T) {
	b := open(t, `{}`)
	b.Click("Building")
	b.ClickPoint(mgl64.Vec3{400, 400, 0})
	b.fill("Length", "3")
	assert.Contains(t, b.Text(), `Length is unchanged: the "size" of a building must be at least`)
}

func TestTheDrawTabOffersNothingThatItsClicksCannotDo(t *testing.T) {
	b := open(t, yard)
	b.ClickPoint(wallTop)
	b.Click("Draw")
	assert.Empty(t, b.screen.handles())
	b.ClickPoint(mgl64.Vec3{100, 100, 0})
	assert.NotContains(t, b.Text(), "Click a piece to choose it")
}

func TestKeysThatCanDoNothingLeaveNoStepToUndo(t *testing.T) {
	b := open(t, yard)
	b.ClickPoint(wallTop)
	b.Strike(ebiten.KeyPageDown)
	assert.Empty(t, b.screen.doc.Past)
	b.Click("Locked")
	b.Press(input.Remove)
	assert.Contains(t, b.Text(), "unlock it first")
}

func TestANewPieceIsMovedByItsFrontAndResizedByTheArrowBeforeIt(t *testing.T) {
	for _, kind := range []string{"Crate", "Container", "Building"} {
		b := open(t, `{}`)
		b.Click(kind)
		b.ClickPoint(mgl64.Vec3{800, 500, 0})
		size := b.pieces()[0].Extent()
		front := mgl64.Vec3{800 + size.X()/20, 500 - size.Y()/2, size.Z() * 0.7}
		b.drag(front, front.Add(mgl64.Vec3{0, -100, 0}))
		assert.Equal(t, size, b.pieces()[0].Extent(), kind)
		assert.InDelta(t, 400, b.pieces()[0].At.Y(), 5, kind)

		arrow := b.screen.handles()[4].at
		b.drag(arrow, arrow.Add(mgl64.Vec3{0, -20, 0}))
		assert.InDelta(t, size.Y()+20, b.pieces()[0].Extent().Y(), 0.5, kind)
		b.Screenshot("editor-handles")
	}
}
