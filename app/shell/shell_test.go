package shell_test

import (
	"context"
	"errors"
	"image/color"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"firelane/app/shell"
	"firelane/app/windowtest"
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

// screen counts what reaches it.
type screen struct {
	buttonPresses, tableClicks, declines, builds int
	name                                         string
	mayClose                                     bool
}

func (s *screen) Update(f *input.Frame) {
	if f.Left.Clicked() {
		s.tableClicks++
	}
	if f.Take(input.Decline) {
		s.declines++
	}
}

func (s *screen) Widgets() ui.Widget {
	s.builds++
	return ui.At(ui.TopLeft, ui.Panel(
		ui.Button{Label: "Go", Style: ui.Primary, Key: input.Confirm, OnClick: func() { s.buttonPresses++ }},
		ui.Field{Name: "Name", Value: s.name, OnChange: func(name string) { s.name = name }},
	).Width(200))
}

func (s *screen) Closing() bool { return s.mayClose }

func open(t *testing.T) (*windowtest.Driver, *screen) {
	w, s := windowtest.Open(t), &screen{}
	w.Show(s)
	return w, s
}

func TestWidgetsAndTheScreenNeverShareAnInput(t *testing.T) {
	w, s := open(t)
	w.Click("Go")
	w.Press(input.Confirm)
	assert.Equal(t, 2, s.buttonPresses)
	assert.Zero(t, s.tableClicks)
	w.ClickAt(mgl64.Vec2{700, 400})
	assert.Equal(t, 1, s.tableClicks)

	w.Click("Name")
	w.Inject(func(in *input.State) { in.Struck, in.Text = input.Decline.Chord(), []rune("n") })
	assert.Equal(t, "n", s.name)
	assert.Zero(t, s.declines)

	presses := s.buttonPresses
	w.Press(input.Submit)
	assert.Equal(t, presses, s.buttonPresses, "Enter only leaves the field")
	w.Press(input.Submit)
	assert.Equal(t, presses+1, s.buttonPresses)
}

func TestADialogTakesEverythingUntilDismissed(t *testing.T) {
	w, s := open(t)
	assert.True(t, w.Shell.Fail("No good", errors.New("the cause")))
	w.ClickAt(mgl64.Vec2{100, 40})
	w.Press(input.Decline)
	w.Press(input.Confirm)
	assert.Contains(t, w.Text(), "the cause")
	assert.Zero(t, s.buttonPresses+s.tableClicks+s.declines)
	w.Press(input.Back)
	w.Press(input.Decline)
	assert.Equal(t, 1, s.declines)
}

func TestAnUntouchedWindowDoesNoWork(t *testing.T) {
	w, s := open(t)
	w.Screenshot("shell")
	builds := s.builds
	w.Wait(time.Minute)
	assert.Equal(t, builds, s.builds)
	w.MoveTo(mgl64.Vec2{700, 400})
	assert.False(t, w.Shell.Surface().Changed(), "moving over nothing")
	w.Hover("Go")
	assert.True(t, w.Shell.Surface().Changed())
}

func TestWorkDeliversItsResult(t *testing.T) {
	w, _ := open(t)
	var results []int
	start := func(n int) func() {
		return shell.Go(w.Shell, "", func(context.Context) (int, error) { return n, nil }, func(n int, _ error) { results = append(results, n) })
	}
	start(1)()
	start(2)
	w.Settle()
	assert.Equal(t, []int{2}, results)
}

func TestWorkThatLastsCanBeStopped(t *testing.T) {
	w, _ := open(t)
	var outcome error
	shell.Go(w.Shell, "Thinking", func(ctx context.Context) (int, error) {
		<-ctx.Done()
		return 0, nil
	}, func(_ int, err error) { outcome = err })
	w.Wait(0)
	assert.NotContains(t, w.Text(), "Thinking")
	w.Wait(time.Second)
	assert.Contains(t, w.Text(), "Thinking")
	stop, _ := w.Find("Stop")
	w.Inject(func(in *input.State) {
		in.Cursor, in.Left.Struck = mgl64.Vec2{float64(stop.Area.Min.X + 5), float64(stop.Area.Min.Y + 5)}, true
	})
	assert.ErrorIs(t, outcome, context.Canceled)
	assert.False(t, w.Shell.Busy())
}

func TestAToastGoesAway(t *testing.T) {
	w, _ := open(t)
	w.Shell.Toast("Saved")
	w.Settle()
	assert.Contains(t, w.Text(), "Saved")
	w.Wait(5 * time.Second)
	assert.NotContains(t, w.Text(), "Saved")
}

func TestTheScreenDecidesWhetherTheWindowCloses(t *testing.T) {
	w, s := open(t)
	for _, s.mayClose = range []bool{false, true} {
		w.Inject(func(in *input.State) { in.Closing = true })
		assert.Equal(t, s.mayClose, w.Closed)
	}
}

func TestWidgetsAreDrawnAtTheDisplaysScale(t *testing.T) {
	w, _ := open(t)
	small, _ := w.Find("Go")
	w.Resize(2560, 1440, 2)
	large, _ := w.Find("Go")
	assert.Equal(t, small.Area.Size().Mul(2), large.Area.Size())
	picture := w.Screenshot("shell-2x")
	assert.Equal(t, []color.RGBA{theme.Accent, theme.Backdrop}, []color.RGBA{
		picture.RGBAAt(large.Area.Min.X+20, large.Area.Min.Y+20), picture.RGBAAt(2000, 1000),
	})
}
