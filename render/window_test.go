package render

import (
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// noWindow is why the tests are running without a window, if they are.
var noWindow error

// runner runs the tests within a game, since only there can pixels be read.
type runner struct {
	tests *testing.M
	ran   bool
	code  int
}

func (r *runner) Update() error {
	r.ran, r.code = true, r.tests.Run()
	return ebiten.Termination
}

func (*runner) Draw(*ebiten.Image)         {}
func (*runner) Layout(int, int) (int, int) { return 1, 1 }

func TestMain(m *testing.M) {
	r := runner{tests: m}
	ebiten.SetWindowSize(64, 64)
	if err := ebiten.RunGameWithOptions(&r, &ebiten.RunGameOptions{InitUnfocused: true}); !r.ran {
		noWindow = err
		r.code = m.Run()
	}
	os.Exit(r.code)
}

func needWindow(tb testing.TB) {
	tb.Helper()
	switch {
	case noWindow == nil:
	case os.Getenv("FIRELANE_WINDOW_TESTS") == "required":
		tb.Fatal("no window: ", noWindow)
	default:
		tb.Skip("no window: ", noWindow)
	}
}
