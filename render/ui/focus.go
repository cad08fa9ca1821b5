package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// focus gives a field the keyboard, with its text selected.
func (s *Surface) focus(field string) {
	s.leaveField(true)
	s.caret = caret{field: field, all: true}
}

// leaveField ends the entry in the field that has the keyboard, if one has.
func (s *Surface) leaveField(kept bool) {
	left := s.caret
	s.caret = caret{}
	switch e, ok := s.fields[left.field]; {
	case !ok:
	case e.OnEnd != nil:
		e.OnEnd(kept)
	case !kept && left.was != nil:
		e.OnChange(*left.was)
	}
}

// typeIn gives the keys to the field that has the keyboard, and reports whether one of them made it let go.
func (s *Surface) typeIn(in Input) (left bool) {
	e, ok := s.fields[s.caret.field]
	if !ok {
		return false
	}
	e.edit(&s.caret, in)
	switch struck := func(key ebiten.Key) bool { return slices.Contains(in.Keys, key) }; {
	case struck(ebiten.KeyTab):
		s.focusNext(in.Shift)
	case s.Modal():
	case struck(ebiten.KeyEnter), struck(ebiten.KeyNumpadEnter):
		s.leaveField(true)
	case struck(ebiten.KeyEscape):
		s.leaveField(false)
	}
	return !s.Typing()
}

// focusNext goes round the fields in the order in which they are laid out.
func (s *Surface) focusNext(backwards bool) {
	var fields []*node
	s.live.walk(func(n *node) {
		if _, ok := n.content.(entry); ok {
			fields = append(fields, n)
		}
	})
	if backwards {
		slices.Reverse(fields)
	}
	i := slices.IndexFunc(fields, func(n *node) bool { return n.name == s.caret.field })
	next := fields[(i+1)%len(fields)]
	s.focus(next.name)
	if st := s.scrollAround(next); st != nil {
		st.scroll(min(0, next.area.at.Y()-st.window.at.Y()) + max(0, next.area.end().Y()-st.window.end().Y()))
	}
}
