package play

import (
	"slices"

	"firelane/app/desk"
	"firelane/app/words"
	"firelane/engine"
	"firelane/maps"
	"firelane/scene"
)

// openDesk takes the table to the desk, with the stage's subject at the point of its route that matters to the likeliest enemy.
func (s *Screen) openDesk() {
	file, game := s.dispute(s.likelyDispute())
	s.Dispute(file, s.view.Table, s.view.Setup.Templates, game)
}

// dispute is the game as a table file, as Open Information has it, with each figure under its trooper's name.
func (s *Screen) dispute(subject scene.Figure, enemy scene.FigureID) (*maps.File, desk.Game) {
	view, say := s.view, momentOf(s.view, s).say
	file := s.match.Layout.Scenery()
	game := desk.Game{Back: func() { s.Shell.Show(s) }, Unmeasured: !view.MayMeasureFreely()}
	troopers := map[scene.FigureID]engine.TrooperID{}
	var pair [2]scene.FigureID
	for _, figure := range view.Figures {
		shown, moves := figure.Figure, len(view.Route(figure).Legs) > 0
		if figure.ID == subject.ID {
			shown = subject
		}
		shown.ID, shown.Side = scene.FigureID(say.Trooper(figure.Trooper)), scene.Side(view.Side(figure)+1)
		shown.Marker = shown.Marker || view.Trooper(figure.Trooper).IsDevice() // it hides nothing
		if _, taken := troopers[shown.ID]; taken || shown.ID == "" {
			shown.ID += " " + figure.ID
		}
		if shown.AllRound = shown.AllRound || moves || view.Looking(figure, "").AllRound; moves {
			game.Moving, game.Routes = append(game.Moving, shown.ID), append(game.Routes, view.Route(figure))
		}
		if moves || shown.At != figure.At {
			file.Note = words.MidMove(shown.ID)
		}
		if role := slices.Index([]scene.FigureID{subject.ID, enemy}, figure.ID); role >= 0 {
			pair[role] = shown.ID
		}
		troopers[shown.ID], file.Figures = figure.Trooper, append(file.Figures, shown)
	}
	game.Subject = pair[0]
	game.Vantage = func(other scene.FigureID) (scene.Pose, bool) {
		figure := view.Figures[slices.IndexFunc(file.Figures, func(f scene.Figure) bool { return f.ID == other })]
		if own, _ := view.Figure(subject.ID); view.Side(figure) == view.Side(own) {
			return scene.Pose{}, false
		}
		posed := s.stage.vantage(figure)
		return posed.Pose, posed.ID == subject.ID
	}
	if !slices.Contains(pair[:], "") {
		file.Ask = [][2]scene.FigureID{pair}
	}
	for _, cloud := range view.Turn.Clouds {
		file.Smoke = append(file.Smoke, maps.Smoke{At: cloud.Focus, Diameter: view.Setup.Templates.Circular, Eclipse: cloud.Reflective})
	}
	game.Visibility = func(viewer, target scene.FigureID, zone *scene.Zone) scene.Visibility {
		if trooper, inGame := troopers[viewer]; inGame {
			return view.Visibility(trooper, troopers[target], zone)
		}
		return zone.Visibility
	}
	return file, game
}

// likelyDispute is the stage's subject, or any of the active player's figures, and the enemy last pointed at.
func (s *Screen) likelyDispute() (subject scene.Figure, enemy scene.FigureID) {
	own, enemies := s.view.FiguresOf(s.view.Turn.Active), s.view.FiguresOf(s.view.Turn.Active.Opponent())
	if figure, ok := s.view.Figure(s.stage.subject().ID); ok {
		own, enemies = []engine.Figure{figure}, s.view.FiguresOf(s.view.Side(figure).Opponent())
	}
	if len(own) == 0 || len(enemies) == 0 {
		return subject, ""
	}
	other := enemies[max(0, slices.IndexFunc(enemies, func(f engine.Figure) bool { return f.Trooper == s.lastEnemy }))]
	if subject = s.stage.vantage(other); subject.ID == "" {
		subject = own[0].Figure
	}
	return subject, other.ID
}
