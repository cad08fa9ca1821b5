package desk

import (
	"slices"

	"firelane/app/ruling"
	"firelane/los"
	"firelane/maps"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// Game is what a running game lets the desk know and do. Nothing on the desk changes the game.
type Game struct {
	Back func()
	// Unmeasured forbids measuring, and so also moving or adding anything.
	Unmeasured bool
	// Visibility is how thick a zone is to one figure looking at another.
	Visibility func(viewer, target scene.FigureID, zone *scene.Zone) scene.Visibility
	// Moving figures block nobody's sight, and take the Routes.
	Moving []scene.FigureID
	Routes []scene.Route
	// Vantage is the point of its route at which the Subject matters most to another figure, if that is an enemy.
	Subject scene.FigureID
	Vantage func(other scene.FigureID) (scene.Pose, bool)
}

// Question is the dispute of a table file, with any limits that a game sets. The game may be nil.
func (g *Game) Question(file *maps.File, table *scene.Table, zones []*scene.Zone) ruling.Question {
	pair, _ := situation{file: file}.pair()
	question := ruling.Question{
		Title: file.Name, Board: los.Board{Table: table, Figures: g.blockers(file)}, Zones: zones, Pair: pair, Templates: file.PlacedTemplates(),
	}
	if g != nil {
		question.Visibility, question.Unmeasured, question.Remark = g.Visibility, g.Unmeasured, file.Note
	}
	return question
}

// blockers is the figures that can block sight.
func (g *Game) blockers(file *maps.File) []scene.Figure {
	return slices.DeleteFunc(slices.Clone(file.Figures), func(f scene.Figure) bool { return g != nil && slices.Contains(g.Moving, f.ID) })
}

// pose puts the subject where the game would judge a question about it.
func (g *Game) pose(file *maps.File, question [2]scene.FigureID) {
	if role := slices.Index(question[:], g.Subject); role >= 0 {
		if pose, ok := g.Vantage(question[1-role]); ok {
			file.Figures[indexOf(file.Figures, g.Subject)].Pose = pose
		}
	}
}

func (g *Game) marks() (marks render.Overlay) {
	for _, route := range g.Routes {
		marks.Lines = append(marks.Lines, render.Line{Points: route.Points(scene.Stretch{To: route.Length()}), Colour: render.Tint(theme.Text, 0.8), Width: 3, Arrow: true})
	}
	return marks
}

// backToGame asks first if the table has been changed, since the game does not keep it.
func (s *Screen) backToGame() {
	if len(s.doc.Past) == 0 {
		s.Game.Back()
		return
	}
	s.Shell.Confirm("Go back to the game?", "What you changed on the desk is dropped, unless you have saved it as a table file.", "Go back", s.Game.Back)
}
