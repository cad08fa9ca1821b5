package desk

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

const (
	// The knob that turns a figure lies this far ahead of its base.
	knobReach, knobRadius = 60, 7
	// mostLabelled is the most figures that are all named at once.
	mostLabelled = 8
)

func knobOf(f scene.Figure) mgl64.Vec3 {
	return f.At.Add(f.Facing.Vector().Mul(f.Radius() + knobReach).Vec3(0))
}

func (s *Screen) picture() (p render.Picture) {
	p.Add(s.mapMarks())
	p.Add(board.ZoneMarks(s.table.Zones))
	for _, figure := range s.figures {
		side := slices.Index(s.chosen, figure.ID)
		chosen, pointed := side >= 0, s.pointed.figure == figure.ID
		colour := render.Tint(theme.Muted, 1)
		if chosen {
			colour = render.Tint(theme.Sides[side], 1)
			p.Add(turningHandle(figure, colour, pointed && s.pointed.turning))
		}
		p.Figures = append(p.Figures, render.Figure{Figure: figure, Colour: colour, Side: max(side, 0)})
		if pointed && !s.pointed.turning {
			p.Rings = append(p.Rings, render.Ring{At: figure.At, Radius: figure.Radius() + 4, Colour: render.Tint(theme.Text, 1), Width: 2})
		}
		if chosen || pointed || len(s.figures) <= mostLabelled {
			p.Labels = append(p.Labels, nameLabel(figure, colour, chosen))
		}
	}
	if s.ruling != nil {
		p.Add(s.ruling.marks[s.viewer])
	}
	return p
}

func nameLabel(f scene.Figure, colour color.NRGBA, strong bool) render.Label {
	label := render.Label{At: f.At.Add(mgl64.Vec3{0, 0, f.Height()}), Text: string(f.ID), Colour: colour, Strong: strong}
	if f.Prone {
		label.Icons = []theme.Icon{theme.IconProne}
	}
	return label
}

func turningHandle(f scene.Figure, colour color.NRGBA, pointed bool) render.Overlay {
	if pointed {
		colour = render.Tint(theme.Text, 1)
	}
	ahead := f.Facing.Vector().Vec3(0)
	shaft := []mgl64.Vec3{f.At.Add(ahead.Mul(f.Radius())), knobOf(f).Sub(ahead.Mul(knobRadius))}
	return render.Overlay{
		Lines: []render.Line{{Points: shaft, Colour: colour, Width: 2}},
		Rings: []render.Ring{{At: knobOf(f), Radius: knobRadius, Colour: colour, Width: 3}},
	}
}
