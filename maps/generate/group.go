package generate

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
)

// group is pieces that belong together, such as a house and its ladder. The first is the main one.
type group []maps.Piece

// maker makes a group about the origin, with its front to the south.
type maker func(dice) group

func one(kind kit.Kind, length, depth, height float64) group {
	return group{{Spec: kit.Spec{Kind: kind, Size: mgl64.Vec3{length, depth, height}}}}
}

func (g group) size() mgl64.Vec3 { return g[0].Size }

func (g group) with(more ...group) group { return slices.Concat(g, slices.Concat(more...)) }

// each is a copy of the group with a change made to every piece.
func (g group) each(change func(*maps.Piece)) group {
	g = slices.Clone(g)
	for i := range g {
		change(&g[i])
	}
	return g
}

func (g group) moved(x, y, z float64) group {
	return g.each(func(p *maps.Piece) { p.At = p.At.Add(mgl64.Vec3{x, y, z}) })
}

func (g group) turned(by scene.Degrees) group {
	cos, sin := by.Vector().Elem()
	return g.each(func(p *maps.Piece) {
		x, y, z := p.At.Elem()
		p.At, p.Turn = mgl64.Vec3{x*cos - y*sin, x*sin + y*cos, z}, p.Turn+by
	})
}

// tidied rounds places to a tenth of a millimetre, and brings angles within one turn.
func (g group) tidied() group {
	return g.each(func(p *maps.Piece) {
		p.At = mgl64.Vec3{math.Round(p.At.X()*10) / 10, math.Round(p.At.Y()*10) / 10, p.At.Z()}
		p.Turn = scene.Degrees((int(p.Turn)%360 + 360) % 360)
	})
}

// plots are the ground that the group stands on.
func (g group) plots() (plots []plot) {
	for _, p := range g {
		if p.At.Z() == 0 {
			plots = append(plots, plot{p.At.Vec2(), p.Turn.Vector(), p.Size.Vec2().Mul(0.5), p.Kind, p.Size.Z()})
		}
	}
	return plots
}
