// Package ui turns a description of widgets into a laid-out, clickable picture.
//
// A screen describes its widgets afresh from its state whenever asked, and
// keeps none of them:
//
//	ui.Panel(
//		ui.Title("Spend an Order"),
//		ui.Row(ui.Text(name), ui.Spacer(), ui.Chip{Text: "+3"}),
//		ui.Button{Label: "Move", Icon: theme.IconMove, OnClick: move},
//	).Width(320)
//
// What must outlive a description (a press, a scroll position, the caret) is
// kept by the Surface. Sizes are logical pixels, text is never markup, and nil
// widgets are left out. Only drawing needs a display.
package ui

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"
)

// Widget is a description of something on the screen.
type Widget interface{ node() *node }

// Shortcut is a key that presses a button.
type Shortcut interface {
	// Hint is the key's name, as shown on the button.
	Hint() string
}

// If is the widget when the condition holds, and nothing otherwise.
func If(condition bool, w Widget) Widget {
	if !condition {
		return nil
	}
	return w
}

// content is what a node holds within its padding.
type content interface {
	// measure is the size wanted, given at most the width.
	measure(s *Surface, n *node, width float64) mgl64.Vec2
	// arrange places the node's children in the area.
	arrange(s *Surface, n *node, area rect)
	// paint adds the marks that lie over the node's background and under its children.
	paint(s *Surface, n *node, area rect)
}

// node is a widget made ready for one layout.
type node struct {
	content  content
	children []*node
	sizing
	look
	behaviour

	// id is the same for the same widget in successive descriptions.
	id     identity
	parent *node
	// area is where the node lies, and clip the part of the surface on which it may show.
	area, clip rect
	// measured is the size last wanted, when offered a width of measuredIn.
	measured   mgl64.Vec2
	measuredIn float64
}

type sizing struct {
	// size is fixed on each axis on which it is not zero.
	size, least, pad mgl64.Vec2
	// grows takes a share of the spare room in a row or column.
	grows bool
	// even takes no width in a row but that share.
	even bool
	// rigid keeps its width in a crowded row.
	rigid bool
	// fills wants all the room there is, and scrolls can make do with less
	// height than it wants. Each is true of a node if true of a child.
	fills, scrolls bool
}

type look struct {
	fill, border, stripe color.RGBA
	radius               float64
	shadow               bool
}

type behaviour struct {
	// name identifies the node; where empty, its first text does.
	name    string
	tip     string
	key     Shortcut
	onClick func()
	// grabs runs onClick at the press, and leaves the drag that follows to the screen.
	grabs   bool
	onHover func(over bool)
	onMouse func(Mouse)
	// modal shuts out everything beneath.
	modal bool
	// inert lets the mouse through to whatever is beneath.
	inert bool
}

type identity struct {
	name string
	// nth tells apart widgets of one name.
	nth int
}

// interactive reports whether the node answers the mouse.
func (n *node) interactive() bool {
	return n.onClick != nil || n.onHover != nil || n.onMouse != nil || n.tip != ""
}

// adopt adds the widgets that are not nil as children.
func (n *node) adopt(widgets ...Widget) *node {
	for _, w := range widgets {
		if w == nil {
			continue
		}
		if child := w.node(); child != nil {
			child.parent = n
			n.children = append(n.children, child)
			n.fills = n.fills || child.fills && child.size == mgl64.Vec2{}
			n.scrolls = n.scrolls || child.scrolls && child.size.Y() == 0
		}
	}
	return n
}

func (n *node) node() *node { return n }

// walk visits the node and all beneath it, in the order in which they are painted.
func (n *node) walk(visit func(*node)) {
	visit(n)
	for _, child := range n.children {
		child.walk(visit)
	}
}

// firstText is the first lettering in or beneath the node.
func (n *node) firstText() string {
	if label, ok := n.content.(*Label); ok {
		return label.text
	}
	for _, child := range n.children {
		if text := child.firstText(); text != "" {
			return text
		}
	}
	return ""
}

// blank is content that wants no room and shows nothing, for other content to embed.
type blank struct{}

func (blank) measure(*Surface, *node, float64) mgl64.Vec2 { return mgl64.Vec2{} }
func (blank) arrange(*Surface, *node, rect)               {}
func (blank) paint(*Surface, *node, rect)                 {}
