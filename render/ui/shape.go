package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
)

// outline describes a rounded rectangle: solid, unless it has a stroke, and sharp, unless it has a blur.
type outline struct{ radius, stroke, blur float64 }

type shapeMark struct {
	outline
	colour color.RGBA
}

func (s *Surface) shape(n *node, area rect, colour color.RGBA, o outline) {
	if colour.A == 0 {
		return
	}
	size := area.pixels(s.scale).Size()
	o = outline{
		radius: min(math.Round(o.radius*s.scale), float64(min(size.X, size.Y)/2)),
		stroke: math.Round(o.stroke * s.scale),
		blur:   math.Round(o.blur * s.scale),
	}
	s.add(n, area, shapeMark{o, colour})
}

// stencils holds the smallest white example of each outline drawn so far.
var stencils = map[outline]*ebiten.Image{}

func (o outline) corner() int { return int(max(o.radius, o.stroke)) }

func (o outline) stencil() *ebiten.Image {
	side := 2*o.corner() + 1
	straight := float64(side)/2 - o.radius
	stencil := image.NewAlpha(image.Rect(0, 0, side, side))
	for i := range stencil.Pix {
		x, y := math.Abs(float64(i%side-o.corner()))-straight, math.Abs(float64(i/side-o.corner()))-straight
		depth := o.radius - math.Hypot(max(x, 0), max(y, 0)) - min(max(x, y), 0)
		stencil.Pix[i] = uint8(255*o.coverage(depth) + 0.5)
	}
	return ebiten.NewImageFromImage(stencil)
}

// coverage is the opacity of a pixel whose centre lies at a depth inside the edge.
func (o outline) coverage(depth float64) float64 {
	inside := func(depth float64) float64 { return mgl64.Clamp(depth+0.5, 0, 1) }
	switch {
	case o.blur > 0:
		return math.Pow(mgl64.Clamp(depth/o.blur, 0, 1), 2)
	case o.stroke > 0:
		return inside(depth) - inside(depth-o.stroke)
	default:
		return inside(depth)
	}
}

// draw keeps the stencil's corners and stretches its middle row and column.
func (m shapeMark) draw(dst *ebiten.Image, area image.Rectangle) {
	if stencils[m.outline] == nil {
		stencils[m.outline] = m.stencil()
	}
	c := m.corner()
	from := [4]int{0, c, c + 1, 2*c + 1}
	xs := [4]int{area.Min.X, area.Min.X + c, area.Max.X - c, area.Max.X}
	ys := [4]int{area.Min.Y, area.Min.Y + c, area.Max.Y - c, area.Max.Y}
	for i := range 9 {
		x, y := i%3, i/3
		part := image.Rect(from[x], from[y], from[x+1], from[y+1])
		hollow := x == 1 && y == 1 && m.stroke > 0
		if part.Empty() || hollow {
			continue
		}
		var op ebiten.DrawImageOptions
		op.GeoM.Scale(float64(xs[x+1]-xs[x])/float64(part.Dx()), float64(ys[y+1]-ys[y])/float64(part.Dy()))
		op.GeoM.Translate(float64(xs[x]), float64(ys[y]))
		op.ColorScale.ScaleWithColor(m.colour)
		dst.DrawImage(within(stencils[m.outline], part), &op)
	}
}

func within(img *ebiten.Image, area image.Rectangle) *ebiten.Image {
	part, _ := img.SubImage(area).(*ebiten.Image)
	return part
}
