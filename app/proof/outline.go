package proof

import (
	"fmt"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/los"
	"firelane/render/theme"
)

var (
	paperColour   = theme.Mix(theme.Backdrop, theme.Panel, 0.3)
	hiddenColour  = color.RGBA{0x4a, 0x4e, 0x56, 0xff}
	pointedColour = color.RGBA{0x74, 0x79, 0x83, 0xff}
)

// leastGap is the least distance between lines of the grid, in logical pixels.
const leastGap = 2.4

// drawOutline shows the visible part in the target's own colour, as the eye view does.
func (v *Views) drawOutline(s sheet) {
	o, w := v.outlook, v.window(&v.outline)
	s.Fill(paperColour)
	s.fill(hiddenColour, w.shapes(o.Outline)...)
	if v.pointed != nil {
		s.fill(pointedColour, w.shapes(v.pointed.Polygons...)...)
	}
	colour := v.target.Colour
	colour.A = 0xff
	s.fill(colour, w.shapes(o.Visible.Polygons...)...)
	step := drawGrid(s, w)
	s.edge(theme.Muted, 1, w.shapes(o.Outline)...)
	if !v.enough() && o.Square.Side > 0 {
		drawWanted(s, w, o.Square)
	}
	v.drawSquare(s, w)
	s.write(theme.Muted, fmt.Sprintf("%g mm grid", step), mgl64.Vec2{0, w.size.Y()}, mgl64.Vec2{0, 1})
}

// drawGrid rules the finest grid for which there is room, with every fifth line stronger, and returns its step.
func drawGrid(s sheet, w window) (step float64) {
	for step = 1; step*w.density < leastGap*s.scale; {
		step *= 5
	}
	first, last := w.point(mgl64.Vec2{0, w.size.Y()}), w.point(mgl64.Vec2{w.size.X(), 0})
	for axis := range 2 {
		for i := math.Ceil(first[axis] / step); i*step <= last[axis]; i++ {
			var at mgl64.Vec2
			size, opacity := w.size, 0.11
			at[axis], size[axis] = math.Floor(w.pixel(mgl64.Vec2{i * step, i * step})[axis]), max(1, math.Floor(s.scale))
			if math.Mod(i, 5) == 0 || step*w.density > 10*s.scale {
				opacity = 0.26
			}
			s.bar(theme.Faded(theme.Text, opacity), at, size)
		}
	}
	return step
}

// drawWanted lays the square that the rules ask for over one that is too small.
func drawWanted(s sheet, w window, square los.Square) {
	square.Side = wantedSquare
	s.edge(theme.Backdrop, 3, w.shapes(square.Polygon())...)
	s.edge(theme.Warning, 1.5, w.shapes(square.Polygon())...)
	above := w.pixel(square.Centre.Add(mgl64.Vec2{0, wantedSquare * 0.6})).Sub(mgl64.Vec2{0, 3 * s.scale})
	s.write(theme.Warning, "3 x 3 mm needed", above, mgl64.Vec2{0.5, 1})
}

// drawSquare frames the square from within, so that the frame covers nothing outside the visible part.
func (v *Views) drawSquare(s sheet, w window) {
	square := v.outlook.Square
	if square.Side == 0 {
		return
	}
	width := min(2, square.Side*w.density/s.scale/5)
	square.Side -= width * s.scale / w.density
	s.edge(color.White, width, w.shapes(square.Polygon())...)
}
