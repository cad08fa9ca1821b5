package desk_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/desk"
	"firelane/app/windowtest"
	"firelane/input"
	"firelane/maps"
)

func TestTheSightMapFollowsTheChoicesAndTheFigures(t *testing.T) {
	w := open(t, desk.Actions{})
	w.ClickFigure("Al")
	assert.NotContains(t, w.Text(), "Seen in the open")
	seen := map[string]bool{}
	assertNewMap := func(why string) {
		_, legend, found := strings.Cut(w.Text(), "Seen in the open")
		require.True(t, found, why)
		legend, _, _ = strings.Cut(legend, "Line of fire")
		assert.NotContains(t, seen, legend, why)
		seen[legend] = true
	}
	w.Click("It sees")
	assertNewMap("Al's sight")
	w.Click("Make the mapped figure larger")
	assertNewMap("of a larger figure")
	assert.Contains(t, w.Text(), "Where Al has LoF to a standing S3")
	w.Drag(w.Pixel(w.Figure("Al").Centre()), w.Pixel(mgl64.Vec3{400, 200, 90}))
	assertNewMap("from the tower")
	w.Click("They see")
	assertNewMap("the others' sight")
	w.Click("Off")
	assert.NotContains(t, w.Text(), "Seen in the open")
}

func TestTheSightMapOfTheShippedTable(t *testing.T) {
	w, file := windowtest.Open(t), maps.Shipped()[0]
	table, err := file.Build()
	require.NoError(t, err)
	w.Show(desk.New(w.Shell, file, table, desk.Actions{Play: func() {}}))
	w.Click("It sees")
	assert.Contains(t, w.Text(), "Where Alpha has LoF")
	assert.Contains(t, w.Text(), "The largest square in sight is")
	w.Screenshot("desk-map")
	w.Click("They see")
	w.Press(input.Roofs)
	w.Press(input.Roofs)
	assert.Contains(t, w.Text(), "Seen, with cover")
	w.Screenshot("desk-map-inside")
}
