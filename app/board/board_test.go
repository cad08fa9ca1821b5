package board_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/board"
	"firelane/app/windowtest"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// screen notes the board's events, and claims drags that start on a figure.
type screen struct {
	*board.Board
	clicks, drops []board.Event
}

func (s *screen) Update(f *input.Frame) {
	e := s.Board.Update(f)
	if e.Pressed && e.Figure != "" {
		s.Claim()
	}
	if e.Clicked {
		s.clicks = append(s.clicks, e)
	}
	if e.Dropped {
		s.drops = append(s.drops, e)
	}
}

func (s *screen) Widgets() ui.Widget {
	figure := func(id scene.FigureID, x float64) render.Figure {
		pose := scene.Pose{At: mgl64.Vec3{x, 300, 0}}
		return render.Figure{Figure: scene.Figure{ID: id, Silhouette: scene.S2, Pose: pose}, Colour: render.Tint(theme.Sides[0], 1)}
	}
	figures := []render.Figure{figure("a", 300), figure("b", 300+25+10*scene.Inch)}
	return ui.Row(s.Widget(render.Picture{Figures: figures}), ui.Sidebar().Width(340)).Gap(0)
}

// open shows a table with two floors, one above the other, and two figures ten inches apart.
func open(t *testing.T) (*windowtest.Driver, *screen) {
	w := windowtest.Open(t)
	var floors []scene.Piece
	for _, z := range []float64{70, 140} {
		slab, err := scene.Prisms([]mgl64.Vec2{{500, 600}, {900, 600}, {900, 1000}, {500, 1000}}, z, z+4)
		require.NoError(t, err)
		floors = append(floors, scene.Piece{Solids: slab})
	}
	s := &screen{Board: board.New(w.Shell, scene.NewTable(mgl64.Vec2{1200, 1200}, floors))}
	w.Show(s)
	return w, s
}

func TestADragPansUnlessClaimed(t *testing.T) {
	w, s := open(t)
	home, end := s.Rig.Camera(), mgl64.Vec3{800, 150, 0}
	w.Drag(w.Pixel(w.Figure("a").Centre()), w.Pixel(end))
	require.Len(t, s.drops, 1)
	assert.InDelta(t, 0, s.drops[0].Ground.Sub(end).Len(), 1e-6)
	assert.Equal(t, home, s.Rig.Camera())

	w.Drag(w.Pixel(end), w.Pixel(mgl64.Vec3{700, 150, 0}))
	assert.InDelta(t, home.Target.X()+100, s.Rig.Camera().Target.X(), 1e-6)
	assert.Len(t, s.drops, 1)
	assert.Empty(t, s.clicks)

	w.Click("Reset the view")
	assert.Equal(t, home, s.Rig.Camera())
}

func TestTheCameraAnswersMouseAndKeys(t *testing.T) {
	w, s := open(t)
	home := s.Rig.Camera()
	w.MoveTo(mgl64.Vec2{1200, 300})
	w.Wheel(2)
	assert.Equal(t, home, s.Rig.Camera(), "the wheel over a panel")
	w.DragWith(func(in *input.State) *input.ButtonState { return &in.Right }, mgl64.Vec2{400, 300}, mgl64.Vec2{500, 300})
	assert.Less(t, s.Rig.Camera().Yaw, home.Yaw)
	w.Press(input.TopView)
	assert.InDelta(t, math.Pi/2, s.Rig.Camera().Pitch, 0)

	b := w.Figure("b")
	w.MoveTo(w.Pixel(b.Centre()))
	w.Press(input.Focus)
	assert.Equal(t, b.Centre(), s.Rig.Camera().Target)

	s.Subject = "a"
	w.MoveTo(w.Pixel(b.Centre()))
	w.Press(input.LookFrom)
	assert.InDelta(t, 0, s.Rig.Camera().Eye().Sub(mgl64.Vec3{312.5, 300, 40}).Len(), 1e-6)
}

func TestRoofsComeOffAStoreyAtATime(t *testing.T) {
	w, s := open(t)
	for _, height := range []float64{144, 74, 0, 144} {
		w.ClickPoint(mgl64.Vec3{700, 700, 144})
		assert.InDelta(t, height, s.clicks[len(s.clicks)-1].Point.Z(), 1e-6)
		w.Press(input.Roofs)
	}
}

func TestTheTapeMeasuresUnlessForbidden(t *testing.T) {
	w, s := open(t)
	w.Press(input.Tape)
	w.ClickFigure("a")
	w.ClickFigure("b")
	assert.Contains(t, w.Text(), `The tape reads 10"`)
	w.Screenshot("board-tape")
	w.ClickPoint(mgl64.Vec3{300, 300 - 12.5 - 4*scene.Inch, 0})
	w.ClickFigure("a")
	assert.Contains(t, w.Text(), `The tape reads 4"`)
	assert.Empty(t, s.clicks, "the tape has the mouse")

	s.TapeRefuses = func(input.Measurement) string { return "Not before Resolution" }
	w.MoveTo(mgl64.Vec2{5, 5})
	assert.Contains(t, w.Text(), "Not before Resolution")
	assert.NotContains(t, w.Text(), `4"`)

	w.Press(input.Back)
	assert.False(t, s.Measuring())
	s.TapeBarred = "No measuring now"
	w.Press(input.Tape)
	assert.False(t, s.Measuring())
	w.Hover("Tape measure")
	assert.Contains(t, w.Text(), "No measuring now")
}

func TestMovingTheMouseDoesNotRedrawTheTable(t *testing.T) {
	w, s := open(t)
	revision := func() int { return s.Place(s.Rig.Viewport(), 1) }
	before := revision()
	w.MoveTo(mgl64.Vec2{400, 300})
	w.Hover("Top view")
	assert.Equal(t, before, revision())
	w.Click("Top view")
	assert.NotEqual(t, before, revision())
}

func TestHelpListsTheControls(t *testing.T) {
	w, _ := open(t)
	w.Press(input.Help)
	for _, control := range append(input.KeyControls(), input.MouseControls()...) {
		assert.Contains(t, w.Text(), control.Does)
	}
	w.Screenshot("board-help")
}
