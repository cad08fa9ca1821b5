package play

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// picture is the table as the game stands, with the stage's marks over it.
func (s *Screen) picture() render.Picture {
	game := s.shown()
	m := momentOf(game.View, s)
	s.board.SetTable(m.Table)
	picture := render.Picture{Zones: m.deploymentZones(), Overlay: s.stage.marks()}
	for _, figure := range m.Figures {
		posed := s.animation.pose(figure.Figure)
		active := m.Order != nil && m.Order.Activates(figure.Trooper)
		noticed := active || figure.Trooper == s.inspected() || figure.Trooper == s.mentioned
		picture.Figures = append(picture.Figures, m.livery(figure.Trooper, posed))
		picture.Labels = append(picture.Labels, render.Label{
			At: above(posed), Text: game.Tag(figure), Colour: render.Tint(m.colour(figure.Trooper), 1),
			Icons: stateIcons(m.View, m.Trooper(figure.Trooper)), Strong: noticed,
		})
		if noticed {
			picture.Rings = append(picture.Rings, ring(posed, theme.Text, 2.5))
		}
	}
	board.ShowMission(&picture, m.Mission.Layout, m.State)
	picture.Add(m.linkMarks(s.animation.pose))
	picture.Add(m.supportwareLinks())
	picture.Add(m.dropMarks())
	picture.Add(m.lurkerMarks())
	picture.Add(s.sight.marks)
	picture.Add(s.animation.marks())
	picture.Add(board.ZoneMarks(m.Zones()))
	if figure, shown := s.zoneOfControl(); shown {
		picture.Add(board.ZoneOfControl(figure, theme.Accent))
		own, _ := m.Figure(figure.ID)
		picture.Add(m.hackingArea(own.Trooper))
	}
	picture.Labels = board.WithoutRepeats(picture.Labels)
	return picture
}

// zoneOfControl is the figure whose ZoC the players have asked to see, and may:
// the one under the cursor, or else the stage's subject.
func (s *Screen) zoneOfControl() (scene.Figure, bool) {
	if pointed, ok := s.view.FigureOf(s.inspected()); ok && s.view.MayShowZoC(pointed.Trooper) {
		return pointed.Figure, s.showZoC
	}
	subject := s.stage.subject()
	own, ok := s.view.Figure(subject.ID)
	return subject, s.showZoC && ok && s.view.MayShowZoC(own.Trooper)
}

// livery dresses a figure in its trooper's colours, dulled if it is out of the fight.
func (m moment) livery(trooper engine.TrooperID, figure scene.Figure) render.Figure {
	colour := m.colour(trooper)
	if m.Null(trooper) {
		colour = theme.Mix(colour, theme.Border, 0.6)
	}
	figure.AllRound = m.Looking(engine.Figure{Trooper: trooper}, "").AllRound
	return render.Figure{Figure: figure, Colour: render.Tint(colour, 1), Side: int(m.Trooper(trooper).Controller)}
}

func above(f scene.Figure) mgl64.Vec3 { return f.At.Add(mgl64.Vec3{0, 0, f.Height()}) }

func ring(f scene.Figure, colour color.RGBA, width float64) render.Ring {
	return render.Ring{At: f.At, Radius: f.Radius() + 4, Colour: render.Tint(colour, 1), Width: width}
}

func (m moment) orderMarks() (marks render.Overlay) {
	if m.Order == nil {
		return m.spentTemplates()
	}
	for _, trail := range m.Order.Trails {
		marks.Add(routeMarks(trail.Route))
	}
	// Templates leave the table as their effects are applied, which may remove their targets too.
	if _, moving := m.Prompt.Question.(engine.ChooseRoute); m.Order.Step < engine.Effects || !moving {
		for _, d := range m.Order.Declarations {
			marks.Add(m.templateMarks(d, theme.Warning))
		}
	}
	return marks
}

func routeMarks(route scene.Route) (marks render.Overlay) {
	if route.Length() > 0 {
		marks.Lines = board.StretchLines(route, []scene.Stretch{{To: route.Length()}}, theme.Text, 2.5)
		marks.Rings = []render.Ring{{At: route.Start.At, Radius: 3, Colour: render.Tint(theme.Text, 1), Width: 2}}
	}
	return marks
}

// shotMarks draws each attack's sight line, and its ends where they are not where the figures now stand.
func (m moment) shotMarks(contests []engine.Contest) (marks render.Overlay) {
	for _, a := range attemptsOf(contests) {
		if a.Attack == nil || a.Secondary() {
			continue
		}
		marks.Lines = append(marks.Lines, render.Line{Points: a.Attack.Line[:], Colour: render.Tint(m.colour(a.Trooper), 1), Width: 2.5, Arrow: true})
		if a.Attack.Relay != "" {
			marks.Lines = append(marks.Lines, m.signalLine(a.Trooper, a.Attack.From.Centre(), a.Attack.Line[0]))
		}
		for _, end := range []scene.Figure{a.Attack.From, a.Attack.At} {
			if now, onTable := m.Figure(end.ID); onTable && now.At != end.At {
				marks.Rings = append(marks.Rings, render.Ring{At: end.At, Radius: end.Radius(), Colour: render.Tint(m.colour(a.Trooper), 1), Width: 2, Dashed: true})
			}
		}
	}
	return marks
}
