package render

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/assets"
	"firelane/render/internal/model"
	"firelane/scene"
)

// Depth is found in two passes, since blending knows only 8 bits to a channel:
// four channels find the coarse level, and then two find the fine level within it.
const (
	coarseLevels = 4 * 255
	fineLevels   = 2 * 255
)

// shaderConstants are declared in every shader.
var shaderConstants = map[string]float64{
	"FarDepth": farDepth, "CoarseLevels": coarseLevels, "FineLevels": fineLevels,
	"BearingSteps": model.BearingSteps, "ElevationSteps": model.ElevationSteps,
	"Inch": scene.Inch, "DashPeriod": dashPeriod, "FootingReach": footingReach, "PaletteSide": paletteSide,

	"Plaster": float64(scene.Plaster), "Concrete": float64(scene.Concrete), "Corrugated": float64(scene.Corrugated),
	"Planks": float64(scene.Planks), "Tiles": float64(scene.Tiles), "Asphalt": float64(model.Asphalt),
	"RoadPaint": float64(model.RoadPaint), "Paving": float64(model.Paving), "Section": float64(model.Section),
	"Tread": float64(model.Tread), "Drifts": float64(model.Drifts), "Turf": float64(model.Turf), "Photo": float64(model.Photo),

	"SecondSideTrait": secondSideTrait, "MarkerTrait": markerTrait, "AllRoundTrait": allRoundTrait, "GhostTrait": ghostTrait,
}

var keepGreatest = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorSourceAlpha: ebiten.BlendFactorOne,
	BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax,
}

// pass is a shader and the way in which its colours are blended.
type pass struct {
	shader *ebiten.Shader
	blend  ebiten.Blend
}

// passes are named after their files in assets.Shaders.
type passes struct {
	height, coarse, fine, surface, shade, occlusion, blur, darken, smooth, shrink pass
	shadePhoto, zone, figureDepth, footing, figure                                pass
	patchMask, patch, volumeMask, volume, smokeMask, smoke, stroke                pass
}

func compilePasses() (passes, error) {
	var failure error
	load := func(blend ebiten.Blend, files ...string) pass {
		shader, err := compile(files)
		if err != nil {
			failure = fmt.Errorf("shader %s: %w", files[len(files)-1], err)
		}
		return pass{shader, blend}
	}
	replace, layOver := ebiten.BlendCopy, ebiten.BlendSourceOver
	all := passes{
		height: load(keepGreatest, "height"), coarse: load(keepGreatest, "coarse"), fine: load(keepGreatest, "fine"),
		surface: load(replace, "surface"), shade: load(replace, "shade", "nophoto"), smooth: load(replace, "smooth"),
		occlusion: load(replace, "occlusion"), blur: load(replace, "blur"), darken: load(layOver, "darken"),
		shrink: load(replace, "shrink"), shadePhoto: load(replace, "shade", "photo"),
		zone: load(layOver, "zone"), stroke: load(layOver, "stroke"),
		figureDepth: load(replace, "cylinder", "figuredepth"),
		footing:     load(layOver, "cylinder", "footing"), figure: load(layOver, "cylinder", "figure"),
		patchMask: load(keepGreatest, "patchmask"), patch: load(layOver, "patch"),
		volumeMask: load(keepGreatest, "volumemask"), volume: load(layOver, "volume"),
		smokeMask: load(keepGreatest, "smokemask"), smoke: load(layOver, "smoke"),
	}
	return all, failure
}

// compile joins sources to the common one, since Kage has no imports.
func compile(files []string) (*ebiten.Shader, error) {
	var source []byte
	for i, name := range append([]string{"common"}, files...) {
		text, err := fs.ReadFile(assets.Shaders, "shaders/"+name+".kage")
		if err != nil {
			return nil, err
		}
		source = append(source, text...)
		if i == 0 {
			for name, value := range shaderConstants {
				source = fmt.Appendf(source, "const %s = %f\n", name, value)
			}
		}
	}
	return ebiten.NewShader(source)
}

// painter is what the layers of a view draw with.
type painter struct {
	passes
	batch
	uniforms map[string]any
	// scale is the number of pixels to a logical pixel.
	scale float64
	// bare is set for a view made by NewBareView.
	bare bool
}

// aim readies the painter for an image of the given size, with a depth image of perhaps another.
func (p *painter) aim(cam Camera, size, depthSize image.Point, scale float64) {
	near := nearDepth
	if p.bare {
		near = bareNearDepth
	}
	p.batch.aim(cam, size, near)
	p.set("NearDepth", near)
	p.set("LevelScale", coarseLevels*fineLevels/(math.Pow(farDepth/near, 1.0/8)-1))
	p.set("Bare", float64(flag(p.bare)))
	p.scale = scale
	l := &p.lens
	right, down := l.right.Mul(1/l.focal), l.down.Mul(1/l.focal)
	p.set("Eye", l.eye[:]...)
	p.set("Right", right[:]...)
	p.set("Down", down[:]...)
	corner := l.forward.Sub(right.Mul(l.centre.X())).Sub(down.Mul(l.centre.Y()))
	p.set("Corner", corner[:]...)
	p.set("Focal", l.focal)
	p.set("Scale", scale)
	p.set("DepthScale", float64(depthSize.Y)/float64(size.Y))
}

// set gives a uniform its value for every pass that follows.
func (p *painter) set(name string, values ...float64) {
	floats, known := p.uniforms[name].([]float32)
	if !known {
		floats = make([]float32, len(values))
		p.uniforms[name] = floats
	}
	for i, v := range values {
		floats[i] = float32(v)
	}
}

// draw runs a pass over the batch.
func (p *painter) draw(dst *ebiten.Image, with pass, sources ...*ebiten.Image) {
	options := ebiten.DrawTrianglesShaderOptions{Blend: with.blend, Uniforms: p.uniforms}
	copy(options.Images[:], sources)
	for vertices, indices := range p.parts() {
		dst.DrawTrianglesShader32(vertices, indices, with.shader, &options)
		if len(p.indices) > 3*partTriangles {
			// Reading a pixel makes Ebitengine send what it has queued, which would otherwise grow to gigabytes.
			within(dst, pixelAt(0, 0)).ReadPixels(make([]byte, 4))
		}
	}
}

// cover runs a pass over the whole of dst, in place of the batch.
func (p *painter) cover(dst *ebiten.Image, with pass, sources ...*ebiten.Image) {
	p.reset()
	p.rectangle(dst.Bounds(), ebiten.Vertex{})
	p.draw(dst, with, sources...)
}

// canvas is an offscreen image that keeps its texture when it is asked to be smaller.
type canvas struct {
	*ebiten.Image
	texture *ebiten.Image
}

// sized gives the canvas a size and leaves its pixels undefined.
func (c *canvas) sized(size image.Point) *ebiten.Image {
	bounds := image.Rectangle{Max: size}
	if c.texture == nil || !bounds.In(c.texture.Bounds()) {
		// Spare room saves a new texture at each step of dragging a window's edge.
		const step = 128
		if c.texture != nil {
			c.texture.Deallocate()
		}
		roomy := size.Add(image.Pt(step-1, step-1)).Div(step).Mul(step)
		c.texture = ebiten.NewImageWithOptions(image.Rectangle{Max: roomy}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	c.Image = within(c.texture, bounds)
	return c.Image
}

// cleared gives the canvas a size and empties it.
func (c *canvas) cleared(size image.Point) *ebiten.Image {
	c.sized(size).Clear()
	return c.Image
}

func within(img *ebiten.Image, bounds image.Rectangle) *ebiten.Image {
	return img.SubImage(bounds).(*ebiten.Image)
}

// stretch replaces a rectangle of dst with src, whose origin is zero.
func stretch(dst *ebiten.Image, to image.Rectangle, src *ebiten.Image) {
	size, inset := src.Bounds().Size(), float32(0)
	options := ebiten.DrawTrianglesOptions{Blend: ebiten.BlendCopy, DisableMipmaps: true}
	if to.Size() != size {
		options.Filter, inset = ebiten.FilterLinear, 0.5 // so that the filter reads nothing past the edge
	}
	var vertices [4]ebiten.Vertex
	for i := range vertices {
		x, y, v := i&1, i>>1, coloured(color.NRGBA{0xff, 0xff, 0xff, 0xff})
		v.DstX, v.SrcX = float32(to.Min.X+x*to.Dx()), inset+float32(x)*(float32(size.X)-2*inset)
		v.DstY, v.SrcY = float32(to.Min.Y+y*to.Dy()), inset+float32(y)*(float32(size.Y)-2*inset)
		vertices[i] = v
	}
	dst.DrawTriangles32(vertices[:], []uint32{0, 1, 2, 1, 2, 3}, src, &options)
}

// coloured is a vertex that carries a colour, premultiplied.
func coloured(c color.NRGBA) ebiten.Vertex {
	rgb := channels(c).Mul(float64(c.A) / 255)
	return ebiten.Vertex{ColorR: float32(rgb[0]), ColorG: float32(rgb[1]), ColorB: float32(rgb[2]), ColorA: float32(c.A) / 255}
}

func opaque(c color.NRGBA) color.NRGBA {
	c.A = 0xff
	return c
}

func channels(c color.NRGBA) mgl64.Vec3 {
	return mgl64.Vec3{float64(c.R), float64(c.G), float64(c.B)}.Mul(1.0 / 255)
}
