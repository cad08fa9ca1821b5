package theme

import (
	"bytes"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"firelane/assets"
)

// Weight is the thickness of lettering.
type Weight uint8

// The weights of the typeface.
const (
	Regular Weight = iota
	SemiBold
)

var fonts = [...]func() *text.GoTextFaceSource{
	Regular:  embedded(assets.InterRegular),
	SemiBold: embedded(assets.InterSemiBold),
}

func embedded(file []byte) func() *text.GoTextFaceSource {
	return sync.OnceValue(func() *text.GoTextFaceSource {
		font, err := text.NewGoTextFaceSource(bytes.NewReader(file))
		if err != nil {
			panic(err)
		}
		return font
	})
}

// Face is the typeface at a size in the pixels of the image drawn on. It is cheap to call.
func Face(size float64, weight Weight) text.Face {
	return &text.GoTextFace{Source: fonts[weight](), Size: size}
}
