package app

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"firelane/app/editor"
	"firelane/app/shell"
	"firelane/app/words"
	"firelane/engine/save"
	"firelane/maps"
	"firelane/maps/jsonfile"
)

func (a *App) chooseFile() { a.files.Open("Open a table or a game", a.open) }

// open shows a table or a saved game in place of the present screen.
func (a *App) open(path string) {
	opening(a, path, a.load, func(show func()) {
		if screen, guarded := a.shell.Screen().(interface{ Guard(leave func()) }); guarded {
			screen.Guard(show)
		} else {
			show()
		}
	})
}

// opening loads a file off the frame, and then uses it or says what is wrong with it.
func opening[T any](a *App, path string, load func(string) (T, error), use func(T)) {
	work := func(context.Context) (T, error) { return load(path) }
	shell.Go(a.shell, "Opening "+filepath.Base(path), work, func(loaded T, err error) {
		if !a.shell.Fail("That file cannot be opened", err) {
			use(loaded)
		}
	})
}

// load does the slow part of opening a file, on any goroutine, and returns the call that shows it.
func (a *App) load(path string) (show func(), err error) {
	data, err := jsonfile.Read(path)
	if err != nil {
		return nil, err
	}
	format, _, err := jsonfile.Header(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if format != save.Format {
		t, err := parseTable(path, data)
		return func() {
			if _, editing := a.shell.Screen().(*editor.Screen); editing {
				a.editTable(t, path)
			} else {
				a.showTable(t, path)
			}
		}, err
	}
	match, err := save.Parse(data, filepath.Dir(path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, words.Plainly(err))
	}
	return func() { a.showGame(match, path) }, nil
}

func loadTable(path string) (table, error) {
	data, err := jsonfile.Read(path)
	if err != nil {
		return table{}, err
	}
	return parseTable(path, data)
}

func parseTable(path string, data []byte) (t table, err error) {
	file, err := maps.Parse(data)
	if err == nil {
		t, err = built(file, filepath.Base(path))
	}
	if err != nil {
		return t, fmt.Errorf("%s: %w", path, err)
	}
	return t, nil
}

// built is a table file's scenery, under its own name or else another.
func built(file *maps.File, name string) (table, error) {
	scenery, err := file.Build()
	return table{cmp.Or(file.Name, name), file, scenery}, err
}
