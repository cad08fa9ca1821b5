package editor

import (
	"slices"
	"strings"

	"firelane/maps"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// explained is a switch that says on hover what it means.
func explained(label, meaning string, on bool, change func(on bool)) ui.Widget {
	return ui.Column(ui.Switch{Label: label, On: on, OnChange: change}).Tip(meaning).OnClick(func() { change(!on) })
}

// agreements are the flags of the chosen pieces. One shows as on if they all have it.
func (s *Screen) agreements() ui.Widget {
	toggle := func(label, meaning string, field func(*maps.Agreed) *bool) ui.Widget {
		lacks := func(id scene.PieceID) bool { return !*field(&s.doc.File.Pieces[id].Agreed) }
		return explained(label, meaning, !slices.ContainsFunc(s.loose(), lacks), func(on bool) {
			s.warn(s.change("", func(p *maps.Piece) { *field(&p.Agreed) = on }))
		})
	}
	return ui.Column(
		toggle("See-through", "As for a wire fence: it stops no sight, template or smoke and gives no cover, but is still in the way of movement",
			func(a *maps.Agreed) *bool { return &a.SeeThrough }),
		toggle("No entry", "No figure may stand in it or on it, or move through it",
			func(a *maps.Agreed) *bool { return &a.NoEntry }),
	).Gap(2)
}

// agreedMarks labels the pieces that have a flag.
func agreedMarks(table *scene.Table) (marks render.Overlay) {
	for _, piece := range table.Pieces {
		var flags []string
		colour := render.Glass
		if piece.SeeThrough {
			flags = append(flags, "See-through")
		}
		if piece.NoEntry {
			flags, colour = append(flags, "No entry"), render.Tint(theme.Danger, 1)
		}
		if flags != nil {
			bounds := piece.Bounds()
			marks.Labels = append(marks.Labels, render.Label{At: bounds.Centre().Vec2().Vec3(bounds.Max.Z()), Text: strings.Join(flags, " · "), Colour: colour})
		}
	}
	return marks
}
