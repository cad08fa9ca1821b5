package render

import (
	"cmp"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render/theme"
)

// View draws pictures. It keeps each layer of the last one, and redraws only from the lowest that changed.
type View struct {
	painter painter
	pace    pace
	scenery scenery
	// The layers, from the bottom. Each holds itself and all below it.
	table, zones, figures, patches, marks layer

	figureDepth, mask canvas
	sorted            []Figure
	pen               pen
	labels            labeller
}

// layer is a stage of the picture, and the digest of what it shows.
type layer struct {
	canvas
	shows digest
}

// NewView makes a view. It needs no display.
func NewView() (*View, error) {
	passes, err := compilePasses()
	if err != nil {
		return nil, err
	}
	return &View{painter: painter{passes: passes, uniforms: map[string]any{}}}, nil
}

// Draw shows the picture in the viewport of dst. A picture with no table is the bare backdrop.
func (v *View) Draw(dst *ebiten.Image, viewport image.Rectangle, cam Camera, pic Picture, opts Options) {
	if viewport.Empty() {
		return
	}
	if pic.Table == nil {
		within(dst, viewport).Fill(theme.Backdrop)
		return
	}
	size, scale := viewport.Size(), cmp.Or(opts.Scale, 1)
	d := v.drawTable(size, cam, &pic, scale, opts.Moving)
	v.painter.aim(cam, size, v.scenery.depth.Bounds().Size(), scale)
	top := v.table.Image

	if mixValues(&d, pic.Zones); len(pic.Zones) > 0 {
		top = v.zones.over(top, d, func(dst *ebiten.Image) { v.drawZones(dst, &pic) })
	}
	mixValues(&d, pic.Figures)
	top = v.figures.over(top, d, func(dst *ebiten.Image) { v.drawFigures(dst, &pic) })
	if d.mixPatches(&pic.Overlay); len(pic.Lit)+len(pic.Areas)+len(pic.Volumes) > 0 {
		top = v.patches.over(top, d, func(dst *ebiten.Image) { v.drawPatches(dst, &pic) })
	}
	if d.mixMarks(&pic.Overlay); len(pic.Ghosts)+len(pic.Rings)+len(pic.Lines)+len(pic.Labels) > 0 {
		top = v.marks.over(top, d, func(dst *ebiten.Image) { v.drawMarks(dst, &pic) })
	}

	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(viewport.Min.X), float64(viewport.Min.Y))
	dst.DrawImage(top, &options)
}

// drawTable brings the bottom layer up to date, and returns its digest.
func (v *View) drawTable(size image.Point, cam Camera, pic *Picture, scale float64, moving bool) digest {
	now := time.Now()
	v.pace.tick(now)
	q := v.pace.quality(moving, size.X*size.Y)
	loaded := v.scenery.load(&v.painter, pic.Table, pic.Ceiling)

	var d digest
	mixValue(&d, v.scenery.edition)
	mixValue(&d, size)
	mixValue(&d, cam)
	mixValue(&d, scale)
	mixValue(&d, q)
	if v.table.shows != d {
		v.table.shows = d
		v.scenery.draw(&v.painter, v.table.sized(size), cam, scale, q)
		if moving && !loaded {
			v.pace.last = now
		}
	}
	return d
}

// over is the layer drawn on the one below, afresh only if it is to show something new.
func (l *layer) over(below *ebiten.Image, shows digest, draw func(dst *ebiten.Image)) *ebiten.Image {
	if l.shows != shows {
		l.shows = shows
		stretch(l.sized(below.Bounds().Size()), below)
		draw(l.Image)
	}
	return l.Image
}
