package ui

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render/theme"
)

// longestEntry is the most runes that can be typed into a field.
const longestEntry = 500

var fieldFont = font{size: bodySize}

// Field is one line of text to edit. The screen keeps the value. Enter, Tab or a
// click elsewhere ends an entry, and Esc takes it back; in a dialog, Enter and
// Esc are left to the dialog's buttons.
type Field struct {
	// Name tells fields apart, and is shown in one that is empty.
	Name  string
	Value string
	// Focus gives the field the keyboard when it first appears.
	Focus    bool
	OnChange func(value string)
	// OnEnd, if it is set, is told when an entry ends, and must itself take back one that is not kept.
	OnEnd func(kept bool)
}

// caret is the state of the field that has the keyboard.
type caret struct {
	// field is that field's name, or empty if none has.
	field string
	at    int
	// all selects the whole text, so that typing replaces it.
	all bool
	// was is the value before the entry, once that has changed it.
	was *string
}

type entry struct {
	blank
	Field
}

func (f Field) node() *node {
	return &node{
		content:   entry{Field: f},
		sizing:    sizing{least: mgl64.Vec2{48, controlHeight}, pad: mgl64.Vec2{7, 7}},
		look:      look{fill: theme.Backdrop, border: theme.Border, radius: controlRadius},
		behaviour: behaviour{name: f.Name},
	}
}

// caretX is the distance from the start of the text to the caret, and how far
// the text is shifted left to keep the caret in a field of the width.
func (e entry) caretX(s *Surface, width float64) (x, shift float64) {
	runes := []rune(e.Value)
	if !s.caret.all {
		runes = runes[:min(s.caret.at, len(runes))]
	}
	x = s.setter.width(string(runes), fieldFont)
	return x, max(0, x+2-width)
}

func (e entry) paint(s *Surface, n *node, area rect) {
	inside := &node{clip: n.clip.intersect(area)}
	if s.caret.field == e.Name {
		s.shape(n, n.area, theme.Accent, outline{radius: controlRadius, stroke: 1})
		x, shift := e.caretX(s, area.size.X())
		area.at[across] -= shift
		area.size[across] += shift
		if s.caret.all {
			s.shape(inside, rect{area.at, mgl64.Vec2{x, area.size.Y()}}, theme.Faded(theme.Accent, 0.3), outline{})
		}
		s.shape(inside, rect{area.at.Add(mgl64.Vec2{x, 0}), mgl64.Vec2{1.5, area.size.Y()}}, theme.Accent, outline{})
	}
	if e.Value == "" {
		s.lettering(inside, area, e.Name, fieldFont, disabledInk)
	} else {
		s.lettering(inside, area, e.Value, fieldFont, theme.Text)
	}
}

// press takes the keyboard, or moves the caret if the field has it already.
func (e entry) press(s *Surface, n *node) {
	if s.caret.field != e.Name {
		s.focus(e.Name)
		return
	}
	area := n.area.inset(n.pad)
	_, shift := e.caretX(s, area.size.X())
	x := s.cursor.X() - area.at.X() + shift + bodySize/4
	s.caret.at, s.caret.all = s.setter.fitting([]rune(e.Value), fieldFont, x), false
}

func (e entry) edit(c *caret, in Input) {
	runes := []rune(e.Value)
	if c.all || c.at > len(runes) {
		c.at = len(runes)
	}
	for _, key := range in.Keys {
		runes = c.press(key, runes)
	}
	if len(in.Text) > 0 {
		runes = c.erase(runes, c.at, c.at)
		typed := in.Text[:min(len(in.Text), max(0, longestEntry-len(runes)))]
		runes = slices.Insert(runes, c.at, typed...)
		c.at += len(typed)
	}
	if string(runes) != e.Value {
		c.was = cmp.Or(c.was, &e.Value)
		e.OnChange(string(runes))
	}
}

func (c *caret) press(key ebiten.Key, runes []rune) []rune {
	switch key {
	case ebiten.KeyBackspace:
		return c.erase(runes, max(c.at-1, 0), c.at)
	case ebiten.KeyDelete:
		return c.erase(runes, c.at, min(c.at+1, len(runes)))
	case ebiten.KeyArrowLeft:
		c.at, c.all = max(c.at-1, 0), false
	case ebiten.KeyArrowRight:
		c.at, c.all = min(c.at+1, len(runes)), false
	case ebiten.KeyHome:
		c.at, c.all = 0, false
	case ebiten.KeyEnd:
		c.at, c.all = len(runes), false
	default:
	}
	return runes
}

// erase removes the selection if there is one, and otherwise the range.
func (c *caret) erase(runes []rune, from, to int) []rune {
	if c.all {
		from, to = 0, len(runes)
	}
	c.at, c.all = from, false
	return slices.Delete(runes, from, to)
}
