package desk

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"firelane/app/board"
	"firelane/app/shell"
	"firelane/los"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// mapKind is whose sight is mapped.
type mapKind int

const (
	noMap mapKind = iota
	ownSight
	othersSight
)

// mapQuestion is what a sight map is of.
type mapQuestion struct {
	kind   mapKind
	chosen scene.FigureID
	// The figure that is tried at each place.
	silhouette scene.Silhouette
	prone      bool
}

// sightMap is the state of the desk's sight map.
type sightMap struct {
	// wanted is what the user has chosen. The map, or the work on it, is for asked and figures.
	wanted, asked mapQuestion
	figures       []scene.Figure

	painted *board.SightMap
	work    *mapWork
}

type mapWork struct {
	drop    func()
	percent atomic.Int32
	shown   int32
}

// followMap starts the map afresh if what it is of has changed. A map
// stays up while a figure is dragged, but not to answer another question.
func (s *Screen) followMap() {
	m := &s.sightMap
	m.wanted.chosen = ""
	if len(s.chosen) > 0 {
		m.wanted.chosen = s.chosen[s.viewer]
	}
	if m.work != nil && m.work.shown != m.work.percent.Load() {
		m.work.shown = m.work.percent.Load()
		s.shell.Refresh()
	}
	if m.wanted == m.asked && slices.Equal(m.figures, s.figures) {
		return
	}
	if m.work != nil {
		m.work.drop()
	}
	if m.wanted != m.asked {
		m.painted = nil
	}
	m.asked, m.figures, m.work = m.wanted, s.figures, nil
	if m.asked.kind != noMap && m.asked.chosen != "" {
		s.startMap()
	}
	s.shell.Refresh()
}

func (s *Screen) startMap() {
	const mostCells = 200 * 200 // past which a large table gets a coarser pitch
	m, work := &s.sightMap, new(mapWork)
	subject := scene.Figure{Silhouette: m.asked.silhouette, Pose: scene.Pose{Prone: m.asked.prone}, AllRound: true}
	i := s.index(m.asked.chosen)
	watchers := s.figures[i : i+1]
	if m.asked.kind == othersSight {
		subject.ID, watchers = m.asked.chosen, slices.Concat(s.figures[:i], s.figures[i+1:])
	}
	table := los.NewBoard(s.table, s.figures)
	pitch := max(scene.Inch/2, math.Sqrt(s.table.Size.X()*s.table.Size.Y()/mostCells))
	paint := func(ctx context.Context) (board.SightMap, error) {
		found, err := los.SightMap(ctx, table, watchers, subject, pitch, func(done, of int) { work.percent.Store(int32(100 * done / of)) })
		return board.NewSightMap(found), err
	}
	m.work = work
	work.drop = shell.Go(s.shell, "", paint, func(painted board.SightMap, err error) {
		if m.work, m.painted = nil, &painted; err != nil {
			m.wanted.kind = noMap
			s.shell.Warn(err.Error())
		}
	})
}

func (s *Screen) mapMarks() render.Overlay {
	if s.sightMap.painted == nil {
		return render.Overlay{}
	}
	return s.sightMap.painted.Overlay(s.board.Ceiling())
}

// mapCard offers the sight maps of the chosen figure.
func (s *Screen) mapCard() ui.Widget {
	m := &s.sightMap
	if m.wanted.chosen == "" {
		return nil
	}
	kinds := ui.Choice{Options: []string{"Off", "It sees", "They see"}, Chosen: int(m.wanted.kind), OnChange: func(i int) {
		if m.wanted.kind = mapKind(i); m.wanted.kind == othersSight {
			own := s.figure(m.wanted.chosen)
			m.wanted.silhouette, m.wanted.prone = own.Silhouette, own.Prone
		}
	}}
	choice := ui.Row(ui.Text("Sight map").Bold().OneLine(), ui.Grow(kinds)).Gap(8)
	return ui.Card(choice, ui.If(m.wanted.kind != noMap, m.subjectRow())).Gap(6).Pad(10, 8)
}

func (m *sightMap) subjectRow() ui.Widget {
	stance := ui.Choice{Options: []string{"Standing", "Prone"}, OnChange: func(i int) { m.wanted.prone = i == 1 }}
	if m.wanted.prone {
		stance.Chosen = 1
	}
	return ui.Row(silhouetteStepper("the mapped figure", m.wanted.silhouette, func(to scene.Silhouette) { m.wanted.silhouette = to }), ui.Grow(stance)).Gap(6)
}

// banner floats over the table, and says what the map is of and how far the work has got.
func (m *sightMap) banner() ui.Widget {
	if m.painted == nil && m.work == nil {
		return nil
	}
	heading := ui.Row(ui.Grow(ui.Text(m.asked.caption()).Bold().OneLine())).Height(26)
	if m.work != nil {
		stop := ui.Button{Label: "Stop", Style: ui.Quiet, OnClick: func() { m.wanted.kind = noMap }}
		heading.Add(ui.Text(fmt.Sprintf("%d%%", m.work.shown)).Colour(theme.Accent), stop)
	}
	legend := ui.Widget(ui.Muted("Working out the map…").Size(13))
	if m.painted != nil {
		legend = m.painted.Legend()
	}
	return ui.At(ui.Top, ui.Panel(heading, legend).Gap(2).Pad(14, 8).Width(560))
}

func (q mapQuestion) caption() string {
	subject := "a standing " + q.silhouette.String()
	if q.prone {
		subject = "a prone " + q.silhouette.String()
	}
	if q.kind == ownSight {
		return fmt.Sprintf("Where %s has LoF to %s", q.chosen, subject)
	}
	return fmt.Sprintf("Where the others have LoF to %s as %s", q.chosen, subject)
}
