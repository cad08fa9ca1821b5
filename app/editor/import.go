package editor

import (
	"context"

	"firelane/app/shell"
	"firelane/maps"
	"firelane/maps/meshfile"
)

// importModel asks for a model and how to fit it, and puts it on the cursor.
func (s *Screen) importModel() {
	s.Files.OpenModel("Choose a model", func(path string) {
		load := func(context.Context) (*meshfile.Model, error) { return meshfile.Load(path) }
		shell.Go(s.Shell, "Reading the model", load, func(model *meshfile.Model, err error) {
			if !s.Shell.Fail("The model cannot be imported", err) && s.Shell.Screen() == s {
				openImportDialog(s.Shell, model, func(piece maps.Piece) { s.hold(piece) })
			}
		})
	})
}
