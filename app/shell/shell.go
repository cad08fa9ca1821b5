// Package shell is the window. It feeds input to one screen at a time, shows
// that screen's widgets with any dialogs and toasts, and runs slow work off the frame.
//
// Nothing here may be called from the work that Go runs: everything belongs to
// the goroutine that updates the window.
package shell

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

// Screens may count on at least this many logical pixels, however small the window.
const (
	LeastWidth  = 1280
	LeastHeight = 720
)

// Screen is what the window shows.
type Screen interface {
	// Update is called on every tick, so it must be cheap when the frame is not
	// eventful. The frame lacks whatever the widgets have used. Keys that Update
	// does not take go on to the buttons that name them.
	Update(f *input.Frame)
	// Widgets describes the screen, the table included. It is called after any
	// input, finished work or call of Refresh, and the window is redrawn only if
	// the result looks different.
	Widgets() ui.Widget
}

// Closer is a screen that has something to do before the window closes.
type Closer interface {
	// Closing returns false to keep the window open, and may call Quit later.
	Closing() bool
}

// Shell runs the window.
type Shell struct {
	// OnDrop is given the path of a file dropped on the window.
	OnDrop func(path string)

	reader  input.Reader
	surface *ui.Surface
	screen  Screen
	dialogs []*dialog
	toasts  []toast
	jobs    jobs

	now   time.Time
	size  image.Point
	scale float64
	// stale says that the widgets must be described again, and resized that the window must be drawn whatever they say.
	stale, resized bool
	// onWidget marks the mouse buttons that went down on a widget and are not yet up.
	onWidget [3]bool
	quitting bool
}

// New makes a shell that reads the source. Give it a screen before its first Update.
func New(source input.Source) *Shell {
	s := &Shell{reader: input.Reader{Source: source}, surface: ui.NewSurface()}
	s.Resize(image.Pt(LeastWidth, LeastHeight), 1)
	return s
}

// Show switches to a screen, and closes any dialogs.
func (s *Shell) Show(screen Screen) { s.screen, s.dialogs, s.stale = screen, nil, true }

// Screen is the screen that is showing.
func (s *Shell) Screen() Screen { return s.screen }

// Surface is the widgets as they are laid out.
func (s *Shell) Surface() *ui.Surface { return s.surface }

// Refresh asks for the screen's widgets again, after a change that neither input nor finished work caused.
func (s *Shell) Refresh() { s.stale = true }

// Quit closes the window without asking the screen.
func (s *Shell) Quit() { s.quitting = true }

// Resize gives the window's size in pixels, and the display's number of them to
// a logical pixel. The interface grows on a very large window and shrinks on a small one.
func (s *Shell) Resize(size image.Point, deviceScale float64) {
	const steps = 16
	fit := func(width, height float64) float64 { return min(float64(size.X)/width, float64(size.Y)/height) }
	scale := min(max(deviceScale, fit(1700, 956)), fit(LeastWidth, LeastHeight))
	scale = max(math.Floor(scale*steps), 1) / steps
	if size != s.size || scale != s.scale {
		s.size, s.scale, s.stale, s.resized = size, scale, true, true
	}
}

// Update runs one tick. It returns ebiten.Termination when the window should close.
func (s *Shell) Update() error {
	f := s.reader.Next(s.scale)
	s.now = f.Now
	s.collectJobs()
	s.expireToasts()
	s.layOut()
	if s.surface.Hover() {
		s.stale = true
	}

	eventful := f.Eventful()
	if eventful {
		s.handleWindow(&f)
		keysSpent := s.surface.Handle(ui.Input{
			Cursor: f.Cursor, Pressed: f.Left.Pressed, Released: f.Left.Released,
			Wheel: f.Wheel, Text: f.Text, Keys: f.Typed, Shift: f.Shift,
		})
		if keysSpent {
			f.KeepKeys()
		}
	}
	s.updateScreen(&f)
	s.stale = s.stale || eventful
	s.layOut()
	if len(f.Typed) > 0 {
		s.surface.Trigger(func(key ui.Shortcut) bool {
			action, ok := key.(input.Action)
			return ok && f.Take(action)
		})
		s.stale = true
		s.layOut()
	}
	if s.quitting {
		return ebiten.Termination
	}
	return nil
}

func (s *Shell) handleWindow(f *input.Frame) {
	if len(f.Dropped) > 0 && s.OnDrop != nil {
		s.OnDrop(f.Dropped[0])
	}
	if f.Closing {
		closer, ok := s.screen.(Closer)
		s.quitting = !ok || closer.Closing() || s.quitting
	}
}

// updateScreen removes from the frame what the widgets have used, and gives the screen the rest.
func (s *Shell) updateScreen(f *input.Frame) {
	if f.Covered = s.surface.Covers(); f.Covered {
		f.Wheel = 0
	}
	for i, b := range [...]*input.Button{&f.Left, &f.Middle, &f.Right} {
		if b.Pressed {
			s.onWidget[i] = f.Covered && (b != &f.Left || !s.surface.Grabbing())
		}
		if s.onWidget[i] {
			*b = input.Button{}
		}
	}
	if s.surface.Typing() {
		f.KeepKeys(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeyEscape)
	}
	if s.surface.Modal() {
		keyless := *f
		keyless.KeepKeys()
		f = &keyless
	}
	s.screen.Update(f)
}

func (s *Shell) layOut() {
	if !s.stale {
		return
	}
	s.stale = false
	layers := ui.Stack(s.screen.Widgets())
	for _, d := range s.dialogs {
		layers.Add(d.widgets())
	}
	s.surface.Show(layers.Add(s.notices()), s.size, s.scale)
}

// Draw paints the window if it would look different from the last time.
func (s *Shell) Draw(dst *ebiten.Image) {
	s.layOut()
	if s.resized || s.surface.Changed() {
		s.Paint(dst)
	}
}

// Paint paints the window, changed or not.
func (s *Shell) Paint(dst *ebiten.Image) {
	s.resized = false
	dst.Fill(theme.Backdrop)
	s.surface.Draw(dst)
}
