package ui

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/render/theme"
)

const (
	usualGap = 8
	// Margin is the usual space between the edge of the window and what floats over the table.
	Margin = 12
)

// Box holds other widgets. Its methods change it and return it, so that they chain.
type Box struct {
	layout   func(*Box) content
	children []Widget
	gap      float64
	// align acts across a row or column, and justify along it.
	align, justify Alignment
	sizing
	look
	behaviour
}

func (b *Box) node() *node {
	if b == nil {
		return nil
	}
	n := &node{content: b.layout(b), sizing: b.sizing, look: b.look, behaviour: b.behaviour}
	return n.adopt(b.children...)
}

func lineBox(axis int, align Alignment, children []Widget) *Box {
	layout := func(b *Box) content { return line{axis: axis, gap: b.gap, align: b.align, justify: b.justify} }
	return &Box{layout: layout, children: children, gap: usualGap, align: align}
}

// Row lays widgets from left to right, centred on one line. Text in a crowded
// row wraps. A row that holds a Canvas stretches everything to its height.
func Row(children ...Widget) *Box { return lineBox(across, Middle, children) }

// Column lays widgets from top to bottom, stretched to its width.
func Column(children ...Widget) *Box { return lineBox(down, Stretch, children) }

// Flow lays widgets from left to right, on as many lines as they need.
func Flow(children ...Widget) *Box {
	return &Box{layout: func(b *Box) content { return flow{gap: b.gap} }, children: children, gap: usualGap / 2}
}

// Stack lays widgets over one another, the last on top.
func Stack(children ...Widget) *Box {
	return &Box{layout: func(*Box) content { return pile{} }, children: children}
}

// Anchor is a place in a rectangle.
type Anchor struct{ X, Y Alignment }

// The usual anchors. Left and Right run the whole height.
var (
	TopLeft     = Anchor{Start, Start}
	Top         = Anchor{Middle, Start}
	TopRight    = Anchor{End, Start}
	Left        = Anchor{Start, Stretch}
	Centre      = Anchor{Middle, Middle}
	Right       = Anchor{End, Stretch}
	BottomLeft  = Anchor{Start, End}
	Bottom      = Anchor{Middle, End}
	BottomRight = Anchor{End, End}
)

// At floats a widget at an anchor of a Stack, a Margin from its edges.
func At(anchor Anchor, child Widget) *Box {
	b := &Box{layout: func(*Box) content { return pile{anchor: anchor} }, children: []Widget{child}}
	return b.Pad(Margin, Margin)
}

// Panel is a column on a surface of its own, to float over the table.
func Panel(children ...Widget) *Box {
	b := Column(children...).Gap(10).Pad(14, 14)
	b.look = look{fill: theme.Panel, border: theme.Border, radius: 10, shadow: true}
	return b
}

// Sidebar is a panel with square corners, to run along an edge of the window.
func Sidebar(children ...Widget) *Box {
	b := Column(children...).Gap(12).Pad(16, 16)
	b.look = look{fill: theme.Panel, border: theme.Raised}
	return b
}

// Card is a column that groups things within a panel.
func Card(children ...Widget) *Box {
	b := Column(children...).Gap(6).Pad(12, 10)
	b.look = look{fill: theme.Raised, border: theme.Mix(theme.Raised, theme.Border, 0.6), radius: 8}
	return b
}

// Grow gives a widget the spare room of its row or column.
func Grow(child Widget) *Box { return Stack(child).Grow() }

// Spacer pushes apart its neighbours in a row or column.
func Spacer() Widget { return Grow(nil) }

// Divider is a thin rule across a column or a row.
func Divider() Widget { return divider{} }

type divider struct{ blank }

func (d divider) node() *node {
	return &node{content: d, sizing: sizing{least: mgl64.Vec2{1, 1}, rigid: true}}
}

func (divider) paint(s *Surface, n *node, area rect) {
	if l, ok := n.parent.content.(line); ok && l.axis == across {
		row := n.parent.area.inset(n.parent.pad)
		area.at[down], area.size[down] = row.at.Y(), row.size.Y()
	}
	s.shape(n, area, theme.Border, outline{})
}

// Add appends more children.
func (b *Box) Add(children ...Widget) *Box {
	b.children = append(b.children, children...)
	return b
}

// Gap sets the space between children.
func (b *Box) Gap(gap float64) *Box {
	b.gap = gap
	return b
}

// Pad sets the space inside the left and right edges, and inside the top and bottom.
func (b *Box) Pad(x, y float64) *Box {
	b.pad = mgl64.Vec2{x, y}
	return b
}

// Even gives the box an equal share of the spare width of its row, however much its contents want.
func (b *Box) Even() *Box {
	b.grows, b.even = true, true
	return b
}

// Width fixes the width.
func (b *Box) Width(width float64) *Box {
	b.size[across] = width
	return b
}

// Height fixes the height.
func (b *Box) Height(height float64) *Box {
	b.size[down] = height
	return b
}

// Grow gives the box the spare room of its row or column.
func (b *Box) Grow() *Box {
	b.grows = true
	return b
}

// Align places children across a row or column.
func (b *Box) Align(a Alignment) *Box {
	b.align = a
	return b
}

// Justify places children along a row or column that has room to spare.
func (b *Box) Justify(a Alignment) *Box {
	b.justify = a
	return b
}

// Fill sets the background.
func (b *Box) Fill(c color.RGBA) *Box {
	b.fill = c
	return b
}

// Accent runs a coloured stripe down the left edge.
func (b *Box) Accent(c color.RGBA) *Box {
	b.stripe = c
	return b
}

// Selected marks the box as the chosen one, if it is.
func (b *Box) Selected(selected bool) *Box {
	if selected {
		b.fill, b.border = selectedFill, theme.Accent
	}
	return b
}

// Tip shows text while the cursor is over the box.
func (b *Box) Tip(text string) *Box {
	b.tip = text
	return b
}

// OnClick makes the whole box a button.
func (b *Box) OnClick(click func()) *Box {
	b.onClick = click
	return b
}

// OnGrab makes the box something to pick up: it reports a press, and any drag from there is the screen's.
func (b *Box) OnGrab(grab func()) *Box {
	b.onClick, b.grabs = grab, true
	return b
}

// OnHover reports the cursor coming over the box, and leaving it or the box going away.
func (b *Box) OnHover(hover func(over bool)) *Box {
	b.onHover = hover
	return b
}

// Dialog dims and shuts out everything beneath it in a Stack, and asks for
// attention in a panel of the given width. A long body scrolls.
func Dialog(title string, width float64, body Widget, buttons ...Widget) Widget {
	panel := Panel(Title(title), Scroll("dialog "+title, body), Row(buttons...).Justify(End))
	scrim := At(Centre, panel.Gap(16).Pad(22, 20).Width(width)).Pad(24, 24).Fill(theme.Faded(theme.Backdrop, 0.7))
	scrim.modal = true
	return scrim
}

// Inert lets the mouse through the box, as a card that describes what is under the cursor must.
func (b *Box) Inert() *Box {
	b.inert = true
	return b
}
