package worktop

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/windowtest"
	"firelane/input"
	"firelane/render/ui"
)

// waiting is a screen whose question 1 gets halfway and no further. Any other is answered with itself.
type waiting struct {
	*windowtest.Driver
	question int
	inquiry  Inquiry[int, int]
}

func (w *waiting) Widgets() ui.Widget { return ui.Column(w.inquiry.Status()) }

func (w *waiting) Update(*input.Frame) {
	question := w.question
	w.inquiry.Follow(w.Shell, question, func() Labour[int] {
		return func(ctx context.Context, progress func(done, of int)) (int, error) {
			if question == 1 {
				progress(1, 2)
				<-ctx.Done()
			}
			return question, ctx.Err()
		}
	})
}

func (w *waiting) awaitProgress(t *testing.T) {
	w.question = 1
	for deadline := time.Now().Add(time.Minute); w.Text() != "50% Stop"; w.Wait(0) {
		require.True(t, time.Now().Before(deadline), w.Text())
		time.Sleep(time.Millisecond)
	}
}

func TestSlowWorkShowsItsProgressAndGivesWayToANewQuestionOrToStop(t *testing.T) {
	w := &waiting{Driver: windowtest.Open(t)}
	w.Show(w)
	w.awaitProgress(t)
	w.question = 2
	w.Settle()
	assert.Equal(t, 2, w.inquiry.Answer)

	w.awaitProgress(t)
	stop, _ := w.Find("Stop")
	w.Inject(func(s *input.State) {
		s.Cursor[0], s.Cursor[1], s.Left.Struck = float64(stop.Area.Min.X+2), float64(stop.Area.Min.Y+2), true
	})
	w.Settle()
	assert.Equal(t, "Stopped. Start again", w.Text())
	assert.Zero(t, w.inquiry.Answer)
}

func TestMain(m *testing.M) { windowtest.Main(m) }
