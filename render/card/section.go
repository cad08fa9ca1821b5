package card

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// section is a view of what an upright plane cuts.
type section struct {
	view
	plane scene.Plane
}

// drawSection cuts the table along the line. Over a long way heights are stretched, or nothing would show.
func (sit Situation) drawSection(s sheet, area image.Rectangle) {
	const headroom, spare, mostStretch = 10, 8, 4
	across := sit.ahead(sit.Line)
	extent := sit.extent(across, upwards)
	extent.Min[1], extent.Max[1] = min(extent.Min[1], 0), extent.Max[1]+headroom
	v := newView(s.frame(area, "From the side, cut along the line", nil), across, upwards, extent, spare)
	v.stretch = mgl64.Clamp(math.Floor(float64(v.Rect.Dy()-2*spare)/((extent.Max[1]-extent.Min[1])*v.scale)), 1, mostStretch)
	if v.stretch > 1 {
		style := smallText
		style.anchor = 1
		s.write(style, pixel(image.Pt(area.Max.X-padding, area.Min.Y+23)), fmt.Sprintf("Heights stretched × %g", v.stretch))
	}
	normal := upwards.Cross(across)
	cut := section{v, scene.Plane{Normal: normal, Offset: normal.Dot(sit.Line[0])}}
	cut.fill(stone, rectangle(mgl64.Vec2{float64(v.Rect.Min.X), v.at(mgl64.Vec3{}).Y()}, pixel(v.Rect.Max)))
	cut.drawVolumes(sit)
	cut.drawScenery(sit)
	cut.drawFigures(sit)
	cut.drawLine(sit.Line, sit.Clear)
}

// shown is the part of the plane that is on the sheet.
func (c section) shown() scene.Shaft {
	end := func(side float64) scene.Box {
		p := c.plane.Normal.Mul(c.plane.Offset).Add(c.across.Mul(c.centre.X() + side*float64(c.Rect.Dx())/2/c.scale))
		return scene.BoxAround(p, p.Add(upwards.Mul(scene.Sky))).Grown(scene.Contact)
	}
	return scene.Shaft{From: end(-1), To: end(1)}
}

func (c section) drawVolumes(sit Situation) {
	for _, zone := range sit.Zones {
		var shapes []shape
		for i := range zone.Solids {
			shapes = append(shapes, c.slice(&zone.Solids[i]))
		}
		c.fill(faded(zone.colour(), 0.25), shapes...)
	}
	for _, t := range sit.Templates {
		for _, triangle := range t.Surface {
			c.line(templateColour, 1.5, c.sliceTriangle(triangle)...)
		}
	}
}

func (c section) drawScenery(sit Situation) {
	for solid := range sit.Board.Table.SolidsIn(c.shown()) {
		slice := c.slice(solid)
		if sit.seeThrough(solid.Piece) {
			c.edge(faded(unpainted, 0.4), 1, slice)
			continue
		}
		c.fill(tone(solid.Finish, scene.Sky), slice)
		if colour, picked := sit.highlight(solid.Piece); picked {
			c.edge(colour, 1.5, slice)
		}
	}
	for t := range sit.Board.Table.TrianglesIn(c.shown()) {
		colour, picked := sit.highlight(t.Piece)
		if !picked {
			colour = unpainted
		}
		if sit.seeThrough(t.Piece) {
			colour = faded(colour, 0.3)
		}
		c.line(colour, 2, c.sliceTriangle(t.Corners)...)
	}
}

func (c section) drawFigures(sit Situation) {
	draw := func(f scene.Figure, halfWidth float64, colour color.NRGBA) {
		reach := c.across.Mul(halfWidth)
		body := rectangle(c.at(f.At.Sub(reach)), c.at(f.At.Add(reach).Add(upwards.Mul(f.Height()))))
		if !f.Marker {
			c.fill(mix(paper, colour, 0.75), body)
		}
		c.edge(sit.edgeColour(f, colour), 1.5, body)
	}
	for _, f := range sit.bystanders() {
		if off := c.plane.Distance(f.At); math.Abs(off) < f.Radius() {
			draw(f, math.Sqrt(f.Radius()*f.Radius()-off*off), bystanderColour(f))
		}
	}
	for i, f := range sit.Pair {
		draw(f, f.Radius(), sit.pairColour(i))
	}
}

// crossing adds the place where an edge passes through the plane, if it does. What is far above the sheet is brought down.
func (c section) crossing(points shape, a, b mgl64.Vec3) shape {
	from, to := c.plane.Distance(a), c.plane.Distance(b)
	if (from < 0) == (to < 0) {
		return points
	}
	p := c.at(a.Add(b.Sub(a).Mul(from / (from - to))))
	return append(points, mgl64.Vec2{p.X(), max(p.Y(), -scene.Sky)})
}

func (c section) sliceTriangle(corners [3]mgl64.Vec3) (ends shape) {
	for i := range corners {
		ends = c.crossing(ends, corners[i], corners[(i+1)%3])
	}
	return ends
}

func (c section) slice(solid *scene.Solid) (corners shape) {
	for _, e := range solid.Edges {
		corners = c.crossing(corners, solid.Vertices[e.From], solid.Vertices[e.To])
	}
	var middle mgl64.Vec2
	for _, p := range corners {
		middle = middle.Add(p.Mul(1 / float64(len(corners))))
	}
	angle := func(p mgl64.Vec2) float64 { return math.Atan2(p.Y()-middle.Y(), p.X()-middle.X()) }
	slices.SortFunc(corners, func(p, q mgl64.Vec2) int { return cmp.Compare(angle(p), angle(q)) })
	return corners
}
