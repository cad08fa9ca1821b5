package editor

import (
	"cmp"
	"context"
	"strings"

	"firelane/app/shell"
	"firelane/input"
	"firelane/maps"
	"firelane/render/ui"
)

// Store keeps groups of pieces that the user has made, each as a table file. It is called off the frame.
type Store interface {
	Keep(group *maps.File) error
	Groups() []*maps.File
}

// loadOwn fetches the user's own pieces, after keeping one more if there is one.
func (s *Screen) loadOwn(added *maps.File) {
	work := func(context.Context) (_ []*maps.File, err error) {
		if added != nil {
			err = s.Own.Keep(added)
		}
		return s.Own.Groups(), err
	}
	shell.Go(s.Shell, "", work, func(groups []*maps.File, err error) {
		s.own = nil
		for _, group := range groups {
			if len(group.Pieces) > 0 {
				s.own = append(s.own, stock{name: group.Name, pieces: group.Pieces})
			}
		}
		s.Shell.Fail("It was not added to the kit", err)
	})
}

// offerToKeep asks for a name under which to add the chosen pieces to the kit.
func (s *Screen) offerToKeep() {
	pieces, name := s.lifted().Pieces, ""
	keep := ui.Button{Label: "Add", Style: ui.Primary, Key: input.Submit, OnClick: func() {
		s.Shell.Dismiss()
		s.loadOwn(&maps.File{Name: cmp.Or(strings.TrimSpace(name), "My piece"), Pieces: pieces})
	}}
	s.Shell.Open(func() ui.Widget {
		field := ui.Field{Name: "My piece", Value: name, Focus: true, OnChange: func(text string) { name = text }}
		return ui.Dialog("Add to the kit as", 380, field, s.Shell.DismissButton("Cancel"), keep)
	})
}
