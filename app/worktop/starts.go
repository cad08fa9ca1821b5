package worktop

import (
	"context"
	"fmt"
	"time"

	"firelane/app/shell"
	"firelane/maps"
	"firelane/render/ui"
	"firelane/scene"
)

// Earlier is an autosave that can be taken up again.
type Earlier struct {
	Name  string
	Saved time.Time
	Open  func()
}

// Starts is the ways to begin afresh on a screen.
type Starts struct {
	// Earlier, which may be nil, lists the latest autosaves. It is called off the frame.
	Earlier func() []Earlier
	Show    func(*maps.File)
	// Guard keeps the present work before it is left.
	Guard func(leave func())
	// OpenPath, if it is set, opens one of the recent files, which are then offered too.
	OpenPath func(path string)
}

// Offer asks which to take: an empty table, an earlier one, a ready one, or any more that the screen has.
func (s Starts) Offer(sh *shell.Shell, more ...ui.Widget) {
	var earlier []Earlier
	if s.Earlier != nil {
		shell.Go(sh, "", func(context.Context) ([]Earlier, error) { return s.Earlier(), nil }, func(found []Earlier, _ error) { earlier = found })
	}
	var recent []recentTable
	if s.OpenPath != nil {
		shell.Go(sh, "", recentTables, func(found []recentTable, _ error) { recent = found })
	}
	ready := readyTables(s.Choose)
	sh.Open(func() ui.Widget {
		own := ui.Flow(Choice("An empty table", "48 by 48 inches", func() { s.Choose(&maps.File{}) })).Gap(4)
		for _, e := range earlier {
			own.Add(Choice(e.Name, "Autosaved at "+e.Saved.Format("15:04 on 2 January"), func() { s.Guard(e.Open) }))
		}
		return ui.Dialog("Start from", ChoicesWidth, ui.Column(own, s.recentChoices(recent), ui.Heading("Ready tables"), ready).Add(more...), sh.DismissButton("Cancel"))
	})
}

// Choose leaves the present work for a table.
func (s Starts) Choose(file *maps.File) { s.Guard(func() { s.Show(file) }) }

// readyTables is a card for each shipped table.
func readyTables(choose func(*maps.File)) ui.Widget {
	cards := ui.Flow().Gap(4)
	for _, file := range maps.Shipped() {
		size := fmt.Sprintf("%.0f×%.0f. ", file.Size.X()/scene.Inch, file.Size.Y()/scene.Inch)
		cards.Add(Choice(file.Name, size+file.Note, func() { choose(file) }).Height(70))
	}
	return cards
}
