// Package theme is the look of the window: its colours, typeface and icons.
package theme

import "image/color"

// Surfaces, from the furthest back to the nearest.
var (
	Backdrop = color.RGBA{0x0e, 0x11, 0x17, 0xff}
	Panel    = color.RGBA{0x17, 0x1c, 0x25, 0xff}
	Raised   = color.RGBA{0x23, 0x2a, 0x37, 0xff}
	Border   = color.RGBA{0x35, 0x3f, 0x50, 0xff}
)

// Lettering.
var (
	Text  = color.RGBA{0xe9, 0xed, 0xf4, 0xff}
	Muted = color.RGBA{0x97, 0xa2, 0xb5, 0xff}
)

// Meanings. Good leans to blue and Danger to pink so that they differ for
// players who confuse red with green; even so, show each with an icon or a word.
var (
	Accent  = color.RGBA{0x5f, 0xdc, 0xe6, 0xff}
	Good    = color.RGBA{0x6e, 0xe7, 0xb7, 0xff}
	Warning = color.RGBA{0xf7, 0xd1, 0x54, 0xff}
	Danger  = color.RGBA{0xf7, 0x5f, 0x7e, 0xff}
)

// Sides are the colours of the two players: blue and orange.
var Sides = [2]color.RGBA{{0x4c, 0x9a, 0xff, 0xff}, {0xff, 0x92, 0x3d, 0xff}}

// Mix is the colour that lies the given share of the way from a to b.
func Mix(a, b color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a)*(1-share) + float64(b)*share + 0.5) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), mix(a.A, b.A)}
}

// Faded is c at the given opacity, premultiplied as color.RGBA requires.
func Faded(c color.RGBA, opacity float64) color.RGBA { return Mix(color.RGBA{}, c, opacity) }
