package ui

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
)

// Input is what the user did in one tick.
type Input struct {
	// Cursor is in the window's pixels.
	Cursor mgl64.Vec2
	// Pressed and Released are of the left button. A quick click has both.
	Pressed, Released bool
	// Wheel is in notches, positive away from the user.
	Wheel float64
	Text  []rune
	// Keys were struck or have repeated.
	Keys  []ebiten.Key
	Shift bool
}

// pointer is what a surface knows of the mouse.
type pointer struct {
	cursor mgl64.Vec2
	// under is the topmost node beneath the cursor that does not let it through.
	under   *node
	hovered []*node
	// holding is true from a press on a widget until its release.
	holding bool
	pressed identity
	thumb   *scrollState
	// pad is the one that was last told of the mouse, if that is still over it or holding it.
	pad *node
}

// Handle acts on the mouse and on typing, and so runs the widgets' callbacks. It
// reports whether a key ended the typing, and so must do nothing else.
func (s *Surface) Handle(in Input) (keysSpent bool) {
	moved := in.Cursor.Mul(1 / s.scale).Sub(s.cursor)
	s.cursor = in.Cursor.Mul(1 / s.scale)
	s.under = s.live.hit(s.cursor)
	s.Hover()
	if s.thumb != nil {
		s.thumb.dragThumb(moved.Y())
	}
	if st := s.scrollAround(s.under); st != nil {
		st.scroll(-in.Wheel * wheelStep)
	}
	if in.Pressed {
		s.press()
	}
	s.tellPad(Mouse{Cursor: in.Cursor, Moved: moved.Mul(s.scale), Wheel: in.Wheel})
	if in.Released {
		s.release()
		s.tellPad(Mouse{Cursor: in.Cursor})
	}
	return s.typeIn(in)
}

// Hover tells the widgets that the cursor has left, and then those that it has
// come over, and reports whether there were any. Widgets can come and go under a still cursor.
func (s *Surface) Hover() (told bool) {
	var now []*node
	for n := s.under; n != nil; n = n.parent {
		if n.onHover != nil {
			now = append(now, n)
		}
	}
	tell := func(nodes, except []*node, over bool) {
		for _, n := range nodes {
			if !slices.ContainsFunc(except, func(other *node) bool { return other.id == n.id }) {
				n.onHover(over)
				told = true
			}
		}
	}
	tell(s.hovered, now, false)
	tell(now, s.hovered, true)
	s.hovered = now
	return told
}

// tellPad reports to the pad that is held, or else to the one under the cursor and the one that it has left.
func (s *Surface) tellPad(m Mouse) {
	under := s.under.nearest(func(n *node) bool { return n.onMouse != nil })
	if s.pad != nil && s.pad.id != s.pressed && (under == nil || under.id != s.pad.id) {
		s.pad.onMouse(Mouse{Cursor: m.Cursor})
		s.pad = nil
	}
	if s.pad = cmp.Or(s.pad, under); s.pad != nil {
		m.Over, m.Held = under != nil && under.id == s.pad.id, s.pad.id == s.pressed
		s.pad.onMouse(m)
	}
}

func (s *Surface) press() {
	s.holding, s.pressed = s.under != nil, identity{}
	if s.under != nil {
		if e, ok := s.under.content.(entry); ok {
			e.press(s, s.under)
			return
		}
	}
	s.leaveField(true)
	if st := s.scrollAround(s.under); st != nil && st.bar().contains(s.cursor) {
		if thumb := st.thumb(); !thumb.contains(s.cursor) {
			st.dragThumb(s.cursor.Y() - thumb.at.Y() - thumb.size.Y()/2)
		}
		s.thumb = st
	} else if n := clickable(s.under); n != nil && n.grabs {
		s.holding = false
		n.onClick()
	} else if n != nil {
		s.pressed = n.id
	} else if s.under != nil && s.under.onMouse != nil {
		s.pressed = s.under.id
	}
}

func (s *Surface) release() {
	n, pressed := clickable(s.under), s.pressed
	s.holding, s.pressed, s.thumb = false, identity{}, nil
	if n != nil && n.id == pressed {
		n.onClick()
	}
}

// Trigger presses the first enabled button whose key was struck.
func (s *Surface) Trigger(struck func(Shortcut) bool) {
	var click func()
	s.live.walk(func(n *node) {
		if click == nil && n.key != nil && n.onClick != nil && struck(n.key) {
			click = n.onClick
		}
	})
	if click != nil {
		click()
	}
}

// Covers reports whether the mouse is the widgets' business rather than the table's.
func (s *Surface) Covers() bool { return s.under != nil || s.holding || s.Modal() }

// Grabbing reports whether the cursor is on something that a press picks up.
func (s *Surface) Grabbing() bool {
	n := clickable(s.under)
	return n != nil && n.grabs
}

// Modal reports whether a dialog is showing.
func (s *Surface) Modal() bool { return s.live != s.root }

// Typing reports whether a field has the keyboard.
func (s *Surface) Typing() bool { return s.caret.field != "" }

// CursorShape is the shape that suits what is under the cursor.
func (s *Surface) CursorShape() ebiten.CursorShapeType {
	if s.under == nil {
		return ebiten.CursorShapeDefault
	}
	if _, field := s.under.content.(entry); field {
		return ebiten.CursorShapeText
	}
	if s.under.onMouse != nil {
		return ebiten.CursorShapeMove
	}
	if clickable(s.under) != nil {
		return ebiten.CursorShapePointer
	}
	return ebiten.CursorShapeDefault
}

// hit is the topmost node at a point that has a background, scrolls or answers the mouse.
func (n *node) hit(p mgl64.Vec2) *node {
	if n.inert || !n.clip.contains(p) || !n.area.contains(p) {
		return nil
	}
	for _, child := range slices.Backward(n.children) {
		if found := child.hit(p); found != nil {
			return found
		}
	}
	if _, scrolls := n.content.(scroller); scrolls || n.fill.A > 0 || n.interactive() {
		return n
	}
	return nil
}

// nearest is the first of a node and its ancestors to pass the test. The node may be nil.
func (n *node) nearest(test func(*node) bool) *node {
	for n != nil && !test(n) {
		n = n.parent
	}
	return n
}

// clickable is what a click on the node would land on. A disabled button swallows the click.
func clickable(n *node) *node {
	n = n.nearest(func(n *node) bool { return n.onClick != nil || n.name != "" })
	if n == nil || n.onClick == nil {
		return nil
	}
	return n
}
