package ui

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render/theme"
)

const tipWidth = 300

// Surface shows successive descriptions of one window's widgets.
type Surface struct {
	scale  float64
	setter typesetter
	root   *node
	// live is the part of the tree that takes input: the topmost dialog, or all of it.
	live *node
	// marks is the present picture, and drawn the one last drawn.
	marks, drawn []placedMark

	scrolls map[string]*scrollState
	fields  map[string]entry
	caret   caret
	pointer
}

// NewSurface makes a surface that shows nothing.
func NewSurface() *Surface {
	root := Stack().node()
	return &Surface{scale: 1, root: root, live: root, scrolls: map[string]*scrollState{}}
}

// Show lays out widgets on a window of the size, which has scale pixels to a logical pixel.
func (s *Surface) Show(w Widget, size image.Point, scale float64) {
	if s.scale = scale; s.setter.scale != scale {
		s.setter = typesetter{scale: scale}
	}
	s.root = Stack(w).node()
	s.survey()
	window := rect{size: mgl64.Vec2{float64(size.X), float64(size.Y)}.Mul(1 / scale)}
	for _, st := range s.scrolls {
		st.shown = false
	}
	s.root.place(s, window, window)
	maps.DeleteFunc(s.scrolls, func(_ string, st *scrollState) bool { return !st.shown })

	s.under = s.live.hit(s.cursor)
	s.marks = s.marks[:0]
	s.root.paint(s)
	s.paintTip(window)
}

// survey names the nodes that answer the mouse, and finds the live part and its fields.
func (s *Surface) survey() {
	s.live = s.root
	count := map[string]int{}
	s.root.walk(func(n *node) {
		if n.interactive() {
			name := cmp.Or(n.name, n.firstText(), n.tip)
			count[name]++
			n.id = identity{name, count[name]}
		}
		if n.modal {
			s.live = n
		}
	})
	known := s.fields
	s.fields = map[string]entry{}
	s.live.walk(func(n *node) {
		if e, ok := n.content.(entry); ok {
			s.fields[e.Name] = e
			if _, seen := known[e.Name]; e.Focus && !seen {
				s.caret = caret{field: e.Name, all: true}
			}
		}
	})
	if _, ok := s.fields[s.caret.field]; !ok {
		s.caret = caret{}
	}
}

// paintTip shows the tip of what is under the cursor: below it, or above if there is no room.
func (s *Surface) paintTip(window rect) {
	owner := s.under.nearest(func(n *node) bool { return n.tip != "" })
	if owner == nil || s.holding {
		return
	}
	box := Panel(Small(owner.tip).Size(13).Colour(theme.Text)).Pad(10, 6).Fill(theme.Backdrop)
	box.radius = controlRadius
	tip := box.node()
	size := tip.wants(s, tipWidth)
	const gap = 6
	at := mgl64.Vec2{owner.area.at.X() + (owner.area.size.X()-size.X())/2, owner.area.end().Y() + gap}
	if at.Y()+size.Y() > window.size.Y() {
		at[down] = max(0, owner.area.at.Y()-gap-size.Y())
	}
	at[across] = max(gap, min(at.X(), window.size.X()-size.X()-gap))
	tip.place(s, rect{at, size}, window)
	tip.paint(s)
}

// Changed reports whether Draw would give another picture than it last did.
func (s *Surface) Changed() bool { return !slices.Equal(s.marks, s.drawn) }

// Draw paints the widgets last shown.
func (s *Surface) Draw(dst *ebiten.Image) {
	for _, m := range s.marks {
		m.draw(within(dst, m.clip), m.area)
	}
	s.drawn = append(s.drawn[:0], s.marks...)
}

// Texts lists the lettering in view, tips included, with a wrapped text as its separate lines.
func (s *Surface) Texts() (texts []string) {
	for _, m := range s.marks {
		if t, ok := m.mark.(textMark); ok {
			texts = append(texts, t.text)
		}
	}
	return texts
}

// Control is a widget that the mouse can reach.
type Control struct {
	// Name is a button's label or, failing that, its tip; a field's name; or a box's first text.
	Name string
	// Area is the part that is in view. It is empty for a control scrolled out of it.
	Area    image.Rectangle
	Enabled bool
	Tip     string
}

// Controls lists the widgets that answer the mouse, but for those shut out by a dialog.
func (s *Surface) Controls() (controls []Control) {
	s.live.walk(func(n *node) {
		if _, field := n.content.(entry); field || n.interactive() {
			area := n.area.intersect(n.clip).pixels(s.scale)
			controls = append(controls, Control{cmp.Or(n.id.name, n.name), area, field || n.onClick != nil, n.tip})
		}
	})
	return controls
}
