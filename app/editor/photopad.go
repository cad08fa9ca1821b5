package editor

import (
	"image"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"firelane/maps/photo"
	"firelane/render/theme"
	"firelane/render/ui"
)

const cornerPadName = "The photo"

var cornerNames = [...]string{"Far left", "Far right", "Near right", "Near left"}

// In logical pixels. The margin leaves room for a corner that the photograph cuts off.
const padMargin, ringRadius, ringReach = 30, 10, 28

// cornerPad shows a photograph with a ring to drag to each of the table's corners.
type cornerPad struct {
	shot    *image.NRGBA
	texture *ebiten.Image
	corners photo.Corners

	area  image.Rectangle
	scale float64
	// origin and size are the photograph's place in the window.
	origin, size mgl64.Vec2

	// held is the corner that is being dragged, if any, and offset the way to it from the cursor.
	held    *mgl64.Vec2
	offset  mgl64.Vec2
	pressed bool

	shown    photo.Corners
	revision int
}

func vec(p image.Point) mgl64.Vec2 { return mgl64.Vec2{float64(p.X), float64(p.Y)} }

// Place fits the photograph in the middle of the area.
func (p *cornerPad) Place(area image.Rectangle, scale float64) int {
	room, full := vec(area.Inset(int(padMargin*scale)).Size()), vec(p.shot.Rect.Size())
	p.area, p.scale, p.size = area, scale, full.Mul(min(room.X()/full.X(), room.Y()/full.Y()))
	p.origin = vec(area.Min.Add(area.Max)).Sub(p.size).Mul(0.5)
	if p.shown != p.corners {
		p.shown = p.corners
		p.revision++
	}
	return p.revision
}

func (p *cornerPad) pixel(corner mgl64.Vec2) mgl64.Vec2 {
	return p.origin.Add(mgl64.Vec2{corner.X() * p.size.X(), corner.Y() * p.size.Y()})
}

func (p *cornerPad) drag(m ui.Mouse) {
	switch {
	case !m.Held:
		p.held = nil
	case !p.pressed:
		p.grab(m.Cursor)
	case p.held != nil:
		to, bounds := m.Cursor.Add(p.offset), p.area.Inset(int(ringRadius*p.scale))
		for axis := range to {
			p.held[axis] = (mgl64.Clamp(to[axis], vec(bounds.Min)[axis], vec(bounds.Max)[axis]) - p.origin[axis]) / p.size[axis]
		}
	}
	p.pressed = m.Held
}

// grab takes hold of the nearest ring within reach.
func (p *cornerPad) grab(cursor mgl64.Vec2) {
	reach := ringReach * p.scale
	for i, corner := range p.corners {
		if offset := p.pixel(corner).Sub(cursor); offset.Len() < reach {
			p.held, p.offset, reach = &p.corners[i], offset, offset.Len()
		}
	}
}

// Paint draws the photograph, the table's edges and the rings.
func (p *cornerPad) Paint(window *ebiten.Image) {
	if p.texture == nil {
		p.texture = ebiten.NewImageFromImage(p.shot)
	}
	dst := window.SubImage(p.area).(*ebiten.Image)
	dst.Fill(theme.Backdrop)
	fit, zoom := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}, p.size.X()/float64(p.shot.Rect.Dx())
	fit.GeoM.Scale(zoom, zoom)
	fit.GeoM.Translate(p.origin.Elem())
	dst.DrawImage(p.texture, &fit)

	ink, unit := theme.Accent, float32(p.scale)
	if p.corners.Check() != nil {
		ink = theme.Warning
	}
	for i, corner := range p.corners {
		from, to := p.pixel(corner), p.pixel(p.corners[(i+1)%len(p.corners)])
		x, y := float32(from.X()), float32(from.Y())
		vector.StrokeLine(dst, x, y, float32(to.X()), float32(to.Y()), 1.5*unit, ink, true)
		vector.StrokeCircle(dst, x, y, ringRadius*unit, 5*unit, theme.Backdrop, true)
		vector.StrokeCircle(dst, x, y, ringRadius*unit, 2*unit, ink, true)
	}
	for i, name := range cornerNames {
		p.label(dst, name, p.pixel(p.corners[i]))
	}
}

// label writes a name beside a ring, on the side of the pad's middle, where there is always room.
func (p *cornerPad) label(dst *ebiten.Image, name string, ring mgl64.Vec2) {
	face, border, gap := theme.Face(13*p.scale, theme.SemiBold), 4*p.scale, 2*ringRadius*p.scale
	width, height := text.Measure(name, face, 0)
	x, y := ring.X()+gap, ring.Y()-height/2
	if ring.X() > p.origin.X()+p.size.X()/2 {
		x = ring.X() - gap - width
	}
	vector.FillRect(dst, float32(x-border), float32(y), float32(width+2*border), float32(height), theme.Panel, false)
	var options text.DrawOptions
	options.GeoM.Translate(x, y)
	options.ColorScale.ScaleWithColor(theme.Text)
	text.Draw(dst, name, face, &options)
}
