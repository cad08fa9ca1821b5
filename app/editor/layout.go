package editor

import (
	"cmp"

	"firelane/app/board"
	"firelane/app/worktop"
	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/mission"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

const toolsWidth, inspectorWidth = 300, 280

// Widgets describes the editor.
func (s *Screen) Widgets() ui.Widget {
	if s.doc.Table.Size != s.board.Size() {
		s.board = board.New(s.Shell, s.doc.Table)
	}
	s.board.SetTable(s.doc.Table)
	s.typing.Follow(s.Shell.Surface().Typing(), choice{s.hand.lead(), s.hand.zone})
	toolbox := s.toolbox.Sidebar(toolsWidth)
	inspector := ui.Sidebar(ui.Scroll("inspector", s.typing.Complaint(), s.inspector()).Grow())
	body := ui.Row(toolbox, ui.Stack(s.board.Widget(s.picture())).Grow(), inspector.Width(inspectorWidth).Pad(10, 10))
	return ui.Column(s.topBar(), body.Gap(0).Align(ui.Stretch).Grow()).Gap(0)
}

func (s *Screen) picture() render.Picture {
	p := render.Picture{Zones: board.DeploymentZones(s.missionLayout(), engine.PlayerOne), Overlay: board.ZoneMarks(s.doc.Table.Zones)}
	board.ShowMission(&p, s.missionLayout(), engine.State{})
	for _, figure := range s.doc.File.Figures {
		p.Ghosts = append(p.Ghosts, render.Figure{Figure: figure, Colour: render.Tint(theme.Muted, 1)})
	}
	p.Add(agreedMarks(s.doc.Table))
	p.Add(s.toolbox.Marks(true))
	p.Add(s.handMarks())
	p.Add(s.load.ghost)
	return p
}

// missionLayout is the chosen mission on the table as it now is.
func (s *Screen) missionLayout() *mission.Layout {
	if s.setOn != s.doc.Table || s.setOut.File != s.mission {
		s.setOn, s.setOut = s.doc.Table, s.mission.On(s.doc.Table, edition.PointsFor(s.doc.Table))
	}
	return s.setOut
}

func quiet(label string, icon theme.Icon, tip string, click func()) ui.Button {
	return ui.Button{Label: label, Icon: icon, Tip: tip, Style: ui.Quiet, OnClick: click}
}

func (s *Screen) topBar() ui.Widget {
	leave := func(to func(*maps.File)) func() { return func() { s.Guard(func() { to(s.doc.File) }) } }
	open, save := quiet("", theme.IconOpen, "Open a table", s.OpenFile), quiet("", theme.IconSave, "Save as a table file", s.saveAs)
	open.Key, save.Key = input.Open, input.Save
	return ui.Sidebar(ui.Row(
		quiet("Menu", theme.IconMenu, "The table is kept", func() { s.Guard(s.Menu) }), ui.Divider(),
		ui.Grow(ui.Text(cmp.Or(s.doc.File.Name, "Unnamed table")).Bold().OneLine()), s.keeper.Notice(),
		quiet("Start from…", theme.IconPlus, "An empty table, a ready one, a recent file or your latest work", s.offerStarts),
		open, s.doc.Buttons(&s.doc.Layout, s.travelled), save,
		quiet("Export…", theme.NoIcon, "A plan to print, or a picture of the view", s.offerExports),
		quiet("Check sight", theme.IconEye, "Try figures on a copy of this table", leave(s.Check)),
		ui.Button{Label: "Play", Icon: theme.IconPlay, Tip: "Start a game on this table", OnClick: leave(s.Play)},
	).Gap(6)).Pad(8, 6)
}

// travelled follows an undo or a redo. Pieces and zones are known by their numbers, which shift when one comes or goes.
func (s *Screen) travelled(from arrange.Layout) {
	if s.hand.held = (grip{}); len(from.File.Pieces) != len(s.doc.File.Pieces) || len(from.File.Zones) != len(s.doc.File.Zones) {
		s.choose()
	}
}

func (s *Screen) saveAs() {
	file, written := s.doc.File, ""
	write := func(path string) error {
		written = path
		return file.Save(path)
	}
	worktop.Save(s.Shell, s.Files, "Save the table", s.home.Suggest(file), write, func() {
		if s.home.Move(written, file); s.doc.File == file {
			s.keeper.Saved()
		}
	})
}

func (s *Screen) offerStarts() {
	worktop.Starts{Earlier: s.Earlier, Show: s.Show, Guard: s.Guard, OpenPath: s.OpenPath}.Offer(s.Shell)
}
