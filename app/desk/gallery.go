package desk

import (
	"sync"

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
