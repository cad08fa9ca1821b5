package ui

import (
	"image"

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

// Painter is that of the first canvas in view, or nil if there is none.
func (s *Surface) Painter() Painter {
	for _, m := range s.marks {
		if c, ok := m.mark.(canvasMark); ok {
			return c.painter
		}
	}
	return nil
}
