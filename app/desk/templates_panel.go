package desk

import (
	"fmt"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/los"
	"firelane/render/theme"
	"firelane/render/ui"
)

func (t *templater) Panel() ui.Widget {
	t.typing.Follow(t.Shell.Surface().Typing(), t.hand.chosen)
	panel := ui.Column(t.palette(), t.guidance()).Gap(6)
	for i, found := range t.findings() {
		panel.Add(t.card(found, i >= len(t.draft.Answer)))
	}
	return panel.Add(t.placed.Status(), ui.Small(words.TemplateSizes(nil)+" They come from Settings.").Size(11))
}

func (t *templater) palette() ui.Widget {
	stock := func(label string, held laid) ui.Button {
		return ui.Button{Label: label, Selected: t.stock == label, OnClick: func() {
			if t.stock == label {
				t.hold("", nil)
			} else {
				t.hold(label, held)
			}
		}}
	}
	teardrop := func(label string, size los.Teardrop) ui.Button {
		user, ok := t.subject()
		button := stock(label, laidTemplate{Template: los.Template{Length: size.Length, Width: size.Width}, By: user.ID})
		if button.Tip = fmt.Sprintf("From %s. Click another figure first to use that one.", user.ID); !ok {
			button.Disabled = "A teardrop comes from a figure: put one on the table first"
		}
		return button
	}
	row := func(left, right ui.Button) ui.Widget {
		return ui.Row(ui.Column(left).Width(toolsInside/2+4), ui.Grow(right)).Gap(4)
	}
	return ui.Column(
		row(stock("Circular", laidTemplate{Template: los.Template{Width: t.Sizes.Circular}}), stock("Mine", laidMine{Size: t.Sizes.Small})),
		row(teardrop("Small Teardrop", t.Sizes.Small), teardrop("Large Teardrop", t.Sizes.Large)),
		row(stock("Smoke", laidSmoke{Diameter: t.Sizes.Circular}), stock("Eclipse", laidSmoke{Diameter: t.Sizes.Circular, Eclipse: true})),
	).Gap(4)
}

func (t *templater) guidance() ui.Widget {
	if t.held == nil {
		return ui.If(t.placed.Answer == nil, ui.Small("Choose one, then click where it goes. A teardrop comes from the figure that you last clicked."))
	}
	user, ok := t.doc.figure(t.held.user())
	if !ok {
		return ui.Small("Click where it goes. Esc puts it back.")
	}
	height := t.typing.Length("Tip height", t.tip.Height(user), words.Millimetres, func(mm float64) error {
		if mm < 0 || mm > user.Height() {
			return fmt.Errorf("the tip must be on the silhouette, from 0 to %g mm up", user.Height())
		}
		t.tip = board.TipAt(user, mm)
		return nil
	})
	return ui.Column(
		ui.Row(ui.Grow(ui.Small(fmt.Sprintf("Click a figure or a spot to point it from %s. Esc puts it back.", user.ID))), height.Width(80)),
		t.tip.Choice(func(tip board.Tip) { t.tip = tip }), t.typing.Complaint(),
	).Gap(4)
}

func (t *templater) card(found finding, placed bool) ui.Widget {
	heading, accent := ui.Row(ui.Grow(ui.Text(found.name()).Bold().OneLine())).Gap(0).Height(30), theme.Accent
	if placed {
		accent = theme.Warning
		heading.Add(
			ui.Button{Icon: theme.IconMove, Tip: "Move it", Style: ui.Quiet, Selected: t.lifted == found.laid, OnClick: func() { t.lift(found.laid) }},
			ui.Button{Icon: theme.IconCross, Tip: "Remove it", Style: ui.Quiet, OnClick: func() {
				t.replace(found.laid, nil)
				t.hold("", nil)
			}},
		)
	}
	card := ui.Card(heading, t.adrift(found.laid), ui.If(found.fates == nil, ui.Small("Nobody is in it or near it."))).Gap(5).Pad(10, 6).Accent(accent)
	for _, f := range found.fates {
		card.Add(t.fateRow(found.laid, f))
	}
	return card
}

// adrift warns of a teardrop whose user has moved since it was laid.
func (t *templater) adrift(placed laid) ui.Widget {
	template, _ := placed.(laidTemplate)
	if user, ok := t.doc.figure(template.By); ok && !template.PlacedBy(user) {
		return worktop.Warnings([]string{fmt.Sprintf("Its tip is no longer on %s. Move it to aim it again.", user.ID)})
	}
	return nil
}

func (t *templater) fateRow(by laid, f fate) ui.Widget {
	chip := ui.Chip{Text: "Clear", Icon: theme.IconTick}
	if f.Caught {
		chip = ui.Chip{Text: by.catches(), Icon: theme.IconCrosshair, Colour: theme.Danger}
	} else if f.Depth >= 0 {
		chip = ui.Chip{Text: "Shielded", Icon: theme.IconShield, Colour: theme.Good}
	}
	row := ui.Column(ui.Row(t.nameOf(f.figure), chip), ui.If(!f.Caught, ui.Small(f.why))).Gap(1)
	if call := words.FateMargin(f.Fate, f.figure); call != "" {
		row.Add(worktop.Warnings([]string{words.CloseCall(call)}))
	}
	return row
}
