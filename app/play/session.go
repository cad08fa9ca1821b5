package play

import (
	"context"
	"errors"
	"path/filepath"

	"firelane/app/shell"
	"firelane/engine"
	"firelane/engine/save"
)

// position is a match with all that the screen needs to show it.
type position struct {
	match save.Match
	// view is Open Information: all that the shared screen may show.
	view  *engine.View
	stage stage
}

// prepare may run on any goroutine, since it only remembers the screen for later clicks.
// left is the Order as it stood before, so that choices that are taken back are offered again.
func (s *Screen) prepare(match save.Match, left *engine.Order) position {
	view := s.viewOf(match)
	return position{match, view, stageFor(momentOf(view, s), left)}
}

// give hands answers to the engine: all of them, or none if one is refused.
func (s *Screen) give(answers ...engine.Answer) {
	s.change(func(match *save.Match) error { return answerAll(match, answers...) })
}

func answerAll(match *save.Match, answers ...engine.Answer) error {
	for _, answer := range answers {
		if err := match.Answer(answer); err != nil {
			return err
		}
	}
	return nil
}

// Keep saves a match that is not on disk yet.
func (s *Screen) Keep() { s.give() }

func (s *Screen) roll() { s.change(func(match *save.Match) error { return match.Roll(s.IntN) }) }

// change works on a fork of the match, off the frame, and saves the result
// before showing it, so that quitting cannot take back a roll.
func (s *Screen) change(apply func(*save.Match) error) {
	if s.busy {
		return
	}
	s.busy = true
	fork, left := s.match, s.view.Order
	var unsaved error
	shell.Go(s.Shell, "", func(context.Context) (position, error) {
		if err := apply(&fork); err != nil {
			return position{}, err
		}
		unsaved = s.Autosave(fork)
		return s.prepare(fork, left), nil
	}, func(next position, err error) {
		s.busy = false
		if refusal, refused := errors.AsType[*engine.Refusal](err); refused {
			s.refuse(refusal)
		} else if !s.Shell.Fail("That cannot be done", err) {
			s.unsaved = unsaved
			s.show(next)
		}
	})
}

func (s *Screen) refuse(refusal *engine.Refusal) { s.Shell.Warn(s.shown().Refusal(refusal)) }

func (s *Screen) show(next position) {
	before := s.live.view
	if _, stays := s.aside.(*referee); !stays {
		s.aside = nil
	}
	s.live = next
	s.setAside(s.aside)
	s.peekLocked = s.peekLocked || s.view.Prompt.Player != before.Prompt.Player
	s.animation = animate(before, s.view)
	s.followDeployment(before, s.view)
	if s.view.Turn.Active != before.Turn.Active {
		s.flipped = [2]bool{}
		s.faceActivePlayer()
	}
}

func (s *Screen) faceActivePlayer() { s.board.Rig.ResetFrom(yawFrom(s.view, s.view.Turn.Active)) }

// stepBack drops what has been drafted or, failing that, the last answer of this Order.
func (s *Screen) stepBack() {
	if !s.stage.back() && s.view.Order != nil {
		s.undo()
	}
}

// undo asks first if the log would keep a note of it, or if it is the other player's choice.
func (s *Screen) undo() {
	if s.busy {
		return
	}
	takeBack := func() {
		s.change(func(match *save.Match) error {
			_, err := match.Undo()
			return err
		})
	}
	trial := s.match
	noted, _ := trial.Undo()
	prompt := trial.View(engine.Public).Prompt
	_, reactions := prompt.Question.(engine.ChooseReactions)
	switch {
	case noted:
		s.Shell.Confirm("Take that back?",
			"Both players have already seen what came of it: a roll, a measurement or a secret. The log will say that it was taken back.",
			"Take it back", takeBack)
	case reactions:
		s.Shell.Confirm("Take back the AROs?", s.shown().Player(prompt.Player)+" would choose them again.", "Take them back", takeBack)
	default:
		takeBack()
	}
}

func (s *Screen) saveAs() {
	s.Files.Save("Save the game", "game.json", func(path string) {
		match := s.match
		write := func(context.Context) (string, error) { return filepath.Base(path), match.Write(path) }
		shell.Go(s.Shell, "", write, func(name string, err error) {
			if !s.Shell.Fail("The game was not saved", err) {
				s.unsaved = nil
				s.Shell.Toast("Saved as " + name)
			}
		})
	})
}
