package worktop

import (
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

// History is unlimited undo and redo, over states that are never altered.
type History[State any] struct {
	Past, Future []State
	// Gesture names the last edit, while further ones may join it as one step.
	Gesture string
}

// Record notes the state before an edit. Edits in a row that give the same gesture, unless it is empty, are undone together.
func (h *History[State]) Record(gesture string, before State) {
	if gesture == "" || gesture != h.Gesture {
		h.Past = append(h.Past, before)
	}
	h.Future, h.Gesture = nil, gesture
}

// Undo steps back from the present state. There must be a Past.
func (h *History[State]) Undo(now *State) { h.travel(now, &h.Past, &h.Future) }

// Redo steps forward again. There must be a Future.
func (h *History[State]) Redo(now *State) { h.travel(now, &h.Future, &h.Past) }

func (h *History[State]) travel(now *State, from, to *[]State) {
	last := len(*from) - 1
	*to = append(*to, *now)
	*now, *from, h.Gesture = (*from)[last], (*from)[:last], ""
}

// Buttons are Undo and Redo. Each tells of the state that it has left.
func (h *History[State]) Buttons(now *State, travelled func(from State)) ui.Widget {
	button := func(tip string, icon theme.Icon, key input.Action, steps []State, travel func(*State), none string) ui.Button {
		if len(steps) > 0 {
			none = ""
		}
		return ui.Button{Icon: icon, Tip: tip, Key: key, Style: ui.Quiet, Disabled: none, OnClick: func() {
			from := *now
			travel(now)
			travelled(from)
		}}
	}
	return ui.Row(
		button("Undo", theme.IconUndo, input.Undo, h.Past, h.Undo, "There is nothing to undo"),
		button("Redo", theme.IconRedo, input.Redo, h.Future, h.Redo, "There is nothing to redo"),
	).Gap(6)
}
