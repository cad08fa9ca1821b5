package editor

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
)

// tent is a pyramid 4 by 2, and 3 high along y.
const tent = "v 0 0 0\nv 4 0 0\nv 4 0 2\nv 0 0 2\nv 2 3 1\nf 1 2 3 4\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n"

func importing(t *testing.T, name, contents string) bench {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile(name, []byte(contents), 0o600))
	b := open(t, yard)
	b.Click("Import a model…")
	require.Contains(t, b.Text(), name)
	b.Type(name)
	b.Press(input.Submit)
	return b
}

func TestAModelIsFittedPlacedAndUndone(t *testing.T) {
	b := importing(t, "tent.obj", tent)
	b.Click("cm")
	assert.Contains(t, b.Text(), "40.0 × 20.0 mm, and 30.0 mm high")
	b.Click("Z")
	assert.Contains(t, b.Text(), "40.0 × 30.0 mm, and 20.0 mm high")
	b.Click("Y")
	b.Click("Model height")
	b.Type("60")
	assert.Contains(t, b.Text(), "80.0 × 40.0 mm, and 60.0 mm high")
	b.Screenshot("import")
	b.Press(input.Submit)
	b.ClickPoint(mgl64.Vec3{500, 500, 0})

	require.Len(t, b.pieces(), 4)
	assert.Equal(t, "tent", b.pieces()[3].Name)
	box := scene.BoxAround(b.screen.doc.Table.Pieces[3].Meshes[0].Vertices...)
	near(t, mgl64.Vec3{460, 480, 0}, box.Min)
	near(t, mgl64.Vec3{540, 520, 60}, box.Max)
	b.Press(input.Undo)
	assert.Len(t, b.pieces(), 3)
}

func TestAModelThatCannotBeFittedIsNotPlaced(t *testing.T) {
	for height, cause := range map[string]string{"9000": "limit of 10 m", "0": "above zero"} {
		t.Run(height, func(t *testing.T) {
			b := importing(t, "tent.obj", tent)
			b.Click("Model height")
			b.Type(height)
			assert.Contains(t, b.Text(), cause)
			assert.False(t, b.Hover("Place it").Enabled)
			b.Click("Cancel")
			assert.True(t, b.screen.load.empty())
		})
	}
}

func TestABadModelLeavesTheTableAsItWas(t *testing.T) {
	b := importing(t, "cut.stl", "solid cut\nfacet normal 0 0 1\n")
	assert.Contains(t, b.Text(), "cut short")
	assert.Len(t, b.pieces(), 3)
	assert.True(t, b.screen.load.empty())
}

func TestALargeModelIsPlacedOffTheFrameOnTheTableAsItThenIs(t *testing.T) {
	var fan strings.Builder
	fan.WriteString("v 0 0 0\nv 0 60 0\n")
	for i := range 20_001 {
		fmt.Fprintf(&fan, "v %d %d 60\nf 1 2 -1\n", i%150, i/150)
	}
	b := importing(t, "fan.obj", fan.String())
	b.Press(input.Submit)
	require.False(t, b.screen.load.empty())

	b.screen.putDown(false)
	assert.True(t, b.Shell.Busy())
	assert.Len(t, b.pieces(), 3)
	b.screen.place([]maps.Piece{{Name: "meanwhile", Spec: kit.Spec{Kind: kit.Crate}}}, func(bool) {})
	b.Settle()
	require.Len(t, b.pieces(), 5)
	assert.Equal(t, []string{"meanwhile", "fan"}, []string{b.pieces()[3].Name, b.pieces()[4].Name})
	assert.True(t, b.screen.load.empty())
}
