package app

import (
	"firelane/app/desk"
	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

func (a *App) situations() shelf { return shelf{a, "situations", "desk-", a.showTable} }

// checkSight takes up what was last on the desk.
func (a *App) checkSight() {
	if a.desk == nil {
		a.situations().resume()
		return
	}
	a.desk.Sizes = a.settings.Templates
	a.shell.Show(a.desk)
}

// showTable puts a table on the desk. It was loaded from origin, unless that is empty.
func (a *App) showTable(t table, origin string) {
	shelf := a.situations()
	a.desk = desk.New(desk.Host{
		Shell: a.shell, Files: a.files, Sizes: a.settings.Templates, Autosave: shelf.saver(origin), Earlier: shelf.earlier,
		Show: shelf.showFile, Play: a.playOn(a.checkSight), Menu: a.showMenu, OpenFile: a.chooseFile,
	}, t.file, t.scenery)
	a.shell.Show(a.desk)
}

// dispute opens the desk on a copy of a running game's table.
func (a *App) dispute(file *maps.File, scenery *scene.Table, sizes los.TemplateSizes, game desk.Game) {
	a.shell.Show(desk.New(desk.Host{Shell: a.shell, Files: a.files, Sizes: sizes, Game: &game}, file, scenery))
}
