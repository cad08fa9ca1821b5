package render

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render/internal/model"
	"firelane/render/theme"
	"firelane/scene"
)

// scenery draws the table, and keeps its depth and shadows for the layers above.
type scenery struct {
	table   *scene.Table
	ceiling float64
	model   *model.Model
	// edition counts the models built.
	edition int

	palette         palette
	shadows         canvas
	depth, surfaces canvas
	// work holds the coarse depth, and later the shaded picture.
	work               canvas
	occlusion, blurred canvas
}

// load rebuilds what does not depend on the camera, if the table or the ceiling is new.
func (s *scenery) load(p *painter, table *scene.Table, ceiling float64) (isNew bool) {
	if s.table == table && s.ceiling == ceiling {
		return false
	}
	s.edition++
	s.table, s.ceiling, s.model = table, ceiling, model.New(table, ceiling)
	p.drawShadowMap(&s.shadows, s.model)
	s.palette.load(p, s.model.Palette, table.Photo)
	backdrop := channels(Tint(theme.Backdrop, 1))
	p.set("Backdrop", backdrop[:]...)
	p.set("TableSize", table.Size[:]...)
	return true
}

// draw fills dst. A resolution above 1 is supersampled; below 1, dst is already that much smaller, and effects are left out.
func (s *scenery) draw(p *painter, dst *ebiten.Image, cam Camera, scale, resolution float64) {
	size := scaled(dst.Bounds().Size(), max(resolution, 1))
	p.aim(cam, size, size, scale*resolution)
	p.reset()
	if p.bare {
		p.insides(s.model)
	}
	p.faces(s.model, s.model.Faces)
	p.draw(s.work.cleared(size), p.coarse)
	p.draw(s.depth.cleared(size), p.fine, s.work.Image)
	p.faces(s.model, s.model.Prints)
	p.draw(s.surfaces.sized(size), p.surface, s.depth.Image)
	shade := p.shade
	if s.table.Photo != nil {
		shade = p.shadePhoto
	}
	p.cover(s.work.Image, shade, s.depth.Image, s.shadows.Image, s.surfaces.Image, s.palette.Image)
	if resolution < 1 {
		stretch(dst, dst.Bounds(), s.work.Image)
		return
	}
	if !p.bare {
		s.occlude(p, cam, scaled(dst.Bounds().Size(), 0.5))
	}
	if resolution == 1 {
		p.cover(dst, p.smooth, s.work.Image)
	} else {
		p.cover(dst, p.shrink, s.work.Image)
	}
}

// occlude darkens the nooks of the shaded picture, finding them at a lower resolution.
func (s *scenery) occlude(p *painter, cam Camera, size image.Point) {
	p.aim(cam, size, s.depth.Bounds().Size(), 1)
	p.cover(s.occlusion.sized(size), p.occlusion, s.depth.Image)
	p.cover(s.blurred.sized(size), p.blur, s.occlusion.Image)
	p.cover(s.work.Image, p.darken, s.depth.Image, s.blurred.Image)
}

func scaled(size image.Point, by float64) image.Point {
	return image.Pt(int(math.Ceil(float64(size.X)*by)), int(math.Ceil(float64(size.Y)*by)))
}

func (v *View) drawZones(dst *ebiten.Image, pic *Picture) {
	p := &v.painter
	p.reset()
	for _, z := range pic.Zones {
		vertex := coloured(opaque(z.Colour))
		vertex.Custom0, vertex.Custom1 = float32(z.Min.X()), float32(z.Min.Y())
		vertex.Custom2, vertex.Custom3 = float32(z.Max.X()), float32(z.Max.Y())
		p.rectangle(p.around(scene.BoxAround(z.Min.Vec3(0), z.Max.Vec3(0))), vertex)
	}
	p.draw(dst, p.zone, v.scenery.depth.Image)
}
