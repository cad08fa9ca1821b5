package desk

import (
	"context"
	"sync"
	"time"

	"firelane/app/shell"
	"firelane/maps"
	"firelane/render/ui"
)

const galleryWidth = 780

var disputes = sync.OnceValue(maps.Disputes)

// OfferGallery asks which of the classic disputes to show.
func OfferGallery(sh *shell.Shell, show func(*maps.File)) {
	sh.Open(func() ui.Widget {
		return ui.Dialog("Classic disputes", galleryWidth, gallery(show), sh.DismissButton("Cancel"))
	})
}

// Earlier is a situation that was on the desk before.
type Earlier struct {
	Name  string
	Saved time.Time
	Open  func()
}

func (s *Screen) offerStarts() {
	var earlier []Earlier
	if s.Earlier != nil {
		shell.Go(s.Shell, "", func(context.Context) ([]Earlier, error) { return s.Earlier(), nil }, func(found []Earlier, _ error) { earlier = found })
	}
	show := func(file *maps.File) { s.Guard(func() { s.Show(file) }) }
	s.Shell.Open(func() ui.Widget {
		tables := ui.Flow(choice("An empty table", "48 by 48 inches", func() { show(&maps.File{}) })).Gap(4)
		for _, file := range maps.Shipped() {
			tables.Add(choice(file.Name, "The table of a Quick game", func() { show(file) }))
		}
		for _, e := range earlier {
			tables.Add(choice(e.Name, "On the desk at "+e.Saved.Format("15:04 on 2 January"), func() { s.Guard(e.Open) }))
		}
		return ui.Dialog("Start from", galleryWidth, ui.Column(tables, ui.Heading("Classic disputes"), gallery(show)), s.Shell.DismissButton("Cancel"))
	})
}

func gallery(show func(*maps.File)) ui.Widget {
	list := ui.Flow().Gap(4)
	for _, file := range disputes() {
		list.Add(choice(file.Name, file.Note, func() { show(file) }).Height(86))
	}
	return list
}

func choice(name, detail string, click func()) *ui.Box {
	return ui.Card(ui.Text(name).Bold(), ui.Small(detail)).Gap(2).Pad(12, 8).Width(360).OnClick(click)
}
