package play

import (
	"firelane/engine"
	"firelane/render/theme"
	"firelane/render/ui"
)

// roster lists both squads. A click on a line is a click on the trooper.
func (s *Screen) roster() ui.Widget {
	game := s.shown()
	m := momentOf(game.View, s)
	list := ui.Scroll("roster").Gap(0)
	for _, player := range engine.Players {
		list.Add(ui.Row(ui.Text(game.Player(player)).Size(12).Bold().Colour(theme.Sides[player]).OneLine()).Pad(6, 4))
		for _, trooper := range game.View.Troopers {
			if trooper.Owner == player {
				list.Add(m.rosterLine(trooper))
			}
		}
	}
	return ui.Panel(list).Pad(4, 4).Width(124)
}

func (m moment) rosterLine(trooper engine.Trooper) ui.Widget {
	name := ui.Text(m.say.Trooper(trooper.ID)).Size(13).OneLine()
	if m.Null(trooper.ID) {
		name.Colour(theme.Muted)
	}
	row := ui.Row(ui.Grow(name)).Gap(3).Pad(6, 2)
	for _, icon := range stateIcons(m.View, trooper) {
		row.Add(ui.Icon(icon, 13, theme.Warning))
	}
	return row.Selected(m.Order != nil && m.Order.Activates(trooper.ID)).OnHover(tracking(&m.screen.listed, trooper.ID)).
		OnClick(func() { m.screen.clickTrooper(trooper.ID) })
}

// inspected is the trooper under the cursor, on the table or in a list.
func (s *Screen) inspected() engine.TrooperID {
	if figure, ok := s.view.Figure(s.pointed); ok {
		return figure.Trooper
	}
	return s.listed
}
