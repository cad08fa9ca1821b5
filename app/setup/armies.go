package setup

import (
	"cmp"
	"fmt"
	"strings"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/edition"
	"firelane/render/theme"
	"firelane/render/ui"
)

// longestName keeps a player's name within the headings that show it.
const longestName = 16

// seat is what one player has chosen.
type seat struct {
	name string
	army army.List
	// picked is set once the army is the player's own choice, and so no longer follows the game's size.
	picked bool
}

// name is what a player typed or, if that is blank, their colour.
func (s *Screen) name(player engine.Player) string {
	return cmp.Or(strings.TrimSpace(s.seats[player].name), s.setup.Seats[player].Name)
}

func (s *Screen) seat(player engine.Player) ui.Widget {
	seat, colour := &s.seats[player], s.setup.Seats[player].Name
	name := ui.Field{Name: colour + "'s name", Value: seat.name, OnChange: func(name string) {
		letters := []rune(name)
		seat.name = string(letters[:min(len(letters), longestName)])
	}}
	list := ui.Button{Label: seat.army.Name, Detail: words.Army(seat.army), Align: ui.Start, Tip: "Choose another army", OnClick: func() { s.offerArmies(player) }}
	return ui.Card(ui.Row(ui.Column(name).Width(170), ui.Grow(list)).Gap(8)).Pad(12, 6).Accent(theme.Sides[player])
}

func (s *Screen) offerArmies(player engine.Player) {
	const width = 268
	seat, sizes, shown := &s.seats[player], []int{150, 300}, 0
	if points, _ := seat.army.Totals(); points > sizes[0] {
		shown = 1
	}
	lists := make([][]army.List, len(sizes))
	tabs := ui.Choice{OnChange: func(i int) { shown = i }}
	for i, points := range sizes {
		tabs.Options = append(tabs.Options, fmt.Sprintf("%d points", points))
		for _, pair := range (edition.Size{Points: points}).Matchups() {
			lists[i] = append(lists[i], pair[:]...)
		}
	}
	s.Shell.Open(func() ui.Widget {
		cards := ui.Row().Gap(6).Align(ui.Stretch)
		for _, list := range lists[shown] {
			cards.Add(armyCard(list).Width(width).Selected(list.Name == seat.army.Name).OnClick(func() {
				s.Shell.Dismiss()
				seat.army, seat.picked = list, true
			}))
		}
		tabs.Chosen = shown
		return ui.Dialog(s.name(player)+"'s army", float64(len(lists[shown]))*(width+6)+50, ui.Column(tabs, cards).Gap(8), s.Shell.DismissButton("Cancel"))
	})
}

func armyCard(list army.List) *ui.Box {
	card := ui.Card(ui.Text(list.Name).Bold(), ui.Small(words.Army(list))).Gap(4).Pad(12, 10)
	for i, entry := range list.Troopers {
		if i == 0 || entry.Group != list.Troopers[i-1].Group {
			card.Add(ui.Divider(), ui.Heading(fmt.Sprintf("Group %d", entry.Group)))
		}
		profile := entry.Profiles[0]
		card.Add(ui.Row(ui.Text(entry.Name).Size(13).OneLine(), ui.Grow(ui.Small(profile.Name).OneLine()), ui.Small(string(profile.Type))).Gap(6))
	}
	return card
}
