// Package card draws pictures of rulings on the CPU, so it needs no window.
package card

//go:generate go test -run TestTheManualsPicture -manual ../../docs/images/line-of-fire.png

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/image/vector"

	"firelane/render/theme"
	"firelane/scene"
)

// Cards have the window's colours.
var (
	paper   = color.NRGBA(theme.Backdrop)
	panel   = color.NRGBA(theme.Panel)
	ink     = color.NRGBA(theme.Text)
	pencil  = color.NRGBA(theme.Muted)
	good    = color.NRGBA(theme.Good)
	warning = color.NRGBA(theme.Warning)
	danger  = color.NRGBA(theme.Danger)
	stone   = mix(paper, pencil, 0.3)
	inSight = mix(paper, good, 0.62)
	proof   = color.NRGBA{0xff, 0xff, 0xff, 0xff}
)

func mix(a, b color.NRGBA, share float64) color.NRGBA {
	return color.NRGBA(theme.Mix(color.RGBA(a), color.RGBA(b), share))
}

func faded(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(opacity * 255)
	return c
}

// shape is a polygon or a line, in pixels.
type shape []mgl64.Vec2

// sheet draws smooth shapes and lettering, and nothing outside its image's bounds.
type sheet struct{ *image.RGBA }

func (s sheet) clear() { draw.Draw(s.RGBA, s.Rect, image.NewUniform(paper), image.Point{}, draw.Src) }

// fill paints shapes that are wound the same way as one, so that no seams show between them.
func (s sheet) fill(colour color.NRGBA, shapes ...shape) {
	var area image.Rectangle
	for _, corners := range shapes {
		for _, p := range corners {
			area = area.Union(image.Rect(int(p.X())-1, int(p.Y())-1, int(p.X())+2, int(p.Y())+2))
		}
	}
	area = area.Intersect(s.Rect)
	raster := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, corners := range shapes {
		for i, p := range corners {
			if x, y := float32(p.X()-float64(area.Min.X)), float32(p.Y()-float64(area.Min.Y)); i == 0 {
				raster.MoveTo(x, y)
			} else {
				raster.LineTo(x, y)
			}
		}
		raster.ClosePath()
	}
	if !area.Empty() {
		raster.Draw(s.RGBA, area, image.NewUniform(colour), image.Point{})
	}
}

// line strokes a path through points.
func (s sheet) line(colour color.NRGBA, width float64, points ...mgl64.Vec2) {
	s.fill(colour, strokes(width, points...)...)
}

// strokes are the shapes that make up a line.
func strokes(width float64, points ...mgl64.Vec2) (shapes []shape) {
	for i := 1; i < len(points); i++ {
		if a, b := points[i-1], points[i]; a != b {
			along := b.Sub(a).Normalize().Mul(width / 2)
			a, b, aside := a.Sub(along.Mul(0.5)), b.Add(along.Mul(0.5)), mgl64.Vec2{along.Y(), -along.X()}
			shapes = append(shapes, shape{a.Add(aside), b.Add(aside), b.Sub(aside), a.Sub(aside)})
		}
	}
	return shapes
}

// edge strokes the border of a shape.
func (s sheet) edge(colour color.NRGBA, width float64, corners shape) {
	if len(corners) > 0 {
		s.line(colour, width, append(shape{corners[len(corners)-1]}, corners...)...)
	}
}

// dashed strokes a broken line.
func (s sheet) dashed(colour color.NRGBA, width float64, from, to mgl64.Vec2) {
	dash, span := 2+2*width, to.Sub(from)
	for at := 0.0; at < span.Len(); at += 2 * dash {
		s.line(colour, width, from.Add(span.Mul(at/span.Len())), from.Add(span.Mul(min((at+dash)/span.Len(), 1))))
	}
}

// arrowhead has its tip at the end of a line.
func (s sheet) arrowhead(colour color.NRGBA, size float64, from, to mgl64.Vec2) {
	if to.Sub(from).Len() >= size {
		back := from.Sub(to).Normalize().Mul(size)
		aside := mgl64.Vec2{-back.Y(), back.X()}.Mul(0.45)
		s.fill(colour, shape{to, to.Add(back).Add(aside), to.Add(back).Sub(aside)})
	}
}

// part is a sheet that draws only in a rectangle.
func (s sheet) part(area image.Rectangle) sheet { return sheet{s.SubImage(area).(*image.RGBA)} }

// arc is part of a circle, clockwise on the sheet.
func arc(centre mgl64.Vec2, radius float64, from, sweep scene.Degrees) (points shape) {
	const steps = 48
	for i := range steps + 1 {
		points = append(points, centre.Add((from + sweep*scene.Degrees(i)/steps).Vector().Mul(radius)))
	}
	return points
}

func disc(centre mgl64.Vec2, radius float64) shape { return arc(centre, radius, 0, 360) }

func pixel(p image.Point) mgl64.Vec2 { return mgl64.Vec2{float64(p.X), float64(p.Y)} }

func rectangle(low, high mgl64.Vec2) shape {
	return shape{low, {high.X(), low.Y()}, high, {low.X(), high.Y()}}
}

func rounded(area image.Rectangle, radius int) (corners shape) {
	inner := area.Inset(radius)
	for i, centre := range rectangle(pixel(inner.Min), pixel(inner.Max)) {
		corners = append(corners, arc(centre, float64(radius), scene.Degrees(180+90*i), 90)...)
	}
	return corners
}
