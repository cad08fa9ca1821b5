package windowtest

import (
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"firelane/app/board"
	"firelane/app/files"
	"firelane/app/shell"
	"firelane/app/userdir"
	"firelane/input"
)

const (
	tickTime = time.Second / 60
	// transitionTime is long enough for the camera to arrive and come to rest.
	transitionTime = 400 * time.Millisecond
	// patience is how long, in real time, to wait for slow work.
	patience = 2 * time.Minute
)

// Driver is a user of one shell. Between its calls nothing runs, so a test may read any state.
type Driver struct {
	Shell *shell.Shell
	// Closed is true once the shell has asked for the window to close.
	Closed bool

	t     testing.TB
	size  image.Point
	state input.State
}

// Open makes a shell of the least size, with a user's folder of its own and the built-in file dialog.
func Open(t testing.TB) *Driver {
	t.Helper()
	if errNoWindow != nil {
		require.NotEqual(t, "required", os.Getenv("FIRELANE_WINDOW_TESTS"), "no window: %v", errNoWindow)
		t.Skip("no window:", errNoWindow)
	}
	t.Setenv(userdir.Variable, t.TempDir())
	t.Setenv(files.Variable, files.BuiltIn)
	d := &Driver{t: t, size: image.Pt(shell.LeastWidth, shell.LeastHeight), state: input.State{Now: time.Now()}}
	d.Shell = shell.New(d)
	t.Cleanup(d.Shell.Close)
	return d
}

// Poll gives the shell what has been injected since the last tick.
func (d *Driver) Poll() input.State {
	s := d.state
	d.state = input.State{
		Now: s.Now, Cursor: s.Cursor, Held: s.Held,
		Left: input.ButtonState{Held: s.Left.Held}, Middle: input.ButtonState{Held: s.Middle.Held}, Right: input.ButtonState{Held: s.Right.Held},
	}
	return s
}

// Inject changes the state of the mouse and keys, and runs one tick.
func (d *Driver) Inject(change func(*input.State)) {
	d.state.Now = d.state.Now.Add(tickTime)
	change(&d.state)
	d.Closed = errors.Is(d.Shell.Update(), ebiten.Termination)
}

// Wait runs a tick after moving the shell's clock on. It takes no real time.
func (d *Driver) Wait(duration time.Duration) {
	d.Inject(func(s *input.State) { s.Now = s.Now.Add(duration) })
}

// Settle runs ticks until no work is outstanding and the camera is at rest.
func (d *Driver) Settle() {
	d.t.Helper()
	deadline := time.Now().Add(patience)
	for _, pause := range []time.Duration{0, transitionTime, transitionTime / 2} {
		for d.Wait(pause); d.Shell.Busy(); d.Wait(-tickTime) {
			require.True(d.t, time.Now().Before(deadline), "work is still running; the window says:\n%s", d.Text())
			time.Sleep(time.Millisecond)
		}
	}
	// A glide starts some ticks after what caused it, and how many ticks have passed depends on how long the work took.
	if b, shown := d.Shell.Surface().Painter().(*board.Board); shown && b.Rig.Gliding() {
		d.Wait(0)
		d.Wait(transitionTime)
	}
}

// Show switches to a screen and settles.
func (d *Driver) Show(screen shell.Screen) {
	d.Shell.Show(screen)
	d.Settle()
}

// Resize sets the window's size in pixels and the display's scale factor.
func (d *Driver) Resize(width, height int, deviceScale float64) {
	d.size = image.Pt(width, height)
	d.Shell.Resize(d.size, deviceScale)
	d.Settle()
}

// Text is all the widgets' lettering that is in view, joined by spaces.
func (d *Driver) Text() string { return strings.Join(d.Shell.Surface().Texts(), " ") }

// Screenshot draws the window. If FIRELANE_SCREENSHOTS names a folder, it is saved there as name.png.
func (d *Driver) Screenshot(name string) *image.RGBA {
	d.t.Helper()
	picture := theWindow.capture(d.size, d.Shell.Paint)
	if folder := os.Getenv("FIRELANE_SCREENSHOTS"); folder != "" {
		file, err := os.Create(filepath.Join(folder, name+".png"))
		require.NoError(d.t, err)
		require.NoError(d.t, errors.Join(png.Encode(file, picture), file.Close()))
	}
	return picture
}
