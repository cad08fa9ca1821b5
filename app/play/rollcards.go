package play

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/dice"
	"firelane/render/theme"
	"firelane/render/ui"
)

// lastOrder is the events of the Order being spent, or of the last one in this
// turn. Before the turn's first Order, it is those from its first roll on.
func (m moment) lastOrder() (events []engine.Event) {
	for i, event := range slices.Backward(m.Log) {
		switch event.(type) {
		case engine.OrderSpent:
			return m.Log[i:]
		case engine.TurnBegan:
			return events
		case engine.Rolled, engine.Thrown, engine.Saved, engine.Charted:
			events = m.Log[i:]
		}
	}
	return events
}

// outcome shows the rolls of that Order and what they did.
func (m moment) outcome() ui.Widget {
	news, rolls := m.aftermath()
	return ui.If(len(news)+len(rolls) > 0, ui.Column(slices.Concat(news, rolls)...).Gap(6))
}

// aftermath is what came of the last Order, and a card for each of its rolls, the latest throw first.
func (m moment) aftermath() (news, rolls []ui.Widget) {
	events := m.lastOrder()
	var throw []engine.Event
	var wasted []ui.Widget
	for i, event := range events {
		switch event := event.(type) {
		case engine.Rolled, engine.Saved:
			throw = append(throw, event)
		case engine.Thrown:
			if !slices.ContainsFunc(events[i+1:], supersedes) {
				throw = append(throw, event)
			}
		case engine.Wounded:
			news = append(news, hint(theme.IconWound, theme.Danger, m.say.Event(event).Text))
		case engine.Marked:
			news = append(news, hint(markIcon(event.Rule), theme.Danger, m.say.Event(event).Text))
		case engine.Healed, engine.Resisted, engine.Applied, engine.Transformed:
			news = append(news, hint(theme.IconPulse, theme.Text, m.say.Event(event).Text))
		case engine.Charted:
			news = append(news, hint(theme.IconDie, theme.Text, m.say.Event(event).Text))
		case engine.SmokeLaid:
			news = append(news, hint(theme.IconEyeOff, theme.Text, m.say.Event(event).Text))
		case engine.Strayed, engine.Compelled:
			news = append(news, hint(theme.IconWarning, theme.Warning, m.say.Event(event).Text))
		case engine.Wasted:
			wasted = append(wasted, hint(theme.IconWarning, theme.Warning, m.say.Event(event).Text))
		}
		if len(throw) > 0 && (i == len(events)-1 || reflect.TypeOf(events[i+1]) != reflect.TypeOf(event)) {
			rolls = append(m.throwCards(throw, len(m.Log)-len(events)+i), rolls...)
			throw = nil
		}
	}
	return news, append(rolls, wasted...)
}

// supersedes reports whether an event shows the dice of an earlier Thrown as they now lie.
func supersedes(event engine.Event) bool {
	switch event.(type) {
	case engine.Rolled, engine.Thrown:
		return true
	}
	return false
}

// throwCards shows a run of rolls that ends at a place in the log.
func (m moment) throwCards(events []engine.Event, end int) (cards []ui.Widget) {
	turn := func(i int) int { return m.screen.tray.tumble.at(end + 1 - len(events) + i) }
	var contests []engine.Contest
	settled := true
	for i, event := range events {
		switch event := event.(type) {
		case engine.Saved:
			cards = append(cards, m.saveCard(event.Save, turn(i)))
		case engine.Rolled:
			contests = append(contests, event.Contest)
		case engine.Thrown:
			contests, settled = event.Contests, false
		}
	}
	for _, contest := range m.activeFirst(contests) {
		result := ui.Text(m.say.ContestResult(contest)).Size(13).Bold()
		cards = append(cards, m.contestCard(contest, turn(0)).Add(ui.If(settled, result)))
	}
	return cards
}

// forecast shows the rolls that a declaration would lead to.
func (m moment) forecast(contests []engine.Contest, wasted []engine.Wasted) ui.Widget {
	column := ui.Column().Gap(6)
	for _, w := range wasted {
		column.Add(hint(theme.IconWarning, theme.Warning, m.say.Wasted(w)))
	}
	for _, contest := range m.activeFirst(contests) {
		column.Add(m.contestCard(contest, 0).Add(m.oddsChart(reversed(m.Odds(contest, contests)))))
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

// reversed puts the active trooper's side first, though its AROs were declared before it.
func reversed[T any](sides []T) []T {
	sides = slices.Clone(sides)
	slices.Reverse(sides)
	return sides
}

// contestCard shows a contest's checks, and its dice at a turn of their tumble.
func (m moment) contestCard(contest engine.Contest, turn int) *ui.Box {
	card := ui.Card(ui.Heading(words.ContestKind(contest))).Gap(5).Pad(10, 8)
	for _, a := range reversed(contest.Attempts) {
		card.Add(
			ui.Row(m.name(a.Trooper), ui.Grow(ui.Small(m.say.Attempt(a)))).Gap(6),
			ui.If(!a.Automatic(), sum(m.terms(a), words.Needs(a))),
			ui.If(len(a.Faces) > 0, diceRow(a.Faces, a.Outcomes, turn).Add(setAside(a)...)),
		)
	}
	return card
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
	add := func(mods []dice.Modifier, word func(dice.Modifier) string) {
		for _, mod := range mods {
			rule, _ := m.Edition.Rule(mod.Source)
			chip := ui.Chip{Text: word(mod), Tip: rule.Summary}
			if mod.Value > 0 {
				chip.Colour = theme.Good
			} else if mod.Value < 0 {
				chip.Colour = theme.Danger
			}
			terms.Add(chip)
		}
	}
	add(check.Modifiers, m.say.Modifier)
	add(a.BurstMODs, m.say.BurstModifier)
	add(a.SpecialDice, m.say.Modifier)
	reroll, rerolls := m.Edition.Rule(a.Reroll)
	return terms.Add(
		ui.If(rerolls, ui.Chip{Text: reroll.Name, Colour: theme.Good, Tip: reroll.Summary}),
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

// diceRow is dice at a turn of their tumble, or at rest at turn 0.
func diceRow(faces []dice.Face, outcomes []dice.Outcome, turn int) *ui.Box {
	row := ui.Flow(ui.Icon(theme.IconDie, 18, theme.Muted)).Gap(5)
	for i := range min(len(faces), len(outcomes)) {
		chip, face := dieLooks[outcomes[i]], faces[i]
		if turn > 0 {
			chip, face = ui.Chip{Icon: theme.IconDie, Colour: theme.Text}, passing(face, i, turn)
		}
		chip.Text = strconv.Itoa(int(face))
		row.Add(chip)
	}
	return row
}

// setAside is the dice of an attempt that no longer count.
func setAside(a engine.Attempt) (chips []ui.Widget) {
	for _, face := range a.Discarded {
		chips = append(chips, ui.Chip{Text: fmt.Sprintf("%d discarded", face), Tip: "One die is given up for each Special Die"})
	}
	return append(chips, ui.If(a.Rerolled != 0, ui.Chip{Text: fmt.Sprintf("%d rerolled", a.Rerolled)}))
}
