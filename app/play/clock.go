package play

import (
	"context"
	"math"
	"sync"

	"firelane/app/shell"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/save"
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

const (
	// keepClockEvery is how many seconds of thought a crash can lose.
	keepClockEvery = 5
	// longestTick, in seconds, keeps a computer that was asleep from running a clock down.
	longestTick = 10
)

// timekeeper runs the chess clock, and saves it between answers.
type timekeeper struct {
	save.Clock
	write func(save.Match) error

	// mutex guards kept, the match last saved, so that saving the time never puts an older game over a newer one.
	mutex sync.Mutex
	kept  save.Match
}

func (t *timekeeper) keep(match save.Match) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.kept = match
	return t.write(match)
}

func (t *timekeeper) keepTime(clock save.Clock) error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.kept.Clock = clock
	return t.write(t.kept)
}

// startClock takes the clock up where a match left it.
func (s *Screen) startClock(match save.Match) {
	s.clock = &timekeeper{Clock: match.Clock, write: s.Autosave, kept: match}
	s.Autosave = s.clock.keep
}

// timed is whose time is being used. The clock waits for deployment, and stops with the game.
func (s *Screen) timed() (engine.Player, bool) {
	phase := s.live.view.Turn.Phase
	running := s.live.view.Setup.ClockMinutes > 0 && !s.clock.Paused && phase != engine.InitiativePhase && phase != engine.GameOver
	return s.live.view.Prompt.Player, running
}

// secondsLeft goes below zero once a flag has fallen.
func (s *Screen) secondsLeft(player engine.Player) int {
	return int(math.Ceil(float64(60*s.live.view.Setup.ClockMinutes) - s.clock.Used[player]))
}

func (s *Screen) tickClock(f *input.Frame) {
	if player, running := s.timed(); running {
		before := s.secondsLeft(player)
		s.clock.Used[player] += min(f.Elapsed.Seconds(), longestTick)
		if left := s.secondsLeft(player); left != before {
			s.Shell.Refresh()
			if before > 0 && left <= 0 {
				s.Shell.Warn(s.shown().Player(player) + "'s time is up. What follows is for the players to agree.")
			}
			if left%keepClockEvery == 0 {
				s.keepClock()
			}
		}
	}
	s.match.Clock = s.clock.Clock
}

func (s *Screen) keepClock() {
	clock := s.clock.Clock
	keep := func(context.Context) (struct{}, error) { return struct{}{}, s.clock.keepTime(clock) }
	shell.Go(s.Shell, "", keep, func(_ struct{}, err error) {
		if err != nil {
			s.unsaved = err
		}
	})
}

// clocks shows the time that each player has left. A click pauses it.
func (s *Screen) clocks() ui.Widget {
	if s.live.view.Setup.ClockMinutes == 0 {
		return nil
	}
	row := ui.Row().Gap(3)
	for _, player := range engine.Players {
		left := s.secondsLeft(player)
		timed, running := s.timed()
		chip := ui.Chip{Text: words.Clock(left), Colour: theme.Sides[player], Solid: running && timed == player, Tip: s.shown().Player(player) + "'s time"}
		if left <= 0 {
			chip.Icon, chip.Tip = theme.IconWarning, chip.Tip+" is up"
		}
		row.Add(chip)
	}
	pause := ui.Button{Icon: theme.IconPause, Tip: "Pause the clock", Style: ui.Quiet, Selected: s.clock.Paused, OnClick: func() {
		s.clock.Paused = !s.clock.Paused
		s.keepClock()
	}}
	if s.clock.Paused {
		pause.Icon, pause.Tip = theme.IconPlay, "Start the clock"
	}
	return row.Add(pause)
}
