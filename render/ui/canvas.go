package ui

import (
	"image"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
)

// Painter draws a part of the window itself. It must be comparable, as a pointer is.
type Painter interface {
	// Place tells the painter its pixels and the number of them to a logical pixel.
	// The revision returned must change whenever the painting would.
	Place(area image.Rectangle, scale float64) (revision int)
	Paint(dst *ebiten.Image)
}

// Canvas takes all the room there is and hands it to a painter. It lets the mouse through.
func Canvas(p Painter) Widget { return canvas{painter: p} }

// Mouse is what the mouse is doing on a Pad.
type Mouse struct {
	// Cursor and Moved are in the window's pixels.
	Cursor, Moved mgl64.Vec2
	// Over is false once the cursor has left, though a drag goes on.
	Over bool
	// Held is true from a press of the left button on the pad until its release.
	Held  bool
	Wheel float64
}

// Pad is a canvas that keeps the mouse to itself, and reports what that does on it.
func Pad(name string, p Painter, report func(Mouse)) Widget {
	n := Canvas(p).node()
	n.name, n.onMouse = name, report
	return n
}

type canvas struct {
	blank
	painter Painter
}

func (c canvas) node() *node { return &node{content: c, sizing: sizing{fills: true}} }

func (c canvas) paint(s *Surface, n *node, area rect) {
	s.add(n, area, canvasMark{c.painter, c.painter.Place(area.pixels(s.scale), s.scale)})
}

type canvasMark struct {
	painter  Painter
	revision int
}

func (m canvasMark) draw(dst *ebiten.Image, _ image.Rectangle) { m.painter.Paint(dst) }

// Painter is that of the first canvas in view that is not a pad, or nil if there is none.
func (s *Surface) Painter() (first Painter) {
	s.root.walk(func(n *node) {
		if c, ok := n.content.(canvas); ok && first == nil && n.onMouse == nil {
			first = c.painter
		}
	})
	return first
}
