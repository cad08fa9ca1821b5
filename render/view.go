package render

import (
	"cmp"
	"image"
	"slices"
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
	table, zones, figures, agreed, patches, marks layer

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
func NewView() (*View, error) { return newView(false) }

// NewBareView makes a view in which colour shows only where a figure is in sight of the eye.
// Scenery is nearly grey, casts no shadow and is drawn however close it is. Figures are plain
// cylinders that leave no mark on the ground, and nothing shows of what is hidden.
func NewBareView() (*View, error) { return newView(true) }

func newView(bare bool) (*View, error) {
	passes, err := compilePasses()
	if err != nil {
		return nil, err
	}
	return &View{painter: painter{passes: passes, uniforms: map[string]any{}, bare: bare}}, nil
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
	now := time.Now()
	v.pace.tick(now)
	f := frame{&pic, cam, viewport.Size(), cmp.Or(opts.Scale, 1), v.pace.resolution(opts.Moving, viewport.Size())}
	reloaded, before := v.scenery.load(&v.painter, pic.Table, pic.Ceiling), v.table.shows
	stretch(dst, viewport, v.compose(f))
	if opts.Moving && !reloaded && v.table.shows != before {
		v.pace.last = now
	}
}

// frame is what one call of Draw asks for.
type frame struct {
	*Picture
	camera            Camera
	size              image.Point
	scale, resolution float64
}

// compose brings the layers up to date and returns the top one. All but the marks shrink with the resolution.
func (v *View) compose(f frame) *ebiten.Image {
	shrink := min(f.resolution, 1)
	size := scaled(f.size, shrink)
	var d digest
	mixValue(&d, [...]int{v.scenery.edition, f.size.X, f.size.Y})
	mixValue(&d, f.camera)
	mixValue(&d, [...]float64{f.scale, f.resolution})
	if v.table.shows != d {
		v.table.shows = d
		v.scenery.draw(&v.painter, v.table.sized(size), f.camera, f.scale, f.resolution)
	}
	top := v.table.Image
	add := func(l *layer, draw func(*ebiten.Image, *Picture)) {
		if l.shows != d {
			l.shows = d
			v.painter.aim(f.camera, size, v.scenery.depth.Bounds().Size(), f.scale*shrink)
			stretch(l.sized(size), image.Rectangle{Max: size}, top)
			draw(l.Image, f.Picture)
		}
		top = l.Image
	}

	if mixValues(&d, f.Zones); len(f.Zones) > 0 {
		add(&v.zones, v.drawZones)
	}
	mixValues(&d, f.Figures)
	add(&v.figures, v.drawFigures)
	if !v.painter.bare && slices.ContainsFunc(f.Table.Pieces, hasAgreement) {
		add(&v.agreed, v.drawAgreed)
	}
	if d.mixPatches(&f.Overlay); len(f.Lit)+len(f.Areas)+len(f.Volumes) > 0 {
		add(&v.patches, v.drawPatches)
	}
	if d.mixMarks(&f.Overlay); len(f.Ghosts)+len(f.Rings)+len(f.Lines)+len(f.Labels) > 0 {
		size, shrink = f.size, 1
		add(&v.marks, v.drawMarks)
	}
	return top
}
