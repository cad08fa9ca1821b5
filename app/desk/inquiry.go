package desk

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"firelane/app/shell"
	"firelane/render/theme"
	"firelane/render/ui"
)

// labour is slow work for a tool. It may not touch the screen, and may report how far it has got.
type labour[A any] func(ctx context.Context, progress func(done, of int)) (A, error)

// inquiry keeps an answer up with a question, off the frame. The zero question asks nothing.
type inquiry[Q comparable, A any] struct {
	// answer, or problem, is for answered, which lags behind asked while there is work.
	asked, answered Q
	answer          A
	problem         error
	work            *progress
}

// progress is how far some work has got.
type progress struct {
	drop    func()
	percent atomic.Int32
	shown   int32
	ticks   int
}

// patience is the ticks after which work counts as slow.
const patience = 12

// follow is called on every tick. Quick work is left to finish, so that answers keep coming during a drag.
func (q *inquiry[Q, A]) follow(sh *shell.Shell, question Q, prepare func() labour[A]) {
	var nothing Q
	if w := q.work; w != nil {
		if w.ticks++; w.ticks == patience || w.ticks > patience && w.shown != w.percent.Load() {
			w.shown = w.percent.Load()
			sh.Refresh()
		}
		if question == q.asked || question != nothing && w.shown == 0 {
			return
		}
		w.drop()
	} else if question == q.asked {
		return
	}
	sh.Refresh()
	if question == nothing {
		*q = inquiry[Q, A]{}
		return
	}
	w, do := new(progress), prepare()
	q.asked, q.work = question, w
	w.drop = shell.Go(sh, "", func(ctx context.Context) (A, error) {
		return do(ctx, func(done, of int) { w.percent.Store(int32(100 * done / of)) })
	}, func(answer A, err error) {
		q.answered, q.answer, q.problem, q.work = question, answer, err, nil
	})
}

func (q *inquiry[Q, A]) stop() {
	q.work.drop()
	*q = inquiry[Q, A]{asked: q.asked, answered: q.asked, problem: context.Canceled}
}

// status shows slow work with a button that stops it, or why there is no answer.
func (q *inquiry[Q, A]) status() ui.Widget {
	switch {
	case q.work != nil && q.work.ticks >= patience:
		const width = 110
		bar := ui.Row(ui.Row().Width(1 + (width-1)*float64(q.work.shown)/100).Height(4).Fill(theme.Accent)).Width(width).Fill(theme.Border)
		return ui.Row(bar, ui.Grow(ui.Small(fmt.Sprintf("%d%%", q.work.shown))), ui.Button{Label: "Stop", Style: ui.Quiet, OnClick: q.stop})
	case q.work != nil || q.problem == nil:
		return nil
	case errors.Is(q.problem, context.Canceled):
		return ui.Row(ui.Grow(ui.Small("Stopped.")), ui.Button{Label: "Start again", Style: ui.Quiet, OnClick: func() { *q = inquiry[Q, A]{} }})
	}
	return warnings([]string{q.problem.Error() + "."})
}
