package ui

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// slack absorbs rounding, so that what was measured to fit still fits when placed.
const slack = 0.01

// wants is the size that the node would like, given at most the width.
func (n *node) wants(s *Surface, width float64) mgl64.Vec2 {
	if n.size.X() > 0 {
		width = min(width, n.size.X())
	}
	if n.measuredIn > 0 && width <= n.measuredIn && width >= n.measured.X()-slack {
		return n.measured
	}
	size := n.content.measure(s, n, width-2*n.pad.X()).Add(n.pad.Mul(2))
	for axis := range size {
		size[axis] = cmp.Or(n.size[axis], max(size[axis], n.least[axis]))
	}
	size[across] = min(size.X(), width)
	n.measured, n.measuredIn = size, width
	return size
}

func (n *node) place(s *Surface, area, clip rect) {
	n.area, n.clip = area, clip
	n.content.arrange(s, n, area.inset(n.pad))
}

// Alignment is where a child lies in a space larger than itself.
type Alignment uint8

// The alignments. Stretch gives all the space to a child that has no fixed size.
const (
	Stretch Alignment = iota
	Start
	Middle
	End
)

// fit narrows the area on one axis to where the child belongs, given the length it wants.
func (a Alignment) fit(area rect, axis int, child *node, length float64) rect {
	if (a == Stretch || child.fills) && child.size[axis] == 0 {
		return area
	}
	length = min(length, area.size[axis])
	area.at[axis] += (area.size[axis] - length) * [...]float64{Middle: 0.5, End: 1}[a]
	area.size[axis] = length
	return area
}

// line lays children one after another along an axis.
type line struct {
	blank
	axis int
	gap  float64
	// align acts across the line, and justify along it.
	align, justify Alignment
}

func (l line) gaps(n *node) float64 { return l.gap * float64(max(len(n.children)-1, 0)) }

func (l line) measure(s *Surface, n *node, width float64) (size mgl64.Vec2) {
	size[l.axis] = l.gaps(n)
	for _, wanted := range l.sizes(s, n, width) {
		size[l.axis] += wanted[l.axis]
		size[1-l.axis] = max(size[1-l.axis], wanted[1-l.axis])
	}
	return size
}

// sizes is what the children want once a row has been made to fit the width.
func (l line) sizes(s *Surface, n *node, width float64) []mgl64.Vec2 {
	sizes := make([]mgl64.Vec2, len(n.children))
	for i, child := range n.children {
		if sizes[i] = child.wants(s, width); child.even && l.axis == across {
			sizes[i][across] = 0
		}
	}
	if l.axis == across {
		l.squeeze(n, sizes, width)
		for i, child := range n.children {
			if !child.even {
				sizes[i][down] = child.wants(s, sizes[i].X()).Y()
			}
		}
	}
	return sizes
}

// yields reports whether the child can do with less than it wants along the line.
func (l line) yields(child *node) bool {
	if l.axis == across {
		return child.size.X() == 0 && !child.rigid
	}
	return child.size.Y() == 0 && (child.scrolls || child.fills)
}

// squeeze shortens the longest of the children that yield until all fit the room.
func (l line) squeeze(n *node, sizes []mgl64.Vec2, room float64) {
	room += slack - l.gaps(n)
	var yielding []int
	for i, child := range n.children {
		if l.yields(child) {
			yielding = append(yielding, i)
		} else {
			room -= sizes[i][l.axis]
		}
	}
	slices.SortFunc(yielding, func(a, b int) int { return cmp.Compare(sizes[a][l.axis], sizes[b][l.axis]) })
	for done, i := range yielding {
		sizes[i][l.axis] = min(sizes[i][l.axis], max(room, 0)/float64(len(yielding)-done))
		room -= sizes[i][l.axis]
	}
}

func (l line) grows(child *node) bool { return child.size[l.axis] == 0 && (child.grows || child.fills) }

// expand shares the spare room among the children that grow, and returns what is left.
func (l line) expand(n *node, sizes []mgl64.Vec2, room float64) (spare float64) {
	spare = room - l.gaps(n)
	growing := 0.0
	for i, child := range n.children {
		spare -= sizes[i][l.axis]
		if l.grows(child) {
			growing++
		}
	}
	if spare <= 0 || growing == 0 {
		return max(spare, 0)
	}
	for i, child := range n.children {
		if l.grows(child) {
			sizes[i][l.axis] += spare / growing
		}
	}
	return 0
}

func (l line) arrange(s *Surface, n *node, area rect) { l.arrangeWithin(s, n, area, n.clip) }

func (l line) arrangeWithin(s *Surface, n *node, area, clip rect) {
	sizes := l.sizes(s, n, area.size.X())
	if l.axis == down {
		l.squeeze(n, sizes, area.size.Y())
	}
	spare := l.expand(n, sizes, area.size[l.axis])
	slot := l.justify.fit(area, l.axis, &node{}, area.size[l.axis]-spare)
	align := l.align
	if n.fills {
		align = Stretch
	}
	for i, child := range n.children {
		slot.size[l.axis] = sizes[i][l.axis]
		child.place(s, align.fit(slot, 1-l.axis, child, sizes[i][1-l.axis]), clip)
		slot.at[l.axis] += slot.size[l.axis] + l.gap
	}
}

// flow lays children in rows, starting another when one is full.
type flow struct {
	blank
	gap float64
}

func (f flow) slots(s *Surface, n *node, width float64) (slots []rect, size mgl64.Vec2) {
	var at mgl64.Vec2
	for _, child := range n.children {
		wanted := child.wants(s, width)
		if at.X() > 0 && at.X()+wanted.X() > width+slack {
			at = mgl64.Vec2{0, size.Y() + f.gap}
		}
		slots = append(slots, rect{at, wanted})
		size = mgl64.Vec2{max(size.X(), at.X()+wanted.X()), max(size.Y(), at.Y()+wanted.Y())}
		at[across] += wanted.X() + f.gap
	}
	return slots, size
}

func (f flow) measure(s *Surface, n *node, width float64) mgl64.Vec2 {
	_, size := f.slots(s, n, width)
	return size
}

func (f flow) arrange(s *Surface, n *node, area rect) {
	slots, _ := f.slots(s, n, area.size.X())
	for i, slot := range slots {
		n.children[i].place(s, rect{area.at.Add(slot.at), slot.size}, n.clip)
	}
}

// pile lays children over one another.
type pile struct {
	blank
	anchor Anchor
}

func (pile) measure(s *Surface, n *node, width float64) (size mgl64.Vec2) {
	for _, child := range n.children {
		wanted := child.wants(s, width)
		size = mgl64.Vec2{max(size.X(), wanted.X()), max(size.Y(), wanted.Y())}
	}
	return size
}

func (p pile) arrange(s *Surface, n *node, area rect) {
	for _, child := range n.children {
		wanted := child.wants(s, area.size.X())
		slot := p.anchor.X.fit(area, across, child, wanted.X())
		child.place(s, p.anchor.Y.fit(slot, down, child, wanted.Y()), n.clip)
	}
}
