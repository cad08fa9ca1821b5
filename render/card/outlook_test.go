package card

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"firelane/los"
)

func TestAnOutlookIsDrawnToScaleAndOnlyInItsPartOfAPicture(t *testing.T) {
	board, viewer, target := ruin(t)
	o := board.Evidence(viewer, target).Outlook
	whole := image.NewRGBA(image.Rect(0, 0, 700, 700))
	part, _ := whole.SubImage(image.Rect(100, 50, 600, 650)).(*image.RGBA)
	g := DrawOutlook(part, o)

	colourAt := func(p mgl64.Vec2) color.Color {
		return color.NRGBAModel.Convert(whole.At(int(g.Pixel(p).X()), int(g.Pixel(p).Y())))
	}
	assert.Equal(t, paper, colourAt(mgl64.Vec2{-15.5, 0.5}))
	assert.Equal(t, stone, colourAt(mgl64.Vec2{-5.5, -10.5}))
	assert.Equal(t, inSight, colourAt(mgl64.Vec2{0.5, 18.5}))
	assert.Equal(t, proof, colourAt(o.Square.Centre.Add(mgl64.Vec2{o.Square.Side / 2, 0})))
	assert.Zero(t, whole.RGBAAt(99, 300))
	assert.Zero(t, whole.RGBAAt(300, 650))
}

func TestAnEmptyOutlookIsABlankGrid(t *testing.T) {
	assert.Equal(t, Grid{mgl64.Vec2{40, 40}, 10}, DrawOutlook(image.NewRGBA(image.Rect(0, 0, 80, 80)), los.Outlook{}))
}
