package render

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render/theme"
	"firelane/scene"
)

// drawPatches draws what is translucent. Each shape goes through a mask, so
// that it is blended once however its triangles meet or overlap.
func (v *View) drawPatches(dst *ebiten.Image, pic *Picture) {
	p := &v.painter
	v.tintPieces(dst, pic.Lit, Tint(theme.Accent, 0.3))

	for _, area := range pic.Areas {
		p.reset()
		for i := range area.Triangles {
			// An upright patch, such as the square that proves sight, may lie within a figure.
			t := &area.Triangles[i]
			p.polygon(t[:], ebiten.Vertex{ColorR: flag(p.bare || isLevel(t))})
		}
		v.fillPatch(dst, area.Colour)
	}

	volumes := slices.DeleteFunc(slices.Clone(pic.Volumes), func(v Volume) bool { return len(v.Triangles) == 0 })
	depth := func(v Volume) float64 { return p.lens.view(v.Triangles[0][0]).Z() }
	slices.SortStableFunc(volumes, func(a, b Volume) int { return cmp.Compare(depth(b), depth(a)) })
	for _, volume := range volumes {
		v.drawVolume(dst, volume, pic.Table)
	}
}

func (v *View) tintPieces(dst *ebiten.Image, pieces []scene.PieceID, colour color.NRGBA) {
	v.painter.reset()
	for _, id := range pieces {
		v.painter.faces(v.scenery.model, v.scenery.model.Piece(id))
	}
	v.tintFaces(dst, colour)
}

// tintFaces tints the faces of scenery that are in the batch.
func (v *View) tintFaces(dst *ebiten.Image, colour color.NRGBA) {
	for i := range v.painter.vertices {
		v.painter.vertices[i].ColorR = 1
	}
	v.fillPatch(dst, colour)
}

func isLevel(t *[3]mgl64.Vec3) bool {
	return math.Abs(t[0].Z()-t[1].Z())+math.Abs(t[0].Z()-t[2].Z()) < scene.Grain
}

// liesOnScenery reports whether a triangle faces scenery and lies flat against it.
func liesOnScenery(t *scene.Triangle, table *scene.Table) bool {
	const near, flat = 0.1, 0.99
	normal, middle := t.Normal().Normalize(), t.Corners[0].Add(t.Corners[1]).Add(t.Corners[2]).Mul(1.0/3)
	around := scene.BoxAround(middle).Grown(near)
	for solid := range table.Near(around) {
		faces := func(f scene.Face) bool { return f.Normal.Dot(normal) < -flat && f.Distance(middle) > -near }
		if slices.ContainsFunc(solid.Faces, faces) && !slices.ContainsFunc(solid.Faces, func(f scene.Face) bool { return f.Distance(middle) > near }) {
			return true
		}
	}
	for other := range table.TrianglesIn(scene.Shaft{From: around, To: around}) {
		if math.Abs(other.Normal().Normalize().Dot(middle.Sub(other.Corners[0]))) < near {
			return true
		}
	}
	return false
}

// fillPatch tints and outlines the batch as one shape.
func (v *View) fillPatch(dst *ebiten.Image, colour color.NRGBA) {
	p := &v.painter
	if pixels := v.drawMask(p.patchMask); !pixels.Empty() {
		p.rectangle(pixels, coloured(colour))
		p.draw(dst, p.patch, v.mask.Image)
	}
}

// drawMask moves the batch into the mask, and returns the pixels that it affects.
func (v *View) drawMask(with pass) image.Rectangle {
	p := &v.painter
	if len(p.indices) == 0 {
		return image.Rectangle{}
	}
	border := int(2*p.scale) + 1
	pixels := p.extent().Inset(-border)
	within(v.mask.sized(p.bounds.Size()), pixels.Inset(-border)).Clear()
	p.draw(v.mask.Image, with, v.scenery.depth.Image, nil, v.figureDepth.Image)
	p.reset()
	return pixels.Intersect(p.bounds)
}

func (v *View) drawVolume(dst *ebiten.Image, volume Volume, table *scene.Table) {
	p := &v.painter
	near, far := math.Inf(1), math.Inf(-1)
	bottom, top := near, far
	for i := range volume.Triangles {
		for _, corner := range volume.Triangles[i] {
			bottom, top = min(bottom, corner.Z()), max(top, corner.Z())
			depth := p.lens.view(corner).Z()
			near, far = min(near, depth), max(far, depth)
		}
	}
	// A face is pushed into the ground or the wall on which it lies, or the whole of it would be rim.
	sink := 2 + 4*p.scale*far/p.lens.focal + (far-near)/200
	near, far = max(near, 0)-1, far+2*sink

	p.reset()
	for _, corners := range volume.Triangles {
		t := scene.Triangle{Corners: corners}
		normal := t.Normal()
		back := normal.Dot(corners[0].Sub(p.lens.eye)) > 0
		p.polygon(corners[:], ebiten.Vertex{
			ColorR: float32(near), ColorG: float32(far), ColorB: flag(back),
			ColorA: flag(back && (normal.Z() < 0 && isLevel(&corners) || liesOnScenery(&t, table))) * float32(sink),
		})
	}
	mask, paint := p.volumeMask, p.volume
	if volume.Soft {
		mask, paint = p.smokeMask, p.smoke
	}
	if pixels := v.drawMask(mask); !pixels.Empty() {
		vertex := coloured(volume.Colour)
		vertex.Custom0, vertex.Custom1 = float32(near), float32(far)
		vertex.Custom2, vertex.Custom3 = float32(top-bottom), float32(top)
		p.rectangle(pixels, vertex)
		p.draw(dst, paint, v.scenery.depth.Image, v.mask.Image, v.figureDepth.Image)
	}
}
