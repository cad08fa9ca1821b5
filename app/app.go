// Package app joins the screens into one program.
package app

import (
	"context"
	"fmt"
	"path/filepath"

	"firelane/app/desk"
	"firelane/app/files"
	"firelane/app/menu"
	"firelane/app/shell"
	"firelane/input"
	"firelane/maps"
	"firelane/render"
	"firelane/scene"
)

// Window is the command that opens the window.
type Window struct {
	File string `arg:"" optional:"" help:"A table or a saved game."`
}

// Run returns when the window has closed. A file that cannot be opened is an error, and no window opens.
func (w Window) Run() error {
	a, err := New(shell.New(input.Window{}))
	if err != nil {
		return err
	}
	if w.File != "" {
		show, err := a.load(w.File)
		if err != nil {
			return err
		}
		show()
	}
	return a.shell.Run("Firelane")
}

// App moves between the screens of one window.
type App struct {
	shell *shell.Shell
	files *files.Chooser
	// shipped is the default table.
	shipped table
}

// table is a table file and the scenery built from it.
type table struct {
	file    *maps.File
	scenery *scene.Table
}

// New shows the menu in a shell.
func New(sh *shell.Shell) (*App, error) {
	file := maps.Shipped()[0]
	scenery, err := file.Build()
	if err != nil {
		return nil, err
	}
	a := &App{shell: sh, files: files.NewChooser(sh), shipped: table{file, scenery}}
	sh.OnDrop = a.open
	a.showMenu()
	return a, nil
}

func (a *App) showMenu() {
	a.shell.Show(menu.New(render.Picture{Table: a.shipped.scenery}, menu.Actions{
		CheckSight: func() { a.showTable(a.shipped) },
		OpenFile:   a.chooseFile,
	}))
}

func (a *App) chooseFile() { a.files.Open("Open a table or a game", a.open) }

// open loads a file off the frame, and then shows it or says what is wrong with it.
func (a *App) open(path string) {
	load := func(context.Context) (func(), error) { return a.load(path) }
	shell.Go(a.shell, "Opening "+filepath.Base(path), load, func(show func(), err error) {
		if !a.shell.Fail("That file cannot be opened", err) {
			show()
		}
	})
}

// load does the slow part of opening a file, on any goroutine, and returns the call that shows it.
func (a *App) load(path string) (show func(), err error) {
	file, err := maps.Load(path)
	if err != nil {
		return nil, err
	}
	scenery, err := file.Build()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return func() { a.showTable(table{file, scenery}) }, nil
}

func (a *App) showTable(t table) {
	a.shell.Show(desk.New(a.shell, t.file, t.scenery, desk.Actions{Menu: a.showMenu, OpenFile: a.chooseFile}))
}
