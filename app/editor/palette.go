package editor

import (
	"slices"

	"firelane/app/board"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/kit"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

// stock is something that can be put on the table.
type stock struct {
	name   string
	pieces []maps.Piece
}

// palette is the tab that offers the kit.
type palette struct {
	*Screen
	stocks     []stock
	thumbnails thumbnails
}

func newPalette(s *Screen) *palette {
	p := &palette{Screen: s, thumbnails: thumbnails{}}
	for _, kind := range kit.Kinds() {
		spec := kit.Spec{Kind: kind}
		if kind == kit.Building {
			spec.Plan = kit.Furnished(spec.Extent(), kit.Style{Parapet: true})
		}
		p.stocks = append(p.stocks, stock{capitalised(string(kind)), []maps.Piece{{Spec: spec}}})
	}
	return p
}

func (*palette) Tab() string                              { return "Kit" }
func (*palette) Marks(bool) render.Overlay                { return render.Overlay{} }
func (*palette) Use(bool, board.Event, *input.Frame) bool { return false }

func (p *palette) Panel() ui.Widget {
	entries := ui.Flow().Gap(4)
	for _, stock := range slices.Concat(p.stocks, p.own) {
		held := !p.load.empty() && len(p.load.File.Pieces) > 0 && &p.load.File.Pieces[0] == &stock.pieces[0]
		entry := ui.Card(p.thumbnails.of(p.Shell, stock), ui.Text(stock.name).Size(12).Align(ui.Middle)).Gap(2).Pad(2, 5).Width(86)
		entries.Add(entry.Selected(held).OnClick(func() { p.hold(stock.pieces...) }))
	}
	importer := ui.Button{Label: "Import a model…", Icon: theme.IconOpen, Tip: "STL, OBJ or glTF", OnClick: p.importModel}
	terrain := ui.Button{Label: "Special terrain…", Icon: theme.IconZone, Tip: "Woods, a swamp or another zone", OnClick: func() { p.offerExamples(p.holdZone) }}
	return ui.Column(p.generateButton(), importer, terrain, entries).Gap(4)
}
