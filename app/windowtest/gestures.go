package windowtest

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"firelane/app/board"
	"firelane/input"
	"firelane/render/ui"
	"firelane/scene"
)

// MoveTo puts the cursor on a pixel. Like every gesture, it then settles.
func (d *Driver) MoveTo(pixel mgl64.Vec2) {
	d.Inject(func(s *input.State) { s.Cursor = pixel })
	d.Settle()
}

// ClickAt clicks the left button on a pixel.
func (d *Driver) ClickAt(pixel mgl64.Vec2) { d.Drag(pixel, pixel) }

// Drag presses the left button on one pixel and releases it on another.
func (d *Driver) Drag(from, to mgl64.Vec2) {
	d.DragWith(func(s *input.State) *input.ButtonState { return &s.Left }, from, to)
}

// DragWith drags with the button that it is given.
func (d *Driver) DragWith(button func(*input.State) *input.ButtonState, from, to mgl64.Vec2) {
	d.MoveTo(from)
	d.Inject(func(s *input.State) { *button(s) = input.ButtonState{Held: true, Struck: true} })
	for _, pixel := range []mgl64.Vec2{from.Add(to).Mul(0.5), to} {
		d.Inject(func(s *input.State) { s.Cursor = pixel })
	}
	d.Inject(func(s *input.State) { button(s).Held = false })
	d.Settle()
}

// Wheel turns the wheel, away from the user if notches is positive.
func (d *Driver) Wheel(notches float64) {
	d.Inject(func(s *input.State) { s.Wheel = notches })
	d.Settle()
}

// Strike taps keys together.
func (d *Driver) Strike(keys ...ebiten.Key) {
	d.Inject(func(s *input.State) { s.Struck = keys })
	d.Settle()
}

// Press taps the key of an action.
func (d *Driver) Press(a input.Action) { d.Strike(a.Chord()...) }

// Hold holds down the key of an action while it runs the function.
func (d *Driver) Hold(a input.Action, meanwhile func()) {
	d.Inject(func(s *input.State) { s.Struck, s.Held = a.Chord(), a.Chord() })
	meanwhile()
	d.Inject(func(s *input.State) { s.Held = nil })
	d.Settle()
}

// Type types text.
func (d *Driver) Type(text string) {
	d.Inject(func(s *input.State) { s.Text = []rune(text) })
	d.Settle()
}

// Drop drops a file on the window.
func (d *Driver) Drop(path string) {
	d.Inject(func(s *input.State) { s.Dropped = []string{path} })
	d.Settle()
}

// Find is the first control of the name that is in view, if there is one.
func (d *Driver) Find(name string) (ui.Control, bool) {
	named := slices.DeleteFunc(slices.Clone(d.Shell.Surface().Controls()), func(c ui.Control) bool { return c.Name != name || c.Area.Empty() })
	if len(named) == 0 {
		return ui.Control{}, false
	}
	// A mere caption with a tip may read the same as a button.
	return named[max(0, slices.IndexFunc(named, func(c ui.Control) bool { return c.Enabled }))], true
}

// Hover puts the cursor on a control, which must be in view, and returns the control.
func (d *Driver) Hover(name string) ui.Control {
	d.t.Helper()
	control, ok := d.Find(name)
	require.True(d.t, ok, "there is no %q to be seen; the window says:\n%s", name, d.Text())
	middle := control.Area.Min.Add(control.Area.Max).Div(2)
	d.MoveTo(mgl64.Vec2{float64(middle.X), float64(middle.Y)})
	return control
}

// Click clicks a control by its label, or by its tip if it has none. It must be enabled.
func (d *Driver) Click(name string) {
	d.t.Helper()
	control := d.Hover(name)
	require.True(d.t, control.Enabled, "%q is disabled: %s", name, control.Tip)
	d.ClickAt(d.state.Cursor)
}

// Board is the board on the screen.
func (d *Driver) Board() *board.Board {
	d.t.Helper()
	b, ok := d.Shell.Surface().Painter().(*board.Board)
	require.True(d.t, ok, "there is no board on the screen; the window says:\n%s", d.Text())
	return b
}

// Pixel is where a point of the table lies in the window. It must be in view.
func (d *Driver) Pixel(p mgl64.Vec3) mgl64.Vec2 {
	d.t.Helper()
	pixel, ok := d.Board().Pixel(p)
	require.True(d.t, ok, "the point %v is out of view", p)
	return pixel
}

// Figure is a figure as the board shows it.
func (d *Driver) Figure(id scene.FigureID) scene.Figure {
	d.t.Helper()
	figure, ok := d.Board().Figure(id)
	require.True(d.t, ok, "there is no figure %q on the table", id)
	return figure
}

// ClickPoint clicks a point of the table, which no widget may cover.
func (d *Driver) ClickPoint(p mgl64.Vec3) {
	d.t.Helper()
	d.MoveTo(d.Pixel(p))
	require.False(d.t, d.Shell.Surface().Covers(), "a widget covers the point %v", p)
	d.ClickAt(d.state.Cursor)
}

// ClickFigure clicks the middle of a figure.
func (d *Driver) ClickFigure(id scene.FigureID) {
	d.t.Helper()
	d.ClickPoint(d.Figure(id).Centre())
}
