package play

import (
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/render/ui"
)

// briefing is the mission and how it stands.
type briefing struct{ moment }

func (b *briefing) over(live position) position {
	b.moment = momentOf(live.view, b.screen)
	b.declared = b.orderMarks()
	return position{live.match, live.view, b}
}

func (*briefing) title() string { return "mission" }

// next keeps Tab from spending an Order.
func (*briefing) next() bool { return true }

func (b *briefing) back() bool {
	b.screen.closeAside()
	return true
}

func (b *briefing) body() ui.Widget {
	body := ui.Column(
		ui.Text(b.Mission.Name).Bold(), ui.If(b.Mission.Summary != "", ui.Muted(b.Mission.Summary).Size(13)),
		b.scoreboard(), ui.Small(words.Ending(b.Mission.Layout)), b.specialists(),
	).Gap(6)
	for _, rule := range b.Mission.Rules {
		if rule.ID != rules.LastTurnID {
			body.Add(ui.Column(ui.Text(rule.Name).Size(13).Bold(), ui.Small(rule.Summary)).Gap(0))
		}
	}
	if len(b.Mission.Notes) > 0 {
		body.Add(ui.Heading("For the players to apply"))
	}
	for _, note := range b.Mission.Notes {
		body.Add(ui.Small(note))
	}
	return body
}

func (b *briefing) specialists() ui.Widget {
	names := ui.Flow(ui.Text("Specialists").Size(13).Bold()).Gap(8)
	for _, trooper := range b.Troopers {
		if b.Fighting(trooper.ID) && rules.Specialist(&b.Situation, trooper.ID) {
			names.Add(ui.Row(b.name(trooper.ID).Size(13).OneLine()).OnHover(b.spotlight(trooper.ID)))
		}
	}
	return ui.If(b.Mission.NeedsSpecialists(), names)
}

func (b *briefing) buttons() ui.Widget {
	concede := ui.Button{Label: "Concede…", OnClick: b.offerToConcede}
	return ui.Grow(ui.Row(ui.If(b.Turn.Result == nil, concede), confirm("Back to the game", b.screen.closeAside)).Gap(6))
}

func (b *briefing) offerToConcede() {
	sh := b.screen.Shell
	sh.Open(func() ui.Widget {
		body := ui.Column(ui.Text("The game ends at once, the other player wins, and both lists are laid open.")).Gap(8)
		for _, player := range engine.Players {
			body.Add(ui.Button{Label: b.say.Player(player) + " concedes", OnClick: func() {
				sh.Dismiss()
				b.screen.give(engine.Concede{Player: player})
			}})
		}
		return ui.Dialog("Who concedes?", 420, body, sh.DismissButton("Play on"))
	})
}
