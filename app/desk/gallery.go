package desk

import (
	"cmp"
	"sync"

	"firelane/app/shell"
	"firelane/app/worktop"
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

func (s *Screen) offerStarts() {
	earlier := worktop.ListEarlier(s.Shell, s.Earlier)
	show := func(file *maps.File) { s.Guard(func() { s.Show(file) }) }
	s.Shell.Open(func() ui.Widget {
		tables := ui.Flow(worktop.Choice("An empty table", "48 by 48 inches", func() { show(&maps.File{}) })).Gap(4)
		for _, file := range maps.Shipped() {
			tables.Add(worktop.Choice(file.Name, cmp.Or(file.Note, "The table of a Quick game"), func() { show(file) }))
		}
		tables.Add(earlier(s.Guard)...)
		return ui.Dialog("Start from", galleryWidth, ui.Column(tables, ui.Heading("Classic disputes"), gallery(show)), s.Shell.DismissButton("Cancel"))
	})
}

func gallery(show func(*maps.File)) ui.Widget {
	list := ui.Flow().Gap(4)
	for _, file := range disputes() {
		list.Add(worktop.Choice(file.Name, file.Note, func() { show(file) }).Height(86))
	}
	return list
}
