package board

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// Watch is what one figure has of a route.
type Watch struct {
	Watcher scene.Figure
	los.Passage
}

// WatchMarks colours a route by who sees it: thicker where in cover, thickest in the open.
func WatchMarks(route scene.Route, watches []Watch) (marks render.Overlay) {
	var exposed []render.Line
	for _, w := range watches {
		colour, worst := theme.Muted, w.ZoC
		if len(w.Seen) > 0 {
			colour, worst = theme.Warning, w.Seen
		}
		if len(w.Exposed) > 0 {
			colour, worst = theme.Danger, w.Exposed
		}
		marks.Rings = append(marks.Rings, render.Ring{At: w.Watcher.At, Radius: w.Watcher.Radius() + 4, Colour: render.Tint(colour, 1), Width: 2.5})
		for _, stretch := range worst {
			line := []mgl64.Vec3{w.Watcher.Centre(), route.At(stretch.Middle()).At}
			marks.Lines = append(marks.Lines, render.Line{Points: line, Colour: render.Tint(colour, 0.75), Dashed: true})
		}
		marks.Lines = append(marks.Lines, StretchLines(route, w.Seen, theme.Warning, 4)...)
		exposed = append(exposed, StretchLines(route, w.Exposed, theme.Danger, 6)...)
	}
	marks.Lines = append(marks.Lines, exposed...)
	return marks
}

// StretchLines draws parts of a route.
func StretchLines(route scene.Route, stretches []scene.Stretch, colour color.RGBA, width float64) (lines []render.Line) {
	for _, stretch := range stretches {
		if stretch.To > stretch.From {
			lines = append(lines, render.Line{Points: route.Points(stretch), Colour: render.Tint(colour, 1), Width: width})
		}
	}
	return lines
}

// ExposureChip is how well off the mover is, at worst, against a watcher that may react to it.
func ExposureChip(passage los.Passage) ui.Widget {
	switch {
	case len(passage.Exposed) > 0:
		return ui.Chip{Text: "No cover", Icon: theme.IconEye, Colour: theme.Danger, Tip: "Seen in the open somewhere on the route"}
	case len(passage.Seen) > 0:
		return ui.Chip{Text: "Cover", Icon: theme.IconShield, Colour: theme.Warning, Tip: "In Partial Cover wherever it is seen"}
	case len(passage.ZoC) == 0:
		return ui.Chip{Text: "Signal", Icon: theme.IconSignal, Tip: "Unseen, but reached through a Repeater"}
	}
	return ui.Chip{Text: "ZoC", Icon: theme.IconZone, Tip: "Unseen, but within 8\""}
}

// Strip lays a route out straight, start to end, in the colours that one watcher gives it.
func Strip(length float64, passage los.Passage) ui.Widget {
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
