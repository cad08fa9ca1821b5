package desk

import (
	"slices"

	"firelane/app/worktop"
	"firelane/maps"
	"firelane/scene"
)

// situation is a table file with what has been built from it. It is never
// altered, so that work off the frame and the undo history can hold on to it.
type situation struct {
	file  *maps.File
	table *scene.Table
	// zones are the table's own, and then the smoke.
	zones []*scene.Zone
}

// document is the situation on the desk and its history.
type document struct {
	situation
	worktop.History[situation]
}

func newDocument(file *maps.File, table *scene.Table) document {
	return document{situation: situation{file, table, file.AllZones(table)}}
}

// edit applies a change to a copy of the file, whose lists are its own. A change
// that would make the file unreadable is refused. Edits in a row that give the
// same gesture, unless it is empty, are undone together.
func (d *document) edit(gesture string, change func(*maps.File)) error {
	next, err := d.edited(change)
	if err != nil {
		return err
	}
	d.Record(gesture, d.situation)
	d.situation = next
	return nil
}

// edited rebuilds only what a change touches, since new scenery is slow to draw.
func (s situation) edited(change func(*maps.File)) (next situation, err error) {
	file := *s.file
	file.Pieces, file.Figures, file.Ask = slices.Clone(file.Pieces), slices.Clone(file.Figures), slices.Clone(file.Ask)
	file.Smoke, file.Templates, file.Mines = slices.Clone(file.Smoke), slices.Clone(file.Templates), slices.Clone(file.Mines)
	change(&file)

	next = situation{&file, s.table, s.zones}
	if len(file.Solids) == len(s.file.Solids) && slices.EqualFunc(file.Pieces, s.file.Pieces, maps.Piece.Is) {
		err = file.CheckFigures()
	} else {
		next.table, err = file.Rebuild(s.file, s.table)
	}
	if err == nil && (next.table != s.table || !slices.Equal(file.Smoke, s.file.Smoke)) {
		next.zones = file.AllZones(next.table)
	}
	return next, err
}

// figure finds a figure of the situation.
func (s situation) figure(id scene.FigureID) (scene.Figure, bool) {
	if i := indexOf(s.file.Figures, id); i >= 0 {
		return s.file.Figures[i], true
	}
	return scene.Figure{}, false
}

// others lists every figure but one.
func (s situation) others(id scene.FigureID) []scene.Figure {
	return slices.DeleteFunc(slices.Clone(s.file.Figures), func(f scene.Figure) bool { return f.ID == id })
}

// pair is the viewer and the target of the dispute: the file's first question, or else its first two figures.
func (s situation) pair() (pair [2]scene.Figure, ok bool) {
	switch {
	case len(s.file.Ask) > 0:
		pair[0], _ = s.figure(s.file.Ask[0][0])
		pair[1], _ = s.figure(s.file.Ask[0][1])
	case len(s.file.Figures) >= 2:
		pair = [2]scene.Figure(s.file.Figures[:2])
	}
	return pair, pair[0].ID != ""
}

func indexOf(figures []scene.Figure, id scene.FigureID) int {
	return slices.IndexFunc(figures, func(f scene.Figure) bool { return f.ID == id })
}
