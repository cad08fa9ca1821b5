package play

import (
	"firelane/app/words"
	"firelane/engine"
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

// topBar says where the game stands, and holds what can be done at any time.
func (s *Screen) topBar() ui.Widget {
	game, turn := s.shown(), s.view.Turn
	progress, begun := game.Progress()
	undo := ui.Button{Tip: "Undo", Icon: theme.IconUndo, Key: input.Undo, Style: ui.Quiet, OnClick: s.undo}
	if !s.match.CanUndo() {
		undo.Disabled = "Nothing has been done yet"
	}
	bar := ui.Row(
		ui.Button{Label: "Menu", Icon: theme.IconMenu, Style: ui.Quiet, Tip: "The game is kept: Continue takes it up again", OnClick: func() { s.Guard(s.Leave) }},
		ui.Divider(),
		ui.Text(progress).Bold().OneLine(),
		ui.If(begun && turn.Result == nil, ui.Text(game.Player(turn.Active)+"'s turn").Bold().Colour(theme.Sides[turn.Active]).OneLine()),
		s.orderTokens(),
		ui.Spacer(),
		s.score(), s.clocks(), s.notices(),
		ui.Row(
			ui.If(!s.view.Knows(turn.Active.Private()), ui.Button{Tip: "Secrets", Icon: theme.IconLock, Style: ui.Quiet, OnClick: s.offerSecrets}),
			ui.Button{Label: "Dispute", Icon: theme.IconEye, Style: ui.Quiet, Tip: "Rule on any two figures, with proof. The game stays as it is.", OnClick: s.openDesk},
			s.asideButtons(),
			undo,
			ui.Button{Icon: theme.IconSave, Tip: "Save the game", Key: input.Save, Style: ui.Quiet, OnClick: s.saveAs},
			ui.Button{Icon: theme.IconOpen, Tip: "Open a file", Key: input.Open, Style: ui.Quiet, OnClick: s.OpenFile},
		).Gap(2),
	)
	return ui.Sidebar(bar.Gap(10)).Pad(8, 6)
}

func (s *Screen) zoneButton() ui.Widget {
	button := ui.Button{
		Label: "ZoC", Icon: theme.IconZone, Style: ui.Quiet, Selected: s.showZoC, OnClick: func() { s.showZoC = !s.showZoC },
		Tip: "Show the Zone of Control of the active trooper, or of the one under the cursor",
	}
	if !s.view.MayMeasureFreely() {
		button.Tip = "Show the active trooper's Zone of Control at each ARO check"
	}
	return button
}

func (s *Screen) asideButtons() ui.Widget {
	referee := ui.Button{Label: "Referee", Icon: theme.IconWhistle, Style: ui.Quiet, Tip: "Overrule the program. It goes in the log."}
	referee.Selected, referee.OnClick = toggle(s, s.newReferee)
	review := ui.Button{Icon: theme.IconHistory, Style: ui.Quiet, Tip: "Step through the game"}
	review.Selected, review.OnClick = toggle(s, s.newReview)
	if s.live.view.Turn.Result != nil {
		referee.Disabled = "The game is over"
	}
	if !s.match.HasPast(engine.Public) {
		review.Disabled = "Nothing has been played yet"
	}
	return ui.Row(referee, s.zoneButton(), review).Gap(2)
}

func (s *Screen) orderTokens() ui.Widget {
	var kinds []engine.OrderKind
	for _, token := range s.view.Turn.Orders {
		kinds = append(kinds, token.Kind)
	}
	chip := ui.Chip{Text: words.Count(len(kinds), "Order"), Icon: theme.IconOrder, Colour: theme.Sides[s.view.Turn.Active], Tip: words.Orders(kinds) + " left"}
	return ui.If(len(kinds) > 0, chip)
}

func (s *Screen) notices() ui.Widget {
	row := ui.Row().Gap(4)
	if s.unsaved != nil {
		row.Add(ui.Chip{Text: "Not saved", Icon: theme.IconWarning, Colour: theme.Danger, Solid: true, Tip: "Autosave failed: " + s.unsaved.Error()})
	}
	if s.peek != nil {
		row.Add(ui.Chip{Text: "Secrets showing", Icon: theme.IconEye, Colour: theme.Warning, Solid: true})
	}
	return row.Add(
		ui.If(s.view.Setup.Coach, ui.Chip{Text: "Coach", Icon: theme.IconTape, Colour: theme.Accent, Tip: "Distances and MODs are shown before you declare"}),
		ui.If(s.view.Setup.OpenLists, ui.Chip{Text: "Open lists", Colour: theme.Accent, Tip: "Nothing is secret in this game"}),
	)
}
