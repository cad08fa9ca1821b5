package play

import (
	"fmt"
	"slices"
	"strconv"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/dice"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// diceStage shows what is about to be rolled, and rolls it or takes the faces of real dice.
type diceStage struct {
	moment
	question engine.RollDice
}

func (d diceStage) vantage(enemy engine.Figure) scene.Figure {
	return d.attackedAt(d.question.Contests, enemy)
}

// subject is the roller, when no Order says whom the stage is about.
func (d diceStage) subject() scene.Figure {
	if d.Order == nil && len(d.question.Hands) > 0 {
		figure, _ := d.FigureOf(d.question.Hands[0].Attempt.Trooper)
		return figure.Figure
	}
	return d.moment.subject()
}

func (d diceStage) saving() bool { return len(d.question.Saves) > 0 }

func (d diceStage) rerolling() bool {
	return len(d.question.Hands) > 0 && d.question.Hands[0].Attempt.Rerolled != 0
}

func (d diceStage) title() string {
	verb := "roll"
	if d.screen.tray.typing != nil {
		verb = "type in"
	}
	switch attempts := attemptsOf(d.question.Contests); {
	case d.question.Chart != nil:
		return verb + " for " + d.say.Rule(d.question.Chart.Rule)
	case d.saving():
		return verb + " the saves"
	case d.rerolling():
		return verb + " one die again"
	case len(attempts) == 1 && attempts[0].Attack == nil:
		return d.say.Trooper(attempts[0].Trooper) + "'s " + d.say.Means(attempts[0])
	}
	return verb + " the dice"
}

func (d diceStage) body() ui.Widget {
	news, rolls := d.aftermath()
	return ui.Column(d.dueCard()).Add(news...).Add(d.forecast(d.question.Contests, nil)).Add(rolls...).Gap(6)
}

// due is some of the dice that are asked for, with what they are for.
type due struct {
	heading ui.Widget
	count   int
}

// dues lists the dice in the order in which they are answered.
func (d diceStage) dues() (dues []due) {
	for _, save := range d.question.Saves {
		dues = append(dues, due{ui.Column(d.saver(save), d.saveSum(save)).Gap(3), save.Dice})
	}
	for _, hand := range d.question.Hands {
		a, needs := hand.Attempt, words.Needs(hand.Attempt)
		if d.rerolling() {
			needs = fmt.Sprintf("reroll the %d, on %d", a.Rerolled, a.Check.Value())
		}
		dues = append(dues, due{sum(ui.Row(d.name(a.Trooper), ui.Grow(ui.Small(d.say.Attempt(a)))).Gap(6), needs), hand.Count})
	}
	if d.question.Chart != nil {
		dues = append(dues, due{ui.Text(d.say.Charted(*d.question.Chart)).Bold(), 1})
	}
	if len(dues) > 0 {
		return dues
	}
	// A roll that names no trooper is between the players.
	for _, player := range engine.Players {
		dues = append(dues, due{ui.Text(d.say.Player(player)).Bold().Colour(theme.Sides[player]), d.question.Count / len(engine.Players)})
	}
	return dues
}

// dueCard lists the dice that have no card of their own, or all of them while they are typed.
func (d diceStage) dueCard() ui.Widget {
	typing := d.screen.tray.typing
	card := ui.Card().Gap(6).Pad(10, 8).Accent(theme.Warning)
	if typing != nil {
		card.Add(keypad(typing))
	}
	first := 0
	for _, due := range d.dues() {
		if card.Add(due.heading); typing != nil {
			card.Add(slots(typing, first, due.count))
		}
		first += due.count
	}
	return ui.If(typing != nil || d.saving() || d.rerolling() || d.question.Chart != nil, card)
}

func keypad(t *typing) ui.Widget {
	const perRow, gap = dice.Sides / 2, 3
	keys := ui.Flow().Gap(gap)
	for i := range dice.Sides {
		key := ui.Card(ui.Small(strconv.Itoa(i+1)).Size(13).Bold().Colour(theme.Text).Align(ui.Middle)).Pad(0, 5).Fill(theme.Panel)
		keys.Add(key.Width((chartWidth - perRow*gap) / perRow).OnClick(func() {
			if t.give(dice.Face(i + 1)) {
				t.next()
			}
		}))
	}
	help := ui.Widget(ui.Small("Click or type each face. After a 1 or a 2, press Space."))
	if t.problem != "" {
		help = ui.Small(t.problem).Colour(theme.Warning)
	}
	return ui.Column(keys, help).Gap(4)
}

func slots(t *typing, first, count int) ui.Widget {
	row := ui.Flow().Gap(4)
	for i := first; i < first+count; i++ {
		face := ui.Icon(theme.IconDie, 16, theme.Muted)
		if t.faces[i] != 0 {
			face = ui.Text(strconv.Itoa(int(t.faces[i]))).Bold().OneLine()
		}
		slot := ui.Card(ui.Row(face).Justify(ui.Middle)).Pad(0, 0).Width(40).Height(28).Justify(ui.Middle).Fill(theme.Backdrop)
		row.Add(slot.Selected(i == t.at).OnClick(func() { t.choose(i) }))
	}
	return row
}

func (d diceStage) buttons() ui.Widget {
	tray, noun := &d.screen.tray, "die"
	if d.saving() {
		noun = "save"
	}
	if tray.typing == nil {
		typeIn := ui.Button{
			Label: "Type in", Tip: "Roll real dice for this one roll, and give their faces. The log will say so.",
			OnClick: func() { tray.typing = newTyping(d.question.Count) },
		}
		return ui.Row(typeIn, confirm("Roll "+words.Count(d.question.Count, noun), d.screen.roll)).Gap(6).Grow()
	}
	use := ui.Button{Label: "Use these dice", Style: ui.Primary, Key: input.Submit, OnClick: func() {
		d.screen.give(engine.Dice{Faces: slices.Clone(tray.typing.faces), Typed: true})
	}}
	if missing := tray.typing.missing(); missing > 0 {
		use.Label, use.Disabled = words.Count(missing, "die")+" to go", "Give every die its face first"
	}
	instead := ui.Button{Label: "Roll for me", OnClick: d.screen.roll}
	if !d.Setup.TypedDice {
		// This lies where Type in did, so a double click must not roll.
		instead = ui.Button{Label: "Cancel", OnClick: func() { tray.typing = nil }}
	}
	return ui.Row(instead, ui.Grow(use)).Gap(6).Grow()
}

// next moves on to another die.
func (d diceStage) next() bool {
	typing := d.screen.tray.typing
	if typing != nil {
		typing.choose((typing.at + 1) % len(typing.faces))
	}
	return typing != nil
}

// back clears the faces, and then stops typing, unless every roll of the game is typed.
func (d diceStage) back() bool {
	switch tray := &d.screen.tray; {
	case tray.typing == nil:
		return false
	case tray.typing.missing() < d.question.Count:
		tray.typing = newTyping(d.question.Count)
	case d.Setup.TypedDice:
		return false
	default:
		tray.typing = nil
	}
	return true
}

func (d diceStage) marks() render.Overlay {
	marks := d.moment.marks()
	marks.Add(d.shotMarks(d.question.Contests))
	for _, event := range d.lastOrder() {
		if rolled, ok := event.(engine.Rolled); ok {
			marks.Add(d.shotMarks([]engine.Contest{rolled.Contest}))
		}
	}
	for _, hand := range d.question.Hands {
		if figure, onTable := d.FigureOf(hand.Attempt.Trooper); onTable && hand.Attempt.Attack == nil {
			marks.Rings = append(marks.Rings, ring(figure.Figure, theme.Accent, 3))
		}
	}
	return marks
}
