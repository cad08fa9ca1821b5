package proof

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/los"
	"firelane/render/theme"
)

var (
	paperColour = theme.Mix(theme.Backdrop, theme.Panel, 0.3)
	// hiddenColours tell the largest hidden parts apart.
	hiddenColours = [...]color.RGBA{{0x48, 0x4c, 0x54, 0xff}, {0x5e, 0x62, 0x6b, 0xff}, {0x35, 0x38, 0x3f, 0xff}}
	pointedColour = color.RGBA{0x83, 0x88, 0x92, 0xff}
)

const (
	// leastGap is the least distance between lines of the grid, in logical pixels.
	leastGap = 2
	// closeUpSpan is the least width of the close-up, in millimetres.
	closeUpSpan = 7.0
)

func (v *Views) drawOutline(s sheet) {
	w := v.window(&v.outline)
	step := v.drawMeasured(s, w)
	legend := mgl64.Vec2{0, w.size.Y()}
	if v.outlook.Visible.Area == 0 {
		v.nameHiders(s, w)
	}
	if inset, ok := v.closeUp(); ok {
		v.drawMeasured(s.within(inset), inset)
		frame := los.Square{Side: inset.size.X() / inset.density, Centre: inset.centre}.Polygon()
		s.edge(theme.Text, 1, inset.shapes(frame)...)
		s.write(theme.Text, "Close-up", inset.corner.Add(mgl64.Vec2{inset.size.X() / 2, -s.scale}), mgl64.Vec2{0.5, 1})
		if inset.corner.X() < inset.size.X() {
			legend = w.size
		}
	}
	s.write(theme.Muted, fmt.Sprintf("%g mm grid", step), legend, mgl64.Vec2{0, 1})
	if v.fallsShort() && v.pointed == nil {
		s.write(theme.Warning, "Yellow: the 3 x 3 mm needed", mgl64.Vec2{}, mgl64.Vec2{})
	}
}

// fallsShort reports whether there is a square, but too small a one.
func (v *Views) fallsShort() bool { return !v.enough() && v.outlook.Square.Side > 0 }

// closeUp is a window on a square that is too small to judge at the present zoom. It lies in a corner, clear of the square.
func (v *Views) closeUp() (window, bool) {
	w, square := v.window(&v.outline), v.outlook.Square
	side := math.Floor(min(0.36*w.size.X(), 0.55*w.size.Y()))
	inset := window{centre: square.Centre, size: mgl64.Vec2{side, side}, density: side / max(closeUpSpan, 1.4*square.Side)}
	inset.corner = w.size.Sub(inset.size).Sub(mgl64.Vec2{2, 2})
	if w.pixel(square.Centre).X() > 0.55*w.size.X() {
		inset.corner[0] = 2
	}
	return inset, square.Side > 0 && inset.density > 2.2*w.density
}

// drawMeasured shows the visible part in the target's own colour, as the eye view does. It returns the step of the grid.
func (v *Views) drawMeasured(s sheet, w window) (step float64) {
	o := v.outlook
	s.Fill(paperColour)
	s.fill(hiddenColours[0], w.shapes(o.Outline)...)
	for i := 1; i < min(len(o.Hidden), len(hiddenColours)); i++ {
		s.fill(hiddenColours[i], w.shapes(o.Hidden[i].Polygons...)...)
	}
	if v.pointed != nil {
		s.fill(pointedColour, w.shapes(v.pointed.Polygons...)...)
	}
	s.fill(liveryOf(v.target), w.shapes(o.Visible.Polygons...)...)
	step = drawGrid(s, w)
	s.edge(theme.Muted, 1, w.shapes(o.Outline)...)
	if v.fallsShort() {
		wanted := o.Square
		wanted.Side = wantedSquare
		s.edge(theme.Warning, 1.5, w.shapes(wanted.Polygon())...)
	}
	v.drawSquare(s, w)
	return step
}

// nameHiders writes on the largest hidden parts what hides them, where there is room.
func (v *Views) nameHiders(s sheet, w window) {
	var rows []float64
	for _, part := range v.outlook.Hidden[:min(len(v.outlook.Hidden), len(hiddenColours))] {
		at := w.pixel(middleOf(part.Region))
		if !slices.ContainsFunc(rows, func(y float64) bool { return math.Abs(y-at.Y()) < 15*s.scale }) {
			s.write(theme.Text, "behind "+words.Hider(part.By, v.board.Table), at, mgl64.Vec2{0.5, 0.5})
			rows = append(rows, at.Y())
		}
	}
}

// middleOf is the middle of a region's stoutest polygon, and so lies inside a region of any shape.
func middleOf(r los.Region) (best mgl64.Vec2) {
	deepest := math.Inf(-1)
	for _, polygon := range r.Polygons {
		var middle mgl64.Vec2
		perimeter := 0.0
		for i, p := range polygon {
			next := polygon[(i+1)%len(polygon)]
			length := next.Sub(p).Len()
			middle, perimeter = middle.Add(p.Add(next).Mul(length/2)), perimeter+length
		}
		middle = middle.Mul(1 / perimeter)
		if depth := depthIn(polygon, middle); depth > deepest {
			best, deepest = middle, depth
		}
	}
	return best
}

// drawGrid rules the finest grid for which there is room, with every fifth line stronger, and returns its step.
func drawGrid(s sheet, w window) (step float64) {
	for step = 1; step*w.density < leastGap*s.scale; {
		step *= 5
	}
	gap := step * w.density / s.scale
	first, last := w.point(w.corner.Add(mgl64.Vec2{0, w.size.Y()})), w.point(w.corner.Add(mgl64.Vec2{w.size.X(), 0}))
	for axis := range 2 {
		for i := math.Ceil(first[axis] / step); i*step <= last[axis]; i++ {
			opacity := min(0.022*gap, 0.2)
			if math.Mod(i, 5) == 0 {
				opacity += 0.12
			}
			// Sharing a line between two pixels keeps a fine grid even.
			whole, share := math.Modf(w.pixel(mgl64.Vec2{i * step, i * step})[axis] + 0.5)
			for back, weight := range [...]float64{share, 1 - share} {
				at, size := w.corner, w.size
				at[axis], size[axis] = whole-float64(back), 1
				s.bar(theme.Faded(theme.Text, opacity*weight*s.scale), at, size)
			}
		}
	}
	return step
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
