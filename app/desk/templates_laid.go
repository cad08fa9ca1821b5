package desk

import (
	"fmt"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/render"
	"firelane/scene"
	"firelane/scene/walk"
)

// laid is a template, smoke or a mine. Each kind is a comparable value.
type laid interface {
	name() string
	// catches is the word for a figure that it catches.
	catches() string
	// user is the figure that a teardrop comes from.
	user() scene.FigureID
	// handle is the point by which it is dragged.
	handle() mgl64.Vec3
	// aimed is the same thing put at the cursor, if it can go there.
	aimed(s situation, pick input.Pick, tip board.Tip) (laid, bool)
	// survey draws its volume, and gives the way to rule on a figure.
	survey(table los.Board, colour color.RGBA) (render.Overlay, func(scene.Figure) los.Fate)
	addTo(file *maps.File)
}

type (
	laidTemplate maps.Template
	laidSmoke    maps.Smoke
	laidMine     maps.Mine
)

func laidIn(file *maps.File) (all []laid) {
	for _, template := range file.Templates {
		all = append(all, laidTemplate(template))
	}
	for _, smoke := range file.Smoke {
		all = append(all, laidSmoke(smoke))
	}
	for _, mine := range file.Mines {
		all = append(all, laidMine(mine))
	}
	return all
}

func layIn(file *maps.File, all []laid) {
	file.Templates, file.Smoke, file.Mines = nil, nil, nil
	for _, each := range all {
		each.addTo(file)
	}
}

// focusAt is the Blast Focus under the cursor: the middle of a figure's base, or a point of a floor.
func (s situation) focusAt(pick input.Pick) (mgl64.Vec3, bool) {
	if figure, ok := s.figure(pick.Figure); ok {
		return figure.At, true
	}
	return scene.Round(pick.Point), board.OnFloor(pick)
}

func (t laidTemplate) name() string {
	switch {
	case t.Length == 0:
		return "Circular Template"
	case t.By == "":
		return "Teardrop"
	}
	return fmt.Sprintf("Teardrop from %s", t.By)
}

func (laidTemplate) catches() string        { return "Hit" }
func (t laidTemplate) user() scene.FigureID { return t.By }
func (t laidTemplate) handle() mgl64.Vec3   { return t.Focus.Add(t.Axis.Mul(t.Length - t.Width/2)) }
func (t laidTemplate) addTo(file *maps.File) {
	file.Templates = append(file.Templates, maps.Template(t))
}

func (t laidTemplate) aimed(s situation, pick input.Pick, tip board.Tip) (_ laid, ok bool) {
	if t.Length == 0 {
		t.Focus, ok = s.focusAt(pick)
		return t, ok
	}
	user, held := s.figure(t.By)
	height := t.Focus.Z()
	if held {
		height = tip.Height(user)
	}
	towards, ok := board.SprayPoint(pick, height), pick.OnTable
	if figure, pointed := s.figure(pick.Figure); pointed {
		towards, ok = figure.Centre(), figure.ID != t.By
	}
	if !held {
		t.Axis = towards.Sub(t.Focus).Normalize()
		return t, ok && towards != t.Focus
	}
	t.Template = los.Spray(user, los.Teardrop{Length: t.Length, Width: t.Width}, height, towards)
	return t, ok
}

func (t laidTemplate) survey(table los.Board, colour color.RGBA) (render.Overlay, func(scene.Figure) los.Fate) {
	return board.TemplateMarks(table, t.Template, colour), func(f scene.Figure) los.Fate { return table.TemplateFate(t.Template, f) }
}

func (s laidSmoke) name() string {
	if s.Eclipse {
		return "Eclipse smoke"
	}
	return "Smoke column"
}

func (laidSmoke) catches() string         { return "Inside" }
func (laidSmoke) user() scene.FigureID    { return "" }
func (s laidSmoke) handle() mgl64.Vec3    { return s.At }
func (s laidSmoke) addTo(file *maps.File) { file.Smoke = append(file.Smoke, maps.Smoke(s)) }

func (s laidSmoke) aimed(in situation, pick input.Pick, _ board.Tip) (_ laid, ok bool) {
	s.At, ok = in.focusAt(pick)
	return s, ok
}

func (s laidSmoke) survey(table los.Board, colour color.RGBA) (render.Overlay, func(scene.Figure) los.Fate) {
	column := table.Table.SmokeColumn(s.At, s.Diameter)
	return board.PendingSmoke(column, s.At, colour), func(f scene.Figure) los.Fate { return table.SmokeFate(column, los.Blast(s.At, s.Diameter), f) }
}

func (laidMine) name() string            { return "Mine's Trigger Area" }
func (laidMine) catches() string         { return "Triggers it" }
func (laidMine) user() scene.FigureID    { return "" }
func (m laidMine) handle() mgl64.Vec3    { return m.At }
func (m laidMine) addTo(file *maps.File) { file.Mines = append(file.Mines, maps.Mine(m)) }

func (m laidMine) aimed(s situation, pick input.Pick, _ board.Tip) (_ laid, ok bool) {
	mine := los.MineAt(pick.Point)
	m.At, ok = walk.SetDown(s.table, mine, s.file.Figures, pick.Point.Add(pick.Normal.Vec2().Mul(mine.Radius()).Vec3(0)))
	return m, ok && pick.OnTable
}

func (m laidMine) survey(table los.Board, colour color.RGBA) (render.Overlay, func(scene.Figure) los.Fate) {
	mine := los.MineAt(m.At)
	return board.MineMarks(table, mine, m.Size, colour), func(f scene.Figure) los.Fate { return table.MineFate(mine, m.Size, f) }
}
