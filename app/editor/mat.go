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
	const perRow = 3
	choices := ui.Column().Gap(6)
	for first := 0; first < len(matLabels); first += perRow {
		choices.Add(ui.Choice{Options: matLabels[first : first+perRow], Chosen: int(s.doc.File.Mat) - first, OnChange: func(i int) {
			s.warn(s.commit("")(s.doc.Edited(func(file *maps.File) { file.Mat = kit.Mat(first + i) })))
		}})
	}
	return choices.Add(s.photoButton())
}
