package worktop

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"firelane/app/shell"
	"firelane/render/theme"
	"firelane/render/ui"
)

// Labour is slow work for a tool. It may not touch the screen, and may report how far it has got.
type Labour[A any] func(ctx context.Context, progress func(done, of int)) (A, error)

// Inquiry keeps an answer up with a question, off the frame. The zero question asks nothing.
type Inquiry[Q comparable, A any] struct {
	// Answer, or Problem, is for Answered, which lags behind Asked while there is work.
	Asked, Answered Q
	Answer          A
	Problem         error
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

// Follow is called on every tick. Quick work is left to finish, so that answers keep coming during a drag.
func (q *Inquiry[Q, A]) Follow(sh *shell.Shell, question Q, prepare func() Labour[A]) {
	var nothing Q
	if w := q.work; w != nil {
		if w.ticks++; w.ticks == patience || w.ticks > patience && w.shown != w.percent.Load() {
			w.shown = w.percent.Load()
			sh.Refresh()
		}
		if question == q.Asked || question != nothing && w.shown == 0 {
			return
		}
		w.drop()
	} else if question == q.Asked {
		return
	}
	sh.Refresh()
	if question == nothing {
		*q = Inquiry[Q, A]{}
		return
	}
	w, do := new(progress), prepare()
	q.Asked, q.work = question, w
	w.drop = shell.Go(sh, "", func(ctx context.Context) (A, error) {
		return do(ctx, func(done, of int) { w.percent.Store(int32(100 * done / of)) })
	}, func(answer A, err error) {
		q.Answered, q.Answer, q.Problem, q.work = question, answer, err, nil
	})
}

func (q *Inquiry[Q, A]) stop() {
	q.work.drop()
	*q = Inquiry[Q, A]{Asked: q.Asked, Answered: q.Asked, Problem: context.Canceled}
}

// Status shows slow work with a button that stops it, or why there is no answer.
func (q *Inquiry[Q, A]) Status() ui.Widget {
	switch {
	case q.work != nil && q.work.ticks >= patience:
		const width = 110
		bar := ui.Row(ui.Row().Width(1 + (width-1)*float64(q.work.shown)/100).Height(4).Fill(theme.Accent)).Width(width).Fill(theme.Border)
		return ui.Row(bar, ui.Grow(ui.Small(fmt.Sprintf("%d%%", q.work.shown))), ui.Button{Label: "Stop", Style: ui.Quiet, OnClick: q.stop})
	case q.work != nil || q.Problem == nil:
		return nil
	case errors.Is(q.Problem, context.Canceled):
		return ui.Row(ui.Grow(ui.Small("Stopped.")), ui.Button{Label: "Start again", Style: ui.Quiet, OnClick: func() { *q = Inquiry[Q, A]{} }})
	}
	return Warnings([]string{q.Problem.Error() + "."})
}
