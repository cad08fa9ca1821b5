package editor

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/los"
	"firelane/maps/audit"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// auditMarks draws an item of an audit on the table.
func auditMarks(item audit.Item, finding bool) (marks render.Overlay) {
	colour := render.Tint(theme.Accent, 1)
	if finding {
		colour = render.Tint(theme.Danger, 1)
	}
	label := func(at mgl64.Vec3, text string) {
		marks.Labels = append(marks.Labels, render.Label{At: at, Text: text, Colour: colour, Strong: true})
	}
	switch item.Kind {
	case audit.Lanes, audit.CrossLanes:
		marks.Lines = strokes(item.Lines, scene.S2.Height(), colour, 2.5)
		for _, lane := range item.Lines {
			one, other := trooperAt(lane[0], colour), trooperAt(lane[1], colour)
			marks.Ghosts = append(marks.Ghosts, one, other)
			label(other.Bounds().Max, words.Distance(los.Distance(one.Figure, other.Figure)))
		}
	case audit.Sniper:
		marks.Lines, marks.Ghosts = strokes(item.Lines, scene.S2.Height(), render.Tint(colour, 0.4), 1), []render.Figure{trooperAt(item.Spots[0], colour)}
		for _, line := range item.Lines {
			marks.Rings = append(marks.Rings, render.Ring{At: line[1], Radius: scene.S2.Radius(), Colour: colour, Width: 2})
		}
		label(marks.Ghosts[0].Bounds().Max, "Sees "+words.Percentage(item.Share))
	case audit.Gap:
		marks.Lines, marks.Lit = strokes(item.Lines, 0, colour, 3), item.Pieces
		label(scene.BoxAround(item.Lines[0][:]...).Centre(), words.Length(item.Length))
	case audit.Overlap:
		marks.Rings, marks.Lit = []render.Ring{{At: item.Spots[0], Radius: item.Pitch, Colour: colour, Width: 3}}, item.Pieces
		label(item.Spots[0], "Overlap")
	case audit.Shelter, audit.NoWayAcross:
		if marks.Areas = squares(item, theme.Good); marks.Areas != nil {
			meaning := map[audit.Kind]string{audit.Shelter: "Hidden if prone", audit.NoWayAcross: "Can be reached"}[item.Kind]
			marks.Labels = []render.Label{{At: item.Spots[len(item.Spots)/2], Text: meaning, Colour: render.Tint(theme.Good, 1)}}
		}
	case audit.Terrain, audit.Difficult:
		marks.Areas = squares(item, theme.Accent)
	default:
		marks.Lines, marks.Areas, marks.Lit = strokes(item.Lines, 0, colour, 3), squares(item, theme.Danger), item.Pieces
	}
	return marks
}

func trooperAt(at mgl64.Vec3, colour color.NRGBA) render.Figure {
	return render.Figure{Figure: scene.Figure{Silhouette: scene.S2, Pose: scene.Pose{At: at}}, Colour: colour}
}

func strokes(lines []audit.Line, lift float64, colour color.NRGBA, width float64) (drawn []render.Line) {
	up := mgl64.Vec3{0, 0, lift}
	for _, line := range lines {
		drawn = append(drawn, render.Line{Points: []mgl64.Vec3{line[0].Add(up), line[1].Add(up)}, Colour: colour, Width: width})
	}
	return drawn
}

func squares(item audit.Item, colour color.RGBA) []render.Area {
	if len(item.Spots) == 0 {
		return nil
	}
	area := render.Area{Colour: render.Tint(colour, 0.55)}
	rising, falling := mgl64.Vec3{item.Pitch / 2, item.Pitch / 2}, mgl64.Vec3{item.Pitch / 2, -item.Pitch / 2}
	for _, at := range item.Spots {
		area.Triangles = append(area.Triangles,
			[3]mgl64.Vec3{at.Sub(rising), at.Add(falling), at.Add(rising)}, [3]mgl64.Vec3{at.Sub(rising), at.Add(rising), at.Sub(falling)})
	}
	return []render.Area{area}
}
