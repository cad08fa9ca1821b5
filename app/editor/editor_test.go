package editor

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/files"
	"firelane/app/windowtest"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// yard has a box on a shed, and a wall.
const yard = `{"size": [800, 800], "pieces": [
 {"name": "the shed", "kind": "box", "at": [200,500,0], "size": [160,120,70]},
 {"name": "the box", "kind": "box", "at": [240,520,70], "size": [40,40,20]},
 {"name": "the wall", "kind": "box", "at": [550,250,0], "size": [120,20,40]}]}`

// bench is an editor on the screen.
type bench struct {
	*windowtest.Driver
	screen *Screen
}

func open(t *testing.T, contents string) bench {
	t.Helper()
	file, err := maps.Parse([]byte(contents))
	require.NoError(t, err)
	table, err := file.Build()
	require.NoError(t, err)
	w := windowtest.Open(t)
	b := bench{w, New(Host{Shell: w.Shell, Files: files.NewChooser(w.Shell)}, file, table)}
	w.Show(b.screen)
	w.Settle()
	return b
}

func (b bench) pieces() maps.Pieces { return b.screen.doc.File.Pieces }

func (b bench) fill(field, text string) {
	b.Click(field)
	b.Type(text)
	b.Press(input.Submit)
}

func (b bench) drag(from, to mgl64.Vec3) { b.Drag(b.Pixel(from), b.Pixel(to)) }

func (b bench) withShift(do func()) {
	b.Inject(func(s *input.State) { s.Held = []ebiten.Key{ebiten.KeyShiftLeft} })
	do()
	b.Inject(func(s *input.State) { s.Held = nil })
}

func near(t *testing.T, want, got mgl64.Vec3) {
	t.Helper()
	assert.InDelta(t, 0, want.Sub(got).Len(), 0.01, "%v is not %v", got, want)
}

func TestATableIsBuiltEditedUndoneSavedAndReopened(t *testing.T) {
	t.Chdir(t.TempDir())
	b := open(t, `{}`)
	b.Click("Building")
	b.ClickPoint(mgl64.Vec3{400, 400, 0})
	b.Click("Crate")
	b.ClickPoint(mgl64.Vec3{420, 410, 72})
	b.ClickPoint(mgl64.Vec3{360, 400, 72})
	b.fill("Length", `8"`)
	b.Click("2")
	b.fill("Turn", "90")
	b.Screenshot("editor")
	near(t, mgl64.Vec3{390, 420, 144}, b.pieces()[1].At)
	b.Press(input.Undo)
	near(t, mgl64.Vec3{420, 410, 144}, b.pieces()[1].At)

	b.Click("Save as a table file")
	b.Press(input.Submit)
	saved, err := maps.Load("table.json")
	require.NoError(t, err)
	assert.Equal(t, b.pieces(), saved.Pieces)
	assert.Equal(t, mgl64.Vec3{203.2, 120, 144}, saved.Pieces[0].Size)
	assert.Equal(t, kit.Style{Storeys: 2, Parapet: true}, saved.Pieces[0].Plan.Style())
}

func TestADraggedPieceSnapsStacksAndCarries(t *testing.T) {
	b := open(t, yard)
	top := mgl64.Vec3{550, 250, 40}
	b.ClickPoint(top)
	b.drag(top, mgl64.Vec3{343, 452, 40})
	near(t, mgl64.Vec3{340, 450, 0}, b.pieces()[2].At)
	b.drag(mgl64.Vec3{360, 450, 40}, mgl64.Vec3{220, 470, 40})
	near(t, mgl64.Vec3{200, 470, 70}, b.pieces()[2].At)

	b.ClickPoint(mgl64.Vec3{150, 540, 70})
	b.drag(mgl64.Vec3{150, 540, 70}, mgl64.Vec3{350, 540, 70})
	near(t, mgl64.Vec3{440, 520, 70}, b.pieces()[1].At)
	assert.Len(t, b.screen.doc.Past, 3)
}

func TestHandlesResizeAndTurn(t *testing.T) {
	b := open(t, yard)
	b.ClickPoint(mgl64.Vec3{550, 250, 40})
	east := b.screen.handles()[1].at
	b.drag(east, east.Add(mgl64.Vec3{60, 10, 0}))
	near(t, mgl64.Vec3{180, 20, 40}, b.pieces()[2].Size)
	near(t, mgl64.Vec3{580, 250, 0}, b.pieces()[2].At)

	knob, centre := b.screen.handles()[0].at, b.pieces()[2].At.Add(mgl64.Vec3{0, 0, 40})
	b.drag(knob, centre.Add(mgl64.Rotate3DZ(mgl64.DegToRad(41)).Mul3x1(knob.Sub(centre))))
	assert.Equal(t, scene.Degrees(45), b.pieces()[2].Turn)
}

func TestABoxChoosesSeveralToCopyAndALockHolds(t *testing.T) {
	b := open(t, yard)
	b.withShift(func() { b.drag(mgl64.Vec3{60, 380, 0}, mgl64.Vec3{400, 700, 0}) })
	assert.Contains(t, b.Text(), "2 pieces")
	b.Press(input.Copy)
	b.Click("Locked")
	b.Press(input.Remove)
	b.Strike(ebiten.KeyArrowUp)
	near(t, mgl64.Vec3{200, 500, 0}, b.pieces()[0].At)

	b.Press(input.Paste)
	b.ClickPoint(mgl64.Vec3{200, 200, 0})
	require.Len(t, b.pieces(), 5)
	near(t, mgl64.Vec3{240, 220, 70}, b.pieces()[4].At)
	b.Press(input.Remove)
	assert.Len(t, b.pieces(), 3)
}

func TestSymmetryRepeatsEdits(t *testing.T) {
	b := open(t, `{"size": [800, 800]}`)
	b.Click("Table")
	b.Click("Half turn")
	b.Screenshot("editor-table")
	b.Click("Kit")
	b.Click("Container")
	b.ClickPoint(mgl64.Vec3{200, 300, 0})
	b.fill("Across", "250mm")
	require.Len(t, b.pieces(), 2)
	near(t, mgl64.Vec3{550, 500, 0}, b.pieces()[1].At)
	b.Click("Remove")
	assert.Empty(t, b.pieces())
}

func TestAFootprintMakesAPieceOrAZone(t *testing.T) {
	b := open(t, yard)
	trace := func(corners ...mgl64.Vec3) {
		b.Click("Draw")
		for _, corner := range corners {
			b.ClickPoint(corner)
		}
	}
	trace(mgl64.Vec3{100, 100, 0}, mgl64.Vec3{300, 100, 0}, mgl64.Vec3{200, 150, 0}, mgl64.Vec3{200, 250, 0})
	b.Click("Make a piece")
	near(t, mgl64.Vec3{300, 250, 40}, b.screen.doc.Table.Pieces[3].Bounds().Max)
	trace(mgl64.Vec3{450, 450, 0}, mgl64.Vec3{700, 450, 0}, mgl64.Vec3{600, 700, 0})
	b.Click("Make a terrain zone")
	b.Click("Poor")
	b.Screenshot("editor-zone")
	assert.Equal(t, scene.Poor, b.screen.doc.Table.Zones[0].Visibility)
}
