package desk

import (
	"context"
	"fmt"
	"math"
	"sync/atomic"

	"firelane/app/board"
	"firelane/app/shell"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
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

// sightMap is the tab that paints who sees where.
type sightMap struct {
	*Screen
	// wanted is what the user has chosen. The map, or the work on it, is for asked and file.
	wanted, asked mapQuestion
	file          *maps.File

	painted *board.SightMap
	work    *mapWork
}

type mapWork struct {
	drop    func()
	percent atomic.Int32
	shown   int32
}

func (*sightMap) tab() string { return "Maps" }

func (m *sightMap) update(bool, board.Event, *input.Frame) bool {
	m.follow()
	return false
}

// follow starts the map afresh if what it is of has changed. A map
// stays up while a figure is dragged, but not to answer another question.
func (m *sightMap) follow() {
	subject, _ := m.subject()
	m.wanted.chosen = subject.ID
	if m.work != nil && m.work.shown != m.work.percent.Load() {
		m.work.shown = m.work.percent.Load()
		m.Shell.Refresh()
	}
	if m.wanted == m.asked && m.file == m.doc.file {
		return
	}
	if m.work != nil {
		m.work.drop()
	}
	if m.wanted != m.asked {
		m.painted = nil
	}
	m.asked, m.file, m.work = m.wanted, m.doc.file, nil
	if m.asked.kind != noMap && m.asked.chosen != "" {
		m.start()
	}
	m.Shell.Refresh()
}

func (m *sightMap) start() {
	const mostCells = 200 * 200 // past which a large table gets a coarser pitch
	work := new(mapWork)
	subject := scene.Figure{Silhouette: m.asked.silhouette, Pose: scene.Pose{Prone: m.asked.prone}, AllRound: true}
	chosen, _ := m.doc.figure(m.asked.chosen)
	watchers := []scene.Figure{chosen}
	if m.asked.kind == othersSight {
		subject.ID, watchers = m.asked.chosen, m.doc.others(chosen.ID)
	}
	table := m.boardFor(chosen.ID)
	pitch := max(scene.Inch/2, math.Sqrt(m.doc.table.Size.X()*m.doc.table.Size.Y()/mostCells))
	paint := func(ctx context.Context) (board.SightMap, error) {
		found, err := los.SightMap(ctx, table, watchers, subject, pitch, func(done, of int) { work.percent.Store(int32(100 * done / of)) })
		return board.NewSightMap(found), err
	}
	m.work = work
	work.drop = shell.Go(m.Shell, "", paint, func(painted board.SightMap, err error) {
		if m.work, m.painted = nil, &painted; err != nil {
			m.wanted.kind = noMap
			m.Shell.Warn(err.Error())
		}
	})
}

func (m *sightMap) marks(bool) render.Overlay {
	if m.painted == nil {
		return render.Overlay{}
	}
	return m.painted.Overlay(m.board.Ceiling())
}

// panel offers the sight maps of the chosen figure.
func (m *sightMap) panel() ui.Widget {
	if m.wanted.chosen == "" {
		return nil
	}
	kinds := ui.Choice{Options: []string{"Off", "It sees", "They see"}, Chosen: int(m.wanted.kind), OnChange: func(i int) {
		if m.wanted.kind = mapKind(i); m.wanted.kind == othersSight {
			own, _ := m.doc.figure(m.wanted.chosen)
			m.wanted.silhouette, m.wanted.prone = own.Silhouette, own.Prone
		}
	}}
	return ui.Column(kinds, ui.If(m.wanted.kind != noMap, m.subjectRow()), m.banner())
}

func (m *sightMap) subjectRow() ui.Widget {
	stance := ui.Choice{Options: []string{"Standing", "Prone"}, OnChange: func(i int) { m.wanted.prone = i == 1 }}
	if m.wanted.prone {
		stance.Chosen = 1
	}
	return ui.Row(silhouetteStepper("the mapped figure", m.wanted.silhouette, func(to scene.Silhouette) { m.wanted.silhouette = to }), ui.Grow(stance)).Gap(6)
}

// banner says what the map is of and how far the work has got.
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
	return ui.Column(heading, legend)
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
