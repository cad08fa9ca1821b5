package desk

import (
	"firelane/app/shell"
	"firelane/app/worktop"
)

// Guard runs something that leaves the desk once the situation is kept, and asks first if it cannot be.
func (s *Screen) Guard(leave func()) { s.keeper.Guard(s.doc.file, leave) }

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

func (s *Screen) saveAs() {
	worktop.Save(s.Shell, s.Files, "Save the situation", "dispute.json", s.doc.file.Save, s.keeper.Saved)
}

func (s *Screen) saveCard() {
	worktop.Save(s.Shell, s.Files, "Save the ruling card", "ruling.png", s.judge.ruling.WriteCard, func() {})
}
