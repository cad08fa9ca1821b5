package desk

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/input"
	"firelane/los"
	"firelane/maps"
	"firelane/maps/kit"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
	"firelane/scene/walk"
)

var errNegativeGap = errors.New("a gap cannot be less than nothing")

func (b *builder) heading(name *ui.Label) ui.Widget {
	return ui.Column(
		ui.Divider(),
		ui.Row(ui.Grow(name.Bold().OneLine()), ui.Button{Icon: theme.IconCross, Tip: "Remove", Key: input.Remove, Style: ui.Quiet, OnClick: b.remove}),
	).Gap(2)
}

func (b *builder) figureDetails(figure scene.Figure) ui.Widget {
	change := func(change func(*scene.Figure)) { b.editFigure("", change) }
	side := ui.Choice{Options: sideNames, Chosen: int(figure.Side), OnChange: func(i int) {
		change(func(f *scene.Figure) { f.Side = scene.Side(i) })
	}}
	return ui.Column(
		b.heading(ui.Text(string(figure.ID)).Colour(b.colourOf(figure))),
		figureKind(figure, change, b.resizeFigure), b.figureGaps(figure), b.position("Facing"), b.nudges(), b.roles(figure),
		ui.Row(ui.Small("Side"), ui.Grow(side)),
	).Gap(6)
}

// figureKind is the silhouette, the stance, and Model or Marker.
func figureKind(figure scene.Figure, change func(func(*scene.Figure)), resize func(*scene.Figure, scene.Silhouette)) ui.Widget {
	return ui.Row(
		silhouetteStepper("the figure", figure.Silhouette, func(to scene.Silhouette) { change(func(f *scene.Figure) { resize(f, to) }) }),
		ui.Grow(ui.Button{Label: "Prone", Selected: figure.Prone, OnClick: func() { change(func(f *scene.Figure) { f.Prone = !f.Prone }) }}),
		ui.Grow(ui.Button{
			Label: "Marker", Tip: "A Marker hides nothing and sees all round", Selected: figure.Marker,
			OnClick: func() { change(func(f *scene.Figure) { f.Marker = !f.Marker }) },
		}),
	).Gap(4)
}

func silhouetteStepper(name string, now scene.Silhouette, set func(scene.Silhouette)) ui.Widget {
	smaller := ui.Button{Icon: theme.IconMinus, Tip: "Make " + name + " smaller", Style: ui.Quiet, OnClick: func() { set(now - 1) }}
	larger := ui.Button{Icon: theme.IconPlus, Tip: "Make " + name + " larger", Style: ui.Quiet, OnClick: func() { set(now + 1) }}
	if now == scene.S0 {
		smaller.Disabled = "S0 is the smallest silhouette"
	}
	if now == scene.S8 {
		larger.Disabled = "S8 is the largest silhouette"
	}
	size := fmt.Sprintf("%g mm wide and %g mm high", 2*now.Radius(), now.Height())
	return ui.Row(smaller, ui.Row(ui.Text(now.String())).Tip(size), larger).Gap(2)
}

func (b *builder) figureGaps(figure scene.Figure) ui.Widget {
	gaps := ui.Column().Gap(6)
	if other, ok := b.opposite(figure); ok {
		face := ui.Button{Label: "Face", Tip: "Turn towards " + string(other.ID), OnClick: func() {
			b.place("", figure.At, scene.Heading(other.At.Sub(figure.At).Vec2()))
		}}
		gaps.Add(b.gapRow(string(other.ID), los.Distance(figure, other), words.Inches, func(gesture string, gap float64) error {
			at, possible := los.Spaced(figure, other, gap)
			if !possible {
				return errors.New("their heights alone keep them farther apart than that")
			}
			b.place(gesture, at, figure.Facing)
			return nil
		}).Add(face))
	}
	near, found := b.clearance(figure.ID, b.bearings.piece)
	if !found {
		return gaps
	}
	gaps.Add(b.gapRow(words.Piece(b.doc.table, near.Piece), near.Gap, words.Millimetres, func(gesture string, gap float64) error {
		b.slide(gesture, near, near.Gap-gap)
		return nil
	}))
	if piece := &b.doc.table.Pieces[near.Piece]; len(piece.Solids) > 0 {
		const name = "Sticks out past its nearer end by"
		past := walk.PastEnd(piece, b.bearings.end, figure)
		gaps.Add(b.typing.Length(name, past, words.Millimetres, func(mm float64) error {
			b.slide(name, walk.Clearance{Towards: b.bearings.end}, mm-past)
			return nil
		}))
	}
	return gaps
}

// gapRow is a gap to type, and a button that closes it.
func (b *builder) gapRow(to string, gap float64, unit words.Unit, set func(gesture string, gap float64) error) *ui.Box {
	name := "Gap to " + to
	field := b.typing.Length(name, gap, unit, func(gap float64) error {
		if gap < 0 {
			return errNegativeGap
		}
		return set(name, gap)
	})
	touch := ui.Button{Label: "Touch", Tip: "Slide into contact with " + to, OnClick: func() {
		if err := set("", 0); err != nil {
			b.Shell.Warn(err.Error())
		}
	}}
	return ui.Row(field.Grow(), touch).Gap(4).Align(ui.End)
}

func (b *builder) roles(figure scene.Figure) ui.Widget {
	pair, ok := b.doc.pair()
	row := ui.Row().Gap(4)
	for role, name := range []string{viewer: "Viewer", target: "Target"} {
		row.Add(ui.Grow(ui.Button{Label: name, Selected: pair[role].ID == figure.ID, OnClick: func() { b.cast(figure, role) }}))
	}
	return ui.If(ok, row)
}

// position is the chosen thing's place, from the table's near left corner, and its angle.
func (b *builder) position(angle string) ui.Widget {
	at, facing, _ := b.placing(b.hand.chosen)
	axis := func(i int, name string, unit words.Unit) *ui.Box {
		return b.typing.Length(name, at[i], unit, func(mm float64) error {
			if at[i] = mm; at.Z() < 0 {
				return errors.New("nothing goes below the table")
			}
			b.place(name, at, facing)
			return nil
		})
	}
	return worktop.Fields(
		axis(0, "Across", words.Inches), axis(1, "Along", words.Inches), axis(2, "Raised", words.Millimetres),
		b.typing.Angle(angle, facing, func(to scene.Degrees) { b.place(angle, at, to) }),
	)
}

func (b *builder) nudges() ui.Widget {
	row := ui.Row().Gap(2)
	for _, n := range []struct {
		icon  theme.Icon
		tip   string
		steps mgl64.Vec3
	}{
		{theme.IconLeft, "Nudge left", mgl64.Vec3{-1, 0, 0}}, {theme.IconRight, "Nudge right", mgl64.Vec3{1, 0, 0}},
		{theme.IconAway, "Nudge away", mgl64.Vec3{0, 1, 0}}, {theme.IconNearer, "Nudge nearer", mgl64.Vec3{0, -1, 0}},
		{theme.IconPlus, "Raise", mgl64.Vec3{0, 0, 1}}, {theme.IconMinus, "Lower", mgl64.Vec3{0, 0, -1}},
	} {
		row.Add(ui.Button{Icon: n.icon, Tip: n.tip, OnClick: func() { b.nudge(n.steps, b.hand.fine) }})
	}
	step := ui.Button{Label: "1 mm", Style: ui.Quiet, OnClick: func() { b.hand.fine = !b.hand.fine }}
	step.Tip = "The size of a nudge. The arrow keys, Page Up and Page Down nudge too, by 0.1 mm with Shift."
	if b.hand.fine {
		step.Label = "0.1 mm"
	}
	return row.Add(ui.Grow(step))
}

func (b *builder) pieceDetails() ui.Widget {
	id := b.hand.chosen.piece
	details := ui.Column(b.heading(ui.Text(words.Piece(b.doc.table, id)))).Gap(6)
	if pieces := b.doc.file.Pieces; int(id) < len(pieces) && pieces[id].Kind != "" {
		details.Add(b.sizes(pieces[id].Spec, func(gesture string, spec kit.Spec) error {
			return b.tryPiece(gesture, func(p *maps.Piece) { b.resizePiece(p, spec) })
		}))
	}
	for _, figure := range b.bearings.figures {
		if near, found := b.clearance(figure, b.hand.chosen); found {
			details.Add(b.gapRow(string(figure), near.Gap, words.Millimetres, func(gesture string, gap float64) error {
				b.slide(gesture, near, gap-near.Gap)
				return nil
			}))
		}
	}
	return details.Add(b.position("Turn"), b.nudges())
}

// sizes is the measurements of a piece of the kit, and of any opening in it.
func (b *builder) sizes(spec kit.Spec, set func(gesture string, spec kit.Spec) error) ui.Widget {
	spec.Size = spec.Extent()
	field := func(name string, value *float64) *ui.Box {
		return b.typing.Length(name, *value, words.Millimetres, func(mm float64) error {
			*value = mm
			return set(name, spec)
		})
	}
	column := ui.Column(worktop.Fields(field("Length", &spec.Size[0]), field("Thickness", &spec.Size[1]), field("Height", &spec.Size[2]))).Gap(6)
	if spec.Opening != nil {
		spec.Opening = new(*spec.Opening)
		column.Add(
			worktop.Fields(field("Opening's width", &spec.Opening.Width), field("Opening's height", &spec.Opening.Height)),
			worktop.Fields(field("Sill's height", &spec.Opening.Sill), field("Off centre by", &spec.Opening.Along)),
		)
	}
	return column
}
