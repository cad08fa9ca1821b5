package desk

import (
	"context"
	"fmt"
	"math"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// mapKind is one of the maps on offer.
type mapKind struct {
	label string
	icon  theme.Icon
	// ownSight maps what the figure sees, and otherwise what its enemies see of it.
	ownSight bool
	shades   []board.Shade
	// caption is given those who look and the figure that is tried at each place.
	caption string
}

var mapKinds = []mapKind{
	{"What it sees", theme.IconEye, true, []board.Shade{board.Unseen, board.InTheOpen, board.InCover}, "Where %s has LoF to %s."},
	{"Where it is safe", theme.IconEyeOff, false, []board.Shade{board.Safe}, "Where %[2]s is out of the LoF of %[1]s."},
	{"Where it has cover", theme.IconShield, false, []board.Shade{board.InCover}, "Where %[2]s is seen by %[1]s, but only in Partial Cover."},
}

// mapQuestion is what a sight map is of.
type mapQuestion struct {
	file *maps.File
	mapTerms
}

type mapTerms struct {
	figure   scene.FigureID
	ownSight bool
	// The figure that is tried at each place.
	silhouette scene.Silhouette
	prone      bool
}

// sightMap is the tab that paints who sees where.
type sightMap struct {
	*Screen
	// kind is nil while no map is wanted.
	kind    *mapKind
	terms   mapTerms
	inquiry worktop.Inquiry[mapQuestion, board.SightMap]
}

func (*sightMap) Tab() string { return "Maps" }

// Use keeps a map to its figure while others are dragged, so that it shows what their moves change.
func (m *sightMap) Use(open bool, e board.Event, _ *input.Frame) bool {
	subject, _ := m.subject()
	if _, exists := m.doc.figure(m.terms.figure); !exists || m.kind == nil && !open {
		m.kind = nil
		m.ask(nil, subject.ID)
	}
	if e.Clicked && e.Figure != "" {
		m.ask(m.kind, e.Figure)
	}
	var question mapQuestion
	if m.kind != nil {
		question = mapQuestion{m.doc.file, m.terms}
	}
	m.inquiry.Follow(m.Shell, question, m.prepare)
	return false
}

// ask starts from a standing S2 for what a figure sees, and from the figure as it is for what sees it.
func (m *sightMap) ask(kind *mapKind, id scene.FigureID) {
	terms := mapTerms{figure: id, ownSight: kind == nil || kind.ownSight, silhouette: scene.S2}
	if figure, _ := m.doc.figure(id); !terms.ownSight {
		terms.silhouette, terms.prone = figure.Silhouette, figure.Prone
	}
	if m.kind = kind; terms.figure != m.terms.figure || terms.ownSight != m.terms.ownSight {
		m.terms = terms
	}
}

func (m *sightMap) watchers() []scene.Figure {
	figure, _ := m.doc.figure(m.terms.figure)
	if m.terms.ownSight {
		return []scene.Figure{figure}
	}
	return m.doc.enemiesOf(figure)
}

func (m *sightMap) prepare() worktop.Labour[board.SightMap] {
	const mostCells = 200 * 200 // past which a large table gets a coarser pitch
	subject := scene.Figure{Silhouette: m.terms.silhouette, Pose: scene.Pose{Prone: m.terms.prone}, AllRound: true}
	if !m.terms.ownSight {
		subject.ID = m.terms.figure
	}
	watchers := m.watchers()
	table := m.boardForAny(watchers)
	pitch := max(scene.Inch/2, math.Sqrt(table.Table.Size.X()*table.Table.Size.Y()/mostCells))
	return func(ctx context.Context, progress func(done, of int)) (board.SightMap, error) {
		found, err := los.SightMap(ctx, table, watchers, subject, pitch, progress)
		return board.NewSightMap(found), err
	}
}

// painted is the map, which stays up while a figure is dragged but not to answer another question.
func (m *sightMap) painted() (board.SightMap, bool) {
	return m.inquiry.Answer, m.kind != nil && m.inquiry.Answered.mapTerms == m.terms && m.inquiry.Problem == nil
}

func (m *sightMap) Marks(bool) render.Overlay {
	if painted, ok := m.painted(); ok {
		return painted.Overlay(m.board.Ceiling(), m.kind.shades...)
	}
	return render.Overlay{}
}

func (m *sightMap) Panel() ui.Widget {
	figure, ok := m.doc.figure(m.terms.figure)
	if !ok {
		return ui.Small("Put a figure on the table to map what it sees.")
	}
	panel := ui.Column(m.rolePicker("Figure", figure, m.doc.file.Figures, func(id scene.FigureID) { m.ask(m.kind, id) })).Gap(6)
	for i := range mapKinds {
		kind := &mapKinds[i]
		button := ui.Button{Label: kind.label, Icon: kind.icon, Align: ui.Start, Selected: m.kind == kind, OnClick: func() { m.ask(kind, figure.ID) }}
		if !kind.ownSight && len(m.doc.enemiesOf(figure)) == 0 {
			button.Disabled = "It has no enemy on the table"
		}
		panel.Add(button)
	}
	if m.kind == nil {
		return panel.Add(ui.Small("Choose a map to paint on the table. Safety and cover are from all of the figure's enemies."))
	}
	painted, ready := m.painted()
	return panel.Add(
		ui.Divider(), ui.Text(m.caption()).Size(13), m.subjectRow(), ui.If(ready, painted.Legend(m.kind.shades...)), m.inquiry.Status(),
		ui.Button{Label: "Hide the map", Style: ui.Quiet, OnClick: func() { m.kind = nil }},
	)
}

func (m *sightMap) subjectRow() ui.Widget {
	stance := ui.Choice{Options: []string{"Standing", "Prone"}, OnChange: func(i int) { m.terms.prone = i == 1 }}
	if m.terms.prone {
		stance.Chosen = 1
	}
	return ui.Row(silhouetteStepper("the mapped figure", m.terms.silhouette, func(to scene.Silhouette) { m.terms.silhouette = to }), ui.Grow(stance)).Gap(6)
}

func (m *sightMap) caption() string {
	tried := "a standing " + m.terms.silhouette.String()
	if m.terms.prone {
		tried = "a prone " + m.terms.silhouette.String()
	}
	if !m.terms.ownSight {
		tried = fmt.Sprintf("%s, as %s,", m.terms.figure, tried)
	}
	watchers := "nobody"
	if ids := idsOf(m.watchers()); ids != nil {
		watchers = words.Figures(ids)
	}
	return fmt.Sprintf(m.kind.caption, watchers, tried)
}
