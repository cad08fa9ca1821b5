package play

import (
	"fmt"
	"slices"
	"strconv"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/render/theme"
	"firelane/render/ui"
)

// scoringStage is the stage for what is asked by the mission.
func scoringStage(m moment) stage {
	if question, asked := m.Prompt.Question.(engine.ScoreByHand); asked {
		return &awardStage{moment: m, question: question}
	}
	return nil
}

// awardStage has the players agree on a line that the program cannot score.
type awardStage struct {
	moment
	question engine.ScoreByHand
	award    engine.Award
}

func (*awardStage) title() string { return "score by hand" }

func (a *awardStage) body() ui.Widget {
	body := ui.Column(ui.Text(a.question.Text).Bold(), ui.Muted(words.Terms(a.question.Line, a.Setup.Points))).Gap(6)
	for _, player := range engine.Players {
		points := &a.award.Points[player]
		step := func(by int) func() {
			if to := *points + by; to >= 0 && to <= a.question.Most {
				return func() { *points = to }
			}
			return nil
		}
		body.Add(stepper(a.say.Player(player), scoreFigure(player, strconv.Itoa(*points)), step(-1), step(1)))
	}
	return body
}

func (a *awardStage) buttons() ui.Widget {
	return confirm(fmt.Sprintf("Score %d and %d", a.award.Points[0], a.award.Points[1]), func() { a.screen.give(a.award) })
}

// sought lists the objectives that a trooper may want to touch: those it can use, and those whose use is for the players to know.
func (m moment) sought(trooper engine.TrooperID) []engine.Objective {
	others := slices.DeleteFunc(m.Objectives(), func(o engine.Objective) bool { return o.Kind == mission.Console || o.Kind == mission.Box })
	return append(rules.Errands(&m.Situation, trooper), others...)
}

func scoreFigure(player engine.Player, text string) ui.Widget {
	return ui.Text(text).Bold().Colour(theme.Sides[player]).OneLine()
}

// score is the open score so far, and the way to the briefing.
func (s *Screen) score() ui.Widget {
	button := ui.Button{Icon: theme.IconFlag, Style: ui.Quiet, Tip: "The mission, the score, and conceding"}
	button.Selected, button.OnClick = toggle(s, func() *briefing { return &briefing{moment{screen: s}} })
	if lines, total := s.view.Scoreboard(); len(lines) > 0 {
		button.Label = fmt.Sprintf("%d : %d", total[0], total[1])
	}
	return button
}

// scoreboard is each line of the mission, with what it has given each player.
func (m moment) scoreboard() ui.Widget {
	row := func(name ui.Widget, points [2]int, pending bool) ui.Widget {
		cells := ui.Row(ui.Grow(name)).Gap(4)
		for _, player := range engine.Players {
			text := strconv.Itoa(points[player])
			if pending {
				text = "–"
			}
			cells.Add(ui.Row(scoreFigure(player, text)).Width(32).Justify(ui.Middle))
		}
		return cells
	}
	lines, total := m.Scoreboard()
	card := ui.Card().Gap(6).Pad(12, 8)
	for _, line := range lines {
		terms := words.Terms(line.Line, m.Setup.Points)
		if line.Counted != nil {
			terms += " " + words.Counted(*line.Counted)
		}
		card.Add(row(ui.Column(ui.Text(line.Text).Size(13), ui.Small(terms).Size(11)).Gap(0), line.Earned, line.Pending))
	}
	if len(lines) > 0 {
		card.Add(ui.Divider(), row(ui.Text("Objective Points").Bold(), total, false))
	}
	if result := m.Turn.Result; result != nil {
		return card.Add(row(ui.Text("Victory Points").Bold(), result.Victory, false))
	}
	return ui.If(len(lines) > 0, card.Add(ui.Small("Lines for the end count as they stand now. A dash is not known until then.").Size(11)))
}
