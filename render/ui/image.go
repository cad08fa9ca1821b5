package ui

import (
	"image"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
)

// Bitmap is pixels to show among the widgets. It goes to the graphics card when first drawn.
type Bitmap struct {
	pixels  image.Image
	texture *ebiten.Image
}

// NewBitmap wraps pixels, which must not change afterwards.
func NewBitmap(pixels image.Image) *Bitmap { return &Bitmap{pixels: pixels} }

// Image stretches a bitmap to a size. With no bitmap it only keeps the room.
func Image(b *Bitmap, width, height float64) Widget {
	return &node{content: imageContent{bitmap: b}, sizing: sizing{size: mgl64.Vec2{width, height}, rigid: true}}
}

type imageContent struct {
	blank
	bitmap *Bitmap
}

func (c imageContent) paint(s *Surface, n *node, area rect) {
	if c.bitmap != nil {
		s.add(n, area, c.bitmap)
	}
}

func (b *Bitmap) draw(dst *ebiten.Image, area image.Rectangle) {
	if b.texture == nil {
		b.texture = ebiten.NewImageFromImage(b.pixels)
	}
	size := b.pixels.Bounds().Size()
	op := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	op.GeoM.Scale(float64(area.Dx())/float64(size.X), float64(area.Dy())/float64(size.Y))
	op.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	dst.DrawImage(b.texture, &op)
}
