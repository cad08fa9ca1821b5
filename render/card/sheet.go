// Package card draws pictures of rulings on the CPU, so it needs no window.
package card

//go:generate go test -run TestTheManualsPicture -manual ../../docs/images/line-of-fire.png

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"firelane/assets"
)

// Cards are dark on light, to print well and to read in any chat.
var (
	paper   = color.NRGBA{0xfb, 0xfa, 0xf7, 0xff}
	ink     = color.NRGBA{0x1b, 0x22, 0x2e, 0xff}
	pencil  = color.NRGBA{0x62, 0x6d, 0x7e, 0xff}
	stone   = color.NRGBA{0xc4, 0xc9, 0xd2, 0xff}
	inSight = color.NRGBA{0x6f, 0xdc, 0xb4, 0xff}
	proof   = color.NRGBA{0xd0, 0x1f, 0x58, 0xff}
)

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
	var strokes []shape
	for i := 1; i < len(points); i++ {
		if a, b := points[i-1], points[i]; a != b {
			along := b.Sub(a).Normalize().Mul(width / 2)
			a, b, aside := a.Sub(along.Mul(0.5)), b.Add(along.Mul(0.5)), mgl64.Vec2{-along.Y(), along.X()}
			strokes = append(strokes, shape{a.Add(aside), b.Add(aside), b.Sub(aside), a.Sub(aside)})
		}
	}
	s.fill(colour, strokes...)
}

// edge strokes the border of a shape.
func (s sheet) edge(colour color.NRGBA, width float64, corners shape) {
	if len(corners) > 0 {
		s.line(colour, width, append(shape{corners[len(corners)-1]}, corners...)...)
	}
}

// lettering is a style of text.
type lettering struct {
	size   float64
	colour color.NRGBA
	bold   bool
	// anchor is the share of the text's width that lies left of its position.
	anchor float64
}

// write letters one line of text, with its baseline through a point.
func (s sheet) write(style lettering, at mgl64.Vec2, text string) {
	file := assets.InterRegular
	if style.bold {
		file = assets.InterSemiBold
	}
	face := must(opentype.NewFace(must(opentype.Parse(file)), &opentype.FaceOptions{Size: style.size, DPI: 72}))
	pen := font.Drawer{Dst: s.RGBA, Src: image.NewUniform(style.colour), Face: face}
	left := at.X() - style.anchor*float64(pen.MeasureString(text).Round())
	pen.Dot = fixed.P(int(math.Round(left)), int(math.Round(at.Y())))
	pen.DrawString(text)
}

// must is for the fonts, which are compiled in and so fail only in a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
