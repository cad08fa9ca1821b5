package play

import (
	"fmt"
	"strings"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/dice"
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

const (
	sidebarWidth  = 380
	sidebarMargin = 12
	scrollBar     = 12
	sidebarInside = sidebarWidth - 2*sidebarMargin
)

// topBar says where the game stands, and holds what can be done at any time.
func (s *Screen) topBar() ui.Widget {
	game, turn := s.shown(), s.view.Turn
	undo := ui.Button{Tip: "Undo", Icon: theme.IconUndo, Key: input.Undo, Style: ui.Quiet, OnClick: s.undo}
	if !s.match.CanUndo() {
		undo.Disabled = "Nothing has been done yet"
	}
	bar := ui.Row(
		ui.Button{Label: "Menu", Icon: theme.IconMenu, Style: ui.Quiet, Tip: "The game is kept: Continue takes it up again", OnClick: func() { s.Guard(s.Leave) }},
		ui.Divider(),
		ui.Text(fmt.Sprintf("Round %d of %d", turn.Round, s.view.Mission.Rounds)).Bold().OneLine(),
		ui.If(turn.Result == nil, ui.Text(game.Player(turn.Active)+"'s turn").Bold().Colour(theme.Sides[turn.Active]).OneLine()),
		s.orderTokens(),
		ui.Spacer(),
		s.score(), s.clocks(), s.notices(),
		ui.If(!s.view.Knows(turn.Active.Private()), ui.Button{Label: "Secrets", Icon: theme.IconLock, Style: ui.Quiet, OnClick: s.offerSecrets}),
		ui.Button{Label: "Dispute", Icon: theme.IconEye, Style: ui.Quiet, Tip: "Rule on any two figures, with proof. The game stays as it is.", OnClick: s.openDesk},
		s.zoneButton(),
		undo,
		ui.Button{Icon: theme.IconSave, Tip: "Save the game", Key: input.Save, Style: ui.Quiet, OnClick: s.saveAs},
		ui.Button{Icon: theme.IconOpen, Tip: "Open a file", Key: input.Open, Style: ui.Quiet, OnClick: s.OpenFile},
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

func (s *Screen) orderTokens() ui.Widget {
	var kinds []engine.OrderKind
	for _, token := range s.view.Turn.Orders {
		kinds = append(kinds, token.Kind)
	}
	row := ui.Row().Gap(4)
	for _, kind := range engine.OrderKinds {
		if n := dice.Tally(kinds, kind); n > 0 {
			label := fmt.Sprintf("%d %s", n, strings.TrimSuffix(words.Order(kind), " Order"))
			row.Add(ui.Chip{Text: label, Icon: theme.IconOrder, Colour: theme.Sides[s.view.Turn.Active], Tip: words.Count(n, words.Order(kind)) + " left"})
		}
	}
	return row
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

// sidebar holds the decision at hand, above the log.
func (s *Screen) sidebar() ui.Widget {
	// Each prompt scrolls on its own, so that a new one starts at its top.
	name := fmt.Sprintf("stage %d %T", len(s.view.Log), s.stage)
	decision := ui.Column(
		s.headline(), s.steps(),
		ui.Scroll(name, s.stage.body()).Grow(),
		ui.Row(s.backButton(), s.stage.buttons()).Gap(6),
	).Gap(8)
	return ui.Sidebar(ui.If(!s.longLog, decision.Grow()), ui.If(!s.longLog, ui.Divider()), s.log()).Width(sidebarWidth).Pad(sidebarMargin, 10).Gap(6)
}

// headline says whose decision it is. The dice are nobody's.
func (s *Screen) headline() ui.Widget {
	title, player := s.stage.title(), s.view.Prompt.Player
	if _, rolls := s.view.Prompt.Question.(engine.RollDice); rolls || s.view.Turn.Result != nil {
		return ui.Title(strings.ToUpper(title[:1]) + title[1:])
	}
	return ui.Flow(ui.Title(s.shown().Player(player)+":").Colour(theme.Sides[player]).OneLine(), ui.Title(title)).Gap(6)
}

var stepNames = []string{"Order", "Skill", "ARO", "Skill", "ARO", "Roll", "Effects", "End"}

// steps shows how far through the Order Expenditure Sequence the game is.
func (s *Screen) steps() ui.Widget {
	current := engine.Activation
	if s.view.Order != nil {
		current = s.view.Order.Step
	}
	row := ui.Row().Gap(3)
	for i, name := range stepNames {
		step, colour := engine.Step(i), theme.Border
		label := ui.Small(name).Size(11).Align(ui.Middle)
		if step == current {
			colour = theme.Accent
			label.Colour(colour).Bold()
		} else if step < current {
			colour = theme.Muted
		}
		row.Add(ui.Column(ui.Column().Height(3).Fill(colour), label).Gap(3).Width((sidebarInside - 21) / 8.0).Tip(words.Step(step)))
	}
	return ui.If(s.view.Turn.Phase == engine.OrdersPhase || s.view.Turn.Phase == engine.ImpetuousPhase, row)
}

func (s *Screen) backButton() ui.Widget {
	return ui.If(s.view.Order != nil, ui.Button{Icon: theme.IconUndo, Tip: "Step back", Key: input.Back, OnClick: s.stepBack})
}

// shortLog is how many of the latest events the log shows until it is opened out.
const shortLog = 40

func (s *Screen) log() ui.Widget {
	game := s.shown()
	events, toggle := game.View.Log, "Close"
	if !s.longLog {
		events, toggle = events[max(0, len(events)-shortLog):], "Show all"
	}
	lines := ui.Log("log").Gap(2).Grow()
	for _, event := range events {
		lines.Add(logLine(game.Event(event)))
	}
	head := ui.Row(ui.Heading("Log"), ui.Spacer(), ui.Row(ui.Small(toggle).Colour(theme.Accent)).Pad(6, 2).OnClick(func() { s.longLog = !s.longLog }))
	if s.longLog {
		return ui.Column(head, lines).Gap(4).Grow()
	}
	return ui.Column(head, lines).Gap(2).Height(130)
}

func logLine(line words.Line) ui.Widget {
	text := ui.Text(line.Text).Size(12)
	switch line.Weight {
	case words.Heading:
		text.Bold().Colour(theme.Accent)
	case words.Opening:
		text.Bold().Colour(theme.Sides[line.Side])
	case words.Notable:
		text.Colour(theme.Warning)
	case words.Plain:
	}
	column := ui.Column(text).Gap(0)
	for _, detail := range line.Details {
		column.Add(ui.Column(ui.Small(detail).Size(11)).Pad(8, 0))
	}
	return column
}
