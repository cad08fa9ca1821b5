package desk

import (
	"sync"

	"firelane/app/shell"
	"firelane/app/worktop"
	"firelane/maps"
	"firelane/render/ui"
)

var disputes = sync.OnceValue(maps.Disputes)

// OfferGallery asks which of the classic disputes to show.
func OfferGallery(sh *shell.Shell, show func(*maps.File)) {
	sh.Open(func() ui.Widget {
		return ui.Dialog("Classic disputes", worktop.ChoicesWidth, gallery(show), sh.DismissButton("Cancel"))
	})
}

func (s *Screen) offerStarts() {
	starts := worktop.Starts{Earlier: s.Earlier, Show: s.Show, Guard: s.Guard}
	starts.Offer(s.Shell, ui.Heading("Classic disputes"), gallery(starts.Choose))
}

func gallery(show func(*maps.File)) ui.Widget {
	list := ui.Flow().Gap(4)
	for _, file := range disputes() {
		list.Add(worktop.Choice(file.Name, file.Note, func() { show(file) }).Height(86))
	}
	return list
}
