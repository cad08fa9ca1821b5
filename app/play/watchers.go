package play

import (
	"cmp"
	"fmt"
	"slices"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/render"
	"firelane/render/ui"
	"firelane/scene"
)

// watcherList says who could react, and why. If nothing provokes, it says only who would have LoF.
func (m moment) watcherList(route scene.Route, watchers []engine.Grounds, provokes bool) ui.Widget {
	heading, nobody := "Who may react", "Nobody."
	if !provokes {
		heading = "Who would see it"
		watchers = slices.DeleteFunc(slices.Clone(watchers), func(g engine.Grounds) bool { return !g.InSight() })
	} else if !m.MayMeasureFreely() {
		nobody = "Nobody has LoF. ZoC is measured at the ARO check."
	}
	if len(watchers) > 2 {
		heading += fmt.Sprintf(" (%d)", len(watchers))
	}
	list := ui.Column(ui.Heading(heading), ui.If(len(watchers) == 0, ui.Muted(nobody).Size(13))).Gap(4)
	for _, grounds := range watchers {
		why := words.Grounds(grounds)
		if provokes && slices.Contains(m.Order.Asked, grounds.Trooper) {
			why += "; has had its ARO"
		} else if provokes && m.Trooper(grounds.Trooper).Marked(rules.HoldingOnID) {
			why += "; on a wall, so no ARO"
		}
		row := ui.Row(m.name(grounds.Trooper), ui.Grow(ui.Small(why)), board.Strip(route.Length(), grounds.Passage), ui.Row(board.ExposureChip(grounds.Passage)).Width(86).Justify(ui.End))
		list.Add(row.Gap(6).OnHover(m.spotlight(grounds.Trooper)))
	}
	return list
}

// watcherMarks colours a route by who sees it.
func (m moment) watcherMarks(route scene.Route, watchers []engine.Grounds) render.Overlay {
	var watches []board.Watch
	for _, grounds := range m.singledOut(watchers) {
		watcher, _ := m.FigureOf(grounds.Trooper)
		watches = append(watches, board.Watch{Watcher: watcher.Figure, Passage: grounds.Passage})
	}
	return board.WatchMarks(route, watches)
}

// singledOut is the one watcher that the cursor is on, or else all of them.
func (m moment) singledOut(watchers []engine.Grounds) []engine.Grounds {
	pointed := cmp.Or(m.screen.mentioned, m.screen.inspected())
	if i := slices.IndexFunc(watchers, func(g engine.Grounds) bool { return g.Trooper == pointed }); i >= 0 {
		return watchers[i : i+1]
	}
	return watchers
}
