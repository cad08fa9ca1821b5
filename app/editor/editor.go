// Package editor is the screen on which a table's scenery is laid out.
package editor

import (
	"errors"
	"slices"

	"firelane/app/board"
	"firelane/app/files"
	"firelane/app/shell"
	"firelane/app/worktop"
	"firelane/engine/mission"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/maps/generate"
	"firelane/scene"
)

// Host is what the editor needs from the rest of the program.
type Host struct {
	Shell *shell.Shell
	Files *files.Chooser
	// Autosave is called off the frame after each change, and Earlier, to list the latest autosaves.
	Autosave func(*maps.File) error
	Earlier  func() []worktop.Earlier
	// NewAutosave, which may be nil, gives an Autosave that leaves alone what the present one has written.
	NewAutosave func() func(*maps.File) error
	// Own, which may be nil, has the pieces that the user has added to the kit.
	Own Store
	// Show edits another table, Play starts a game on one, and Check takes one to the desk.
	Show, Play, Check func(*maps.File)
	Menu, OpenFile    func()
	// OpenPath opens a recent file.
	OpenPath func(path string)
	// Origin is the path that the table was loaded from, if it was.
	Origin string
	// Previous, which may be nil, is the editor that this one replaces, and whose clipboard and choices it takes over.
	Previous *Screen
}

// document is the layout and its history.
type document struct {
	arrange.Layout
	worktop.History[arrange.Layout]
}

// advance takes an edited layout. One that changes nothing, or ends a gesture where it began, leaves no step to undo.
func (d *document) advance(gesture string, next arrange.Layout) {
	switch {
	case next.Same(d.Layout):
	case gesture != "" && gesture == d.Gesture && next.Same(d.Past[len(d.Past)-1]):
		d.retract()
	default:
		d.Record(gesture, d.Layout)
		d.Layout = next
	}
}

// retract takes back the last step, and leaves nothing to redo.
func (d *document) retract() {
	d.Undo(&d.Layout)
	d.Future = nil
}

// habits are the user's way of working, which outlasts any one table.
type habits struct {
	// clipboard has the pieces or the zone last copied, measured from their foot.
	clipboard *maps.File
	symmetry  arrange.Symmetry
	// density is a place in densities.
	density int
	// pitch is that of the grid, and zero for none.
	pitch float64
	// proportional resizes a drawn or imported piece alike every way.
	proportional bool
	// mission is the one that is shown on the table.
	mission *mission.File
}

// Screen is the editor.
type Screen struct {
	Host
	board  *board.Board
	doc    document
	keeper *worktop.Keeper

	toolbox worktop.Toolbox

	hand hand
	// load is what the next click puts down.
	load load
	own  []stock
	habits
	home worktop.Home
	// generated is the last table that was, as it came.
	generated *maps.File
	typing    worktop.Typing[choice]
	// setOut is the mission as it was last set out, on the table setOn.
	setOut *mission.Layout
	setOn  *scene.Table
}

// New edits a table file, whose scenery has been built.
func New(host Host, file *maps.File, table *scene.Table) *Screen {
	s := &Screen{Host: host, board: board.New(host.Shell, table), doc: document{Layout: arrange.Open(file, table)}}
	s.keeper, s.typing.Bookmark = worktop.NewKeeper(host.Shell, s.doc.File, host.Autosave), s.bookmark
	s.toolbox.Tools = []worktop.Tool{
		newPalette(s),
		&tracer{Screen: s, height: 40},
		&auditor{Screen: s},
		&settings{Screen: s},
	}
	s.mission = mission.Standard()
	if s.density = slices.Index(densities, generate.Normal); host.Previous != nil {
		s.habits, s.Previous = host.Previous.habits, nil
	}
	if s.home.Move(host.Origin, file); host.Origin != "" {
		host.Files.Remember(host.Origin)
	}
	if host.Own != nil {
		s.loadOwn(nil)
	}
	return s
}

// Update gives the mouse to the load, the open tool and the hand, in that order.
func (s *Screen) Update(f *input.Frame) {
	s.takeKeys(f)
	e := s.board.Update(f)
	carried := s.carry(e, f)
	if used := s.toolbox.Use(!carried, e, f); !carried && !used {
		s.handle(e, f)
	}
	s.keeper.Keep(f, s.doc.File)
}

// commit makes an edited layout the present one. Edits in a row with one gesture are undone together.
func (s *Screen) commit(gesture string) func(arrange.Layout, error) error {
	return func(next arrange.Layout, err error) error {
		if err == nil {
			if len(next.File.Zones) < len(s.doc.File.Zones) && s.hand.onZone { // zones are known by their numbers
				s.choose()
			}
			s.doc.advance(gesture, next)
		}
		return cause(err)
	}
}

// cause strips an error of the place in the file that it concerns, which the editor does not show.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return cause(inner)
	}
	return err
}

// settle commits an edit of an earlier layout, once what it has left in the air has fallen.
func (s *Screen) settle(gesture string, was arrange.Layout) func(arrange.Layout, error) error {
	return func(next arrange.Layout, err error) error {
		if err != nil {
			return cause(err)
		}
		return s.commit(gesture)(next.Settled(was))
	}
}

// warn says why an edit was refused, if it was.
func (s *Screen) warn(err error) {
	if err != nil {
		s.Shell.Warn(err.Error())
	}
}

// bookmark begins a step of undo, and gives the way back to before it.
func (s *Screen) bookmark() (rewind func()) {
	s.doc.Gesture = ""
	doc := s.doc
	return func() {
		s.doc = doc
		// A field acts on the layout that it was last built from.
		s.inspector()
		s.toolbox.Current().Panel()
	}
}

// Guard runs something that leaves the editor once the table is kept, and asks first if it cannot be.
func (s *Screen) Guard(leave func()) { s.keeper.Guard(s.doc.File, leave) }

// Closing lets the window close once the table is kept.
func (s *Screen) Closing() bool {
	s.Guard(s.Shell.Quit)
	return false
}
