package worktop

import (
	"firelane/app/board"
	"firelane/input"
	"firelane/render"
	"firelane/render/ui"
)

// Tool is a tab of a screen's sidebar.
type Tool interface {
	// Tab is its name on its tab.
	Tab() string
	Panel() ui.Widget
	// Marks is what it draws on the table, whether or not its tab is the open one.
	Marks(open bool) render.Overlay
	// Use runs on every tick, with an empty event unless its tab is open. It reports
	// whether it used the event; if not, the mouse chooses, drags and turns things as usual.
	Use(open bool, e board.Event, f *input.Frame) (used bool)
}

// Toolbox is a screen's tools, of which one is open. While it is not at hand, they all count as closed.
type Toolbox struct {
	Tools []Tool
	Open  int
}

// Current is the open tool, or nil if there are none.
func (b *Toolbox) Current() Tool {
	if len(b.Tools) == 0 {
		return nil
	}
	return b.Tools[b.Open]
}

// Use runs every tool, and reports whether the open one used the event.
func (b *Toolbox) Use(atHand bool, e board.Event, f *input.Frame) (used bool) {
	for i, t := range b.Tools {
		if i == b.Open && atHand {
			used = t.Use(true, e, f)
		} else {
			t.Use(false, board.Event{}, f)
		}
	}
	return used
}

// Marks is what all the tools draw.
func (b *Toolbox) Marks(atHand bool) (marks render.Overlay) {
	for i, t := range b.Tools {
		marks.Add(t.Marks(i == b.Open && atHand))
	}
	return marks
}

// Sidebar is the tabs and the open tool's panel. A ui.Choice pads its options too widely for tabs.
func (b *Toolbox) Sidebar(width float64) ui.Widget {
	open, tabs := b.Current(), ui.Row().Gap(2)
	if open == nil {
		return nil
	}
	for i, t := range b.Tools {
		label := ui.Text(t.Tab()).Size(13).Bold().Align(ui.Middle).OneLine()
		tabs.Add(ui.Card(label).Pad(6, 8).Selected(i == b.Open).Grow().OnClick(func() { b.Open = i }))
	}
	return ui.Sidebar(tabs, ui.Divider(), ui.Scroll("tool "+open.Tab(), open.Panel()).Grow()).Width(width).Pad(10, 10)
}
