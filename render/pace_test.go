package render

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// move tells a pace of frames that each took the given time.
func move(p *pace, frames int, took time.Duration) {
	for range frames {
		p.last = time.Unix(1000, 0)
		p.tick(p.last.Add(took))
	}
}

func TestSlowMachineDropsResolutionOnlyWhileMoving(t *testing.T) {
	var p pace
	still := p.resolution(false, testSize)
	move(&p, 6, 200*time.Millisecond)
	assert.Less(t, p.resolution(true, testSize), 0.5)
	assert.Equal(t, still, p.resolution(false, testSize))

	move(&p, 100, 16*time.Millisecond)
	assert.Equal(t, 1.0, p.resolution(true, testSize))
}

func TestQuickMachineSupersamplesAndForgivesPauses(t *testing.T) {
	var p pace
	large := image.Pt(1920, 1080)
	assert.Equal(t, 1.0, p.resolution(false, large))
	move(&p, 10, 16*time.Millisecond)
	move(&p, 5, 300*time.Millisecond)
	assert.Equal(t, 1.0, p.resolution(true, large))
	assert.Equal(t, 2.0, p.resolution(false, large))
}
