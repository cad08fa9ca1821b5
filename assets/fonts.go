package assets

import _ "embed" // for the font files

// The Inter typeface, under the licence in fonts/OFL.txt.
var (
	//go:embed fonts/Inter-Regular.otf
	InterRegular []byte

	//go:embed fonts/Inter-SemiBold.otf
	InterSemiBold []byte
)
