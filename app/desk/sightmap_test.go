package desk

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/input"
	"firelane/maps"
)

func TestTheSightMapFollowsTheChoicesAndTheFigures(t *testing.T) {
	s := openTab(t, "Maps")
	seen := map[string]bool{}
	assertNewMap := func(shade, why string) {
		_, legend, found := strings.Cut(s.Text(), shade)
		require.True(t, found, why)
		legend, _, _ = strings.Cut(legend, "Hide the map")
		assert.NotContains(t, seen, shade+legend, why)
		seen[shade+legend] = true
	}
	s.Click("What it sees")
	assertNewMap("Seen in the open", "Al's sight")
	s.ClickFigure("Cy")
	assertNewMap("Seen in the open", "Cy's sight")
	s.Click("Prone")
	assertNewMap("Seen in the open", "of a prone figure")
	s.assertSays(t, "Where Cy has LoF to a prone S2.")

	s.ClickFigure("Al")
	s.Click("Where it is safe")
	assertNewMap("Nobody has LoF", "from the other side")
	s.Drag(s.Pixel(s.Figure("Bo").Centre()), s.Pixel(mgl64.Vec3{200, 200, 60}))
	s.assertSays(t, "Where Al, as a standing S2, is out of the LoF of Bo, Cy and Di.")
	assertNewMap("Nobody has LoF", "with Bo on the house")
	s.Click("Where it has cover")
	assertNewMap("Seen, with cover", "of cover")
	s.Click("Hide the map")
	assert.NotContains(t, s.Text(), "Seen, with cover")
}

func TestTheSightMapsOfTheShippedTable(t *testing.T) {
	file := maps.Shipped()[0]
	alley, err := maps.Parse([]byte(alley))
	require.NoError(t, err)
	file.Figures, file.Ask = alley.Figures[:2], nil
	file.Figures[0].At, file.Figures[1].At = mgl64.Vec3{689, 261, 0}, mgl64.Vec3{584, 635, 0}
	s := show(t, file)
	s.Press(input.ResetView)
	s.Click("Maps")
	for name, kind := range map[string]string{"sees": "What it sees", "safe": "Where it is safe", "cover": "Where it has cover"} {
		s.Click(kind)
		assert.Regexp(t, `\d% Hide the map`, s.Text())
		s.Screenshot("desk-map-" + name)
	}
}
