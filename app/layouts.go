package app

import (
	"firelane/app/editor"
	"firelane/maps"
)

// ownPieces is the user's additions to the kit.
type ownPieces struct{ shelf }

func (o ownPieces) Keep(group *maps.File) error { return o.saver("")(group) }

func (o ownPieces) Groups() (groups []*maps.File) {
	for _, path := range o.kept() {
		if t, err := loadTable(path); err == nil {
			groups = append(groups, t.file)
		}
	}
	return groups
}

func (a *App) layouts() shelf { return shelf{a, "tables", "table-", a.editTable} }

// buildTable takes up what was last in the editor.
func (a *App) buildTable() {
	if a.editor == nil {
		a.layouts().resume()
		return
	}
	a.shell.Show(a.editor)
}

// editTable puts a table in the editor. It was loaded from origin, unless that is empty.
func (a *App) editTable(t table, origin string) {
	own, shelf := ownPieces{shelf{folder: "pieces", prefix: "piece-"}}, a.layouts()
	a.editor = editor.New(editor.Host{
		Shell: a.shell, Files: a.files, Autosave: shelf.saver(origin), Earlier: shelf.earlier, Own: own,
		NewAutosave: func() func(*maps.File) error { return shelf.saver("") },
		Show:        shelf.showFile, Play: a.playOn(a.buildTable), Check: a.situations().showFile, Menu: a.showMenu, OpenFile: a.chooseFile,
		OpenPath: a.open, Origin: origin, Previous: a.editor,
	}, t.file, t.scenery)
	a.shell.Show(a.editor)
}
