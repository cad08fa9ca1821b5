// Package board is the 3D table as a part of a screen: its camera, picking,
// tape, roof cut-away and toolbar.
//
// A screen calls Update from its own, and puts Widget among its widgets:
//
//	func (s *screen) Widgets() ui.Widget {
//		table := ui.Stack(s.board.Widget(s.picture()), ui.At(ui.Top, s.banner()))
//		return ui.Row(table, ui.Sidebar(s.choices()).Width(340)).Gap(0)
//	}
package board

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/shell"
	"firelane/input"
	"firelane/render"
	"firelane/render/ui"
	"firelane/scene"
)

// restAfter is how long the camera must be still before the table is drawn with full care.
const restAfter = 180 * time.Millisecond

// Board shows one table.
type Board struct {
	// Rig moves the camera: a screen may focus it, or turn it to a player's edge.
	Rig *input.Rig
	// Subject is the figure to focus on or look from when none is under the cursor.
	Subject scene.FigureID
	// Rough asks for quick drawing, while scenery is being dragged.
	Rough bool
	// TapeBarred is the reason that the tape may not be used at all. Empty allows it.
	TapeBarred string
	// TapeRefuses gives the reason that a measurement is not allowed, or "" if it is. Nil allows all.
	TapeRefuses func(input.Measurement) string

	easel
	shell   *shell.Shell
	table   *scene.Table
	picture render.Picture
	scale   float64

	ceilings []float64
	// cut counts the storeys cut away.
	cut int

	measuring bool
	tape      input.TapeMeasure

	hover   input.Pick
	claimed bool
	// restAt is when the camera will count as still. It is zero once it does.
	restAt time.Time
}

// Event is what the mouse did on the table in one tick. It is empty while the tape is out.
type Event struct {
	// Pick is what is under the cursor: nothing if that is over a widget or is moving the camera.
	input.Pick
	// Changed says that Pick differs from the last tick's.
	Changed bool
	// Pressed is the left button going down: the moment at which to Claim.
	Pressed bool
	// Clicked and RightClicked are releases that end no drag.
	Clicked, RightClicked bool
	// Dragging is true during a claimed drag, up to and including the tick on which it is Dropped.
	Dragging, Dropped bool
}

// New makes a board that shows the whole table from its y = 0 edge.
func New(sh *shell.Shell, table *scene.Table) *Board {
	return &Board{
		Rig:   input.NewRig(table.Size, 0),
		shell: sh, table: table, picture: render.Picture{Table: table}, scale: 1, ceilings: ceilings(table),
	}
}

// SetTable shows changed scenery of the same size, and keeps the camera.
func (b *Board) SetTable(table *scene.Table) {
	if table != b.table {
		b.table, b.ceilings = table, ceilings(table)
		b.cut = min(b.cut, len(b.ceilings))
	}
}

// Size is that of the table.
func (b *Board) Size() mgl64.Vec2 { return b.table.Size }

// Claim takes the present press of the left button, so that dragging is reported instead of panning.
func (b *Board) Claim() { b.claimed = true }

// Update runs the camera and the tape, and reports what is left for the screen.
func (b *Board) Update(f *input.Frame) Event {
	if !f.Eventful() && b.restAt.IsZero() && !b.Rig.Gliding() {
		return b.report(Event{Pick: b.hover})
	}
	b.claimed = b.claimed && !f.Left.Pressed
	b.steer(f)
	b.takeKeys(f)

	e := Event{Dragging: b.claimed && f.Left.Dragged}
	e.Dropped = e.Dragging && f.Left.Released
	steering := f.Left.Dragged || f.Middle.Dragged || f.Right.Dragged
	if e.Dragging || !f.Covered && !steering && b.inView(f.Cursor) {
		e.Pick, e.Pressed = b.pickAt(f.Cursor), f.Left.Pressed && !f.Alt
		e.Clicked, e.RightClicked = f.Left.Clicked(), f.Right.Clicked()
	}
	e.Changed, b.hover = e.Pick != b.hover, e.Pick
	return b.report(e)
}

// report gives the event to the tape if that is out, and otherwise returns it.
func (b *Board) report(e Event) Event {
	if !b.Measuring() {
		return e
	}
	b.tape.Follow(e.Pick, e.Clicked)
	return Event{Changed: e.Changed}
}

func (b *Board) steer(f *input.Frame) {
	before := b.Rig.Camera()
	pivot := before.Target
	if f.Wheel != 0 {
		if under := b.pickAt(f.Cursor); under.OnTable {
			pivot = under.Point
		}
	}
	b.Rig.Steer(f, pivot, !b.claimed)
	switch {
	case b.Rig.Camera() != before:
		b.restAt = f.Now.Add(restAfter)
		b.shell.Refresh()
	case !b.restAt.IsZero() && f.Now.After(b.restAt) && !f.Right.Dragged:
		b.restAt = time.Time{}
		b.shell.Refresh()
	}
}

// takeKeys handles the keys that have no button on the toolbar.
func (b *Board) takeKeys(f *input.Frame) {
	switch {
	case b.Measuring() && f.Take(input.Back):
		b.toggleTape()
	case f.Take(input.Focus):
		b.withFigure(cmp.Or(b.hover.Figure, b.Subject), b.Rig.Focus)
	case f.Take(input.LookFrom):
		b.withFigure(cmp.Or(b.Subject, b.hover.Figure), b.lookFrom)
	}
}

func (b *Board) withFigure(id scene.FigureID, do func(scene.Figure)) {
	if figure, ok := b.Figure(id); ok {
		do(figure)
	} else {
		b.shell.Warn("Point at a figure first")
	}
}

// lookFrom looks at the figure under the cursor, or else straight ahead.
func (b *Board) lookFrom(viewer scene.Figure) {
	at := viewer.At.Add(viewer.Facing.Vector().Mul(8 * scene.Inch).Vec3(viewer.Height()))
	if target, ok := b.Figure(b.hover.Figure); ok && target.ID != viewer.ID {
		at = target.Centre()
	}
	b.Rig.LookFrom(viewer, at)
}

func (b *Board) inView(pixel mgl64.Vec2) bool {
	return image.Pt(int(pixel.X()), int(pixel.Y())).In(b.Rig.Viewport())
}

func (b *Board) pickAt(pixel mgl64.Vec2) input.Pick {
	return input.PickAt(pixel, b.picture, b.Rig.Camera(), b.Rig.Viewport(), b.scale)
}

// Figure finds a figure in the picture last shown.
func (b *Board) Figure(id scene.FigureID) (scene.Figure, bool) {
	i := slices.IndexFunc(b.picture.Figures, func(f render.Figure) bool { return f.ID == id })
	if i < 0 {
		return scene.Figure{}, false
	}
	return b.picture.Figures[i].Figure, true
}

// Pixel is where a point lies in the window, if it is in view.
func (b *Board) Pixel(p mgl64.Vec3) (mgl64.Vec2, bool) {
	pixel, ahead := b.Rig.Camera().Project(p, b.Rig.Viewport())
	return pixel, ahead && b.inView(pixel)
}

// Widget shows a picture in all the room there is, with the toolbar at its
// bottom left. The board supplies the picture's Table and Ceiling. It redraws
// when the picture differs from the last, so never alter a slice once shown.
func (b *Board) Widget(picture render.Picture) ui.Widget {
	if b.TapeBarred != "" && b.measuring {
		b.toggleTape()
	}
	picture.Table, picture.Ceiling = b.table, b.Ceiling()
	b.picture = picture
	return ui.Stack(ui.Canvas(b), ui.At(ui.BottomLeft, b.toolbar()))
}

// Place serves ui.Canvas.
func (b *Board) Place(area image.Rectangle, scale float64) int {
	b.Rig.SetViewport(area)
	b.scale = scale
	picture := b.picture
	if b.Measuring() {
		picture.Overlay = b.tapeMarks()
		picture.Add(b.picture.Overlay)
	}
	return b.pose(shot{picture, b.Rig.Camera(), render.Options{Scale: scale, Moving: b.Rough || !b.restAt.IsZero()}, area})
}
