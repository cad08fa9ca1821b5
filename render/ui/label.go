package ui

import (
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/render/theme"
)

const (
	bodySize  = 14
	smallSize = 12
	// leading is the height of a line as a multiple of the size of its type.
	leading = 1.38
)

// Label is text that wraps to the width available. Its methods chain.
type Label struct {
	blank
	text    string
	font    font
	colour  color.RGBA
	align   Alignment
	oneLine bool
}

// Text is ordinary text.
func Text(text string) *Label {
	return &Label{text: text, font: font{size: bodySize}, colour: theme.Text}
}

// Title heads a panel or a dialog.
func Title(text string) *Label { return Text(text).Size(18).Bold() }

// Heading heads a part of a panel.
func Heading(text string) *Label { return Small(text).Bold() }

// Muted is text of lesser importance.
func Muted(text string) *Label { return Text(text).Colour(theme.Muted) }

// Small is small, muted text.
func Small(text string) *Label { return Muted(text).Size(smallSize) }

// Colour sets the colour.
func (l *Label) Colour(c color.RGBA) *Label {
	l.colour = c
	return l
}

// Size sets the size of the type.
func (l *Label) Size(size float64) *Label {
	l.font.size = size
	return l
}

// Bold makes the type heavier.
func (l *Label) Bold() *Label {
	l.font.weight = theme.SemiBold
	return l
}

// Align places each line within the label's width.
func (l *Label) Align(a Alignment) *Label {
	l.align = a
	return l
}

// OneLine cuts the text short with an ellipsis rather than wrap it.
func (l *Label) OneLine() *Label {
	l.oneLine = true
	return l
}

func (l *Label) node() *node {
	if l == nil || l.text == "" {
		return nil
	}
	return &node{content: l}
}

func (l *Label) lineHeight() float64 { return math.Round(l.font.size * leading) }

func (l *Label) lines(s *Surface, width float64) []textLine {
	return s.setter.lines(paragraph{l.text, l.font, l.oneLine}, width)
}

func (l *Label) measure(s *Surface, _ *node, width float64) (size mgl64.Vec2) {
	for _, line := range l.lines(s, width) {
		size = mgl64.Vec2{max(size.X(), line.width), size.Y() + l.lineHeight()}
	}
	return size
}

func (l *Label) paint(s *Surface, n *node, area rect) {
	area.size[down] = l.lineHeight()
	for _, line := range l.lines(s, area.size.X()) {
		s.lettering(n, l.align.fit(area, across, n, line.width), line.text, l.font, l.colour)
		area.at[down] += area.size.Y()
	}
}

// Icon is one of the theme's icons, in a square of the given size.
func Icon(icon theme.Icon, size float64, colour color.RGBA) Widget {
	return If(icon != theme.NoIcon, glyph{icon: icon, size: size, colour: colour})
}

type glyph struct {
	blank
	icon   theme.Icon
	size   float64
	colour color.RGBA
}

func (g glyph) node() *node {
	return &node{content: g, sizing: sizing{size: mgl64.Vec2{g.size, g.size}}}
}

func (g glyph) paint(s *Surface, n *node, area rect) {
	s.add(n, area, iconMark{g.icon, g.colour})
}
