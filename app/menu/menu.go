// Package menu is the first screen.
package menu

import (
	"image"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

// Actions are what the menu offers. One that is nil is not shown.
type Actions struct {
	QuickGame, NewGame, CheckSight, BuildTable, Gallery, OpenFile, Settings func()
	// Continue is greyed when it is nil. Unfinished says what it would continue.
	Continue   func()
	Unfinished string
}

// Screen is the menu, beside a view of a table.
type Screen struct {
	Actions
	picture render.Picture
	still   *board.Still
}

// New makes the menu, with the picture as its backdrop.
func New(backdrop render.Picture, actions Actions) *Screen {
	size := backdrop.Table.Size
	camera := func(image.Rectangle) render.Camera {
		return render.Camera{
			Target: size.Mul(0.5).Vec3(0), Distance: 0.82 * size.Len(),
			Yaw: mgl64.DegToRad(-32), Pitch: mgl64.DegToRad(33),
		}
	}
	return &Screen{Actions: actions, picture: backdrop, still: board.NewStill(camera)}
}

// Update does nothing: the menu is all buttons.
func (*Screen) Update(*input.Frame) {}

// Widgets describes the menu.
func (s *Screen) Widgets() ui.Widget {
	panel := ui.Sidebar(
		ui.Spacer(),
		ui.Row(ui.Icon(theme.IconCrosshair, 38, theme.Accent), ui.Text("Firelane").Size(40).Bold()).Gap(12),
		ui.Muted("A 3D table for Infinity that knows the rules and shows why.").Size(16),
		ui.Column().Height(12),
		s.choices(),
		ui.Row(ui.Button{Label: "Classic disputes", Icon: theme.IconHelp, Style: ui.Quiet, OnClick: s.Gallery}, ui.Button{Label: "Settings", Icon: theme.IconTape, Style: ui.Quiet, OnClick: s.Settings}),
		ui.Spacer(),
		ui.Small("An unofficial fan tool, neither made nor endorsed by Corvus Belli, who own Infinity."),
	)
	return ui.Row(panel.Pad(36, 28).Width(410), s.still.Widget(s.picture)).Gap(0)
}

func (s *Screen) choices() ui.Widget {
	resume := ui.Button{Label: "Continue", Detail: s.Unfinished, Icon: theme.IconRedo, OnClick: s.Continue}
	if s.Continue == nil {
		resume.Detail, resume.Disabled = "No unfinished game", "A game that you leave unfinished is kept, and offered here"
	}
	list := ui.Column().Gap(8)
	for _, b := range []ui.Button{
		{Label: "Quick game", Detail: "Two ready squads, one screen", Icon: theme.IconPlay, Style: ui.Primary, Key: input.Confirm, OnClick: s.QuickGame},
		{Label: "New game", Detail: "Choose the table and the options", Icon: theme.IconPlus, OnClick: s.NewGame},
		resume,
		{Label: "Check line of fire", Detail: "Rebuild a dispute and get a ruling, with proof", Icon: theme.IconEye, OnClick: s.CheckSight},
		{Label: "Build a table", Detail: "Lay out, generate, audit and print scenery", Icon: theme.IconRoof, OnClick: s.BuildTable},
		{Label: "Open file", Detail: "A table or a saved game", Icon: theme.IconOpen, Key: input.Open, OnClick: s.OpenFile},
	} {
		b.Align = ui.Start
		list.Add(ui.If(b.OnClick != nil || b.Disabled != "", ui.Stack(b).Height(54)))
	}
	return list
}
