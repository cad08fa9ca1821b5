package editor

import (
	"firelane/app/plan"
	"firelane/app/worktop"
	"firelane/maps/jsonfile"
	"firelane/render/printout"
	"firelane/render/ui"
)

// offerExports lets go of what is chosen or carried, so that no handle or ghost is in the picture.
func (s *Screen) offerExports() {
	s.choose()
	s.load = load{}
	choice := func(name, detail string, export func()) ui.Widget {
		return worktop.Choice(name, detail, func() {
			s.Shell.Dismiss()
			export()
		})
	}
	s.Shell.Open(func() ui.Widget {
		choices := ui.Column(
			choice("Plan as PDF, on A4", "A scale drawing with positions and parts, for setting out a real table", func() { s.exportPlan(printout.A4) }),
			choice("Plan as PDF, on Letter", "The same, for US paper", func() { s.exportPlan(printout.Letter) }),
			choice("Picture of the view as PNG", "The table as you see it now", s.exportPicture),
		).Gap(4).Align(ui.Middle)
		return ui.Dialog("Export", 404, choices, s.Shell.DismissButton("Cancel"))
	})
}

func (s *Screen) exportPlan(paper printout.Paper) {
	layout, shown, warning := s.doc.Layout, s.missionLayout(), ""
	write := func(path string) (err error) {
		warning, err = plan.Write(path, layout.File, layout.Table, shown, paper)
		return err
	}
	worktop.Save(s.Shell, s.Files, "Save the plan", "plan.pdf", write, func() {
		if warning != "" {
			s.Shell.Warn(warning)
		}
	})
}

func (s *Screen) exportPicture() {
	picture := s.board.Snapshot()
	write := func(path string) error { return jsonfile.WritePNG(path, picture) }
	worktop.Save(s.Shell, s.Files, "Save the picture", "table.png", write, func() {})
}
