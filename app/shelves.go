package app

import (
	"cmp"
	"context"
	"os"

	"firelane/app/shell"
	"firelane/app/userdir"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/engine/save"
	"firelane/maps"
)

// shelf is where a screen that edits table files keeps its autosaves: a folder within the user's.
type shelf struct {
	app            *App
	folder, prefix string
	// show puts a table on the screen. It was loaded from origin, unless that is empty.
	show func(t table, origin string)
}

func (s shelf) saver(origin string) func(*maps.File) error {
	folder, err := userdir.Path(s.folder)
	if err != nil {
		return func(*maps.File) error { return err }
	}
	slot := save.NewSlot(folder, s.prefix, origin)
	return func(file *maps.File) error { return slot.Write(file.Save) }
}

func (s shelf) kept() []string {
	folder, err := userdir.Path(s.folder)
	if err != nil {
		return nil
	}
	return save.Kept(folder, s.prefix)
}

func (s shelf) showFile(file *maps.File) { s.app.withTable(file, func(t table) { s.show(t, "") }) }

// resume shows the latest autosave, or else an empty table.
func (s shelf) resume() {
	kept := s.kept()
	if len(kept) == 0 {
		s.showFile(&maps.File{})
		return
	}
	load := func(context.Context) (table, error) { return loadTable(kept[0]) }
	shell.Go(s.app.shell, "Opening your latest work", load, func(t table, err error) {
		if err != nil {
			s.showFile(&maps.File{})
			s.app.shell.Fail("Your latest work cannot be opened", err)
			return
		}
		s.show(t, kept[0])
	})
}

// earlier lists the latest autosaves that can be read.
func (s shelf) earlier() (earlier []worktop.Earlier) {
	const most = 4
	kept := s.kept()
	for _, path := range kept[:min(len(kept), most)] {
		file, err := maps.Load(path)
		if info, statErr := os.Stat(path); err == nil && statErr == nil {
			contents := words.Count(len(file.Pieces)+len(file.Solids), "piece")
			if len(file.Figures) > 0 {
				contents += " and " + words.Count(len(file.Figures), "figure")
			}
			open := func() { s.app.withTable(file, func(t table) { s.show(t, path) }) }
			earlier = append(earlier, worktop.Earlier{Name: cmp.Or(file.Name, contents), Saved: info.ModTime(), Open: open})
		}
	}
	return earlier
}

func (a *App) withTable(file *maps.File, use func(table)) {
	t, err := built(file, "Unnamed table")
	if !a.shell.Fail("That table cannot be used", err) {
		use(t)
	}
}

// playOn sets up a game on a table, with a way back.
func (a *App) playOn(back func()) func(*maps.File) {
	return func(file *maps.File) { a.withTable(file, func(t table) { a.newGame(t, back) }) }
}
