package photo

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"math"

	"github.com/disintegration/imaging"
	"github.com/go-gl/mathgl/mgl64"
)

// side is the most pixels along an edge of a Photo.
const side = 1024

// Photo is a table seen from straight above, with its far edge at the top. It never changes.
// A table file holds it as a JPEG in base 64.
type Photo struct {
	encoded []byte
	pixels  *image.RGBA
}

// Rectify cuts the table out of a photograph and undoes the perspective. Nothing but pixels is kept.
func Rectify(shot *image.NRGBA, corners Corners) (*Photo, error) {
	if err := corners.Check(); err != nil {
		return nil, err
	}
	// Four samples to a pixel keep fine patterns from shimmering.
	const fine = 2 * side
	size := shot.Rect.Size()
	toShot := mgl64.Scale2D(float64(size.X), float64(size.Y)).Mul3(corners.homography()).Mul3(mgl64.Scale2D(1.0/fine, 1.0/fine))
	flat := image.NewNRGBA(image.Rect(0, 0, fine, fine))
	for y := range fine {
		for x := range fine {
			p := toShot.Mul3x1(mgl64.Vec3{float64(x) + 0.5, float64(y) + 0.5, 1})
			flat.SetNRGBA(x, y, shot.NRGBAAt(int(math.Floor(p[0]/p[2])), int(math.Floor(p[1]/p[2]))))
		}
	}
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, imaging.Resize(flat, side, side, imaging.Box), &jpeg.Options{Quality: 85}); err != nil {
		return nil, err
	}
	p := &Photo{}
	return p, p.read(encoded.Bytes())
}

// Pixels is the picture, which must not be changed. A nil Photo has none.
func (p *Photo) Pixels() *image.RGBA {
	if p == nil {
		return nil
	}
	return p.pixels
}

// MarshalText writes the JPEG as it was read or made, so that saving loses nothing.
func (p *Photo) MarshalText() ([]byte, error) {
	return base64.StdEncoding.AppendEncode(nil, p.encoded), nil
}

// UnmarshalText reads and checks the JPEG.
func (p *Photo) UnmarshalText(text []byte) error {
	encoded, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil {
		return damaged(err)
	}
	return p.read(encoded)
}

func (p *Photo) read(encoded []byte) error {
	header, err := jpeg.DecodeConfig(bytes.NewReader(encoded))
	if err != nil {
		return damaged(err)
	}
	if min(header.Width, header.Height) == 0 || max(header.Width, header.Height) > side {
		return fmt.Errorf("the picture is %d by %d pixels, but each side must be from 1 to %d", header.Width, header.Height, side)
	}
	picture, err := jpeg.Decode(bytes.NewReader(encoded))
	if err != nil {
		return damaged(err)
	}
	p.encoded, p.pixels = encoded, image.NewRGBA(picture.Bounds())
	draw.Draw(p.pixels, p.pixels.Rect, picture, image.Point{}, draw.Src)
	return nil
}
