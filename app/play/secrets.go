package play

import (
	"fmt"

	"firelane/app/shell"
	"firelane/app/words"
	"firelane/engine"
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

// secretStage hands the screen to one player for a choice that the other must not see.
type secretStage struct{ moment }

func (secretStage) title() string { return "a private choice" }

func (s secretStage) body() ui.Widget {
	player := s.Prompt.Player
	return hint(theme.IconLock, theme.Text, fmt.Sprintf("%s has a choice to make in secret. %s, please look away.", s.say.Player(player), s.say.Player(player.Opponent())))
}

func (s secretStage) buttons() ui.Widget {
	return confirm("Show "+s.say.Player(s.Prompt.Player)+" the choice", func() {
		own := words.Game{View: s.screen.match.View(s.Prompt.Player.Private())}
		if question, ok := own.View.Prompt.Question.(engine.ChooseOption); ok {
			s.pick(own, question)
		}
	})
}

func (s secretStage) pick(own words.Game, question engine.ChooseOption) {
	rule, _ := s.Edition.Rule(question.Rule)
	var options []shell.Option
	for _, option := range question.Options {
		worded := own.Option(question.Rule, option)
		options = append(options, shell.Option{Label: worded.Label, Detail: worded.Detail})
	}
	s.screen.Shell.PickInSecret("Choose your "+rule.Name, rule.Summary, options, func(i int) {
		s.screen.give(engine.Pick{Option: question.Options[i]})
	})
}

// offerSecrets lets either player read their own list while the other looks away.
func (s *Screen) offerSecrets() {
	text := "Your Lieutenant, your troopers' costs and whatever you have hidden are private. Ask your opponent to look away, or hold %s when the decision is yours."
	s.askWhose("Whose secrets?", fmt.Sprintf(text, input.Peek.Hint()), s.showSecrets)
}

// askWhose hands the screen to either player.
func (s *Screen) askWhose(title, text string, show func(engine.Player)) {
	s.Shell.Open(func() ui.Widget {
		buttons := []ui.Widget{s.Shell.DismissButton("Close")}
		for _, player := range engine.Players {
			buttons = append(buttons, ui.Button{Label: "Show " + s.shown().Player(player), OnClick: func() {
				s.Shell.Dismiss()
				show(player)
			}})
		}
		return ui.Dialog(title, 460, ui.Text(text), buttons...)
	})
}

func (s *Screen) showSecrets(player engine.Player) {
	own := words.Game{View: s.match.View(player.Private())}
	s.Shell.Open(func() ui.Widget {
		return ui.Dialog(own.Player(player)+"'s secrets", 420, armyList(own, player), s.Shell.DismissButton("Hide"))
	})
}

// armyList is a player's troopers with their marks and costs.
func armyList(game words.Game, player engine.Player) ui.Widget {
	list := ui.Column().Gap(3)
	for _, trooper := range game.View.Troopers {
		_, onTable := game.View.FigureOf(trooper.ID)
		if listed := trooper.IsSoldier() || onTable && trooper.Guise.Masked; trooper.Owner != player || !listed {
			continue
		}
		name, cost := ui.Text(game.Trooper(trooper.ID)), ui.Text(fmt.Sprintf("%d pts", game.View.Entry(trooper.ID).Cost))
		if game.View.Null(trooper.ID) {
			name.Colour(theme.Muted)
			cost.Colour(theme.Muted)
		}
		list.Add(ui.Row(name, ui.Spacer(), ui.If(trooper.Guise.Hidden, ui.Chip{Text: "Hidden", Icon: theme.IconLock}), markChips(game, trooper), cost).Gap(6).Height(22))
	}
	return list
}
