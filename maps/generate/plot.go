package generate

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps/kit"
)

// plot is the rectangle of ground under a piece.
type plot struct {
	middle, along, half mgl64.Vec2
	kind                kit.Kind
	height              float64
}

func across(v mgl64.Vec2) mgl64.Vec2 { return mgl64.Vec2{-v.Y(), v.X()} }

// reach is how far the plot goes from its middle in a unit direction.
func (p plot) reach(way mgl64.Vec2) float64 {
	return p.half.X()*math.Abs(way.Dot(p.along)) + p.half.Y()*math.Abs(way.Dot(across(p.along)))
}

// gap is no more than the distance between two plots, and is negative just when they overlap.
func (p plot) gap(q plot) float64 {
	gap, apart := math.Inf(-1), q.middle.Sub(p.middle)
	for _, way := range [...]mgl64.Vec2{p.along, across(p.along), q.along, across(q.along)} {
		gap = max(gap, math.Abs(apart.Dot(way))-p.reach(way)-q.reach(way))
	}
	return gap
}

// low plots can be vaulted, and seen over.
func (p plot) low() bool { return p.height <= 32 }

// screens reports whether the piece hides a standing trooper.
func (p plot) screens() bool {
	return !p.low() && p.kind != kit.Catwalk && p.kind != kit.Tree && p.kind != kit.Stall && p.kind != kit.Billboard && p.kind != kit.Ladder
}

// crowds reports whether two plots leave too little room to pass: a 55 mm base
// between tall pieces, and a 40 mm one beside a piece that a larger could vault.
func (p plot) crowds(q plot) bool {
	room := 64.0
	if p.low() || q.low() {
		room = 43
	}
	return p.gap(q) < room
}

// line is a plot with no width.
func line(from, to mgl64.Vec2) plot {
	way := to.Sub(from)
	return plot{middle: from.Add(to).Mul(0.5), along: way.Normalize(), half: mgl64.Vec2{way.Len() / 2, 0}}
}

// entered plots have doors or steps.
func (p plot) entered() bool {
	return p.kind == kit.Building || p.kind == kit.Ladder || p.kind == kit.Stairs || p.kind == kit.Ramp
}
