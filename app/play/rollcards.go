package play

import (
	"fmt"
	"slices"
	"strconv"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/dice"
	"firelane/render/theme"
	"firelane/render/ui"
)

// lastOrder is the events of the Order being spent, or of the last one in this turn.
func (m moment) lastOrder() []engine.Event {
	for i, event := range slices.Backward(m.Log) {
		switch event.(type) {
		case engine.OrderSpent:
			return m.Log[i:]
		case engine.TurnBegan:
			return nil
		}
	}
	return nil
}

// outcome shows the rolls of that Order and what they did.
func (m moment) outcome() ui.Widget {
	var news, rolls []ui.Widget
	var contests []engine.Contest
	for _, event := range m.lastOrder() {
		switch event := event.(type) {
		case engine.Rolled:
			contests = append(contests, event.Contest)
		case engine.Saved:
			rolls = append(rolls, m.saveCard(event.Save))
		case engine.Wounded:
			news = append(news, hint(theme.IconWound, theme.Danger, m.say.Event(event).Text))
		case engine.Marked:
			news = append(news, hint(markIcon(event.Rule), theme.Danger, m.say.Event(event).Text))
		case engine.SmokeLaid:
			news = append(news, hint(theme.IconEyeOff, theme.Text, m.say.Event(event).Text))
		case engine.Wasted:
			news = append(news, hint(theme.IconWarning, theme.Warning, m.say.Wasted(event)))
		}
	}
	for _, contest := range m.activeFirst(contests) {
		rolls = append(rolls, m.contestCard(contest))
	}
	return ui.If(len(news)+len(rolls) > 0, ui.Column(slices.Concat(news, rolls)...).Gap(6))
}

// forecast shows the rolls that a declaration would lead to.
func (m moment) forecast(contests []engine.Contest, wasted []engine.Wasted) ui.Widget {
	column := ui.Column().Gap(6)
	for _, w := range wasted {
		column.Add(hint(theme.IconWarning, theme.Warning, m.say.Wasted(w)))
	}
	for _, contest := range m.activeFirst(contests) {
		column.Add(m.contestCard(contest))
	}
	return column
}

// activeFirst puts the contests of the active trooper before the AROs that nothing opposes.
func (m moment) activeFirst(contests []engine.Contest) []engine.Contest {
	unopposed := func(c engine.Contest) (rank int) {
		if !slices.ContainsFunc(c.Attempts, func(a engine.Attempt) bool { return m.Trooper(a.Trooper).Controller == m.Turn.Active }) {
			rank = 1
		}
		return rank
	}
	return slices.SortedStableFunc(slices.Values(contests), func(a, b engine.Contest) int { return unopposed(a) - unopposed(b) })
}

func (m moment) contestCard(contest engine.Contest) ui.Widget {
	head := ui.Row(ui.Heading(words.ContestKind(contest))).Gap(8)
	card := ui.Card(head).Gap(5).Pad(10, 8)
	// The active trooper's side reads first, though its AROs were declared before it.
	attempts := slices.Clone(contest.Attempts)
	slices.Reverse(attempts)
	for _, a := range attempts {
		card.Add(
			ui.Row(m.name(a.Trooper), ui.Grow(ui.Small(m.say.Attempt(a)))).Gap(6),
			ui.If(!a.Automatic(), sum(m.terms(a), words.Needs(a))),
			diceRow(a.Faces, a.Outcomes),
		)
	}
	if slices.ContainsFunc(attempts, func(a engine.Attempt) bool { return len(a.Outcomes) > 0 }) {
		card.Add(ui.Text(m.say.ContestResult(contest)).Size(13).Bold())
	}
	return card
}

func (m moment) saveCard(save engine.Save) ui.Widget {
	roll := engine.Attempt{Check: save.Check, Dice: save.Dice}
	return ui.Card(
		ui.Row(ui.Heading("Saving Roll"), m.name(save.Trooper), ui.Grow(ui.Small("against "+m.say.Trooper(save.Attacker)))).Gap(6),
		sum(m.terms(roll), words.Needs(roll)),
		diceRow(save.Faces, save.Outcomes),
	).Gap(5).Pad(10, 8)
}

// sum shows what a roll needs beside the terms that make it so.
func sum(terms *ui.Box, needs string) *ui.Box {
	return ui.Row(terms.Grow(), ui.Text(needs).Bold().Size(13).OneLine()).Gap(6)
}

// terms is the attribute and each MOD of a check.
func (m moment) terms(a engine.Attempt) *ui.Box {
	if a.Automatic() {
		return ui.Flow()
	}
	check := a.Check
	terms := ui.Flow(ui.Chip{Text: fmt.Sprintf("%s %d", check.Attribute, check.Base), Colour: theme.Text}).Gap(4)
	for _, mod := range check.Modifiers {
		rule, _ := m.Edition.Rule(mod.Source)
		chip := ui.Chip{Text: m.say.Modifier(mod), Tip: rule.Summary}
		if mod.Value > 0 {
			chip.Colour = theme.Good
		} else if mod.Value < 0 {
			chip.Colour = theme.Danger
		}
		terms.Add(chip)
	}
	for _, mod := range a.BurstMODs {
		terms.Add(ui.Chip{Text: m.say.BurstModifier(mod), Colour: theme.Danger})
	}
	return terms.Add(
		ui.If(check.Capped(), ui.Chip{Text: words.Cap, Colour: theme.Warning}),
		ui.If(a.Unmeasured(), ui.Chip{Text: "Range ?", Icon: theme.IconLock, Tip: "Range is measured at Resolution"}),
	)
}

func attemptsOf(contests []engine.Contest) (attempts []engine.Attempt) {
	for _, contest := range contests {
		attempts = append(attempts, contest.Attempts...)
	}
	return attempts
}

var dieLooks = map[dice.Outcome]ui.Chip{
	dice.Critical:  {Icon: theme.IconStar, Colour: theme.Warning, Solid: true, Tip: "Critical: exactly the Success Value"},
	dice.Success:   {Icon: theme.IconTick, Colour: theme.Good, Solid: true, Tip: "Success"},
	dice.Cancelled: {Icon: theme.IconShield, Colour: theme.Text, Tip: "A success, cancelled by the other side's roll"},
	dice.Failure:   {Icon: theme.IconCross, Colour: theme.Danger, Tip: "Failure: over the Success Value"},
}

func diceRow(faces []dice.Face, outcomes []dice.Outcome) ui.Widget {
	row := ui.Flow(ui.Icon(theme.IconDie, 18, theme.Muted)).Gap(5)
	for i := range min(len(faces), len(outcomes)) {
		chip := dieLooks[outcomes[i]]
		chip.Text = strconv.Itoa(int(faces[i]))
		row.Add(chip)
	}
	return ui.If(len(faces) > 0, row)
}
