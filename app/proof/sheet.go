package proof

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
)

func liveryOf(f render.Figure) color.RGBA { return color.RGBA(render.Tint(f.Colour, 1)) }

// shape is the corners of a polygon, in pixels.
type shape []mgl64.Vec2

// sheet draws flat shapes. Places are in its pixels, and widths in logical pixels.
type sheet struct {
	*ebiten.Image
	scale float64
}

// within is the part of the sheet that a window covers.
func (s sheet) within(w window) sheet {
	s.Image, _ = s.SubImage(w.bounds()).(*ebiten.Image)
	return s
}

func pathOf(shapes []shape) *vector.Path {
	var path vector.Path
	for _, corners := range shapes {
		for i, p := range corners {
			if i == 0 {
				path.MoveTo(float32(p.X()), float32(p.Y()))
			} else {
				path.LineTo(float32(p.X()), float32(p.Y()))
			}
		}
		path.Close()
	}
	return &path
}

func paintOf(c color.Color) *vector.DrawPathOptions {
	options := vector.DrawPathOptions{AntiAlias: true}
	options.ColorScale.ScaleWithColor(c)
	return &options
}

// fill paints shapes as one, so that no seam shows where they meet.
func (s sheet) fill(c color.Color, shapes ...shape) {
	vector.FillPath(s.Image, pathOf(shapes), nil, paintOf(c))
}

func (s sheet) edge(c color.Color, width float64, shapes ...shape) {
	stroke := vector.StrokeOptions{Width: float32(width * s.scale), LineJoin: vector.LineJoinRound}
	vector.StrokePath(s.Image, pathOf(shapes), &stroke, paintOf(c))
}

func (s sheet) dot(c color.Color, at mgl64.Vec2, radius float64) {
	vector.FillCircle(s.Image, float32(at.X()), float32(at.Y()), float32(radius*s.scale), c, true)
}

// bar is an upright rectangle with sharp edges.
func (s sheet) bar(c color.Color, at, size mgl64.Vec2) {
	vector.FillRect(s.Image, float32(at.X()), float32(at.Y()), float32(size.X()), float32(size.Y()), c, false)
}

// write puts a line of small text on a dark patch. The anchor says which share of its width and height lies before the point.
func (s sheet) write(c color.Color, line string, at, anchor mgl64.Vec2) {
	face := theme.Face(11*s.scale, theme.SemiBold)
	width, height := text.Measure(line, face, 0)
	pad, room := 3*s.scale, s.Bounds()
	corner := mgl64.Vec2{
		max(min(at.X()-anchor.X()*width, float64(room.Max.X)-width-pad), float64(room.Min.X)+pad),
		max(min(at.Y()-anchor.Y()*height, float64(room.Max.Y)-height), float64(room.Min.Y)),
	}
	s.bar(theme.Faded(theme.Backdrop, 0.75), corner.Sub(mgl64.Vec2{pad, 0}), mgl64.Vec2{width + 2*pad, height})
	var op text.DrawOptions
	op.GeoM.Translate(float64(int(corner.X())), float64(int(corner.Y())))
	op.ColorScale.ScaleWithColor(c)
	text.Draw(s.Image, line, face, &op)
}

// window is the part of a plane, measured in millimetres with y up, that a pane shows.
type window struct {
	centre mgl64.Vec2
	// corner and size are in the pane's pixels, and density is the number of those to a millimetre.
	corner, size mgl64.Vec2
	density      float64
}

func (w window) pixel(p mgl64.Vec2) mgl64.Vec2 {
	off := p.Sub(w.centre).Mul(w.density)
	return w.corner.Add(w.size.Mul(0.5)).Add(mgl64.Vec2{off.X(), -off.Y()})
}

func (w window) point(pixel mgl64.Vec2) mgl64.Vec2 {
	off := pixel.Sub(w.corner).Sub(w.size.Mul(0.5)).Mul(1 / w.density)
	return w.centre.Add(mgl64.Vec2{off.X(), -off.Y()})
}

func (w window) bounds() image.Rectangle {
	end := w.corner.Add(w.size)
	return image.Rect(int(w.corner.X()), int(w.corner.Y()), int(end.X()), int(end.Y()))
}

func (w window) shapes(polygons ...los.Polygon) []shape {
	shapes := make([]shape, len(polygons))
	for i, polygon := range polygons {
		for _, p := range polygon {
			shapes[i] = append(shapes[i], w.pixel(p))
		}
	}
	return shapes
}
