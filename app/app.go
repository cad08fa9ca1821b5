// Package app joins the screens into one program.
package app

import (
	"firelane/app/desk"
	"firelane/app/editor"
	"firelane/app/files"
	"firelane/app/menu"
	"firelane/app/settings"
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
	shipped  table
	settings settings.Settings
	// desk and editor are as they were last left, if they have been opened.
	desk   *desk.Screen
	editor *editor.Screen
}

// table is a table file and the scenery built from it.
type table struct {
	name    string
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
	a := &App{shell: sh, files: files.NewChooser(sh), shipped: table{file.Name, file, scenery}}
	sh.OnDrop = a.drop
	a.showMenu()
	a.settings, err = settings.Load()
	sh.Fail("Your settings cannot be read, so the defaults are in use", err)
	return a, nil
}

func (a *App) showMenu() {
	screen := menu.New(render.Picture{Table: a.shipped.scenery}, menu.Actions{
		QuickGame:  a.quickGame,
		NewGame:    func() { a.newGame(a.shipped, a.showMenu) },
		CheckSight: a.checkSight,
		BuildTable: a.buildTable,
		Gallery:    func() { desk.OfferGallery(a.shell, a.situations().showFile) },
		OpenFile:   a.chooseFile,
		Settings:   func() { a.settings.Edit(a.shell) },
	})
	a.shell.Show(screen)
	shell.Go(a.shell, "", unfinishedGames, func(games []keptGame, _ error) {
		if len(games) > 0 {
			screen.Continue, screen.Unfinished = func() { a.resume(games) }, games[0].standing
		}
	})
}
