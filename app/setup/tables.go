package setup

import (
	"context"
	"image"
	"math"

	"firelane/app/shell"
	"firelane/app/words"
	"firelane/maps"
	"firelane/maps/generate"
	"firelane/render/theme"
	"firelane/render/thumbnail"
	"firelane/render/ui"
	"firelane/scene"
)

// Table is a table file and the scenery built from it.
type Table struct {
	Name    string
	File    *maps.File
	Scenery *scene.Table
}

// pictured is a shipped table with its picture.
type pictured struct {
	Table
	picture *ui.Bitmap
}

// A picture has twice as many pixels each way as this, to be sharp on a dense display.
const pictureWidth, pictureHeight = 240, 130

func shippedTables(context.Context) (tables []pictured, _ error) {
	for _, file := range maps.Shipped() {
		scenery, err := file.Build()
		if err != nil {
			return nil, err
		}
		picture := thumbnail.Draw(scenery.Pieces, image.Pt(pictureWidth, pictureHeight).Mul(2))
		tables = append(tables, pictured{Table{file.Name, file, scenery}, ui.NewBitmap(picture)})
	}
	return tables, nil
}

// offerTables offers the shipped tables, a new one made for the game's size, or any table file.
func (s *Screen) offerTables() {
	if s.shipped == nil {
		shell.Go(s.Shell, "", shippedTables, func(tables []pictured, err error) {
			s.shipped = tables
			s.Shell.Fail("The shipped tables cannot be shown", err)
		})
	}
	leaving := func(do func()) func() {
		return func() {
			s.Shell.Dismiss()
			do()
		}
	}
	s.Shell.Open(func() ui.Widget {
		cards := ui.Flow(ui.If(s.shipped == nil, ui.Muted("Drawing the tables…"))).Gap(6)
		for _, t := range s.shipped {
			head := ui.Row(ui.Grow(ui.Text(t.Name).Bold().OneLine()), ui.Small(words.TableSize(t.Scenery)))
			cards.Add(ui.Card(head, ui.Image(t.picture, pictureWidth, pictureHeight), ui.Small(t.File.Note).Size(11)).Gap(4).Pad(12, 8).
				Width(pictureWidth + 24).Height(pictureHeight + 84).Selected(t.Name == s.table.Name).OnClick(leaving(func() { s.setTable(t.Table) })))
		}
		return ui.Dialog("Play on", 3*(pictureWidth+30)+54, cards,
			ui.Button{Label: "Generate one", Icon: theme.IconDie, Tip: "A new table, of the size that suits the game", OnClick: leaving(s.generate)},
			ui.Button{Label: "From a file…", Icon: theme.IconOpen, OnClick: leaving(func() { s.OpenTable(s.setTable) })},
			s.Shell.DismissButton("Cancel"),
		)
	})
}

func (s *Screen) generate() {
	options := generate.Options{Seed: uint64(s.IntN(math.MaxInt32)), Size: s.size().Table.Mul(scene.Inch)}
	shell.Go(s.Shell, "Laying out a table", func(ctx context.Context) (Table, error) {
		file, err := generate.Table(ctx, options)
		if err != nil {
			return Table{}, err
		}
		scenery, err := file.Build()
		return Table{file.Name, file, scenery}, err
	}, func(t Table, err error) {
		if !s.Shell.Fail("No table was made", err) {
			s.setTable(t)
		}
	})
}
