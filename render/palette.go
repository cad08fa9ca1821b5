package render

import (
	"image"

	"firelane/scene"
)

// paletteSide is the side of the square that holds every finish that a surface can name.
const paletteSide = 256

// palette is an image of a model's finishes. The table's photo lies below them, since a shader has only four sources.
type palette struct {
	canvas
	photo *image.RGBA
}

// load sends the photo only if it is new, so that an edit costs no more with one.
func (c *palette) load(p *painter, finishes []scene.Finish, photo *image.RGBA) {
	var place image.Rectangle
	if photo != nil {
		place = photo.Rect.Add(image.Pt(0, paletteSide))
	}
	c.sized(place.Union(image.Rect(0, 0, paletteSide, paletteSide)).Max)
	if photo != nil && photo != c.photo {
		within(c.Image, place).WritePixels(photo.Pix)
	}
	c.photo = photo
	p.set("PhotoSize", float64(place.Dx()), float64(place.Dy()))

	rows := (len(finishes) + paletteSide - 1) / paletteSide
	pixels := make([]byte, 4*paletteSide*rows)
	for i, f := range finishes {
		copy(pixels[4*i:], []byte{f.Colour.R, f.Colour.G, f.Colour.B, byte(f.Material)})
	}
	within(c.Image, image.Rect(0, 0, paletteSide, rows)).WritePixels(pixels)
}
