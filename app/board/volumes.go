package board

import (
	"image/color"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// TemplateMarks draws a template as scenery clips it.
func TemplateMarks(table los.Board, template los.Template, colour color.RGBA) render.Overlay {
	return render.Overlay{
		Volumes: []render.Volume{{Triangles: table.Reaches(template), Colour: render.Tint(colour, 0.38)}},
		Rings:   []render.Ring{focusRing(template.Focus, colour)},
	}
}

// TemplateAim shows where a template is aimed without showing how far it reaches.
func TemplateAim(template los.Template, colour color.RGBA) render.Overlay {
	marks := render.Overlay{Rings: []render.Ring{focusRing(template.Focus, colour)}}
	if template.Length > 0 {
		ahead := template.Focus.Add(template.Axis.Mul(2 * scene.Inch))
		marks.Lines = []render.Line{{Points: []mgl64.Vec3{template.Focus, ahead}, Colour: render.Tint(colour, 1), Width: 3, Arrow: true}}
	}
	return marks
}

func focusRing(focus mgl64.Vec3, colour color.RGBA) render.Ring {
	return render.Ring{At: focus, Radius: 3, Colour: render.Tint(colour, 1), Width: 2.5}
}

// PendingSmoke draws smoke that has yet to land: clear-edged, unlike smoke that has.
func PendingSmoke(column *scene.Zone, focus mgl64.Vec3, colour color.RGBA) render.Overlay {
	const shown = 5 * scene.Inch
	return render.Overlay{
		Volumes: []render.Volume{{Triangles: column.Surface(focus.Z() + shown), Colour: render.Tint(colour, 0.3)}},
		Rings:   []render.Ring{focusRing(focus, colour)},
	}
}

// ZoneOfControl draws a figure's Zone of Control, as far as it is above the table.
func ZoneOfControl(f scene.Figure, colour color.RGBA) render.Overlay {
	radius, top := f.Radius()+los.ZoneOfControl, f.At.Z()+f.Height()+los.ZoneOfControl
	base := f.At.Vec2().Vec3(max(0, f.At.Z()-los.ZoneOfControl))
	rim := func(z float64) render.Ring {
		return render.Ring{At: base.Vec2().Vec3(z), Radius: radius, Colour: render.Tint(colour, 0.9), Width: 1.5}
	}
	return render.Overlay{
		Volumes: []render.Volume{{Triangles: render.Cylinder(base, radius, top-base.Z()), Colour: render.Tint(colour, 0.14)}},
		Rings:   []render.Ring{rim(base.Z()), rim(top)},
	}
}

// Tag rings a figure and says a word about it.
func Tag(f scene.Figure, text string, icon theme.Icon, colour color.RGBA) render.Overlay {
	ink := render.Tint(colour, 1)
	return render.Overlay{
		Rings:  []render.Ring{{At: f.At, Radius: f.Radius() + 5, Colour: ink, Width: 3.5}},
		Labels: []render.Label{{At: f.At.Add(mgl64.Vec3{0, 0, f.Height()}), Text: text, Icons: []theme.Icon{icon}, Colour: ink, Strong: true}},
	}
}

// WithoutRepeats lets a mark that names a figure stand in for its usual label.
func WithoutRepeats(labels []render.Label) (kept []render.Label) {
	for _, label := range labels {
		if !slices.ContainsFunc(kept, func(k render.Label) bool {
			return k.Text == label.Text && (k.At == label.At || len(k.Icons) > 0 && slices.Equal(k.Icons, label.Icons))
		}) {
			kept = append(kept, label)
		}
	}
	return kept
}
