package board_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/app/board"
	"firelane/scene"
)

func TestZoneMarksTellZonesApartAndAreWorkedOutOnce(t *testing.T) {
	table := scene.NewTable(mgl64.Vec2{600, 600}, nil)
	smoke, eclipse := table.SmokeColumn(mgl64.Vec3{100, 100, 0}, 120), table.SmokeColumn(mgl64.Vec3{300, 100, 0}, 120)
	eclipse.Reflective = true
	solids, err := scene.Prisms([]mgl64.Vec2{{0, 300}, {200, 300}, {200, 500}}, 0, scene.Sky)
	require.NoError(t, err)
	zones := []*scene.Zone{smoke, eclipse, {Name: "Woods", Visibility: scene.Low, Solids: solids}, {Smoke: true}}

	marks := board.ZoneMarks(zones)
	require.Len(t, marks.Volumes, 3)
	assert.True(t, marks.Volumes[0].Soft && marks.Volumes[1].Soft && !marks.Volumes[2].Soft)
	assert.Less(t, marks.Volumes[1].Colour.G, marks.Volumes[0].Colour.G)
	require.Len(t, marks.Labels, 1)
	assert.Equal(t, "Woods (Low Visibility)", marks.Labels[0].Text)
	assert.Same(t, &marks.Volumes[0].Triangles[0], &board.ZoneMarks(zones).Volumes[0].Triangles[0])
}
