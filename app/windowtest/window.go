// Package windowtest drives a real shell in a real window from go test, by injected mouse and keys.
//
//	func TestMain(m *testing.M) { windowtest.Main(m) }
//
//	func TestCancelling(t *testing.T) {
//		w := windowtest.Open(t)
//		w.Show(newScreen(w.Shell))
//		w.Click("Cancel")
//		assert.Contains(t, w.Text(), "Cancelled")
//	}
//
// With no display these tests skip, unless FIRELANE_WINDOW_TESTS=required,
// when they fail. They must not run in parallel. Nothing is drawn until a test
// asks for a screenshot.
package windowtest

import (
	"errors"
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"firelane/app/shell"
)

// window is the open window. Its Update waits, for as long as the tests run, for something to draw.
type window struct {
	tests    func() int
	started  bool
	requests chan func(screen *ebiten.Image)
	pending  func(screen *ebiten.Image)
	exitCode int
}

var (
	theWindow = &window{requests: make(chan func(*ebiten.Image))}
	// errNoWindow is nil once the window is open.
	errNoWindow = errors.New("TestMain does not call windowtest.Main")
)

// Main runs a package's tests with a window open, if one can be. It does not return.
func Main(m *testing.M) {
	theWindow.tests = m.Run
	err := shell.CheckDisplay()
	if err == nil {
		ebiten.SetWindowTitle("Firelane tests")
		ebiten.SetWindowSize(shell.LeastWidth, shell.LeastHeight)
		err = ebiten.RunGameWithOptions(theWindow, &ebiten.RunGameOptions{InitUnfocused: true})
	}
	switch {
	case !theWindow.started:
		errNoWindow = err
		os.Exit(m.Run())
	case err != nil:
		fmt.Fprintln(os.Stderr, "the window failed:", err)
		os.Exit(1)
	}
	os.Exit(theWindow.exitCode)
}

func (w *window) Update() error {
	if !w.started {
		w.started, errNoWindow = true, nil
		go func() {
			w.exitCode = w.tests()
			close(w.requests)
		}()
	}
	if w.pending == nil {
		if w.pending = <-w.requests; w.pending == nil {
			return ebiten.Termination
		}
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.pending != nil {
		w.pending(screen)
		w.pending = nil
	}
}

func (w *window) Layout(width, height int) (int, int) { return width, height }

// capture paints a frame of the size, shows it in the window and returns its pixels.
func (w *window) capture(size image.Point, paint func(*ebiten.Image)) *image.RGBA {
	pixels, done := image.NewRGBA(image.Rectangle{Max: size}), make(chan struct{})
	w.requests <- func(screen *ebiten.Image) {
		defer close(done)
		frame := ebiten.NewImage(size.X, size.Y)
		defer frame.Deallocate()
		paint(frame)
		frame.ReadPixels(pixels.Pix)
		screen.DrawImage(frame, nil)
	}
	<-done
	return pixels
}
