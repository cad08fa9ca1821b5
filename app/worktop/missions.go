package worktop

import (
	"context"

	"firelane/app/files"
	"firelane/app/shell"
	"firelane/engine/mission"
	"firelane/render/ui"
)

// OfferMissions asks for a shipped mission, or one from a file.
func OfferMissions(sh *shell.Shell, chooser *files.Chooser, current *mission.File, use func(*mission.File)) {
	load := func(path string) {
		shell.Go(sh, "", func(context.Context) (*mission.File, error) { return mission.Load(path) }, func(file *mission.File, err error) {
			if !sh.Fail("That mission cannot be used", err) {
				use(file)
			}
		})
	}
	fromFile := ui.Button{Label: "From a file…", OnClick: func() {
		sh.Dismiss()
		chooser.Open("Choose a mission", load)
	}}
	sh.Open(func() ui.Widget {
		list := ui.Column().Gap(4)
		for _, file := range mission.Shipped() {
			list.Add(ui.Card(ui.Text(file.Name).Bold(), ui.Small(file.Summary)).Gap(2).Pad(12, 8).Selected(file == current).OnClick(func() {
				sh.Dismiss()
				use(file)
			}))
		}
		return ui.Dialog("Choose a mission", 520, list, sh.DismissButton("Cancel"), fromFile)
	})
}
