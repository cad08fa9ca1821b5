// Package worktop is what the desk and the editor share: undo, autosave, typed
// measurements, slow questions and a few widgets.
package worktop

import (
	"firelane/render/theme"
	"firelane/render/ui"
)

// ChoicesWidth is that of a dialog with two columns of choices.
const ChoicesWidth = 790

// Choice is a card to click in a dialog.
func Choice(name, detail string, click func()) *ui.Box {
	return ui.Card(ui.Text(name).Bold(), ui.Small(detail)).Gap(2).Pad(12, 8).Width(360).OnClick(click)
}

// Warnings lists sentences that call for care.
func Warnings(sentences []string) ui.Widget {
	column := ui.Column().Gap(3)
	for _, sentence := range sentences {
		column.Add(ui.Row(ui.Icon(theme.IconWarning, 15, theme.Warning), ui.Grow(ui.Text(sentence).Size(13).Colour(theme.Warning))).Gap(6).Align(ui.Start))
	}
	return ui.If(len(sentences) > 0, column)
}
