package shell

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// ErrNoDisplay is why a window cannot open on a machine without a desktop.
var ErrNoDisplay = errors.New("there is no display to open a window on, but the commands in firelane --help work without one")

// CheckDisplay returns ErrNoDisplay if there is plainly nowhere to open a window.
func CheckDisplay() error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY") == "" {
		return ErrNoDisplay
	}
	return nil
}

// Run opens the window and returns once it has closed. It must be called from the main goroutine.
func (s *Shell) Run(title string) error {
	if err := CheckDisplay(); err != nil {
		return err
	}
	ebiten.SetWindowTitle(title)
	ebiten.SetWindowSize(openingSize())
	ebiten.SetWindowSizeLimits(LeastWidth*3/4, LeastHeight*3/4, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	defer s.Close()
	options := &ebiten.RunGameOptions{X11ClassName: title, X11InstanceName: title}
	if err := ebiten.RunGameWithOptions(&window{Shell: s}, options); err != nil {
		return fmt.Errorf("the window cannot be shown: %w", err)
	}
	return nil
}

// openingSize takes most of the monitor.
func openingSize() (width, height int) {
	if monitor := ebiten.Monitor(); monitor != nil {
		width, height = monitor.Size()
	}
	return max(min(width*85/100, height*3/2), LeastWidth), max(height*85/100, LeastHeight)
}

// window fits a shell to the real window, pixel for pixel.
type window struct {
	*Shell
	cursor ebiten.CursorShapeType
}

func (w *window) Update() error {
	if shape := w.surface.CursorShape(); shape != w.cursor {
		w.cursor = shape
		ebiten.SetCursorShape(shape)
	}
	return w.Shell.Update()
}

func (w *window) Layout(width, height int) (int, int) {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	pixels := func(logical int) int { return max(int(math.Ceil(float64(logical)*scale)), 1) }
	w.Resize(image.Pt(pixels(width), pixels(height)), scale)
	return w.size.X, w.size.Y
}
