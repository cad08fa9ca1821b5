package render

import (
	"image"
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/hajimehoshi/ebiten/v2"

	"firelane/render/internal/model"
	"firelane/scene"
)

const (
	// guardBand is how far past the edge of the image, in pixels, shapes are kept.
	guardBand = 64
	// partTriangles is the most that are drawn in one call.
	partTriangles = 1 << 16
)

// batch is triangles on their way to a shader. Ebitengine has no vertex
// shader, so they are culled, clipped and projected here, into reused buffers.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32
	// part is the indices of the part being drawn.
	part []uint32

	lens   lens
	bounds image.Rectangle
	// near is the least depth that is drawn.
	near float64
	// low and high are the slopes of the frustum's sides, to the right and down.
	low, high mgl64.Vec2
	// frustum bounds the view, in the camera's space. Its normals point out.
	frustum       [5]scene.Plane
	viewed, spare []mgl64.Vec3
}

func (b *batch) aim(cam Camera, size image.Point, near float64) {
	b.bounds, b.near = image.Rectangle{Max: size}, near
	b.lens = cam.lens(b.bounds)
	guard := mgl64.Vec2{guardBand, guardBand}
	b.low = b.lens.centre.Add(guard).Mul(-1 / b.lens.focal)
	b.high = b.lens.half.Mul(2).Add(guard).Sub(b.lens.centre).Mul(1 / b.lens.focal)
	b.frustum[0] = scene.Plane{Normal: mgl64.Vec3{0, 0, -1}, Offset: -near}
	for i, normal := range [...]mgl64.Vec3{{1, 0, -b.high[0]}, {-1, 0, b.low[0]}, {0, 1, -b.high[1]}, {0, -1, b.low[1]}} {
		b.frustum[i+1] = scene.Plane{Normal: normal.Normalize()}
	}
}

func (b *batch) reset() { b.vertices, b.indices = b.vertices[:0], b.indices[:0] }

// parts yields the batch in pieces of bounded size, each indexed from zero.
func (b *batch) parts() iter.Seq2[[]ebiten.Vertex, []uint32] {
	return func(yield func([]ebiten.Vertex, []uint32) bool) {
		for indices := range slices.Chunk(b.indices, 3*partTriangles) {
			first, last := indices[0], indices[len(indices)-1] // polygons are fans, in order
			b.part = b.part[:0]
			for _, index := range indices {
				b.part = append(b.part, index-first)
			}
			if !yield(b.vertices[first:last+1], b.part) {
				return
			}
		}
	}
}

// faces adds those that look towards the eye, each with its surface as its colour.
func (b *batch) faces(m *model.Model, faces []model.Face) {
	for i := range faces {
		f := &faces[i]
		surface := f.Surface
		if f.Distance(b.lens.eye) <= 0 {
			if !f.TwoSided {
				continue
			}
			surface = surface.Reversed()
		}
		b.face(m, f, surface)
	}
}

// insides adds the faces that look away from the eye, which are all that an eye inside a solid has of it.
func (b *batch) insides(m *model.Model) {
	for i := range m.Faces {
		if f := &m.Faces[i]; !f.TwoSided && f.Distance(b.lens.eye) < 0 {
			b.face(m, f, f.Surface.Reversed())
		}
	}
}

func (b *batch) face(m *model.Model, f *model.Face, surface model.Surface) {
	c := surface.Pixel()
	b.polygon(m.Corners(f), ebiten.Vertex{ColorR: c[0], ColorG: c[1], ColorB: c[2], ColorA: c[3]})
}

// polygon adds the part of a convex polygon that is in view. Its vertices are
// like v, with inverse depth in Custom0: unlike depth, that varies evenly across the screen.
func (b *batch) polygon(corners []mgl64.Vec3, v ebiten.Vertex) {
	first := len(b.vertices)
	for _, p := range b.inView(corners) {
		pixel := b.lens.pixel(p)
		v.DstX, v.DstY, v.Custom0 = float32(pixel[0]), float32(pixel[1]), float32(1/p[2])
		b.vertices = append(b.vertices, v)
	}
	b.endPolygon(first)
}

// endPolygon joins the vertices from first onwards into a convex polygon. It drops
// one that falls between the centres of pixels, as most triangles of a fine mesh do.
func (b *batch) endPolygon(first int) {
	var left, top, right, bottom float32 = math.MaxFloat32, math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32
	for i := first; i < len(b.vertices); i++ {
		x, y := b.vertices[i].DstX, b.vertices[i].DstY
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	if !spansPixel(left, right) || !spansPixel(top, bottom) {
		b.vertices = b.vertices[:first]
	}
	for i := first + 2; i < len(b.vertices); i++ {
		b.indices = append(b.indices, uint32(first), uint32(i-1), uint32(i))
	}
}

func spansPixel(from, to float32) bool {
	const snapping = 1.0 / 64
	return math.Floor(float64(to)-0.5+snapping) >= float64(from)-0.5-snapping
}

// inView is a polygon clipped to the frustum, in the camera's space. It lasts until the next call.
func (b *batch) inView(corners []mgl64.Vec3) []mgl64.Vec3 {
	b.viewed = b.viewed[:0]
	whole := true
	for _, corner := range corners {
		p := b.lens.view(corner)
		b.viewed = append(b.viewed, p)
		whole = whole && p[2] >= b.near && p[0] >= b.low[0]*p[2] && p[0] <= b.high[0]*p[2] && p[1] >= b.low[1]*p[2] && p[1] <= b.high[1]*p[2]
	}
	for i := 0; i < len(b.frustum) && !whole; i++ {
		b.viewed, b.spare = model.Clip(b.spare[:0], b.viewed, b.frustum[i]), b.viewed
	}
	return b.viewed
}

// rectangle adds a rectangle of pixels whose vertices are like v.
func (b *batch) rectangle(r image.Rectangle, v ebiten.Vertex) {
	first := len(b.vertices)
	for _, p := range [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}} {
		v.DstX, v.DstY = float32(p.X), float32(p.Y)
		b.vertices = append(b.vertices, v)
	}
	b.endPolygon(first)
}

// around is the pixels that a box may cover.
func (b *batch) around(box scene.Box) (pixels image.Rectangle) {
	c := corners(box)
	for _, side := range [...][4]int{{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}} {
		for _, p := range b.inView([]mgl64.Vec3{c[side[0]], c[side[1]], c[side[2]], c[side[3]]}) {
			pixel := b.lens.pixel(p)
			pixels = pixels.Union(pixelAt(pixel[0], pixel[1]))
		}
	}
	return pixels.Inset(-1).Intersect(b.bounds)
}

// extent is the pixels that the batch may cover.
func (b *batch) extent() (pixels image.Rectangle) {
	for i := range b.vertices {
		pixels = pixels.Union(pixelAt(float64(b.vertices[i].DstX), float64(b.vertices[i].DstY)))
	}
	return pixels
}

func pixelAt(x, y float64) image.Rectangle {
	corner := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
	return image.Rectangle{corner, corner.Add(image.Pt(1, 1))}
}
