package ui

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/render/theme"
)

const (
	// gutter is the width that a scroll bar takes from the contents.
	gutter = 12
	// wheelStep is how far one notch of the wheel scrolls.
	wheelStep = 48
)

// Scroll is a column that scrolls when it is given less height than it wants.
// Its position is kept for as long as a scroll of that name is shown.
func Scroll(name string, children ...Widget) *Box { return scrollBox(name, false, children) }

// Log is a Scroll that stays at its end as it grows, unless the user has scrolled back.
func Log(name string, children ...Widget) *Box { return scrollBox(name, true, children) }

func scrollBox(name string, follows bool, children []Widget) *Box {
	b := Column(children...)
	b.layout = func(b *Box) content {
		return scroller{line{axis: down, gap: b.gap, align: b.align}, name, follows}
	}
	b.scrolls = true
	return b
}

type scroller struct {
	line
	name    string
	follows bool
}

// scrollState is how far a scroller is scrolled, out of how far it could be.
type scrollState struct {
	offset, limit float64
	window        rect
	shown         bool
}

func (st *scrollState) scroll(by float64) { st.offset = mgl64.Clamp(st.offset+by, 0, st.limit) }

// bar is the strip in which the thumb runs. It is empty when there is nothing to scroll.
func (st *scrollState) bar() rect {
	if st.limit == 0 {
		return rect{}
	}
	return rect{mgl64.Vec2{st.window.end().X() - gutter, st.window.at.Y()}, mgl64.Vec2{gutter, st.window.size.Y()}}
}

func (st *scrollState) thumb() rect {
	thumb := st.bar()
	height := thumb.size.Y()
	thumb.size[down] = min(height, max(28, height*height/(height+st.limit)))
	thumb.at[down] += (height - thumb.size.Y()) * st.offset / st.limit
	return thumb
}

// dragThumb scrolls so that the thumb moves by the distance.
func (st *scrollState) dragThumb(distance float64) {
	if travel := st.window.size.Y() - st.thumb().size.Y(); st.limit > 0 && travel > 0 {
		st.scroll(distance * st.limit / travel)
	}
}

func (sc scroller) arrange(s *Surface, n *node, area rect) {
	st := s.scrolls[sc.name]
	if st == nil {
		st = &scrollState{}
		s.scrolls[sc.name] = st
	}
	contents := area
	if sc.measure(s, n, area.size.X()).Y() > area.size.Y()+2*slack {
		width := area.size.X() - gutter
		contents.size = mgl64.Vec2{width, max(area.size.Y(), sc.measure(s, n, width).Y())}
	}
	atEnd := st.offset >= st.limit-slack
	st.limit, st.window, st.shown = contents.size.Y()-area.size.Y(), area, true
	if sc.follows && atEnd {
		st.offset = st.limit
	}
	st.scroll(0)
	contents.at[down] -= st.offset
	sc.arrangeWithin(s, n, contents, n.clip.intersect(area))
}

func (sc scroller) paint(s *Surface, n *node, _ rect) {
	if st := s.scrolls[sc.name]; st.limit > 0 {
		thumb := st.thumb()
		thumb.at[across], thumb.size[across] = thumb.end().X()-5, 5
		s.shape(n, thumb, theme.Mix(theme.Border, theme.Muted, 0.3), outline{radius: 2})
	}
}

// scrollAround is the state of the innermost scroller round a node that has something to scroll.
func (s *Surface) scrollAround(n *node) *scrollState {
	for ; n != nil; n = n.parent {
		if sc, ok := n.content.(scroller); ok && s.scrolls[sc.name].limit > 0 {
			return s.scrolls[sc.name]
		}
	}
	return nil
}
