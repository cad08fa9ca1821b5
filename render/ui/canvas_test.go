package ui

import (
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
)

type blankPainter struct{}

func (blankPainter) Place(image.Rectangle, float64) int { return 0 }
func (blankPainter) Paint(*ebiten.Image)                {}

func TestAPadKeepsADragThatLeavesIt(t *testing.T) {
	var left, right Mouse
	b := newBench(t, func() Widget {
		return Row(
			Column(Text("A caption that wants more room"), Pad("left", blankPainter{}, func(m Mouse) { left = m })).Even(),
			Column(Pad("right", blankPainter{}, func(m Mouse) { right = m })).Even(),
		)
	})
	assert.Equal(t, b.area("left").Dx(), b.area("right").Dx())
	assert.Nil(t, b.Painter())

	from, to := b.middle("left"), b.middle("right")
	b.do(Input{Cursor: from, Pressed: true})
	assert.True(t, left.Held && left.Over && b.Covers())
	b.do(Input{Cursor: to})
	assert.Equal(t, Mouse{Cursor: to, Moved: to.Sub(from), Held: true}, left)
	assert.Zero(t, right)

	b.do(Input{Cursor: to, Released: true})
	assert.False(t, left.Held || left.Over)
	b.do(Input{Cursor: to, Wheel: 2})
	assert.Equal(t, Mouse{Cursor: to, Moved: mgl64.Vec2{}, Over: true, Wheel: 2}, right)
}
