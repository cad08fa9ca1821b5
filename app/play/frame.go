package play

import (
	"fmt"
	"strings"

	"firelane/app/words"
	"firelane/engine"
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

// sidebar holds the decision at hand, above the log.
func (s *Screen) sidebar() ui.Widget {
	decision := ui.Column(s.headline(), s.steps()).Add(s.panes()...).Add(ui.Row(s.backButton(), s.stage.buttons()).Gap(6)).Gap(8)
	return ui.Sidebar(ui.If(!s.longLog, decision.Grow()), ui.If(!s.longLog, ui.Divider()), s.log()).Width(sidebarWidth).Pad(sidebarMargin, 10).Gap(6)
}

// panes is the stage's body and any details, which scroll apart so that a long list cannot push them out of view.
func (s *Screen) panes() []ui.Widget {
	// Each prompt scrolls on its own, so that a new one starts at its top.
	name := fmt.Sprintf("stage %d %T", len(s.view.Log), s.stage)
	body := ui.Scroll(name, s.stage.body())
	if stage, detailed := s.stage.(detailer); detailed {
		return []ui.Widget{body, ui.Scroll(name+" details", stage.details()).Grow()}
	}
	return []ui.Widget{body.Grow()}
}

// headline says whose decision it is. The dice are nobody's.
func (s *Screen) headline() ui.Widget {
	title, player := s.stage.title(), s.view.Prompt.Player
	if _, rolls := s.view.Prompt.Question.(engine.RollDice); rolls || s.aside != nil || s.view.Turn.Result != nil {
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
	return ui.If(s.aside == nil && (s.view.Turn.Phase == engine.OrdersPhase || s.view.Turn.Phase == engine.ImpetuousPhase), row)
}

func (s *Screen) backButton() ui.Widget {
	return ui.If(s.view.Order != nil && s.aside == nil, ui.Button{Icon: theme.IconUndo, Tip: "Step back", Key: input.Back, OnClick: s.stepBack})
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
	head := ui.Row(ui.Heading("Log"), ui.Spacer(), s.holdOnLink(), ui.Row(ui.Small(toggle).Colour(theme.Accent)).Pad(6, 2).OnClick(func() { s.longLog = !s.longLog }))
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
