package theme

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
)

// Icons are designed on a square grid, with one width of stroke.
const (
	iconGrid   = 24
	iconStroke = 2.2
)

type sizedIcon struct {
	icon   Icon
	pixels int
}

// masks holds each icon in white at the sizes drawn so far.
var masks = map[sizedIcon]*ebiten.Image{}

// DrawIcon draws an icon in the square whose top left corner is at x, y.
func DrawIcon(dst *ebiten.Image, icon Icon, x, y, size float64, colour color.Color) {
	key := sizedIcon{icon, int(math.Round(size))}
	if icon == NoIcon || key.pixels < 1 {
		return
	}
	if masks[key] == nil {
		masks[key] = key.mask()
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(math.Round(x), math.Round(y))
	op.ColorScale.ScaleWithColor(colour)
	dst.DrawImage(masks[key], &op)
}

func (s sizedIcon) mask() *ebiten.Image {
	p := pen{scale: float32(s.pixels) / iconGrid}
	drawings[s.icon](&p)
	mask := ebiten.NewImage(s.pixels, s.pixels)
	smooth := &vector.DrawPathOptions{AntiAlias: true}
	stroke := &vector.StrokeOptions{Width: iconStroke * p.scale, LineCap: vector.LineCapRound, LineJoin: vector.LineJoinRound}
	vector.StrokePath(mask, &p.strokes, stroke, smooth)
	vector.FillPath(mask, &p.fills, nil, smooth)
	return mask
}

// pen collects an icon's shapes. Points are x, y pairs on the grid, and angles
// are degrees clockwise from +x.
type pen struct {
	scale          float32
	strokes, fills vector.Path
}

func (p *pen) trace(path *vector.Path, xy []float32) {
	path.MoveTo(xy[0]*p.scale, xy[1]*p.scale)
	for i := 2; i < len(xy); i += 2 {
		path.LineTo(xy[i]*p.scale, xy[i+1]*p.scale)
	}
}

func (p *pen) sweep(path *vector.Path, x, y, radius, from, to float32) {
	const radians = math.Pi / 180
	sin, cos := math.Sincos(float64(from * radians))
	p.trace(path, []float32{x + radius*float32(cos), y + radius*float32(sin)})
	path.Arc(x*p.scale, y*p.scale, radius*p.scale, from*radians, to*radians, vector.Clockwise)
}

func (p *pen) line(xy ...float32) *pen {
	p.trace(&p.strokes, xy)
	return p
}

func (p *pen) loop(xy ...float32) *pen {
	p.line(xy...).strokes.Close()
	return p
}

func (p *pen) solid(xy ...float32) *pen {
	p.trace(&p.fills, xy)
	p.fills.Close()
	return p
}

// curve continues the last stroke to x, y, bending towards the control point.
func (p *pen) curve(controlX, controlY, x, y float32) *pen {
	p.strokes.QuadTo(controlX*p.scale, controlY*p.scale, x*p.scale, y*p.scale)
	return p
}

func (p *pen) arc(x, y, radius, from, to float32) *pen {
	p.sweep(&p.strokes, x, y, radius, from, to)
	return p
}

func (p *pen) ring(x, y, radius float32) *pen { return p.arc(x, y, radius, 0, 360) }

func (p *pen) dot(x, y, radius float32) *pen {
	p.sweep(&p.fills, x, y, radius, 0, 360)
	return p
}
