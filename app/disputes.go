package app

import (
	"cmp"
	"context"
	"os"

	"firelane/app/desk"
	"firelane/app/shell"
	"firelane/app/userdir"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/engine/save"
	"firelane/los"
	"firelane/maps"
	"firelane/scene"
)

// The desk's autosaves are table files, in a folder within the user's.
const situationsFolder, situationPrefix = "situations", "desk-"

func situationSaver(origin string) func(*maps.File) error {
	folder, err := userdir.Path(situationsFolder)
	if err != nil {
		return func(*maps.File) error { return err }
	}
	slot := save.NewSlot(folder, situationPrefix, origin)
	return func(file *maps.File) error { return slot.Write(file.Save) }
}

// checkSight takes up what was last on the desk, or else an empty table.
func (a *App) checkSight() {
	if a.desk != nil {
		a.desk.Sizes = a.settings.Templates
		a.shell.Show(a.desk)
		return
	}
	kept := keptSituations()
	if len(kept) == 0 {
		a.showFile(&maps.File{})
		return
	}
	path := kept[0]
	load := func(context.Context) (table, error) { return loadTable(path) }
	shell.Go(a.shell, "Opening the desk", load, func(t table, err error) {
		if err != nil {
			a.showFile(&maps.File{})
			a.shell.Fail("What was last on the desk cannot be opened", err)
			return
		}
		a.showTable(t, path)
	})
}

func (a *App) showFile(file *maps.File) { a.withTable(file, func(t table) { a.showTable(t, "") }) }

func (a *App) withTable(file *maps.File, use func(table)) {
	t, err := built(file, "Unnamed table")
	if !a.shell.Fail("That table cannot be used", err) {
		use(t)
	}
}

// showTable puts a table on the desk. It was loaded from origin, unless that is empty.
func (a *App) showTable(t table, origin string) {
	play := func(file *maps.File) { a.withTable(file, func(t table) { a.newGame(t, a.checkSight) }) }
	a.desk = desk.New(desk.Host{
		Shell: a.shell, Files: a.files, Sizes: a.settings.Templates, Autosave: situationSaver(origin),
		Show: a.showFile, Play: play, Menu: a.showMenu, OpenFile: a.chooseFile, Earlier: a.earlierSituations,
	}, t.file, t.scenery)
	a.shell.Show(a.desk)
}

// earlierSituations lists the latest autosaves that can be read.
func (a *App) earlierSituations() (earlier []worktop.Earlier) {
	const most = 4
	kept := keptSituations()
	for _, path := range kept[:min(len(kept), most)] {
		file, err := maps.Load(path)
		if info, statErr := os.Stat(path); err == nil && statErr == nil {
			name := cmp.Or(file.Name, words.Count(len(file.Figures), "figure")+" and "+words.Count(len(file.Pieces)+len(file.Solids), "piece"))
			earlier = append(earlier, worktop.Earlier{Name: name, Saved: info.ModTime(), Open: func() { a.withTable(file, func(t table) { a.showTable(t, path) }) }})
		}
	}
	return earlier
}

func keptSituations() []string {
	folder, err := userdir.Path(situationsFolder)
	if err != nil {
		return nil
	}
	return save.Kept(folder, situationPrefix)
}

// dispute opens the desk on a copy of a running game's table.
func (a *App) dispute(file *maps.File, scenery *scene.Table, sizes los.TemplateSizes, game desk.Game) {
	a.shell.Show(desk.New(desk.Host{Shell: a.shell, Files: a.files, Sizes: sizes, Game: &game}, file, scenery))
}
