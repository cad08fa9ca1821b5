package editor

import (
	"firelane/maps"
	"firelane/maps/kit"
	"firelane/render/ui"
	"firelane/scene"
)

var matLabels = []string{
	scene.AsphaltMat: "Asphalt", scene.ConcreteMat: "Concrete", scene.DeckMat: "Steel deck",
	scene.SandMat: "Sand", scene.GrassMat: "Grass", scene.SnowMat: "Snow",
}

// matChoices sets the look of the table top: a mat, or a photo over it.
func (s *Screen) matChoices() ui.Widget {
	return choiceRows(matLabels, int(s.doc.File.Mat), func(i int) {
		s.warn(s.commit("")(s.doc.Edited(func(file *maps.File) { file.Mat = kit.Mat(i) })))
	}).Add(s.photoButton())
}

// choiceRows is one choice among more options than a row has room for.
func choiceRows(options []string, chosen int, choose func(int)) *ui.Box {
	const perRow = 3
	rows := ui.Column().Gap(6)
	for first := 0; first < len(options); first += perRow {
		rows.Add(ui.Choice{Options: options[first : first+perRow], Chosen: chosen - first, OnChange: func(i int) { choose(first + i) }})
	}
	return rows
}
