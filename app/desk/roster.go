package desk

import (
	"slices"

	"firelane/los"
	"firelane/render/ui"
	"firelane/scene"
)

// enemiesOf lists the figures that are not on a figure's side.
func (s situation) enemiesOf(figure scene.Figure) []scene.Figure {
	return slices.DeleteFunc(s.others(figure.ID), func(f scene.Figure) bool { return !figure.Opposes(f) })
}

// alliesOf lists the other figures of a figure's side.
func (s situation) alliesOf(figure scene.Figure) []scene.FigureID {
	return idsOf(slices.DeleteFunc(s.others(figure.ID), figure.Opposes))
}

func idsOf(figures []scene.Figure) (ids []scene.FigureID) {
	for _, f := range figures {
		ids = append(ids, f.ID)
	}
	return ids
}

// figureOrSubject is a figure or, if it is no longer on the table, the subject.
func (s *Screen) figureOrSubject(id scene.FigureID) (scene.Figure, bool) {
	if figure, ok := s.doc.figure(id); ok {
		return figure, true
	}
	return s.subject()
}

func (s *Screen) nameOf(figure scene.Figure) ui.Widget {
	return ui.Grow(ui.Text(string(figure.ID)).Bold().Colour(s.colourOf(figure)).OneLine())
}

// rolePicker shows the figure that has a role in a tool, and on a click offers the others that could.
func (s *Screen) rolePicker(role string, now scene.Figure, options []scene.Figure, pick func(scene.FigureID)) ui.Widget {
	dialog := func() ui.Widget {
		list := ui.Flow().Gap(4)
		for _, figure := range options {
			list.Add(ui.Card(ui.Row(s.nameOf(figure))).Pad(10, 8).Width(150).Selected(figure.ID == now.ID).OnClick(func() {
				s.Shell.Dismiss()
				pick(figure.ID)
			}))
		}
		return ui.Dialog(role, 520, list, s.Shell.DismissButton("Cancel"))
	}
	row := ui.Row(ui.Row(ui.Small(role)).Width(56), s.nameOf(now), ui.Small("Change…"))
	return ui.Card(row).Pad(10, 7).OnClick(func() { s.Shell.Open(dialog) })
}

// boardForAny is the situation with only the zones that blind all of some figures, so that it never calls a spot hidden that a visor sees.
func (s *Screen) boardForAny(watchers []scene.Figure) los.Board {
	table := los.Board{Table: s.doc.table, Figures: s.Game.blockers(s.doc.file), Opaque: slices.Clone(s.doc.zones)}
	for _, watcher := range watchers {
		opaque := s.boardFor(watcher.ID).Opaque
		table.Opaque = slices.DeleteFunc(table.Opaque, func(z *scene.Zone) bool { return !slices.Contains(opaque, z) })
	}
	return table
}
