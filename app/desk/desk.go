// Package desk is the screen on which a question of line of fire is settled:
// a table, its figures, and the ruling between two of them.
package desk

import (
	"context"
	"slices"

	"firelane/app/board"
	"firelane/app/shell"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/render"
	"firelane/scene"
)

// Actions are the ways out of the desk. One that is nil is not offered.
type Actions struct{ Menu, OpenFile, Play func() }

// grip is what a drag has hold of.
type grip struct {
	figure  scene.FigureID
	turning bool
}

// Screen is the desk.
type Screen struct {
	shell   *shell.Shell
	board   *board.Board
	actions Actions
	name    string
	table   *scene.Table
	// figures is replaced rather than altered, since a ruling may be reading it.
	figures []scene.Figure

	// chosen holds up to two figures. The evidence shown is for the one at index viewer.
	chosen []scene.FigureID
	viewer int
	// pointed is what a press would take hold of, and held what the last one did.
	pointed, held grip

	ruling *ruling
	// judging says that a ruling is being worked out, and outdated that something has changed since it was asked for.
	judging, outdated bool

	sightMap sightMap
}

// ruling is the verdict of each of two figures on the other.
type ruling struct {
	pair      [2]scene.Figure
	evidence  [2]los.Evidence
	marks     [2]render.Overlay
	crossings [2]los.Crossing
}

// New shows a table file, whose scenery has been built, and rules on its first question.
func New(sh *shell.Shell, file *maps.File, table *scene.Table, actions Actions) *Screen {
	s := &Screen{
		shell: sh, board: board.New(sh, table), actions: actions,
		name: file.Name, table: table, figures: standIns(table, slices.Clone(file.Figures)),
		sightMap: sightMap{wanted: mapQuestion{silhouette: scene.S2}},
	}
	if len(file.Ask) > 0 {
		s.choose(file.Ask[0][0], file.Ask[0][1])
	} else if len(file.Figures) <= 2 && len(s.figures) >= 2 {
		s.choose(s.figures[0].ID, s.figures[1].ID)
	}
	return s
}

// Update chooses, moves and turns figures.
func (s *Screen) Update(f *input.Frame) {
	e := s.board.Update(f)
	if e.Changed && !e.Dragging {
		s.pointed = s.gripAt(e.Pick)
	}
	switch {
	case e.Clicked && e.Figure != "":
		s.toggle(e.Figure)
	case e.Pressed && s.pointed.figure != "":
		s.held = s.pointed
		s.board.Claim()
	case e.Dragging && e.Changed:
		s.drag(e.Pick)
	case len(s.chosen) > 0 && f.Take(input.Back):
		s.choose(s.chosen[:len(s.chosen)-1]...)
	case len(s.chosen) == 2 && f.Take(input.Next):
		s.viewer = 1 - s.viewer
	}
	s.followMap()
}

func (s *Screen) index(id scene.FigureID) int {
	return slices.IndexFunc(s.figures, func(f scene.Figure) bool { return f.ID == id })
}

func (s *Screen) figure(id scene.FigureID) scene.Figure { return s.figures[s.index(id)] }

func (s *Screen) gripAt(pick input.Pick) grip {
	for _, id := range s.chosen {
		knob := knobOf(s.figure(id))
		if at, ok := pick.Level(knob.Z()); ok && at.Sub(knob).Len() < 2*knobRadius {
			return grip{id, true}
		}
	}
	return grip{figure: pick.Figure}
}

func (s *Screen) drag(pick input.Pick) {
	i := s.index(s.held.figure)
	figure := s.figures[i]
	if s.held.turning {
		if at, ok := pick.Level(figure.At.Z()); ok {
			figure.Facing = scene.Heading(at.Sub(figure.At).Vec2())
		}
	} else if at, ok := place(s.table, figure, slices.Concat(s.figures[:i], s.figures[i+1:]), pick); ok {
		figure.At = at
	}
	s.change(figure)
}

// change replaces the figure of the same ID.
func (s *Screen) change(figure scene.Figure) {
	if i := s.index(figure.ID); s.figures[i] != figure {
		s.figures = slices.Clone(s.figures)
		s.figures[i] = figure
		s.judge()
	}
}

// toggle lets go of a chosen figure, or makes another the last chosen.
func (s *Screen) toggle(id scene.FigureID) {
	if i := slices.Index(s.chosen, id); i >= 0 {
		s.choose(slices.Concat(s.chosen[:i], s.chosen[i+1:])...)
	} else {
		s.choose(append(s.chosen[:min(len(s.chosen), 1)], id)...)
	}
}

func (s *Screen) choose(ids ...scene.FigureID) {
	s.chosen, s.viewer, s.ruling = ids, 0, nil
	s.judge()
}

// judge works out the ruling off the frame, one at a time however fast a figure is dragged.
func (s *Screen) judge() {
	if s.outdated = s.judging; s.judging || len(s.chosen) < 2 {
		return
	}
	s.judging = true
	table, a, b := los.NewBoard(s.table, s.figures), s.figure(s.chosen[0]), s.figure(s.chosen[1])
	work := func(context.Context) (*ruling, error) {
		there, back := table.Evidence(a, b), table.Evidence(b, a)
		crossings := [2]los.Crossing{table.Crossing(a, b, table.Table.Zones), table.Crossing(b, a, table.Table.Zones)}
		marks := [2]render.Overlay{
			board.Evidence(table, a, b, there.Verdict.By(crossings[0])), board.Evidence(table, b, a, back.Verdict.By(crossings[1])),
		}
		return &ruling{[2]scene.Figure{a, b}, [2]los.Evidence{there, back}, marks, crossings}, nil
	}
	shell.Go(s.shell, "", work, func(r *ruling, _ error) {
		s.judging = false
		if slices.Equal(s.chosen, []scene.FigureID{a.ID, b.ID}) {
			s.ruling = r
		}
		if s.outdated {
			s.judge()
		}
	})
}
