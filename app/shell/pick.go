package shell

import (
	"firelane/input"
	"firelane/render/ui"
)

// Option is one line of a choice.
type Option struct{ Label, Detail string }

// PickInSecret asks for one of some options. It closes by a button of its own,
// so that where the pointer is left tells an opponent nothing.
func (s *Shell) PickInSecret(title, note string, options []Option, picked func(int)) {
	chosen := -1
	s.Open(func() ui.Widget {
		list := ui.Column(ui.Muted(note)).Gap(4)
		for i, option := range options {
			list.Add(ui.Button{Label: option.Label, Detail: option.Detail, Align: ui.Start, Selected: i == chosen, OnClick: func() { chosen = i }})
		}
		done := ui.Button{Label: "Done", Style: ui.Primary, Key: input.Confirm, OnClick: func() {
			s.Dismiss()
			picked(chosen)
		}}
		if chosen < 0 {
			done.Disabled = "Choose one first"
		}
		return ui.Dialog(title, messageWidth, list, s.DismissButton("Cancel"), done)
	})
}
