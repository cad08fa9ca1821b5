// Package desk is the screen on which a question of line of fire is settled:
// a table that can be rebuilt by hand, the ruling between two of its figures,
// and the proof.
package desk

import (
	"slices"

	"firelane/app/board"
	"firelane/app/files"
	"firelane/app/proof"
	"firelane/app/shell"
	"firelane/app/worktop"
	"firelane/engine/army"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

// Host is what the desk needs from the rest of the program. An action that is nil is not offered.
type Host struct {
	Shell *shell.Shell
	Files *files.Chooser
	Sizes los.TemplateSizes
	// Autosave is called off the frame, soon after each change.
	Autosave func(*maps.File) error
	// Show puts another situation on the desk, and Play starts a game on a table.
	Show, Play     func(*maps.File)
	Menu, OpenFile func()
	// Earlier lists the latest autosaves. It is called off the frame.
	Earlier func() []worktop.Earlier
	// Game is set when the desk is opened from a running game.
	Game *Game
}

// Screen is the desk.
type Screen struct {
	Host
	board *board.Board
	proof *proof.Views
	doc   document

	toolbox worktop.Toolbox
	// presenting hides the tools and enlarges the proof.
	presenting bool

	hand   hand
	weapon *army.Weapon
	judge  judge
	keeper *worktop.Keeper
	// framed is set once the camera has closed in on the dispute.
	framed bool
}

// New shows a table file, whose scenery has been built.
func New(host Host, file *maps.File, table *scene.Table) *Screen {
	s := &Screen{Host: host, board: board.New(host.Shell, table), proof: proof.New(host.Shell), doc: newDocument(file, table)}
	s.keeper = worktop.NewKeeper(host.Shell, file, host.Autosave)
	if s.locked() {
		s.board.TapeBarred = "This game allows no measuring here"
	} else {
		s.toolbox.Tools = []worktop.Tool{newBuilder(s), &templater{Screen: s}, &router{Screen: s}, &sightMap{Screen: s}, newSlicer(s)}
	}
	return s
}

// locked reports whether the desk may only look.
func (s *Screen) locked() bool { return s.Game != nil && s.Game.Unmeasured }

// Update gives the mouse to the proof, the open tool and the hand, in that order.
func (s *Screen) Update(f *input.Frame) {
	s.proof.Update(f)
	s.nudgeByKeys(f)
	if e := s.board.Update(f); !s.toolbox.Use(!s.presenting, e, f) {
		s.handle(e, f)
	}
	s.board.SetTable(s.doc.table)
	s.followRuling()
	s.keeper.Keep(f, s.doc.file)
	if !s.framed && !s.board.Rig.Viewport().Empty() {
		s.framed = true
		s.closeIn()
	}
}

// edit changes the document, as document.edit does, or says why not.
func (s *Screen) edit(gesture string, change func(*maps.File)) bool {
	err := s.doc.edit(gesture, change)
	if err != nil {
		s.Shell.Warn(err.Error())
	}
	return err == nil
}

// boardFor is the situation as one figure sees it, with the zones that blind it.
func (s *Screen) boardFor(viewer scene.FigureID) los.Board {
	return los.Board{Table: s.doc.table, Figures: s.Game.blockers(s.doc.file), Opaque: slices.DeleteFunc(slices.Clone(s.doc.zones), func(z *scene.Zone) bool {
		if s.Game != nil {
			return s.Game.Visibility(viewer, "", z) != scene.Zero
		}
		return z.Visibility != scene.Zero
	})}
}

// subject is the chosen figure or, if none is, the viewer or the only figure.
func (s *Screen) subject() (scene.Figure, bool) {
	if figure, ok := s.doc.figure(s.hand.chosen.figure); ok {
		return figure, true
	}
	if pair, ok := s.doc.pair(); ok || len(s.doc.file.Figures) == 0 {
		return pair[0], ok
	}
	return s.doc.file.Figures[0], true
}

// closeIn brings the camera to the two figures and what lies round them.
func (s *Screen) closeIn() {
	if pair, ok := s.doc.pair(); ok {
		s.board.Rig.FrameFrom(pair[0].Bounds().Union(pair[1].Bounds()).Grown(scene.Inch), scene.Heading(pair[1].At.Sub(pair[0].At).Vec2()))
	}
}
