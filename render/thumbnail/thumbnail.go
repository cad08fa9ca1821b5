// Package thumbnail draws small, shaded pictures of scenery on the CPU, so it needs no window.
package thumbnail

import (
	"cmp"
	"image"
	"image/color"
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/image/draw"

	"firelane/render/theme"
	"firelane/scene"
)

// oversampling smooths the edges.
const oversampling = 2

var (
	// toView looks down on the south and east sides. Its x runs right, y up and z towards the eye.
	toView = mgl64.Rotate3DX(mgl64.DegToRad(-60)).Mul3(mgl64.Rotate3DZ(mgl64.DegToRad(-35)))
	light  = toView.Mul3x1(mgl64.Vec3{-0.1, -0.55, 0.83})

	unpainted = color.RGBA{0xb9, 0xb2, 0xa4, 0xff}
	shadow    = color.RGBA{0x14, 0x18, 0x24, 0xff}
)

type triangle [3]mgl64.Vec3

// Draw fills a clear picture of a size with a three-quarter view of the pieces.
func Draw(pieces []scene.Piece, size image.Point) *image.RGBA {
	c := canvas{RGBA: image.NewRGBA(image.Rectangle{Max: size.Mul(oversampling)})}
	c.nearest = make([]float64, c.Rect.Dx()*c.Rect.Dy())
	extent := scene.Box{Min: mgl64.Vec3{scene.Sky, scene.Sky, scene.Sky}.Mul(4), Max: mgl64.Vec3{scene.Sky, scene.Sky, scene.Sky}.Mul(-4)}
	for t := range surfaces(pieces) {
		extent = extent.Union(scene.BoxAround(t[:]...))
	}
	extent = extent.Grown(1)
	middle, span := mgl64.Vec3{float64(c.Rect.Dx()) / 2, float64(c.Rect.Dy()) / 2, 0}, extent.Max.Sub(extent.Min)
	scale := 2 * min(middle.X()/span.X(), middle.Y()/span.Y())
	for t, finish := range surfaces(pieces) {
		colour := t.shade(cmp.Or(finish.Colour, unpainted))
		for i, p := range t {
			offset := p.Sub(extent.Centre()).Mul(scale)
			t[i] = middle.Add(mgl64.Vec3{offset.X(), -offset.Y(), p.Z() - extent.Min.Z()})
		}
		c.fill(t, colour)
	}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	draw.BiLinear.Scale(picture, picture.Rect, c.RGBA, c.Rect, draw.Src, nil)
	return picture
}

// surfaces yields all the pieces' triangles, turned to the view.
func surfaces(pieces []scene.Piece) iter.Seq2[triangle, scene.Finish] {
	turned := func(a, b, c mgl64.Vec3) triangle {
		return triangle{toView.Mul3x1(a), toView.Mul3x1(b), toView.Mul3x1(c)}
	}
	return func(yield func(triangle, scene.Finish) bool) {
		for _, piece := range pieces {
			for _, s := range piece.Solids {
				for _, face := range s.Faces {
					for i := 2; i < len(face.Corners); i++ {
						if !yield(turned(s.Vertices[face.Corners[0]], s.Vertices[face.Corners[i-1]], s.Vertices[face.Corners[i]]), s.Finish) {
							return
						}
					}
				}
			}
			for _, m := range piece.Meshes {
				for _, t := range m.Triangles {
					if !yield(turned(m.Vertices[t[0]], m.Vertices[t[1]], m.Vertices[t[2]]), m.Finish) {
						return
					}
				}
			}
		}
	}
}

func (t triangle) normal() mgl64.Vec3 { return t[1].Sub(t[0]).Cross(t[2].Sub(t[0])) }

// shade lights whichever side of the triangle faces the eye.
func (t triangle) shade(colour color.RGBA) color.RGBA {
	normal := t.normal()
	lit := normal.Dot(light) * math.Copysign(1, normal.Z()) / cmp.Or(normal.Len(), 1)
	return theme.Mix(shadow, colour, min(0.55+0.55*max(lit, 0), 1))
}

// canvas is a picture that knows how near the eye each pixel's surface is. Zero is farther than any.
type canvas struct {
	*image.RGBA
	nearest []float64
}

// fill paints a triangle, given in pixels and nearness, wherever nothing is in front of it.
func (c canvas) fill(t triangle, colour color.RGBA) {
	whole, box := t.normal().Z(), scene.BoxAround(t[:]...)
	if whole == 0 {
		return
	}
	area := image.Rect(int(box.Min.X()), int(box.Min.Y()), int(box.Max.X())+1, int(box.Max.Y())+1).Intersect(c.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			px, py := float64(x)+0.5, float64(y)+0.5
			share := func(a, b mgl64.Vec3) float64 { return ((a[0]-px)*(b[1]-py) - (a[1]-py)*(b[0]-px)) / whole }
			shares := mgl64.Vec3{share(t[1], t[2]), share(t[2], t[0]), share(t[0], t[1])}
			near, pixel := shares.Dot(mgl64.Vec3{t[0].Z(), t[1].Z(), t[2].Z()}), y*c.Rect.Dx()+x
			if min(shares[0], shares[1], shares[2]) >= 0 && near > c.nearest[pixel] {
				c.nearest[pixel] = near
				c.SetRGBA(x, y, colour)
			}
		}
	}
}
