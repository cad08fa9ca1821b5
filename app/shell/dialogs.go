package shell

import (
	"context"
	"errors"
	"slices"
	"time"

	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

const (
	messageWidth = 460
	toastLife    = 4 * time.Second
	mostToasts   = 3
)

type dialog struct{ widgets func() ui.Widget }

// Open shows a dialog over the screen. The function is called whenever the
// screen's Widgets is, and should return a ui.Dialog. The result closes this
// dialog even from under another, and reports whether it was still open.
func (s *Shell) Open(widgets func() ui.Widget) (dismiss func() bool) {
	d := &dialog{widgets}
	s.dialogs, s.stale = append(s.dialogs, d), true
	return func() bool {
		i := slices.Index(s.dialogs, d)
		if i >= 0 {
			s.dialogs, s.stale = slices.Delete(s.dialogs, i, i+1), true
		}
		return i >= 0
	}
}

// Dismiss closes the topmost dialog.
func (s *Shell) Dismiss() { s.dialogs, s.stale = s.dialogs[:max(len(s.dialogs)-1, 0)], true }

// DismissButton closes the topmost dialog, as Esc then does too.
func (s *Shell) DismissButton(label string) ui.Button {
	return ui.Button{Label: label, Key: input.Back, OnClick: s.Dismiss}
}

// Fail shows an error in a dialog, unless it is nil or the user's own cancelling.
// It reports whether there was an error of any kind.
func (s *Shell) Fail(title string, err error) bool {
	if err != nil && !errors.Is(err, context.Canceled) {
		s.Open(func() ui.Widget {
			cause := ui.Row(ui.Icon(theme.IconWarning, 20, theme.Warning), ui.Text(err.Error())).Gap(12).Align(ui.Start)
			return ui.Dialog(title, messageWidth, cause, s.DismissButton("Close"))
		})
	}
	return err != nil
}

// Confirm asks before doing something. The verb labels the button that does it.
func (s *Shell) Confirm(title, message, verb string, do func()) {
	s.Open(func() ui.Widget {
		agree := ui.Button{Label: verb, Style: ui.Primary, Key: input.Confirm, OnClick: func() {
			s.Dismiss()
			do()
		}}
		return ui.Dialog(title, messageWidth, ui.Text(message), s.DismissButton("Cancel"), agree)
	})
}

type toast struct {
	text string
	icon theme.Icon
	// until is zero before the toast's first tick.
	until time.Time
}

// Toast says for a few seconds that something has been done.
func (s *Shell) Toast(text string) { s.addToast(toast{text: text, icon: theme.IconTick}) }

// Warn says for a few seconds why something has not been done.
func (s *Shell) Warn(text string) { s.addToast(toast{text: text, icon: theme.IconWarning}) }

func (s *Shell) addToast(t toast) {
	s.toasts = append(slices.DeleteFunc(s.toasts, func(old toast) bool { return old.text == t.text }), t)
	s.toasts, s.stale = s.toasts[max(len(s.toasts)-mostToasts, 0):], true
}

func (s *Shell) expireToasts() {
	for i, t := range s.toasts {
		if t.until.IsZero() {
			s.toasts[i].until = s.now.Add(toastLife)
		}
	}
	count := len(s.toasts)
	s.toasts = slices.DeleteFunc(s.toasts, func(t toast) bool { return s.now.After(t.until) })
	s.stale = s.stale || len(s.toasts) < count
}

// notices are the toasts and the work that has lasted, over everything else.
func (s *Shell) notices() ui.Widget {
	list := ui.Column().Width(messageWidth).Align(ui.Middle)
	notice := func(parts ...ui.Widget) { list.Add(ui.Panel(ui.Row(parts...).Gap(10)).Pad(14, 9).Fill(theme.Raised)) }
	for _, j := range s.jobs.running {
		if j.showing {
			notice(ui.Text(j.label+"…"), ui.Button{Label: "Stop", OnClick: j.stop})
		}
	}
	for _, t := range s.toasts {
		colour := theme.Good
		if t.icon == theme.IconWarning {
			colour = theme.Warning
		}
		notice(ui.Icon(t.icon, 17, colour), ui.Text(t.text))
	}
	return ui.At(ui.Top, list).Pad(ui.Margin, 72)
}
