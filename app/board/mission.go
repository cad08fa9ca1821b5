package board

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/mission"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// ShowMission adds a mission's areas and objectives to a picture, each in the colour of whoever
// holds it. With the zero State they are as the game begins.
func ShowMission(picture *render.Picture, layout *mission.Layout, state engine.State) {
	colourOf := func(name mission.Name, free color.RGBA) (color.RGBA, bool) {
		if holder, held := state.Tally.Holder(name); held {
			return theme.Sides[holder], true
		}
		return free, false
	}
	for _, zone := range layout.Excluded {
		picture.Add(regionMarks(zone, theme.Danger, 0.1))
	}
	for _, region := range layout.Regions {
		if colour, held := colourOf(region.Name, theme.Text); held {
			picture.Add(regionMarks(region, colour, 0.16))
		} else {
			picture.Add(regionMarks(region, colour, 0.03))
		}
	}
	for _, o := range state.ObjectivesOf(layout) {
		colour, _ := colourOf(o.Name, theme.Warning)
		if carrier, carried := state.FigureOf(o.Carrier); carried {
			o.At[2] += carrier.Height() + 2
			colour = theme.Sides[state.Side(carrier)]
		}
		top := o.Height()
		switch o.Kind {
		case mission.Neutral:
			colour, o.AllRound = theme.Muted, true
			picture.Figures = append(picture.Figures, render.Figure{Figure: o.Figure, Colour: render.Tint(colour, 1)})
		case mission.Box:
			top = crateHeight
			picture.Add(crate(o, colour))
		case mission.Console, mission.Marker:
			picture.Add(beacon(o, colour))
		}
		picture.Labels = append(picture.Labels, render.Label{At: o.At.Add(mgl64.Vec3{0, 0, top}), Text: string(o.Name), Colour: render.Tint(colour, 1)})
	}
}

// regionMarks draws the border just inside, so that neighbours each show their own.
func regionMarks(region mission.Region, colour color.RGBA, opacity float64) render.Overlay {
	const inset = 2
	x0, y0, x1, y1 := region.Min.X()+inset, region.Min.Y()+inset, region.Max.X()-inset, region.Max.Y()-inset
	c := []mgl64.Vec3{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}, {x0, y0}}
	return render.Overlay{
		Areas:  []render.Area{{Triangles: [][3]mgl64.Vec3{{c[0], c[1], c[2]}, {c[0], c[2], c[3]}}, Colour: render.Tint(colour, opacity)}},
		Lines:  []render.Line{{Points: c, Colour: render.Tint(colour, 0.7), Width: 1.5, Dashed: true}},
		Labels: []render.Label{{At: mgl64.Vec3{x0 + (x1-x0)/6, y1 - (y1-y0)/6}, Text: string(region.Name), Colour: render.Tint(colour, 1)}},
	}
}

const crateHeight = 14

func crate(o engine.Objective, colour color.RGBA) render.Overlay {
	marks := column(o.At, 4, o.Radius()*0.9, o.Radius()*0.9, crateHeight, colour)
	if o.Carrier == "" {
		marks.Add(plinth(o.Figure, colour))
	}
	return marks
}

// beacon is a console's pillar with its desk, or a marker's spire.
func beacon(o engine.Objective, colour color.RGBA) render.Overlay {
	marks, r, height := plinth(o.Figure, colour), o.Radius(), o.Height()
	if o.Kind == mission.Marker {
		marks.Add(column(o.At, 3, r/2, r/10, height, colour))
		return marks
	}
	marks.Add(column(o.At, 6, r*0.5, r*0.3, height*0.7, colour))
	marks.Add(column(o.At.Add(mgl64.Vec3{0, 0, height * 0.7}), 6, r*0.3, r*0.7, height*0.3, colour))
	return marks
}

// plinth is the disc that a trooper must touch.
func plinth(f scene.Figure, colour color.RGBA) render.Overlay {
	const sides = 32
	rim, disc := polygonRound(f.At, sides, f.Radius()), render.Area{Colour: render.Tint(colour, 0.4)}
	for i := range sides {
		disc.Triangles = append(disc.Triangles, [3]mgl64.Vec3{f.At, rim[i], rim[i+1]})
	}
	return render.Overlay{Areas: []render.Area{disc}, Rings: []render.Ring{{At: f.At, Radius: f.Radius(), Colour: render.Tint(colour, 1), Width: 2}}}
}

// column is a tapering prism with its edges drawn.
func column(foot mgl64.Vec3, sides int, below, above, height float64, colour color.RGBA) render.Overlay {
	head, edge := foot.Add(mgl64.Vec3{0, 0, height}), render.Tint(theme.Mix(colour, theme.Text, 0.4), 1)
	low, high := polygonRound(foot, sides, below), polygonRound(head, sides, above)
	body, lines := render.Volume{Colour: render.Tint(colour, 0.8)}, []render.Line{{Points: high, Colour: edge, Width: 1.2}}
	for i := range sides {
		body.Triangles = append(body.Triangles, [][3]mgl64.Vec3{
			{low[i], low[i+1], high[i+1]}, {low[i], high[i+1], high[i]}, {head, high[i], high[i+1]}, {foot, low[i+1], low[i]},
		}...)
		lines = append(lines, render.Line{Points: []mgl64.Vec3{low[i], high[i]}, Colour: edge})
	}
	return render.Overlay{Volumes: []render.Volume{body}, Lines: lines}
}

// polygonRound repeats its first corner at the end.
func polygonRound(centre mgl64.Vec3, sides int, radius float64) (corners []mgl64.Vec3) {
	for i := range sides + 1 {
		corners = append(corners, centre.Add(scene.Degrees(360*(float64(i)+0.5)/float64(sides)).Vector().Mul(radius).Vec3(0)))
	}
	return corners
}

// Pod is a supply pod, on the disc that a trooper must touch.
func Pod(f scene.Figure, colour color.RGBA) render.Overlay {
	marks := plinth(f, colour)
	marks.Add(column(f.At, 8, f.Radius()*0.55, f.Radius()*0.3, f.Height()*0.6, colour))
	return marks
}
