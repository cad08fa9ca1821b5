package play

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// watcherList says who could react, and why. If nothing provokes, it says only who would have LoF.
func (m moment) watcherList(watchers []engine.Grounds, provokes bool) ui.Widget {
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
		row := ui.Row(m.name(grounds.Trooper), ui.Grow(ui.Muted(why).Size(13)), exposure(grounds))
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
	for _, grounds := range watchers {
		watcher, _ := m.FigureOf(grounds.Trooper)
		colour, worst := theme.Muted, grounds.Passage.ZoC
		if grounds.InSight() {
			colour, worst = theme.Warning, grounds.Passage.Seen
		}
		if len(grounds.Passage.Exposed) > 0 {
			colour, worst = theme.Danger, grounds.Passage.Exposed
		}
		marks.Rings = append(marks.Rings, ring(watcher.Figure, colour, 2.5))
		marks.Lines = append(marks.Lines, render.Line{
			Points: []mgl64.Vec3{watcher.Centre(), route.At(worst[len(worst)-1].Middle()).At},
			Colour: render.Tint(colour, 0.75), Dashed: true,
		})
		marks.Lines = append(marks.Lines, stretchLines(route, grounds.Passage.Seen, theme.Warning, 4)...)
		exposed = append(exposed, stretchLines(route, grounds.Passage.Exposed, theme.Danger, 6)...)
	}
	marks.Lines = append(marks.Lines, exposed...)
	return marks
}
