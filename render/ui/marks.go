package ui

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"firelane/render/theme"
)

// mark is one thing to draw. Marks are comparable, so that an unchanged picture is recognised.
type mark interface {
	draw(dst *ebiten.Image, area image.Rectangle)
}

type placedMark struct {
	mark
	area, clip image.Rectangle
}

func (s *Surface) add(n *node, area rect, m mark) {
	if placed := (placedMark{m, area.pixels(s.scale), n.clip.pixels(s.scale)}); placed.area.Overlaps(placed.clip) {
		s.marks = append(s.marks, placed)
	}
}

// paint adds the marks of a node and of all beneath it.
func (n *node) paint(s *Surface) {
	if !n.area.pixels(s.scale).Overlaps(n.clip.pixels(s.scale)) {
		return
	}
	if n.shadow {
		const blur = 14
		under := n.area.inset(mgl64.Vec2{-blur, -blur})
		under.at[down] += 4
		s.shape(n, under, color.RGBA{A: 110}, outline{radius: n.radius + blur, blur: 1.5 * blur})
	}
	s.shape(n, n.area, s.fillOf(n), outline{radius: n.radius})
	s.shape(n, n.area, n.border, outline{radius: n.radius, stroke: 1})
	if n.stripe.A > 0 {
		edge := &node{clip: n.clip.intersect(rect{n.area.at, mgl64.Vec2{3, n.area.size.Y()}})}
		s.shape(edge, n.area, n.stripe, outline{radius: n.radius})
	}
	n.content.paint(s, n, n.area.inset(n.pad))
	for _, child := range n.children {
		child.paint(s)
	}
}

// fillOf is a node's background, lit when a click would land on it.
func (s *Surface) fillOf(n *node) color.RGBA {
	switch {
	case n != clickable(s.under):
		return n.fill
	case s.holding && s.pressed == n.id:
		return theme.Mix(n.fill, theme.Backdrop, 0.25)
	default:
		return theme.Mix(n.fill, theme.Text, 0.1)
	}
}

type textMark struct {
	text   string
	font   font
	colour color.RGBA
}

func (s *Surface) lettering(n *node, area rect, words string, f font, colour color.RGBA) {
	f.size *= s.scale
	s.add(n, area, textMark{words, f, colour})
}

func (m textMark) draw(dst *ebiten.Image, area image.Rectangle) {
	face := m.font.face(1)
	metrics := face.Metrics()
	baseline := math.Round(float64(area.Min.Y) + (float64(area.Dy())+metrics.HAscent-metrics.HDescent)/2)
	var op text.DrawOptions
	op.GeoM.Translate(float64(area.Min.X), baseline-metrics.HAscent)
	op.ColorScale.ScaleWithColor(m.colour)
	text.Draw(dst, m.text, face, &op)
}

type iconMark struct {
	icon   theme.Icon
	colour color.RGBA
}

func (m iconMark) draw(dst *ebiten.Image, area image.Rectangle) {
	theme.DrawIcon(dst, m.icon, float64(area.Min.X), float64(area.Min.Y), float64(area.Dx()), m.colour)
}
