package photo

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var quarterColours = [4]color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 0, 255}}

// quarterAt is the colour of a square whose quarters differ, clockwise from the top left.
func quarterAt(x, y float64) color.NRGBA {
	if min(x, y) < 0 || max(x, y) >= 1 {
		return color.NRGBA{A: 255}
	}
	return quarterColours[[2][2]int{{0, 1}, {3, 2}}[int(2*y)][int(2*x)]]
}

func painted(width, height int, at func(x, y float64) color.NRGBA) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			picture.SetNRGBA(x, y, at((float64(x)+0.5)/float64(width), (float64(y)+0.5)/float64(height)))
		}
	}
	return picture
}

func assertQuarters(t *testing.T, picture image.Image, shares ...float64) {
	t.Helper()
	size := picture.Bounds().Size()
	for _, y := range shares {
		for _, x := range shares {
			got, want := color.NRGBAModel.Convert(picture.At(int(x*float64(size.X)), int(y*float64(size.Y)))).(color.NRGBA), quarterAt(x, y)
			assert.InDeltaSlice(t, []uint8{want.R, want.G, want.B}, []uint8{got.R, got.G, got.B}, 40, "at %v, %v", x, y)
		}
	}
}

func asJPEG(t *testing.T, picture image.Image) []byte {
	var data bytes.Buffer
	require.NoError(t, jpeg.Encode(&data, picture, nil))
	return data.Bytes()
}

func load(t *testing.T, data []byte) (*image.NRGBA, error) {
	path := filepath.Join(t.TempDir(), "table.jpg")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return Load(path)
}

func TestPerspectiveIsUndoneAndSurvivesSaving(t *testing.T) {
	// A camera off to one side sees the unit square by this matrix.
	camera := mgl64.Perspective(1, 1, 0.1, 10).Mul4(mgl64.LookAt(0.9, 1.7, -0.9, 0.5, 0.5, 0, 0, 0, -1))
	plane := mgl64.Mat3FromCols(camera.Col(0).Vec2().Vec3(camera.At(3, 0)), camera.Col(1).Vec2().Vec3(camera.At(3, 1)), camera.Col(3).Vec2().Vec3(camera.At(3, 3)))
	seen := mgl64.Translate2D(0.5, 0.5).Mul3(mgl64.Scale2D(0.5, -0.5)).Mul3(plane)
	through := func(m mgl64.Mat3, x, y float64) mgl64.Vec2 {
		p := m.Mul3x1(mgl64.Vec3{x, y, 1})
		return p.Vec2().Mul(1 / p.Z())
	}
	back := seen.Inv()
	shot := painted(800, 600, func(x, y float64) color.NRGBA { return quarterAt(through(back, x, y).Elem()) })
	flat, err := Rectify(shot, Corners{through(seen, 0, 0), through(seen, 1, 0), through(seen, 1, 1), through(seen, 0, 1)})
	require.NoError(t, err)
	assertQuarters(t, flat.Pixels(), 0.015, 0.49, 0.51, 0.985)

	text, err := flat.MarshalText()
	require.NoError(t, err)
	var again Photo
	require.NoError(t, again.UnmarshalText(text))
	assert.True(t, bytes.Equal(flat.Pixels().Pix, again.Pixels().Pix))
}

func TestEachOrientationComesOutUpright(t *testing.T) {
	stored := []func(image.Image) *image.NRGBA{
		imaging.Clone, imaging.FlipH, imaging.Rotate180, imaging.FlipV, imaging.Transpose, imaging.Rotate90, imaging.Transverse, imaging.Rotate270,
	}
	for i, store := range stored {
		data := asJPEG(t, store(painted(96, 64, quarterAt)))
		exif := slices.Concat([]byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"), []byte{byte(i + 1)}, make([]byte, 6))
		shot, err := load(t, slices.Concat(data[:2], exif, data[2:]))
		require.NoError(t, err)
		assert.Equal(t, image.Pt(96, 64), shot.Rect.Size(), "orientation %d", i+1)
		assertQuarters(t, shot, 0.25, 0.75)
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	good := asJPEG(t, painted(96, 64, quarterAt))
	huge := slices.Clone(good)
	copy(huge[bytes.Index(huge, []byte{0xff, 0xc0})+5:], []byte{0x30, 0, 0x30, 0})
	var lossless bytes.Buffer
	require.NoError(t, png.Encode(&lossless, painted(96, 64, quarterAt)))
	for cause, files := range map[string][][]byte{
		"empty":                 {nil},
		"not a JPEG or a PNG":   {[]byte("x"), []byte("a shopping list")},
		"HEIC":                  {[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")},
		"cut short":             {good[:20], good[:len(good)-60], lossless.Bytes()[:60]},
		"12288 by 12288 pixels": {huge},
	} {
		for _, data := range files {
			_, err := load(t, data)
			assert.ErrorContains(t, err, cause)
		}
	}
}

func TestABadPhotoInATableFileIsRefused(t *testing.T) {
	text := func(data []byte) []byte { return base64.StdEncoding.AppendEncode(nil, data) }
	good := asJPEG(t, painted(96, 64, quarterAt))
	assert.ErrorContains(t, new(Photo).UnmarshalText([]byte("table.jpg")), "damaged")
	assert.ErrorContains(t, new(Photo).UnmarshalText(text(good[:len(good)-60])), "damaged")
	assert.ErrorContains(t, new(Photo).UnmarshalText(text(asJPEG(t, painted(side+1, 8, quarterAt)))), "1025 by 8")
}

func TestCornersMustOutlineATable(t *testing.T) {
	c := Usual()
	require.NoError(t, c.Check())
	require.NoError(t, c.Turned().Check())
	for cause, corners := range map[string]Corners{
		"cross":        {c[1], c[0], c[2], c[3]},
		"bend inwards": {{0.6, 0.7}, c[1], c[2], c[3]},
		"mirror":       {c[1], c[0], c[3], c[2]},
		"in a line":    {c[0], c[0], c[2], c[3]},
	} {
		_, err := Rectify(painted(8, 8, quarterAt), corners)
		assert.ErrorContains(t, err, cause)
	}
}
