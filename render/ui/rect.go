package ui

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The axes, as indices into a vector.
const (
	across = 0
	down   = 1
)

// rect is a rectangle in logical pixels.
type rect struct{ at, size mgl64.Vec2 }

func (r rect) end() mgl64.Vec2 { return r.at.Add(r.size) }

func (r rect) inset(by mgl64.Vec2) rect { return rect{r.at.Add(by), r.size.Sub(by.Mul(2))} }

func (r rect) contains(p mgl64.Vec2) bool {
	end := r.end()
	return p.X() >= r.at.X() && p.X() < end.X() && p.Y() >= r.at.Y() && p.Y() < end.Y()
}

func (r rect) intersect(o rect) (both rect) {
	for axis := range both.at {
		both.at[axis] = max(r.at[axis], o.at[axis])
		both.size[axis] = max(0, min(r.end()[axis], o.end()[axis])-both.at[axis])
	}
	return both
}

// pixels is the rectangle on the image drawn on.
func (r rect) pixels(scale float64) image.Rectangle {
	snap := func(p mgl64.Vec2) image.Point {
		return image.Pt(int(math.Round(p.X()*scale)), int(math.Round(p.Y()*scale)))
	}
	return image.Rectangle{snap(r.at), snap(r.end())}
}
