package play

import (
	"fmt"
	"slices"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

// commandButtons offers what can be done in place of an Order. Whether there is anything private is never shown.
func (o orderStage) commandButtons() ui.Widget {
	column, row := ui.Column().Gap(4), ui.Flow().Gap(4)
	for _, player := range o.ActiveFirst() {
		var paid []engine.Command
		for _, command := range o.Commands(player) {
			if o.Commanding(command.Rule).Tactical || o.Commanding(command.Rule).Paid {
				paid = append(paid, command)
			} else {
				column.Add(o.commandButton(command))
			}
		}
		label := "Command Tokens"
		if player != o.Turn.Active {
			label = o.say.Player(player) + "'s Strategic Use"
		}
		row.Add(ui.If(len(paid) > 0, compact(ui.Button{Label: label, Icon: theme.IconCommand, Tip: "See what a token can do now", OnClick: func() {
			o.screen.offerCommands(o.say, player, paid, engine.Public)
		}})))
	}
	if !o.Knows(o.Turn.Active.Private()) {
		tip := "Bring in an airborne trooper, or give another private command. Ask your opponent to look away."
		row.Add(compact(ui.Button{Label: "Off the table", Icon: theme.IconLock, Tip: tip, OnClick: o.offerPrivateCommands}))
	}
	return column.Add(row)
}

func (m moment) commandButton(command engine.Command) ui.Widget {
	rule, _ := m.Edition.Rule(command.Rule)
	button := ui.Button{Label: rule.Name, Icon: theme.IconSkill, Tip: rule.Summary, Align: ui.Start, OnClick: func() { m.screen.give(command) }}
	if command.Trooper != "" {
		button.Label, button.OnHover = rule.Name+": "+m.say.Trooper(command.Trooper), m.spotlight(command.Trooper)
	}
	return button
}

func (o orderStage) offerPrivateCommands() {
	player := o.Turn.Active
	own, open := o.screen.match.View(player.Private()), o.Commands(player)
	private := slices.DeleteFunc(own.Commands(player), func(c engine.Command) bool { return slices.Contains(open, c) })
	o.screen.offerCommands(words.Game{View: own}, player, private, player.Private())
}

// offerCommands lists commands by rule. It closes by a button of its own, so that the pointer tells nothing.
func (s *Screen) offerCommands(say words.Game, player engine.Player, commands []engine.Command, audience engine.Audience) {
	title := fmt.Sprintf("%s: %s", say.Player(player), words.Count(say.View.CommandTokens(player), "Command Token"))
	if audience != engine.Public {
		title = say.Player(player) + "'s private commands"
	}
	var chosen engine.Command
	s.Shell.Open(func() ui.Widget {
		list, buttons := ui.Column(ui.If(len(commands) == 0, ui.Muted("Nobody is waiting to arrive now."))).Gap(10), (*ui.Box)(nil)
		for i, command := range commands {
			rule, _ := say.View.Edition.Rule(command.Rule)
			button := ui.Button{Label: rule.Name, Selected: command == chosen, OnClick: func() { chosen = command }}
			if i == 0 || command.Rule != commands[i-1].Rule {
				buttons = ui.Flow().Gap(4)
				list.Add(ui.Column(ui.If(command.Trooper != "", ui.Text(rule.Name).Bold()), buttons, ui.Small(rule.Summary)).Gap(4))
			}
			if command.Trooper != "" {
				button.Label = say.Trooper(command.Trooper)
			}
			buttons.Add(button)
		}
		done := ui.Button{Label: "Do it", Style: ui.Primary, Key: input.Confirm, OnClick: func() {
			if s.Shell.Dismiss(); !s.busy {
				s.deploying = deploying{audience: audience}
				s.give(chosen)
			}
		}}
		if say.View.Commanding(chosen.Rule).Paid {
			done.Label = "Spend a Command Token"
		}
		if chosen.Rule == "" {
			done.Disabled = "Choose one first"
		}
		return ui.Dialog(title, 560, list, s.Shell.DismissButton("Close"), done)
	})
}

// steelButton undoes a failed Guts Roll, in place of the move that it compels.
func (m moment) steelButton() ui.Widget {
	move, _ := m.Prompt.Question.(engine.ChooseRoute)
	if !slices.Contains([]engine.RuleID{rules.HideID, rules.TakeCoverID, rules.DuckID}, move.Rule) {
		return nil
	}
	figure, _ := m.Figure(move.Figure)
	command, may := rules.Steeling(&m.Situation, figure.Trooper)
	return ui.If(may, ui.Button{Label: "Spend a Command Token to stand", Icon: theme.IconCommand, Align: ui.Start, OnClick: func() { m.screen.give(command) }})
}
