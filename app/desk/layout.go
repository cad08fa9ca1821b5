package desk

import (
	"cmp"

	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

const (
	toolsWidth   = 300
	toolsInside  = toolsWidth - 2*10 - 12 // less the margins and a scroll bar
	verdictWidth = 330
)

// Widgets describes the desk.
func (s *Screen) Widgets() ui.Widget {
	subject, _ := s.subject()
	s.board.Subject = subject.ID
	s.board.SetTable(s.doc.table)
	proofHeight := 230.0
	if s.presenting || s.locked() {
		proofHeight = 320
	}
	table := ui.Stack(s.board.Widget(s.picture()), ui.At(ui.BottomRight, s.closeInButton()))
	// The proof's room is kept while the ruling is worked out, or the camera would frame a view that then shrinks.
	_, paired := s.doc.pair()
	proof := ui.Sidebar(ui.If(s.judge.ruling != nil, ui.Grow(s.proof.Widget()))).Pad(8, 6).Height(proofHeight)
	middle := ui.Column(table.Grow(), ui.If(paired, proof)).Gap(0)
	verdict := ui.Sidebar(s.verdict()).Width(verdictWidth).Pad(10, 10)
	return ui.Column(s.topBar(), ui.Row(s.sidebar(), middle.Grow(), verdict).Gap(0).Align(ui.Stretch).Grow()).Gap(0)
}

func (s *Screen) closeInButton() ui.Widget {
	button := ui.Button{Label: "Close in", Style: ui.Quiet, Tip: "Bring the camera close to both figures", OnClick: s.closeIn}
	return ui.If(s.judge.ruling != nil, ui.Panel(button).Pad(4, 4))
}

func (s *Screen) sidebar() ui.Widget {
	if s.presenting {
		return nil
	}
	return s.toolbox.Sidebar(toolsWidth)
}

func (s *Screen) topBar() ui.Widget {
	quiet := func(label string, icon theme.Icon, tip string, click func()) ui.Button {
		return ui.Button{Label: label, Icon: icon, Tip: tip, Style: ui.Quiet, OnClick: click}
	}
	card := ui.Button{Label: "Ruling card", Icon: theme.IconFile, Tip: "Save the ruling as a picture to post", OnClick: s.saveCard}
	if s.judge.ruling == nil {
		card.Disabled = "Put two figures on the table first"
	}
	present := quiet("Present", theme.IconEye, "Hide the tools and enlarge the proof", func() { s.presenting = !s.presenting })
	present.Selected = s.presenting
	bar := ui.Row(s.wayOut(), ui.Divider(), ui.Grow(ui.Text(cmp.Or(s.doc.file.Name, "Line of fire")).Bold().OneLine()), s.keeper.Notice())
	if s.Game == nil {
		open := quiet("", theme.IconOpen, "Open a file", s.OpenFile)
		open.Key = input.Open
		bar.Add(
			quiet("Start from…", theme.IconPlus, "An empty table, a ready one, an earlier situation or a classic dispute", s.offerStarts),
			open, ui.If(s.Play != nil, quiet("Play", theme.IconPlay, "Start a game on this table", func() { s.Guard(func() { s.Play(s.doc.file) }) })),
		)
	}
	if !s.locked() {
		save := quiet("", theme.IconSave, "Save as a table file", s.saveAs)
		save.Key = input.Save
		bar.Add(s.doc.Buttons(&s.doc.situation, s.travelled), save, present)
	}
	return ui.Sidebar(bar.Add(card).Gap(6)).Pad(8, 6)
}

func (s *Screen) wayOut() ui.Widget {
	if s.Game != nil {
		return ui.Button{Label: "Back to the game", Icon: theme.IconLeft, Style: ui.Primary, Key: input.Back, OnClick: s.backToGame}
	}
	return ui.Button{Label: "Menu", Icon: theme.IconMenu, Style: ui.Quiet, Tip: "What is on the desk is kept", OnClick: func() { s.Guard(s.Menu) }}
}

// travelled follows an undo or a redo. Pieces are known by their numbers, which shift when one comes or goes.
func (s *Screen) travelled(from situation) {
	if len(s.doc.file.Pieces) != len(from.file.Pieces) || len(s.doc.file.Solids) != len(from.file.Solids) {
		s.choose(thing{})
	}
}
