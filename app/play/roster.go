package play

import (
	"fmt"
	"slices"

	"firelane/app/words"
	"firelane/engine"
	"firelane/render/theme"
	"firelane/render/ui"
)

// longRoster is the number of troopers above which the two armies do not fit the smallest window together.
const longRoster = 18

// roster lists both armies by Combat Group, with the Orders that are left. A click on a line is a click on the trooper.
func (s *Screen) roster() ui.Widget {
	m := momentOf(s.shown().View, s)
	list := ui.Scroll("roster").Gap(0)
	for _, player := range engine.Players {
		// A long roster opens at the active army, until a click on either name says otherwise.
		open := (len(m.Soldiers()) <= longRoster || player == m.Turn.Active) != s.flipped[player]
		icon := theme.IconPlus
		if open {
			icon = theme.IconMinus
		}
		name := ui.Text(m.say.Player(player)).Size(12).Bold().Colour(theme.Sides[player]).OneLine()
		list.Add(ui.Row(ui.Grow(name), m.commandTokens(player), ui.Icon(icon, 11, theme.Muted)).Gap(3).Pad(6, 4).OnClick(func() { s.flipped[player] = !s.flipped[player] }))
		if open {
			list.Add(m.army(player)...)
		}
	}
	return ui.Panel(list).Pad(4, 4).Width(140)
}

func (m moment) commandTokens(player engine.Player) ui.Widget {
	left := m.CommandTokens(player)
	count := ui.Row(ui.Icon(theme.IconCommand, 11, theme.Sides[player]), ui.Text(fmt.Sprint(left)).Size(12).Colour(theme.Sides[player]))
	return count.Gap(1).Tip(words.Count(left, "Command Token") + " left")
}

func (m moment) army(player engine.Player) (lines []ui.Widget) {
	troopers := slices.DeleteFunc(m.Soldiers(), func(t engine.Trooper) bool {
		_, onTable := m.FigureOf(t.ID)
		return t.Owner != player || t.Guise.Masked && !onTable
	})
	slices.SortStableFunc(troopers, func(a, b engine.Trooper) int { return a.Group - b.Group })
	for i, trooper := range troopers {
		if i == 0 || trooper.Group != troopers[i-1].Group {
			lines = append(lines, m.groupLine(trooper))
		}
		lines = append(lines, m.rosterLine(trooper))
	}
	return lines
}

// groupLine heads a member's Combat Group, with its Order Pool.
func (m moment) groupLine(member engine.Trooper) ui.Widget {
	row := ui.Row(ui.Grow(ui.Small(fmt.Sprintf("Group %d", member.Group)).Size(11))).Gap(3).Pad(6, 2)
	if pool := tokensFor(m.View, member, engine.RegularOrder); pool > 0 {
		row.Add(ui.Icon(theme.IconOrder, 12, m.colour(member.ID)), ui.Text(fmt.Sprint(pool)).Size(12).Bold().Colour(m.colour(member.ID)))
		row.Tip(words.Count(pool, words.Order(engine.RegularOrder)) + " left")
	}
	return row
}

// tokensFor counts the unspent Orders of a kind that could, openly, activate a trooper.
func tokensFor(view *engine.View, trooper engine.Trooper, kind engine.OrderKind) (count int) {
	for _, token := range view.Turn.Orders {
		if token.Kind == kind && token.Pays(trooper) && trooper.Controller == view.Turn.Active {
			count++
		}
	}
	return count
}

func (m moment) rosterLine(trooper engine.Trooper) ui.Widget {
	name := ui.Text(m.say.Trooper(trooper.ID)).Size(13).OneLine()
	if !m.Fighting(trooper.ID) {
		name.Colour(theme.Muted)
	}
	row := ui.Row(ui.Grow(name), m.teamBadge(trooper.ID)).Gap(3).Pad(6, 2)
	for _, icon := range stateIcons(m.View, trooper) {
		row.Add(ui.Icon(icon, 13, theme.Warning))
	}
	for _, token := range m.Turn.Orders {
		row.Add(ui.If(token.From == trooper.ID && !m.Null(trooper.ID), ui.Icon(theme.IconOrder, 12, m.colour(trooper.ID))))
	}
	return row.Selected(m.Order != nil && m.Order.Activates(trooper.ID)).OnHover(tracking(&m.screen.listed, trooper.ID)).
		OnClick(func() { m.screen.clickTrooper(trooper.ID) })
}

// inspected is the trooper under the cursor, on the table or in a list.
func (s *Screen) inspected() engine.TrooperID {
	if figure, ok := s.view.Figure(s.pointed); ok {
		return figure.Trooper
	}
	return s.shown().View.Trooper(s.listed).ID // which is empty for one that has since been hidden
}
