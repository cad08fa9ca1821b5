package proof

import (
	"fmt"
	"math"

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
	footerHeight    = 18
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
	rendered.rough, measured.pointed = v.rough, v.pointed
	return ui.Row(
		part(fmt.Sprintf("%s's eye", v.viewer.ID), v.eyeNote(),
			ui.Pad(silhouetteName, v.silhouette.showing(still), v.dragEye), v.bestEyeButton()).Width(silhouetteWidth),
		part(fmt.Sprintf("What it sees of %s", v.target.ID), v.shareNote(),
			ui.Pad(eyeViewName, v.eyeView.showing(rendered), v.steering(&v.eyeView)), v.zoomButtons()),
		part("The same, measured", v.squareNote(),
			ui.Pad(outlineName, v.outline.showing(measured), v.steering(&v.outline)), v.pointedNote()),
	).Gap(8)
}

// part is a view between its caption and its note, with something floating over it.
func part(caption string, note, view, over ui.Widget) *ui.Box {
	return ui.Column(
		ui.Text(caption).Size(13).Bold().OneLine(),
		ui.Stack(view, over),
		ui.Row(note).Height(footerHeight),
	).Gap(3)
}

func (v *Views) eyeNote() ui.Widget {
	if !v.trying() {
		return ui.Small("Drag it to try another").OneLine()
	}
	return ui.Small(fmt.Sprintf("Your try, %.1f mm up", v.outlook.Eye.Z()-v.viewer.At.Z())).OneLine()
}

func (v *Views) bestEyeButton() ui.Widget {
	if !v.trying() {
		return nil
	}
	button := ui.Button{Label: "Best eye", Icon: theme.IconUndo, OnClick: v.useBestEye}
	return ui.At(ui.Bottom, button).Pad(4, 4)
}

func (v *Views) zoomButtons() ui.Widget {
	step := func(tip string, icon theme.Icon, notches float64) ui.Button {
		return ui.Button{Tip: tip, Icon: icon, OnClick: func() { v.zoomBy(notches) }}
	}
	return ui.At(ui.TopRight, ui.Column(
		step("Zoom in", theme.IconPlus, buttonNotches),
		step("Zoom out", theme.IconMinus, -buttonNotches),
		ui.If(v.zoom != zoom{}, ui.Button{Tip: "Fit the target", Icon: theme.IconHome, OnClick: func() { v.zoom = zoom{} }}),
	).Gap(2)).Pad(3, 3)
}

// shareNote says how much shows, or what hides it all.
func (v *Views) shareNote() ui.Widget {
	o := v.outlook
	text := "All of it shows"
	switch {
	case len(o.Hidden) == 0:
	case o.Visible.Area > 0:
		text = fmt.Sprintf("Shows %s, past %s", v.share(o.Visible), v.hiders())
	default:
		text = "All hidden by " + v.hiders()
	}
	return ui.Row(ui.Small(text).OneLine()).Tip("From this eye " + words.Shares(*o, v.board.Table) + ".")
}

func (v *Views) hiders() string {
	var names []string
	for _, part := range v.outlook.Hidden {
		names = append(names, words.Hider(part.By, v.board.Table))
	}
	return words.List(names)
}

func (v *Views) share(r los.Region) string {
	whole := v.outlook.Visible.Area
	for _, part := range v.outlook.Hidden {
		whole += part.Area
	}
	return words.Percentage(r.Area / whole)
}

// squareNote rounds the square to the same side of 3 mm as the verdict.
func (v *Views) squareNote() ui.Widget {
	side := math.Round(v.outlook.Square.Side*10) / 10
	text, icon := fmt.Sprintf("%.1f mm square: under 3 mm", side), theme.IconCross
	switch {
	case v.enough():
		text, icon = fmt.Sprintf("%.1f mm square: 3 mm is enough", max(side, wantedSquare)), theme.IconTick
	case side >= wantedSquare:
		text = "A square just under 3 mm"
	case side == 0:
		text = "No square fits"
	}
	colour := board.SightColour(v.enough())
	return ui.Row(ui.Icon(icon, 14, colour), ui.Small(text).Colour(colour).Bold().OneLine()).Gap(4)
}

func (v *Views) pointedNote() ui.Widget {
	if v.pointed == nil {
		return nil
	}
	text := fmt.Sprintf("Hidden by %s: %s", words.Hider(v.pointed.By, v.board.Table), v.share(v.pointed.Region))
	return ui.At(ui.Top, ui.Panel(ui.Small(text).Colour(theme.Text)).Pad(8, 3).Inert()).Pad(3, 3)
}
