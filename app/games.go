package app

import (
	"context"
	"math/rand/v2"
	"os"

	"firelane/app/play"
	"firelane/app/setup"
	"firelane/app/shell"
	"firelane/app/userdir"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/edition"
	"firelane/engine/save"
	"firelane/maps"
	"firelane/render/ui"
)

func (a *App) quickGame() { a.start(a.shipped.file, edition.QuickSetup(rand.IntN)) }

func (a *App) newGame(t table, leave func()) {
	a.shell.Show(setup.New(setup.Host{Shell: a.shell, Files: a.files, IntN: rand.IntN, Leave: leave, Start: a.start, OpenTable: a.openTable}, t.playable()))
}

func (t table) playable() setup.Table {
	return setup.Table{Name: t.name, File: t.file, Scenery: t.scenery}
}

func (a *App) openTable(use func(setup.Table)) {
	a.files.Open("Choose a table", func(path string) { opening(a, path, loadTable, func(t table) { use(t.playable()) }) })
}

func (a *App) start(layout *maps.File, choices engine.Setup) {
	choices.Templates = a.settings.Templates
	deploy := func(context.Context) (save.Match, error) { return save.Start(layout, choices) }
	shell.Go(a.shell, "Deploying", deploy, func(match save.Match, err error) {
		if !a.shell.Fail("The game cannot start", words.Plainly(err)) {
			a.showGame(match, "").Keep()
		}
	})
}

// showGame plays a match, which was loaded from origin unless that is empty.
func (a *App) showGame(match save.Match, origin string) *play.Screen {
	screen := play.New(play.Host{
		Shell: a.shell, Files: a.files, Autosave: autosaver(origin), IntN: rand.IntN,
		Leave: a.showMenu, OpenFile: a.chooseFile, Dispute: a.dispute,
	}, match)
	a.shell.Show(screen)
	return screen
}

// gamesFolder is where autosaves go, within the user's folder.
const gamesFolder = "games"

func autosaver(origin string) func(save.Match) error {
	folder, err := userdir.Path(gamesFolder)
	if err != nil {
		return func(save.Match) error { return err }
	}
	return save.NewAutosave(folder, origin).Write
}

// keptGame is an autosave on offer.
type keptGame struct {
	path, standing, played string
}

// mostOffered bounds the autosaves that the menu reads. Older ones open as files.
const mostOffered = 8

// unfinishedGames sums up the latest autosaves, passing over any that are finished.
func unfinishedGames(context.Context) (games []keptGame, err error) {
	folder, err := userdir.Path(gamesFolder)
	if err != nil {
		return nil, err
	}
	paths := save.Autosaves(folder)
	for _, path := range paths[:min(len(paths), mostOffered)] {
		game := keptGame{path: path, standing: "A game that cannot be read"}
		if match, err := save.Load(path); err == nil {
			view := match.View(engine.Public)
			if view.Turn.Result != nil {
				continue
			}
			game.standing = words.Game{View: view}.Standing()
		}
		if info, err := os.Stat(path); err == nil {
			game.played = info.ModTime().Format("2 January, 15:04")
		}
		games = append(games, game)
	}
	return games, nil
}

// resume opens the one unfinished game, or asks which of several.
func (a *App) resume(games []keptGame) {
	if len(games) == 1 {
		a.open(games[0].path)
		return
	}
	a.shell.Open(func() ui.Widget {
		list := ui.Column()
		for _, game := range games {
			list.Add(ui.Button{Label: game.standing, Detail: game.played, Align: ui.Start, OnClick: func() { a.open(game.path) }})
		}
		return ui.Dialog("Continue a game", 480, list, a.shell.DismissButton("Cancel"))
	})
}
