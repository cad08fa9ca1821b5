package render

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/scene"
)

// footingReach is how far from a base its contact shadow and front arc may lie.
const footingReach = 11.0

// The traits of a figure, summed for its shader.
const (
	secondSideTrait = 1 << iota
	markerTrait
	allRoundTrait
	ghostTrait
)

// drawFigures draws the figures and records their depth. Those whose floor is cut away become ghosts.
func (v *View) drawFigures(dst *ebiten.Image, pic *Picture) {
	p, depth, shadows := &v.painter, v.scenery.depth.Image, v.scenery.shadows.Image
	figures := v.farToNear(pic.Figures)
	cutAway := func(f Figure) bool { return pic.Ceiling > 0 && f.At.Z() > pic.Ceiling+scene.Contact }

	p.reset()
	for _, f := range figures {
		if !cutAway(f) && !p.bare {
			box := f.Bounds()
			box = box.Union(scene.Box{
				Min: box.Min.Sub(mgl64.Vec3{footingReach, footingReach, 0}),
				Max: box.Max.Add(downSun(mgl64.Vec3{0, 0, f.Height()}).Vec2().Add(mgl64.Vec2{footingReach, footingReach}).Vec3(0)),
			})
			p.rectangle(p.around(box), figureVertex(f, false))
		}
	}
	p.draw(dst, p.footing, depth, shadows)

	p.reset()
	for _, f := range figures {
		if !cutAway(f) {
			p.rectangle(p.around(f.Bounds()), figureVertex(f, false))
		}
	}
	p.draw(v.figureDepth.cleared(p.bounds.Size()), p.figureDepth)
	v.traceFigures(dst, figures, cutAway)
}

func (v *View) traceFigures(dst *ebiten.Image, figures []Figure, ghostly func(Figure) bool) {
	p := &v.painter
	p.reset()
	for _, f := range figures {
		p.rectangle(p.around(f.Bounds()), figureVertex(f, ghostly(f)))
	}
	p.draw(dst, p.figure, v.scenery.depth.Image, v.scenery.shadows.Image, v.figureDepth.Image)
}

// farToNear puts figures in the order of painting. The result lasts until the next call.
func (v *View) farToNear(figures []Figure) []Figure {
	eye := v.painter.lens.eye
	v.sorted = append(v.sorted[:0], figures...)
	// Of two cylinders that stand apart, the one with the shorter tangent from the eye is in front.
	tangent := func(f Figure) float64 { return f.At.Sub(eye).Vec2().LenSqr() - f.Radius()*f.Radius() }
	slices.SortStableFunc(v.sorted, func(a, b Figure) int { return cmp.Compare(tangent(b), tangent(a)) })
	return v.sorted
}

func figureVertex(f Figure, ghost bool) ebiten.Vertex {
	v := coloured(opaque(f.Colour))
	v.SrcX, v.SrcY = float32(f.Radius()), float32(f.Height())
	v.Custom0, v.Custom1, v.Custom2 = float32(f.At.X()), float32(f.At.Y()), float32(f.At.Z())
	v.Custom3 = float32(mgl64.DegToRad(float64(f.Facing)))
	v.ColorA = flag(f.Side == 1)*secondSideTrait + flag(f.Marker)*markerTrait + flag(f.AllRound)*allRoundTrait + flag(ghost)*ghostTrait
	return v
}

func flag(set bool) float32 {
	if set {
		return 1
	}
	return 0
}
