package editor

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/input"
	"firelane/maps"
	"firelane/maps/arrange"
	"firelane/maps/kit"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// inspector edits what is chosen, or says what the mouse will do.
func (s *Screen) inspector() ui.Widget {
	switch {
	case !s.load.empty():
		return ui.Column(ui.Text("Click where it goes.").Bold(), ui.Small("It rests on what you point at. Hold Shift to put down several, or press Esc to put it away."))
	case s.hand.onZone:
		return s.zoneInspector()
	case len(s.hand.chosen) == 0 && s.drawing():
		return ui.Column(ui.Text("Click the corners.").Bold(), ui.Small("Open another tab to choose and move pieces."))
	case len(s.hand.chosen) == 0:
		return ui.Column(
			ui.Text(words.Count(len(s.doc.File.Pieces), "piece")+" on the table").Bold(),
			ui.Small("Click a piece or a zone to choose it, and then drag it. Shift+click adds another, and Shift+drag draws a box round several."), s.pasteButton(), s.strays(),
		)
	}
	return s.pieceInspector()
}

func (s *Screen) pieceInspector() ui.Widget {
	piece := s.doc.File.Pieces[s.hand.lead()]
	title, single, locked := titleOf(piece), len(s.hand.chosen) == 1, len(s.loose()) == 0
	if !single {
		title = words.Count(len(s.hand.chosen), "piece")
	}
	panel := ui.Column(
		ui.Text(title).Bold().OneLine(),
		s.copyButtons(),
		ui.Row(
			ui.If(s.Own != nil, ui.Button{Label: "Add to the kit", Tip: "Keep this as a piece of your own", OnClick: s.offerToKeep}),
			ui.Grow(ui.Switch{Label: "Locked", On: locked, OnChange: s.lock}),
		).Gap(4),
	).Gap(6)
	if locked {
		return panel
	}
	if panel.Add(ui.Divider()); single {
		panel.Add(s.typing.Entry("Name", piece.Name, func(name string) error {
			return s.change("Name", func(p *maps.Piece) { p.Name = strings.TrimSpace(name) })
		}))
	}
	if panel.Add(s.position(piece)); single {
		proportions := ui.Switch{Label: "Keep proportions", On: s.proportional, OnChange: func(on bool) { s.proportional = on }}
		panel.Add(s.sizes(piece), s.losses(), ui.If(piece.Kind == "", proportions), ui.If(piece.Kind == kit.Building, s.style(piece)))
	}
	return panel.Add(s.agreements(), s.swatches(), s.removeButton())
}

func titleOf(p maps.Piece) string {
	if len(p.Meshes) > 0 {
		return capitalised(cmp.Or(p.Name, "imported model"))
	}
	return capitalised(cmp.Or(p.Name, string(p.Kind), "drawn piece"))
}

func capitalised(text string) string {
	_, first := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:first]) + text[first:]
}

func (s *Screen) pasteButton() ui.Button {
	paste := ui.Button{Label: "Paste", Key: input.Paste, OnClick: func() { s.holdAll(s.clipboard) }}
	if s.clipboard == nil {
		paste.Disabled = "Copy something first"
	}
	return paste
}

func (s *Screen) copyButtons() ui.Widget {
	return ui.Column(
		ui.Row(ui.Grow(ui.Button{Label: "Copy", Key: input.Copy, OnClick: func() { s.clipboard = s.lifted() }}), ui.Grow(s.pasteButton())).Gap(4),
		ui.Button{Label: "Duplicate", Key: input.Duplicate, OnClick: func() { s.holdAll(s.lifted()) }},
	).Gap(6)
}

func (s *Screen) removeButton() ui.Widget {
	return ui.Button{Label: "Remove", Icon: theme.IconCross, Key: input.Remove, OnClick: s.remove}
}

// losses tells of canopies and balconies for which the last edit left the chosen building no room.
func (s *Screen) losses() ui.Widget {
	if len(s.doc.Past) == 0 {
		return nil
	}
	before, now, id := s.doc.Past[len(s.doc.Past)-1].File.Pieces, s.doc.File.Pieces, s.hand.lead()
	if len(before) != len(now) {
		return nil
	}
	var sentences []string
	for _, kind := range arrange.Lost(before[id].Plan, now[id].Plan) {
		sentences = append(sentences, fmt.Sprintf("No room is left for a %s. Undo brings it back.", kind))
	}
	return worktop.Warnings(slices.Compact(sentences))
}

// strays tells of pieces that a smaller table or a long drag has left outside.
func (s *Screen) strays() ui.Widget {
	ids := s.doc.Strays()
	return ui.If(len(ids) > 0, ui.Column(
		worktop.Warnings([]string{"Off the table: " + words.Count(len(ids), "piece")}),
		ui.Button{Label: "Choose what is off the table", OnClick: func() { s.choose(ids...) }},
	))
}

// position is the place of the chosen pieces, from the table's near left corner, and the angle of the first.
func (s *Screen) position(lead maps.Piece) ui.Widget {
	pivot := s.pivot(s.doc.Layout)
	return s.whereabouts(pivot, s.typing.Angle("Turn", lead.Turn, func(to scene.Degrees) { s.warn(s.move("Turn", arrange.Motion{Pivot: pivot, Turn: to - lead.Turn})) }))
}

// whereabouts is the fields that move what is chosen by its pivot, and one that turns it.
func (s *Screen) whereabouts(pivot mgl64.Vec3, turn *ui.Box) ui.Widget {
	axis := func(i int, name string, unit words.Unit) *ui.Box {
		return s.typing.Length(name, pivot[i], unit, func(mm float64) error {
			var motion arrange.Motion
			motion.Shift[i] = mm - pivot[i]
			return s.move(name, motion)
		})
	}
	return ui.Column(
		worktop.Fields(axis(0, "Across", words.Inches), axis(1, "Along", words.Inches)),
		worktop.Fields(axis(2, "Raised", words.Millimetres), turn),
	).Gap(6)
}

func (s *Screen) sizes(piece maps.Piece) ui.Widget {
	was := arrange.Size(piece)
	field := func(axis int, name string) *ui.Box {
		return s.typing.Length(name, was[axis], words.Millimetres, func(mm float64) error {
			if mm <= 0 && piece.Kind == "" {
				return errors.New("a size must be above zero")
			}
			size := s.withLength(piece, axis, mm)
			return s.resize(name, size, func(p *maps.Piece) { arrange.Resize(p, size) })
		})
	}
	return worktop.Fields(field(0, "Length"), field(1, "Depth"), field(2, "Height"))
}

// resize reshapes the chosen piece to a size, and keeps what rests on its top there.
func (s *Screen) resize(gesture string, size mgl64.Vec3, reshape func(*maps.Piece)) error {
	piece := s.doc.File.Pieces[s.hand.lead()]
	top, growth := piece.At.Z()+arrange.Frame(piece).Max.Z(), size.Z()-arrange.Size(piece).Z()
	next, err := s.doc.Changed(s.hand.chosen, s.symmetry, reshape)
	if riders := s.doc.Stack(s.hand.chosen...)[1:]; err == nil && len(riders) > 0 {
		next, err = next.Changed(riders, s.symmetry, func(p *maps.Piece) {
			if p.At.Z() >= top-scene.Contact {
				arrange.Motion{Shift: mgl64.Vec3{0, 0, growth}}.Move(p)
			}
		})
	}
	return s.settle(gesture, s.doc.Layout)(next, err)
}

// style is a building's storeys, roof and doors. A change lays its doors and windows out afresh.
func (s *Screen) style(piece maps.Piece) ui.Widget {
	style := piece.Plan.Style()
	restyle := func(change func(*kit.Style)) {
		to, size := style, piece.Extent()
		if change(&to); to == style {
			return
		}
		size[2] *= float64(to.Storeys) / float64(style.Storeys)
		s.warn(s.resize("", scene.Round(size), func(p *maps.Piece) { arrange.Restyle(p, scene.Round(size), to) }))
	}
	toggle := func(label string, field func(*kit.Style) *bool) ui.Widget {
		return ui.Switch{Label: label, On: *field(&style), OnChange: func(on bool) { restyle(func(to *kit.Style) { *field(to) = on }) }}
	}
	storeys := ui.Choice{Options: []string{"1", "2", "3", "4"}, Chosen: style.Storeys - 1, OnChange: func(i int) { restyle(func(to *kit.Style) { to.Storeys = i + 1 }) }}
	return ui.Column(
		ui.Row(ui.Small("Storeys"), ui.Grow(storeys)),
		toggle("Parapet", func(s *kit.Style) *bool { return &s.Parapet }),
		toggle("Open roof", func(s *kit.Style) *bool { return &s.OpenRoof }),
		toggle("Wide doors, for any silhouette", func(s *kit.Style) *bool { return &s.Wide }),
	).Gap(2)
}

var paints = []color.RGBA{
	{0xe4, 0xdc, 0xc8, 255}, {0xd9, 0xc2, 0x8a, 255}, {0xd6, 0x9c, 0x86, 255}, {0xa5, 0x50, 0x4f, 255}, {0xb7, 0xa3, 0xc4, 255},
	{0x7f, 0x9d, 0xb5, 255}, {0x5f, 0x85, 0x72, 255}, {0xb4, 0xc0, 0x98, 255}, {0x6b, 0x70, 0x70, 255},
}

func (s *Screen) swatches() ui.Widget {
	row := ui.Row().Gap(3)
	for i, paint := range paints {
		row.Add(ui.Row().Height(22).Fill(paint).Even().Tip(fmt.Sprintf("Colour %d", i+1)).OnClick(func() {
			s.warn(s.change("", func(p *maps.Piece) { p.Colour = kit.Colour(paint) }))
		}))
	}
	return row
}
