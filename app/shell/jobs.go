package shell

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// busyAfter is how long work may last before the user is told of it.
	busyAfter = 500 * time.Millisecond
	// lastOrders is how long a closing window waits for work, such as a save, to finish.
	lastOrders = 3 * time.Second
)

type jobs struct {
	running []*job
	// working counts goroutines, including those whose results are no longer wanted.
	working sync.WaitGroup
}

type job struct {
	label   string
	started time.Time
	showing bool
	// finished yields the call that delivers the result.
	finished chan func()
	// drop forgets the job, and stop also tells its owner so.
	drop, stop func()
}

// Go runs work on a goroutine of its own, and then done on the window's, even
// if the screen has changed since.
//
// Work that lasts is shown by its label, unless that is empty, with a button
// that stops it: done is then called at once with context.Canceled. Calling
// drop stops the work without done being called.
func Go[T any](s *Shell, label string, work func(context.Context) (T, error), done func(T, error)) (drop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{label: label, finished: make(chan func(), 1)}
	j.drop = func() {
		cancel()
		s.jobs.running = slices.DeleteFunc(s.jobs.running, func(other *job) bool { return other == j })
		s.stale = true
	}
	j.stop = func() {
		j.drop()
		var nothing T
		done(nothing, context.Canceled)
	}
	s.jobs.running = append(s.jobs.running, j)
	s.jobs.working.Go(func() {
		result, err := work(ctx)
		j.finished <- func() { done(result, err) }
	})
	return j.drop
}

// Busy reports whether any work has yet to deliver its result.
func (s *Shell) Busy() bool { return len(s.jobs.running) > 0 }

func (s *Shell) collectJobs() {
	for _, j := range slices.Clone(s.jobs.running) {
		if !slices.Contains(s.jobs.running, j) {
			continue // dropped by a result delivered just now
		}
		select {
		case deliver := <-j.finished:
			j.drop()
			deliver()
		default:
			if j.started.IsZero() {
				j.started = s.now
			}
			if !j.showing && j.label != "" && s.now.Sub(j.started) > busyAfter {
				j.showing, s.stale = true, true
			}
		}
	}
}

// Close cancels all work and gives it a few seconds to finish.
func (s *Shell) Close() {
	for s.Busy() {
		s.jobs.running[0].drop()
	}
	finished := make(chan struct{})
	go func() {
		s.jobs.working.Wait()
		close(finished)
	}()
	select {
	case <-finished:
	case <-time.After(lastOrders):
	}
}
