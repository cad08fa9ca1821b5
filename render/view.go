package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render/theme"
)

// View draws pictures.
type View struct{}

// NewView makes a view. It needs no display.
func NewView() (*View, error) { return &View{}, nil }

// Draw shows the picture in the viewport of dst.
func (v *View) Draw(dst *ebiten.Image, viewport image.Rectangle, _ Camera, _ Picture, _ Options) {
	dst.SubImage(viewport).(*ebiten.Image).Fill(theme.Backdrop)
}
