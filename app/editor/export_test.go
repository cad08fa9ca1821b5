package editor

import (
	"bytes"
	"image/color"
	"image/png"
	"os"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
)

func (b bench) export(t *testing.T, choice, name string) []byte {
	b.Click("Export…")
	b.Click(choice)
	b.Press(input.Submit)
	assert.Contains(t, b.Text(), "Saved as "+name)
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return data
}

func TestThePlanIsExported(t *testing.T) {
	t.Chdir(t.TempDir())
	b := open(t, `{"name": "東"}`)
	assert.Contains(t, string(b.export(t, "Plan as PDF, on Letter", "plan.pdf")), "/MediaBox [0 0 612.00 792.00]")
	assert.Contains(t, b.Text(), "1 character that its font lacks")
}

func TestThePictureIsOfTheViewWithNothingChosen(t *testing.T) {
	t.Chdir(t.TempDir())
	b := open(t, yard)
	window, view, wall := b.Screenshot("editor-kit"), b.screen.board.Rig.Viewport(), mgl64.Vec3{550, 250, 40}
	b.ClickPoint(wall)
	picture, err := png.Decode(bytes.NewReader(b.export(t, "Picture of the view as PNG", "table.png")))
	require.NoError(t, err)
	require.Equal(t, view.Size(), picture.Bounds().Size())
	y := int(b.Pixel(wall).Y())
	for x := view.Min.X; x < view.Max.X; x++ {
		require.Equal(t, window.RGBAAt(x, y), color.RGBAModel.Convert(picture.At(x-view.Min.X, y-view.Min.Y)), "at x = %d", x)
	}
}
