package editor

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/maps"
	"firelane/maps/jsonfile"
	"firelane/maps/photo"
	"firelane/scene"
)

func (b bench) trace(name string) {
	b.Click("Table")
	b.Click("Trace a photo…")
	b.Type(name)
	b.Press(input.Submit)
}

func (b bench) colourAt(shot *image.RGBA, p mgl64.Vec3) color.RGBA {
	pixel := b.Pixel(p)
	return shot.RGBAAt(int(pixel.X()), int(pixel.Y()))
}

func (b bench) reopened(t *testing.T) *scene.Table {
	t.Helper()
	require.NoError(t, b.screen.doc.File.Save("table.json"))
	file, err := maps.Load("table.json")
	require.NoError(t, err)
	table, err := file.Build()
	require.NoError(t, err)
	return table
}

func TestAPhotoIsTracedSavedRemovedAndUndone(t *testing.T) {
	t.Chdir(t.TempDir())
	// A green table in a black room has a red far left quarter.
	shot := image.NewRGBA(image.Rect(0, 0, 400, 400))
	for i, r := range []image.Rectangle{shot.Rect, image.Rect(200, 200, 400, 400), image.Rect(200, 200, 300, 300)} {
		draw.Draw(shot, r, image.NewUniform([]color.RGBA{{A: 255}, {G: 200, A: 255}, {R: 200, A: 255}}[i]), image.Point{}, draw.Src)
	}
	require.NoError(t, jsonfile.WritePNG("club.png", shot))
	b := open(t, `{"size": [800, 800]}`)
	b.trace("club.png")
	pad := &cornerPad{shot: image.NewNRGBA(shot.Rect)}
	pad.Place(b.Hover(cornerPadName).Area, 1)
	from, to := photo.Usual(), photo.Corners{{0.5, 0.5}, {1, 0.5}, {1, 1}, {0.5, 1}}
	b.Drag(pad.pixel(from[0]), pad.pixel(mgl64.Vec2{1, 0.3}))
	assert.Contains(t, b.Text(), "edges cross")
	assert.False(t, b.Hover("Lay it on the mat").Enabled)
	from[0] = mgl64.Vec2{1, 0.3}
	for i := range from {
		b.Drag(pad.pixel(from[i]), pad.pixel(to[i]))
	}
	b.Screenshot("photo-corners")
	b.Click("Lay it on the mat")

	window := b.Screenshot("photo")
	for _, p := range []mgl64.Vec3{{60, 440, 0}, {360, 700, 0}, {440, 440, 0}, {360, 360, 0}, {700, 100, 0}} {
		c := b.colourAt(window, p)
		assert.Equal(t, p.X() < 400 && p.Y() > 400, c.R > c.G, "%v at %v", c, p)
		assert.Greater(t, max(c.R, c.G), uint8(150), "at %v", p)
	}
	laid := b.screen.doc.Table.Photo
	assert.True(t, assert.ObjectsAreEqual(laid.Pix, b.reopened(t).Photo.Pix))
	assert.Nil(t, b.screen.doc.File.Scenery().Photo, "a game leaves it out")

	b.Click("Remove the photo")
	assert.Nil(t, b.screen.doc.Table.Photo)
	assert.Less(t, b.colourAt(b.Screenshot("photo-removed"), mgl64.Vec3{360, 440, 0}).R, uint8(150))
	b.Press(input.Undo)
	assert.Same(t, laid, b.screen.doc.Table.Photo)
	b.Press(input.Undo)
	assert.Nil(t, b.screen.doc.Table.Photo)
}

func TestABadPhotoLeavesTheTableAsItWas(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("cut.jpg", []byte("\xff\xd8\xff"), 0o600))
	b := open(t, yard)
	before := b.screen.doc.File
	b.trace("cut.jpg")
	assert.Contains(t, b.Text(), "damaged")
	assert.Same(t, before, b.screen.doc.File)
}

func TestEachMatLooksDifferentAndIsSaved(t *testing.T) {
	t.Chdir(t.TempDir())
	b := open(t, yard)
	b.Click("Table")
	seen := map[color.RGBA]bool{}
	for mat, label := range matLabels {
		b.Click(label)
		seen[b.colourAt(b.Screenshot("mat-"+label), mgl64.Vec3{600, 420, 0})] = true
		assert.Equal(t, scene.Mat(mat), b.reopened(t).Mat)
	}
	assert.Len(t, seen, len(matLabels))
	b.Press(input.Undo)
	assert.Equal(t, scene.GrassMat, b.screen.doc.Table.Mat)
}

func TestABadMatOrPhotoInAFileIsNamed(t *testing.T) {
	for contents, cause := range map[string]string{`{"mat": "lava"}`: "snow", `{"photo": "AAAA"}`: "damaged"} {
		_, err := maps.Parse([]byte(contents))
		assert.ErrorContains(t, err, cause)
		t.Log(err)
	}
}
