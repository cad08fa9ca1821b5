package editor

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"firelane/app/shell"
	"firelane/maps"
	"firelane/maps/meshfile"
	"firelane/maps/photo"
)

// Imports reports whether a file is, by its name, a model or a photo.
func Imports(path string) bool {
	return endsIn(path, meshfile.Extensions()) || endsIn(path, photo.Extensions())
}

func endsIn(path string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// Import starts to fit a model, or to trace a photo.
func (s *Screen) Import(path string) {
	switch {
	case s.Shell.Surface().Modal():
		s.Shell.Warn("Close the dialog, and then drop the file again")
	case endsIn(path, meshfile.Extensions()):
		s.readModel(path)
	default:
		s.readPhoto(path)
	}
}

func (s *Screen) importModel() { s.Files.OpenModel("Choose a model", s.readModel) }

// readModel asks how to fit a model, and puts it on the cursor.
func (s *Screen) readModel(path string) {
	load := func(context.Context) (*meshfile.Model, error) { return meshfile.Load(path) }
	shell.Go(s.Shell, "Reading the model", load, func(model *meshfile.Model, err error) {
		if !s.Shell.Fail("The model cannot be imported", err) && s.Shell.Screen() == s {
			openImportDialog(s.Shell, model, func(piece maps.Piece) { s.hold(piece) })
		}
	})
}
