package play

import (
	"fmt"

	"firelane/engine"
	"firelane/render/theme"
	"firelane/render/ui"
)

// resultStage shows who won, with both lists laid open.
type resultStage struct{ moment }

func (resultStage) title() string { return "the game is over" }

func (r resultStage) body() ui.Widget {
	body := ui.Column(ui.Heading(r.Mission.Name), r.scoreboard()).Gap(6)
	for _, player := range engine.Players {
		seat := r.Setup.Seats[player]
		head := ui.Row(ui.Text(seat.Name).Bold().Colour(theme.Sides[player]), ui.Grow(ui.Small(seat.Army.Name)), ui.Text(fmt.Sprintf("%d VP", r.Turn.Result.Victory[player])).Bold())
		body.Add(ui.Card(head.Gap(6), armyList(r.say, player)).Gap(4).Pad(12, 8).Accent(theme.Sides[player]))
	}
	return body.Add(r.outcome())
}

func (r resultStage) buttons() ui.Widget {
	return ui.Grow(ui.Row(
		ui.Button{Label: "Step through it", Icon: theme.IconHistory, OnClick: func() { r.screen.setAside(r.screen.newReview()) }},
		ui.Grow(ui.Button{Label: "Back to the menu", Style: ui.Primary, OnClick: func() { r.screen.Guard(r.screen.Leave) }}),
	).Gap(6))
}

// banner announces the result over the table.
func (s *Screen) banner() ui.Widget {
	result := s.view.Turn.Result
	if result == nil {
		return nil
	}
	headline := ui.Text("A tie").Size(34).Bold()
	if winner, won := result.Winner(); won {
		headline = ui.Text(s.shown().Player(winner) + " wins").Size(34).Bold().Colour(theme.Sides[winner]).OneLine()
	}
	return ui.Panel(headline, ui.Muted(s.shown().Margin(*result))).Align(ui.Middle).Gap(2).Pad(36, 16)
}
