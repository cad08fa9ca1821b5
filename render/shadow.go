package render

import (
	"image"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render/internal/model"
	"firelane/scene"
)

const shadowMapSize = 2048

// sun points at the sun, which stands high to the left of the first player.
var sun = mgl64.Vec3{-0.58, -0.36, 0.73}.Normalize()

// downSun slides a point along the sun's ray to the mat, and keeps its height as z.
func downSun(p mgl64.Vec3) mgl64.Vec3 {
	return p.Sub(sun.Mul(p.Z() / sun.Z())).Vec2().Vec3(p.Z())
}

// drawShadowMap records the highest scenery on each of the sun's rays.
func (p *painter) drawShadowMap(shadows *canvas, m *model.Model) {
	p.set("Sun", sun[:]...)
	if p.bare {
		shadows.cleared(image.Pt(1, 1))
		return
	}
	box := scene.Box{Max: mgl64.Vec3{1, 1, 1}}
	for i := range m.Faces {
		for _, corner := range m.Corners(&m.Faces[i]) {
			box = box.Union(scene.BoxAround(downSun(corner)))
		}
	}
	box = box.Grown(4)
	size := box.Max.Sub(box.Min)
	texels := shadowMapSize / max(size.X(), size.Y())
	p.set("ShadowPlace", box.Min.X(), box.Min.Y(), texels, box.Max.Z())

	p.reset()
	for i := range m.Faces {
		f := &m.Faces[i]
		if !f.TwoSided && (f.Normal.Dot(sun) <= 0 || f.Normal.Z() == 1 && f.Offset <= 0) {
			continue
		}
		first := len(p.vertices)
		for _, corner := range m.Corners(f) {
			texel := downSun(corner).Sub(box.Min).Mul(texels)
			p.vertices = append(p.vertices, ebiten.Vertex{
				DstX: float32(texel.X()), DstY: float32(texel.Y()), Custom0: float32(corner.Z() / box.Max.Z()),
			})
		}
		p.endPolygon(first)
	}
	p.draw(shadows.cleared(image.Pt(shadowMapSize, shadowMapSize)), p.height)
}
