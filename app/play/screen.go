// Package play is the screen on which a game is played. It shows the engine's
// view and prompt, and turns clicks into answers; it decides no rule.
package play

import (
	"firelane/app/board"
	"firelane/app/desk"
	"firelane/app/files"
	"firelane/app/shell"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/save"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/render/ui"
	"firelane/scene"
)

// Host is what the screen needs from the rest of the program.
type Host struct {
	Shell *shell.Shell
	Files *files.Chooser
	// Autosave is called off the frame after every change.
	Autosave func(save.Match) error
	// IntN is the source of the dice: a random number below its argument.
	IntN func(int) int
	// Leave goes back to the menu, and OpenFile asks for another file.
	Leave, OpenFile func()
	// Dispute opens the desk on a table file whose scenery has been built.
	Dispute func(*maps.File, *scene.Table, los.TemplateSizes, desk.Game)
}

// Screen is one game on the shared screen.
type Screen struct {
	Host
	board *board.Board
	// position is what is shown. It is the live one unless an aside is open.
	position
	live  position
	aside aside

	deploying deploying
	clock     *timekeeper

	// busy is set while an answer is with the engine.
	busy bool
	// unsaved is why the last autosave failed, if it did.
	unsaved error
	// peek is the deciding player's own view, while they hold its key.
	peek *engine.View
	// peekLocked is set when the decision passes to the other player, until the key is up.
	peekLocked bool

	// What is under the cursor: a figure, a trooper's line in the roster, or a mention of one in the sidebar.
	pointed           scene.FigureID
	listed, mentioned engine.TrooperID
	// lastEnemy is the enemy whose LoF was last checked.
	lastEnemy engine.TrooperID
	// pinned is the trooper whose card stays open, with its rules explained.
	pinned    engine.TrooperID
	sight     *sightCheck
	animation animation
	tray      tray
	// flipped says whose part of the roster has been opened or shut by hand.
	flipped   [2]bool
	longLog   bool
	showZoC   bool
	cursorLow bool
}

// New shows a match.
func New(host Host, match save.Match) *Screen {
	s := &Screen{Host: host, sight: &sightCheck{}}
	s.startClock(match)
	s.live = s.prepare(match, nil)
	s.position = s.live
	s.board = board.New(host.Shell, s.view.Table)
	s.board.TapeRefuses = s.tapeRefusal
	s.faceActivePlayer()
	return s
}

// Update hands the mouse and keys to the board, and what it leaves to the stage.
func (s *Screen) Update(f *input.Frame) {
	s.tickClock(f)
	event := s.board.Update(f)
	viewport := s.board.Rig.Viewport()
	s.cursorLow = f.Cursor.Y() > float64(viewport.Min.Y+viewport.Max.Y)/2
	if event.Changed {
		s.pointed = event.Figure
	}
	if event.RightClicked {
		s.pinned = s.inspected()
	}
	if s.pinned != "" && f.Take(input.Back) {
		s.pinned = ""
	}
	if s.animation.advance(f.Now) {
		s.Shell.Refresh()
	}
	s.updateTray(f)
	s.updatePeek(f.Held(input.Peek) && s.aside == nil)
	if s.busy {
		return
	}
	s.stage.point(event, f.Shift)
	if f.Take(input.Back) {
		s.stepBack()
	}
	if f.Take(input.Next) {
		s.next()
	}
}

// next moves on to another target or reactor if the stage has any, and otherwise to another trooper.
func (s *Screen) next() {
	if stage, cycles := s.stage.(cycler); !cycles || !stage.next() {
		s.nextTrooper()
	}
}

func (s *Screen) updatePeek(held bool) {
	s.peekLocked = s.peekLocked && held
	if held = held && !s.peekLocked; held == (s.peek != nil) {
		return
	}
	s.peek = nil
	if held {
		s.peek = s.match.View(s.view.Prompt.Player.Private())
	}
	s.Shell.Refresh()
}

// shown words the game as the screen may show it at this instant.
func (s *Screen) shown() words.Game {
	if s.peek != nil {
		return words.Game{View: s.peek}
	}
	return words.Game{View: s.view}
}

// Widgets describes the screen.
func (s *Screen) Widgets() ui.Widget {
	subject := s.stage.subject()
	s.board.Subject = subject.ID
	s.checkSight()
	corner := ui.BottomRight
	if s.cursorLow {
		corner = ui.TopRight
	}
	table := ui.Stack(
		s.board.Widget(s.picture()),
		ui.At(ui.TopLeft, s.roster()),
		ui.At(corner, s.trooperCard()),
		ui.At(ui.TopRight, s.pinnedCard()),
		ui.At(ui.Top, s.banner()),
	)
	return ui.Column(s.topBar(), ui.Row(table, s.sidebar()).Gap(0).Grow()).Gap(0)
}

// Closing holds the window open if the game could not be kept.
func (s *Screen) Closing() bool {
	if s.unsaved != nil {
		s.Guard(s.Shell.Quit)
	}
	return s.unsaved == nil
}

// Guard runs something that leaves the game, asking first if that would lose it.
func (s *Screen) Guard(leave func()) {
	if s.unsaved == nil {
		leave()
		return
	}
	s.Shell.Confirm("Leave without saving?", "This game could not be saved automatically: "+s.unsaved.Error(), "Leave", leave)
}

func (s *Screen) tapeRefusal(m input.Measurement) string {
	_, _, length, _ := m.Span(s.board.Figure)
	if s.view.MayTape(engine.TapeEnd(m.From), engine.TapeEnd(m.To), length) {
		return ""
	}
	return "Without the Coach: only a declared move, ZoC at the ARO check, and range at Resolution"
}

// clickTrooper does for a line of a list what a click on its figure would.
func (s *Screen) clickTrooper(id engine.TrooperID) {
	if chooser, lists := s.stage.(chooser); lists && !s.busy {
		chooser.choose(id)
	} else if figure, onTable := s.view.FigureOf(id); onTable && !s.busy {
		s.stage.point(board.Event{Pick: input.Pick{Figure: figure.ID}, Clicked: true}, false)
	}
}
