package desk

import (
	"context"
	"path/filepath"
	"time"

	"firelane/app/shell"
	"firelane/maps"
	"firelane/render/theme"
	"firelane/render/ui"
)

// keepEvery spaces autosaves out during a drag.
const keepEvery = 500 * time.Millisecond

// keeper autosaves the document.
type keeper struct {
	// kept is the last file that was written, or that failed to be.
	kept    *maps.File
	at      time.Time
	writing bool
	failure error
}

func (s *Screen) keep(now time.Time) {
	if now.Sub(s.keeper.at) >= keepEvery && !s.keeper.writing && s.unkept() {
		s.keeper.at = now
		s.write(func() {})
	}
}

func (s *Screen) unkept() bool { return s.Autosave != nil && s.keeper.kept != s.doc.file }

func (s *Screen) write(then func()) {
	k, file := &s.keeper, s.doc.file
	k.writing = true
	shell.Go(s.Shell, "", func(context.Context) (*maps.File, error) { return file, s.Autosave(file) }, func(_ *maps.File, err error) {
		k.writing, k.kept, k.failure = false, file, err
		then()
	})
}

// Guard runs something that leaves the desk once the situation is kept, and asks first if it cannot be.
func (s *Screen) Guard(leave func()) {
	switch {
	case s.unkept():
		s.write(func() { s.Guard(leave) })
	case s.keeper.failure != nil:
		s.Shell.Confirm("Leave without saving?", "This situation could not be saved automatically: "+s.keeper.failure.Error(), "Leave", leave)
	default:
		leave()
	}
}

// Closing lets the window close once the situation is kept.
func (s *Screen) Closing() bool {
	if s.Game != nil {
		s.Game.Back()
		if game, ok := s.Shell.Screen().(shell.Closer); ok {
			return game.Closing()
		}
	}
	s.Guard(s.Shell.Quit)
	return false
}

func (k *keeper) notice() ui.Widget {
	if k.failure == nil {
		return nil
	}
	return ui.Chip{Text: "Not saved", Icon: theme.IconWarning, Colour: theme.Danger, Solid: true, Tip: "Autosave failed: " + k.failure.Error()}
}

func (s *Screen) saveAs() {
	s.saveThrough("Save the situation", "dispute.json", s.doc.file.Save, func() { s.keeper.failure = nil })
}

func (s *Screen) saveCard() {
	s.saveThrough("Save the ruling card", "ruling.png", s.judge.ruling.WriteCard, func() {})
}

func (s *Screen) saveThrough(title, name string, write func(path string) error, saved func()) {
	s.Files.Save(title, name, func(path string) {
		work := func(context.Context) (string, error) { return filepath.Base(path), write(path) }
		shell.Go(s.Shell, "", work, func(name string, err error) {
			if !s.Shell.Fail("It was not saved", err) {
				saved()
				s.Shell.Toast("Saved as " + name)
			}
		})
	})
}
