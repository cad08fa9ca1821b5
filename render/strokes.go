package render

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
)

// In logical pixels.
const (
	thinLine   = 1.5
	dashPeriod = 12.0
	// strokeEdging is the room beside a stroke for its dark edging and for smoothing.
	strokeEdging = 2.0
)

// knot is a point of a stroke on the screen.
type knot struct {
	at           mgl64.Vec2
	inverseDepth float64
}

func (k knot) towards(other knot, share float64) knot {
	return knot{k.at.Add(other.at.Sub(k.at).Mul(share)), k.inverseDepth + (other.inverseDepth-k.inverseDepth)*share}
}

// pen turns lines into ribbons of even width on the screen.
type pen struct {
	*batch
	scale float64
	line  Line
	run   []knot
	ring  []mgl64.Vec3
}

func (p *pen) drawRing(r Ring) {
	p.ring = p.ring[:0]
	for step := range roundness + 1 {
		p.ring = append(p.ring, r.At.Add(onCircle(step).Mul(r.Radius).Vec3(0)))
	}
	p.drawLine(Line{Points: p.ring, Colour: r.Colour, Width: r.Width, Dashed: r.Dashed})
}

// drawLine adds each run of the line that is in view.
func (p *pen) drawLine(line Line) {
	p.line, p.run = line, p.run[:0]
	endsInView := false
	for i := 1; i < len(line.Points); i++ {
		a, b := p.lens.view(line.Points[i-1]), p.lens.view(line.Points[i])
		from, to := p.clipSegment(a, b)
		endsInView = from < to && to == 1
		if from < to {
			p.extend(a.Add(b.Sub(a).Mul(from)))
			p.extend(a.Add(b.Sub(a).Mul(to)))
		}
		if !endsInView {
			p.finishRun()
		}
	}
	if line.Arrow && endsInView && len(p.run) > 1 {
		p.drawArrowhead()
	}
	p.finishRun()
}

// clipSegment is the part of a segment, in the camera's space, that is in view. If none is, from >= to.
func (b *batch) clipSegment(start, end mgl64.Vec3) (from, to float64) {
	from, to = 0, 1
	for _, plane := range b.frustum {
		switch ds, de := plane.Distance(start), plane.Distance(end); {
		case ds > 0 && de > 0:
			return 0, 0
		case ds > 0:
			from = max(from, ds/(ds-de))
		case de > 0:
			to = min(to, ds/(ds-de))
		}
	}
	return from, to
}

func (p *pen) extend(viewed mgl64.Vec3) {
	k := knot{p.lens.pixel(viewed), 1 / viewed.Z()}
	if len(p.run) == 0 || k.at.Sub(p.run[len(p.run)-1].at).Len() > 0.05 {
		p.run = append(p.run, k)
	}
}

func (p *pen) halfWidth() float64 { return cmp.Or(p.line.Width, thinLine) * p.scale / 2 }

// drawArrowhead takes the place of the end of the run.
func (p *pen) drawArrowhead() {
	length := 8*p.scale + 4*p.halfWidth()
	tip := p.run[len(p.run)-1]
	for len(p.run) > 1 && p.run[len(p.run)-2].at.Sub(tip.at).Len() < length {
		p.run = p.run[:len(p.run)-1]
	}
	neck := p.run[0]
	if last := len(p.run) - 1; last > 0 {
		neck = tip.towards(p.run[last-1], length/p.run[last-1].at.Sub(tip.at).Len())
		p.run[last] = neck
	}
	if neck.at != tip.at {
		first, across := len(p.vertices), normal(neck, tip)
		p.crossbar(neck, across, 0, 0.45*length)
		p.crossbar(tip, across, 0, 0)
		p.closeRibbon(first)
	}
}

// finishRun adds a ribbon for each segment of the run, and empties it.
func (p *pen) finishRun() {
	along := 0.0
	for i := 1; i < len(p.run); i++ {
		a, b := p.run[i-1], p.run[i]
		if a.at == b.at {
			continue
		}
		start, end := normal(a, b), normal(a, b)
		if i > 1 {
			start = mitre(start, normal(p.run[i-2], a))
		}
		if i+1 < len(p.run) {
			end = mitre(end, normal(b, p.run[i+1]))
		}
		first := len(p.vertices)
		p.crossbar(a, start, along, p.halfWidth())
		if p.line.Dashed {
			along += b.at.Sub(a.at).Len() / p.scale
		}
		p.crossbar(b, end, along, p.halfWidth())
		p.closeRibbon(first)
	}
	p.run = p.run[:0]
}

func normal(a, b knot) mgl64.Vec2 {
	way := b.at.Sub(a.at).Normalize()
	return mgl64.Vec2{-way.Y(), way.X()}
}

// mitre is the offset at which a segment's edge meets its neighbour's. A hairpin is left square.
func mitre(own, neighbour mgl64.Vec2) mgl64.Vec2 {
	if cos := own.Dot(neighbour); cos > -0.5 {
		return own.Add(neighbour).Mul(1 / (1 + cos))
	}
	return own
}

// crossbar adds the two vertices at one end of a ribbon.
func (p *pen) crossbar(k knot, across mgl64.Vec2, along, halfWidth float64) {
	reach := halfWidth + strokeEdging*p.scale
	v := coloured(p.line.Colour)
	v.SrcX, v.SrcY = float32(k.at.X()), float32(k.at.Y())
	v.Custom0, v.Custom2, v.Custom3 = float32(k.inverseDepth), float32(along), float32(halfWidth)
	for _, offset := range [...]float64{-reach, reach} {
		at := k.at.Add(across.Mul(offset))
		v.DstX, v.DstY, v.Custom1 = float32(at.X()), float32(at.Y()), float32(offset)
		p.vertices = append(p.vertices, v)
	}
}

// closeRibbon joins two crossbars.
func (p *pen) closeRibbon(first int) {
	p.vertices[first+2], p.vertices[first+3] = p.vertices[first+3], p.vertices[first+2]
	p.endPolygon(first)
}

// drawMarks draws what follows the mouse: rings, ghosts, lines and labels.
func (v *View) drawMarks(dst *ebiten.Image, pic *Picture) {
	p := &v.painter
	v.traceFigures(dst, v.farToNear(pic.Ghosts), func(Figure) bool { return true })
	p.reset()
	v.pen.batch, v.pen.scale = &p.batch, p.scale
	for _, ring := range pic.Rings {
		v.pen.drawRing(ring)
	}
	for _, line := range pic.Lines {
		v.pen.drawLine(line)
	}
	p.draw(dst, p.stroke, v.scenery.depth.Image, nil, v.figureDepth.Image)
	v.labels.draw(dst, &p.lens, pic, p.scale)
}
