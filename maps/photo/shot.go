// Package photo turns a photograph of a real table into a picture that lies on the mat, to build over.
package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/disintegration/imaging"

	"firelane/maps/jsonfile"
)

// The most that a photograph may hold.
const (
	maxPixels = 100_000_000
	maxSide   = 20_000
)

// workingSide keeps detail for the far edge of a table, which is small in a photograph.
const workingSide = 3 * side

// Extensions lists the endings of photos, in lower case. Load says what to do about the formats that it cannot read.
func Extensions() []string {
	return []string{".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif", ".webp"}
}

// Load reads a JPEG or a PNG the right way up, and shrinks a large one. Its errors start with the path.
func Load(path string) (*image.NRGBA, error) {
	data, err := jsonfile.Read(path)
	if err != nil {
		return nil, err
	}
	shot, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return imaging.Fit(shot, workingSide, workingSide, imaging.Box), nil
}

func decode(data []byte) (image.Image, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case bytes.HasPrefix(data[min(4, len(data)):], []byte("ftyp")):
		return nil, errors.New("HEIC and AVIF photos cannot be read: save or share it as a JPEG")
	case format != "jpeg" && format != "png":
		return nil, errors.New("this is not a JPEG or a PNG")
	case err != nil:
		return nil, damaged(err)
	case min(header.Width, header.Height) == 0:
		return nil, errors.New("the picture has no pixels")
	case max(header.Width, header.Height) > maxSide || header.Width*header.Height > maxPixels:
		return nil, fmt.Errorf("it is %d by %d pixels, over the limit of %d megapixels or %d a side", header.Width, header.Height, maxPixels/1_000_000, maxSide)
	}
	shot, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, damaged(err)
	}
	return shot, nil
}

func damaged(cause error) error {
	return fmt.Errorf("the picture is damaged or cut short (%w)", cause)
}
