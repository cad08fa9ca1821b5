package settings

import (
	"context"
	"fmt"

	"firelane/app/shell"
	"firelane/app/words"
	"firelane/input"
	"firelane/los"
	"firelane/render/theme"
	"firelane/render/ui"
)

// measure is one length of the dialog, and where it goes.
type measure struct {
	name  string
	value *float64
}

func measures(sizes *los.TemplateSizes) []measure {
	return []measure{
		{"Circular Template, across", &sizes.Circular},
		{"Small Teardrop, length", &sizes.Small.Length}, {"Small Teardrop, width", &sizes.Small.Width},
		{"Large Teardrop, length", &sizes.Large.Length}, {"Large Teardrop, width", &sizes.Large.Width},
	}
}

func typed(sizes los.TemplateSizes) (texts []string) {
	for _, m := range measures(&sizes) {
		texts = append(texts, fmt.Sprintf("%g mm", *m.value))
	}
	return texts
}

func parsed(texts []string) (sizes los.TemplateSizes, err error) {
	for i, m := range measures(&sizes) {
		if *m.value, err = words.ParseLength(texts[i], words.Millimetres); err != nil {
			return sizes, fmt.Errorf("%s: %w", m.name, err)
		}
	}
	return sizes, sizes.Check()
}

// Edit opens the dialog. Accepting it changes the settings and saves them.
func (s *Settings) Edit(sh *shell.Shell) {
	texts := typed(s.Templates)
	sh.Open(func() ui.Widget {
		body := ui.Column(ui.Muted("The rulebook does not print the sizes of its templates, and the defaults are unverified. Measure your own and type them here. A game keeps the sizes that it began with."))
		for i, m := range measures(&s.Templates) {
			field := ui.Field{Name: m.name, Value: texts[i], OnChange: func(text string) { texts[i] = text }}
			body.Add(ui.Row(ui.Grow(ui.Text(m.name)), ui.Stack(field).Width(150)))
		}
		sizes, err := parsed(texts)
		accept := ui.Button{Label: "Save", Style: ui.Primary, Key: input.Submit, OnClick: func() {
			sh.Dismiss()
			s.Templates = sizes
			saved := *s
			shell.Go(sh, "", func(context.Context) (Settings, error) { return saved, saved.Save() },
				func(_ Settings, err error) { sh.Fail("The settings hold until you quit, but were not saved", err) })
		}}
		if err != nil {
			accept.Disabled = err.Error()
			body.Add(ui.Text(err.Error()).Size(13).Colour(theme.Warning))
		}
		defaults := ui.Button{Label: "Defaults", OnClick: func() { texts = typed(Default().Templates) }}
		return ui.Dialog("Settings", 480, body, defaults, sh.DismissButton("Cancel"), accept)
	})
}
