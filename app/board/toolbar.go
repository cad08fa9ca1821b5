package board

import (
	"fmt"

	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

func (b *Board) toolbar() ui.Widget {
	tool := func(icon theme.Icon, tip string, key input.Action, on bool, click func()) ui.Button {
		return ui.Button{Icon: icon, Tip: tip, Key: key, Selected: on, Style: ui.Quiet, OnClick: click}
	}
	roofs := tool(theme.IconRoof, "Cut away roofs", input.Roofs, b.cut > 0, b.cycleRoofs)
	if len(b.ceilings) == 0 {
		roofs.Disabled = "This table has no roofs to cut away"
	}
	tape := tool(theme.IconTape, "Tape measure", input.Tape, b.Measuring(), b.toggleTape)
	tape.Disabled = b.TapeBarred
	tools := ui.Row(
		tool(theme.IconHome, "Reset the view", input.ResetView, false, b.Rig.Reset),
		tool(theme.IconTop, "Top view", input.TopView, b.Rig.Top(), b.Rig.ToggleTop),
		roofs,
		tape,
		tool(theme.IconHelp, "Show the controls", input.Help, false, func() { b.shell.Open(b.help) }),
	).Gap(2)
	return ui.Column(b.status(), ui.Panel(tools).Pad(4, 4)).Align(ui.Start).Gap(6)
}

// status says which of the tools are in use.
func (b *Board) status() ui.Widget {
	var lines []ui.Widget
	if b.Measuring() {
		lines = append(lines, ui.Row(
			ui.Icon(theme.IconTape, 15, theme.Warning), ui.Text(b.tapeHint()).Size(13), ui.Keycap(input.Back.Hint(), theme.Muted),
		))
	}
	if b.cut > 0 {
		storey := "Showing the ground floor"
		if level := len(b.ceilings) - b.cut; level > 0 {
			storey = fmt.Sprintf("Showing up to floor %d", level)
		}
		lines = append(lines, ui.Row(ui.Icon(theme.IconRoof, 15, theme.Accent), ui.Text(storey).Size(13)))
	}
	return ui.If(lines != nil, ui.Panel(lines...).Pad(10, 7).Gap(6))
}

func (b *Board) help() ui.Widget {
	keys := input.KeyControls()
	half := (len(keys)+len(input.MouseControls()))/2 + 1
	columns := ui.Row(
		controlList("Keys", keys[:half]).Width(330),
		ui.Divider(),
		ui.Column(controlList("More keys", keys[half:]), controlList("Mouse and trackpad", input.MouseControls())).Gap(16).Grow(),
	).Gap(20).Align(ui.Start)
	return ui.Dialog("Controls", 800, columns, b.shell.DismissButton("Close"))
}

func controlList(heading string, controls []input.Control) *ui.Box {
	list := ui.Column(ui.Heading(heading))
	for _, control := range controls {
		row := ui.Row(ui.Grow(ui.Text(control.Does))).Gap(4)
		for _, name := range control.Inputs {
			row.Add(ui.Keycap(name, theme.Text))
		}
		list.Add(row)
	}
	return list
}
