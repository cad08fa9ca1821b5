package app

import "firelane/app/editor"

// drop opens a file that is dropped on the window, or hands a model or a photo to the editor.
func (a *App) drop(path string) {
	switch screen, editing := a.shell.Screen().(*editor.Screen); {
	case !editor.Imports(path):
		a.open(path)
	case editing:
		screen.Import(path)
	default:
		a.shell.Warn("Models and photos go in the editor: choose Build a table, and drop it there")
	}
}
