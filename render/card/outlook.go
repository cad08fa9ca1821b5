package card

import (
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
)

// Grid is a measuring plane laid on a picture.
type Grid struct {
	// Origin is the pixel of the target's centre, and Scale the number of pixels to a millimetre.
	Origin mgl64.Vec2
	Scale  float64
}

// Pixel is where a point of the measuring plane is drawn.
func (g Grid) Pixel(p mgl64.Vec2) mgl64.Vec2 {
	return g.Origin.Add(mgl64.Vec2{p.X(), -p.Y()}.Mul(g.Scale))
}

// DrawOutlook fills an image, which may be part of a larger one, with a target's outline on a
// millimetre grid: the hidden parts grey, the visible part green and the square outlined in it.
func DrawOutlook(dst *image.RGBA, o los.Outlook) Grid {
	s, g := sheet{dst}, gridFor(o.Outline, dst.Rect)
	s.clear()
	s.drawOutlook(o, g.Pixel, func() { s.rule(g) })
	s.drawScale(g)
	return g
}

// gridFor makes an outline as large as fits, with room round it.
func gridFor(outline los.Polygon, area image.Rectangle) Grid {
	const margin = 4 // millimetres
	var low, high mgl64.Vec2
	for _, p := range outline {
		low, high = mgl64.Vec2{min(low.X(), p.X()), min(low.Y(), p.Y())}, mgl64.Vec2{max(high.X(), p.X()), max(high.Y(), p.Y())}
	}
	size, twiceMiddle := high.Sub(low), area.Min.Add(area.Max)
	g := Grid{
		Origin: mgl64.Vec2{float64(twiceMiddle.X), float64(twiceMiddle.Y)}.Mul(0.5),
		Scale:  min(float64(area.Dx())/(size.X()+2*margin), float64(area.Dy())/(size.Y()+2*margin)),
	}
	g.Origin = g.Pixel(low.Add(high).Mul(-0.5))
	return g
}

// projection takes the measuring plane to pixels.
type projection func(mgl64.Vec2) mgl64.Vec2

func (project projection) shapes(polygons ...los.Polygon) []shape {
	shapes := make([]shape, len(polygons))
	for i, polygon := range polygons {
		for _, p := range polygon {
			shapes[i] = append(shapes[i], project(p))
		}
	}
	return shapes
}

// drawOutlook calls rule between the colouring and the lines.
func (s sheet) drawOutlook(o los.Outlook, project projection, rule func()) {
	outline := project.shapes(o.Outline)[0]
	s.fill(stone, outline)
	s.fill(inSight, project.shapes(o.Visible.Polygons...)...)
	rule()
	s.edge(pencil, 1.5, outline)
	if o.Square.Side > 0 {
		s.edge(proof, 2, project.shapes(o.Square.Polygon())[0])
	}
}

// rule draws a line every millimetre, where there is room for that, and a stronger one every five.
func (s sheet) rule(g Grid) {
	const leastGap = 3 // pixels
	for axis, span := range [...][2]int{{s.Rect.Min.X, s.Rect.Max.X}, {s.Rect.Min.Y, s.Rect.Max.Y}} {
		for mm := math.Ceil((float64(span[0]) - g.Origin[axis]) / g.Scale); g.Origin[axis]+mm*g.Scale < float64(span[1]); mm++ {
			from, to := mgl64.Vec2{float64(s.Rect.Min.X), float64(s.Rect.Min.Y)}, mgl64.Vec2{float64(s.Rect.Max.X), float64(s.Rect.Max.Y)}
			from[axis] = math.Floor(g.Origin[axis]+mm*g.Scale) + 0.5
			to[axis] = from[axis]
			if math.Mod(mm, 5) == 0 && 5*g.Scale >= leastGap {
				s.line(faded(ink, 0.2), 1, from, to)
			} else if g.Scale >= leastGap {
				s.line(faded(ink, 0.07), 1, from, to)
			}
		}
	}
}

func (s sheet) drawScale(g Grid) {
	const length = 5 // millimetres
	from := mgl64.Vec2{float64(s.Rect.Min.X) + 12, float64(s.Rect.Max.Y) - 14}
	to := from.Add(mgl64.Vec2{length * g.Scale, 0})
	s.line(ink, 3, from, to)
	s.write(lettering{size: 14, colour: ink}, to.Add(mgl64.Vec2{8, 5}), fmt.Sprintf("%d mm", length))
}
