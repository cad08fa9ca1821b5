package play

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/engine"
	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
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
	list := ui.Column(ui.Heading(heading), ui.If(len(watchers) == 0, ui.Muted(nobody).Size(13))).Gap(4)
	for _, grounds := range watchers {
		why := words.Grounds(grounds)
		if provokes && slices.Contains(m.Order.Asked, grounds.Trooper) {
			why += "; has had its ARO"
		}
		row := ui.Row(m.name(grounds.Trooper), ui.Grow(ui.Small(why)), strip(route.Length(), grounds.Passage), ui.Row(exposure(grounds)).Width(86).Justify(ui.End))
		list.Add(row.Gap(6).OnHover(m.spotlight(grounds.Trooper)))
	}
	return list
}

// exposure is how well off the mover is against one watcher, at worst.
func exposure(grounds engine.Grounds) ui.Widget {
	switch {
	case len(grounds.Passage.Exposed) > 0:
		return ui.Chip{Text: "No cover", Icon: theme.IconEye, Colour: theme.Danger, Tip: "Seen in the open somewhere on the route"}
	case grounds.InSight():
		return ui.Chip{Text: "Cover", Icon: theme.IconShield, Colour: theme.Warning, Tip: "In Partial Cover wherever it is seen"}
	}
	return ui.Chip{Text: "ZoC", Icon: theme.IconZone, Tip: "Unseen, but within 8\""}
}

// watcherMarks colours a route by who sees it: thicker where in cover, thickest in the open.
func (m moment) watcherMarks(route scene.Route, watchers []engine.Grounds) (marks render.Overlay) {
	var exposed []render.Line
	for _, grounds := range m.singledOut(watchers) {
		watcher, _ := m.FigureOf(grounds.Trooper)
		colour, worst := theme.Muted, grounds.Passage.ZoC
		if grounds.InSight() {
			colour, worst = theme.Warning, grounds.Passage.Seen
		}
		if len(grounds.Passage.Exposed) > 0 {
			colour, worst = theme.Danger, grounds.Passage.Exposed
		}
		marks.Rings = append(marks.Rings, ring(watcher.Figure, colour, 2.5))
		for _, stretch := range worst {
			line := []mgl64.Vec3{watcher.Centre(), route.At(stretch.Middle()).At}
			marks.Lines = append(marks.Lines, render.Line{Points: line, Colour: render.Tint(colour, 0.75), Dashed: true})
		}
		marks.Lines = append(marks.Lines, stretchLines(route, grounds.Passage.Seen, theme.Warning, 4)...)
		exposed = append(exposed, stretchLines(route, grounds.Passage.Exposed, theme.Danger, 6)...)
	}
	marks.Lines = append(marks.Lines, exposed...)
	return marks
}

// singledOut is the one watcher that the cursor is on, or else all of them.
func (m moment) singledOut(watchers []engine.Grounds) []engine.Grounds {
	pointed := cmp.Or(m.screen.mentioned, m.screen.inspected())
	if i := slices.IndexFunc(watchers, func(g engine.Grounds) bool { return g.Trooper == pointed }); i >= 0 {
		return watchers[i : i+1]
	}
	return watchers
}

// strip lays a route out straight, start to end, in the colours that one watcher gives it.
func strip(length float64, passage los.Passage) ui.Widget {
	const width, cells = 72, 24
	within := func(stretches []scene.Stretch, cell int) bool {
		from, to := length*float64(cell)/cells, length*float64(cell+1)/cells
		return slices.ContainsFunc(stretches, func(s scene.Stretch) bool { return s.From <= to && from <= s.To })
	}
	row := ui.Row().Gap(0)
	for cell := range cells {
		colour, height := theme.Border, 2.0
		if within(passage.Exposed, cell) {
			colour, height = theme.Danger, 10
		} else if within(passage.Seen, cell) {
			colour, height = theme.Warning, 6
		}
		row.Add(ui.Column().Width(width / cells).Height(height).Fill(colour))
	}
	return ui.If(length > 0, row.Tip("Where along the route it has LoF: tallest where there is no cover"))
}
