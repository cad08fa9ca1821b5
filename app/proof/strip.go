package proof

import (
	"fmt"
	"math"
	"slices"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/los"
	"firelane/render/theme"
	"firelane/render/ui"
)

const (
	// wantedSquare is the side that the rules ask for, and leastSquare the least that counts as that.
	wantedSquare, leastSquare = 3.0, 2.95

	silhouetteWidth = 140
	buttonSize      = 22
)

// The names of the three views, as controls.
const (
	silhouetteName = "Silhouette"
	eyeViewName    = "Eye view"
	outlineName    = "Outline"
)

// Widget shows the three views side by side, in all the room there is.
func (v *Views) Widget() ui.Widget {
	if v.dispute == nil {
		return ui.Stack(ui.At(ui.Centre, ui.Muted("The proof appears here once there are two figures to rule on."))).Grow()
	}
	still := subject{dispute: v.dispute, outlook: v.outlook}
	zoomed := still
	zoomed.zoom = v.zoom
	rendered, measured := zoomed, zoomed
	// A drag that changes nothing here leaves the fine picture alone.
	rendered.rough, measured.pointed = v.rough && v.eyeView.subject != zoomed, v.pointed
	return ui.Row(
		part(fmt.Sprintf("%s's eye", v.viewer.ID), v.eyeNote(),
			ui.Pad(silhouetteName, v.silhouette.showing(still), v.dragEye)).Width(silhouetteWidth),
		part(fmt.Sprintf("What it sees of %s", v.target.ID), v.shareNote(),
			ui.Pad(eyeViewName, v.eyeView.showing(rendered), v.steering(&v.eyeView)), v.zoomButtons(), v.caveat()).Even(),
		part(fmt.Sprintf("%s's outline, measured", v.target.ID), v.squareNote(),
			ui.Pad(outlineName, v.outline.showing(measured), v.steering(&v.outline)), v.pointedNote()).Even(),
	).Gap(8)
}

// part is a view, with whatever floats over it, between its caption and its note.
func part(caption string, note ui.Widget, view ...ui.Widget) *ui.Box {
	return ui.Column(ui.Text(caption).Size(13).Bold().OneLine(), ui.Stack(view...), ui.Row(note).Height(buttonSize)).Gap(3)
}

// smallButton takes less of a view than an ordinary one would.
func smallButton(click func(), contents ...ui.Widget) *ui.Box {
	return ui.Card(ui.Row(contents...).Gap(5).Justify(ui.Middle)).Pad(4, 0).Height(buttonSize).Justify(ui.Middle).OnClick(click)
}

func (v *Views) eyeNote() ui.Widget {
	if !v.trying() {
		return ui.Small("Drag it to try another").OneLine()
	}
	return smallButton(v.useBestEye, ui.Icon(theme.IconUndo, 14, theme.Accent), ui.Small("Back to best eye").Colour(theme.Accent).Bold().OneLine()).Grow()
}

func (v *Views) zoomButtons() ui.Widget {
	button := func(tip string, icon theme.Icon, click func()) ui.Widget {
		return smallButton(click, ui.Icon(icon, 14, theme.Text)).Tip(tip)
	}
	return ui.At(ui.TopRight, ui.Column(
		button("Zoom in", theme.IconPlus, func() { v.zoomBy(buttonNotches) }),
		button("Zoom out", theme.IconMinus, func() { v.zoomBy(-buttonNotches) }),
		ui.If(v.zoom != zoom{}, button("Fit the target", theme.IconHome, func() { v.zoom = zoom{} })),
	).Gap(2)).Pad(3, 3)
}

// shareNote says how much shows, and what hides the rest.
func (v *Views) shareNote() ui.Widget {
	o := *v.outlook
	text := "All of it shows"
	switch {
	case len(o.Hidden) == 0:
	case o.Visible.Area > 0:
		text = fmt.Sprintf("Shows %s, past %s", words.Share(o.Visible, o), v.hiders())
	default:
		text = "All hidden by " + v.hiders()
	}
	return ui.Row(ui.Small(text).OneLine()).Tip("From this eye " + words.Shares(o, v.board.Table) + ".")
}

// hiders names what hides the most.
func (v *Views) hiders() string {
	hidden := v.outlook.Hidden
	first := words.Hider(hidden[0].By, v.board.Table)
	if slices.ContainsFunc(hidden, func(part los.HiddenPart) bool { return words.Hider(part.By, v.board.Table) != first }) {
		return first + " and more"
	}
	return first
}

// caveat says why the verdict is not what the square alone would make it.
func (v *Views) caveat() ui.Widget {
	var text string
	switch verdict := v.evidence.Verdict; {
	case verdict.Sight.Seen && !verdict.InArc:
		text = "No LoF: outside the front arc"
	case verdict.LoF && !verdict.Sight.Seen:
		text = fmt.Sprintf("LoF, since %s sees %s", v.target.ID, v.viewer.ID)
	default:
		return nil
	}
	return floating(ui.Bottom, ui.Small(text).Colour(theme.Warning).Bold())
}

func floating(anchor ui.Anchor, note ui.Widget) ui.Widget {
	return ui.At(anchor, ui.Panel(note).Pad(8, 3).Inert()).Pad(3, 3)
}

// squareNote rounds the square to the same side of 3 mm as the verdict.
func (v *Views) squareNote() ui.Widget {
	side := math.Round(v.outlook.Square.Side*10) / 10
	text, icon := fmt.Sprintf("Only %.1f mm square (3 needed)", side), theme.IconCross
	switch {
	case v.enough() && side > 2*v.target.Radius():
		// From close by, the outline on the measuring plane is larger than the figure.
		text, icon = "A 3 mm square fits with ease", theme.IconTick
	case v.enough():
		text, icon = fmt.Sprintf("%.1f mm square (3 needed)", max(side, wantedSquare)), theme.IconTick
	case side >= wantedSquare:
		text = "A square just under 3 mm"
	case side == 0:
		text = "No square fits (3 mm needed)"
	}
	colour := board.SightColour(v.enough())
	return ui.Row(ui.Icon(icon, 14, colour), ui.Small(text).Colour(colour).Bold().OneLine()).Gap(4)
}

func (v *Views) pointedNote() ui.Widget {
	if v.pointed == nil {
		return nil
	}
	text := fmt.Sprintf("Hidden by %s: %s", words.Hider(v.pointed.By, v.board.Table), words.Share(v.pointed.Region, *v.outlook))
	return floating(ui.Top, ui.Small(text).Colour(theme.Text))
}
