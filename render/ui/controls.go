package ui

import (
	"cmp"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/render/theme"
)

const (
	controlHeight = 34
	controlRadius = 7
)

var (
	selectedFill = theme.Mix(theme.Panel, theme.Accent, 0.18)
	disabledInk  = theme.Mix(theme.Panel, theme.Muted, 0.6)
)

// Style is how much a button stands out.
type Style uint8

// The styles of button.
const (
	Normal Style = iota
	// Primary is the likely choice.
	Primary
	// Quiet has no background until the cursor comes over it.
	Quiet
)

// Button is something to click.
type Button struct {
	Label string
	Icon  theme.Icon
	// Detail is a smaller line under the label.
	Detail string
	Style  Style
	// Key presses the button too, and is shown on it, or in its tip if it has no label.
	Key      Shortcut
	Selected bool
	// Disabled is the reason that the button cannot be used, shown on hover. Empty enables it.
	Disabled string
	// Tip is shown on hover. It is also the name of a button without a label.
	Tip string
	// Align places the contents in a wide button. They are centred unless it is set.
	Align   Alignment
	OnClick func()
	OnHover func(over bool)
}

func (b Button) colours() (surface look, ink color.RGBA) {
	surface, ink = look{fill: theme.Raised, border: theme.Border, radius: controlRadius}, theme.Text
	switch {
	case b.Disabled != "" && b.Style == Quiet:
		surface.fill, surface.border, ink = color.RGBA{}, color.RGBA{}, disabledInk
	case b.Disabled != "":
		surface.fill, surface.border, ink = theme.Panel, theme.Raised, disabledInk
	case b.Selected:
		surface.fill, surface.border, ink = selectedFill, theme.Accent, theme.Mix(theme.Accent, theme.Text, 0.4)
	case b.Style == Primary:
		surface.fill, surface.border, ink = theme.Accent, color.RGBA{}, theme.Backdrop
	case b.Style == Quiet:
		surface.fill, surface.border = color.RGBA{}, color.RGBA{}
	}
	return surface, ink
}

func (b Button) node() *node {
	surface, ink := b.colours()
	box := Row(Icon(b.Icon, 17, ink)).Pad(8.5, 6).Justify(cmp.Or(b.Align, Middle))
	box.look, box.least, box.rigid = surface, mgl64.Vec2{controlHeight, controlHeight}, true
	box.behaviour = behaviour{name: cmp.Or(b.Label, b.Tip), tip: b.Tip, onHover: b.OnHover}
	if b.Label != "" {
		box.Pad(12, 6).Add(b.wording(ink), b.keycap(ink))
	} else if b.Key != nil {
		box.tip += " (" + b.Key.Hint() + ")"
	}
	if b.Disabled != "" {
		return box.Tip(b.Disabled).node()
	}
	box.onClick, box.key = b.OnClick, b.Key
	return box.node()
}

func (b Button) wording(ink color.RGBA) Widget {
	words := Column(Text(b.Label).Bold().Colour(ink).OneLine(), Small(b.Detail).Colour(theme.Faded(ink, 0.7))).Gap(0)
	words.grows = b.Align == Start
	return words
}

func (b Button) keycap(ink color.RGBA) Widget {
	if b.Key == nil {
		return nil
	}
	return Keycap(b.Key.Hint(), theme.Faded(ink, 0.75))
}

// Keycap shows the name of a key.
func Keycap(name string, ink color.RGBA) Widget {
	box := Row(Text(name).Size(11).Bold().Colour(ink).OneLine()).Pad(5, 1).Justify(Middle)
	box.look, box.least, box.rigid = look{border: theme.Faded(ink, 0.45), radius: 4}, mgl64.Vec2{18, 18}, true
	return box
}

// Choice picks one of a few options, shown side by side.
type Choice struct {
	Options  []string
	Chosen   int
	OnChange func(chosen int)
}

func (c Choice) node() *node {
	box := Row().Gap(2).Pad(2, 2)
	box.look = look{fill: theme.Backdrop, border: theme.Border, radius: controlRadius + 2}
	for i, option := range c.Options {
		box.Add(Grow(Button{Label: option, Style: Quiet, Selected: i == c.Chosen, OnClick: func() { c.OnChange(i) }}))
	}
	return box.node()
}

// Switch turns something on or off.
type Switch struct {
	Label string
	// Detail is a smaller line under the label.
	Detail   string
	On       bool
	OnChange func(on bool)
}

func (s Switch) node() *node {
	knob, track := Stack().Width(14).Height(14), Row().Width(36).Height(20).Pad(3, 3)
	knob.look, track.look = look{fill: theme.Muted, radius: 7}, look{fill: theme.Backdrop, border: theme.Border, radius: 10}
	if s.On {
		knob.Fill(theme.Backdrop)
		track.Fill(theme.Accent).Justify(End).border = color.RGBA{}
	}
	box := Row(Column(Text(s.Label), Small(s.Detail)).Gap(0).Grow(), track.Add(knob)).Pad(6, 6)
	box.radius = controlRadius
	return box.OnClick(func() { s.OnChange(!s.On) }).node()
}

// Chip is a small coloured pill, such as a MOD or a die.
type Chip struct {
	Text string
	Icon theme.Icon
	// Colour is muted unless set.
	Colour color.RGBA
	// Solid fills the chip with its colour, to stand out from the others.
	Solid bool
	Tip   string
}

func (c Chip) node() *node {
	colour := cmp.Or(c.Colour, theme.Muted)
	fill, ink := theme.Mix(theme.Panel, colour, 0.2), theme.Mix(colour, theme.Text, 0.25)
	if c.Solid {
		fill, ink = colour, theme.Backdrop
	}
	box := Row(Icon(c.Icon, 13, ink), Small(c.Text).Bold().Colour(ink).OneLine()).Gap(4).Pad(8, 2).Justify(Middle)
	box.look, box.least, box.rigid = look{fill: fill, radius: 11}, mgl64.Vec2{26, 22}, true
	return box.Tip(c.Tip).node()
}
