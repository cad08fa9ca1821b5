package walk_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"firelane/scene"
	"firelane/scene/walk"
)

func TestFooting(t *testing.T) {
	g := ground(0, 0, prism(0, 70, mgl64.Vec2{100, 100}, mgl64.Vec2{200, 100}, mgl64.Vec2{200, 200}, mgl64.Vec2{100, 200}))
	box := []scene.PieceID{0}
	for at, want := range map[mgl64.Vec3]walk.Footing{
		{50, 150, 0}:    {},
		{87.5, 150, 0}:  {Touches: box},
		{89, 150, 0}:    {Touches: box, Overlaps: box},
		{150, 150, 0}:   {Touches: box, Overlaps: box},
		{150, 150, 70}:  {StandsOn: box},
		{95, 150, 70.1}: {StandsOn: box},
		{150, 150, 72}:  {Airborne: true},
		{50, 150, 70}:   {Airborne: true},
		{12.5, 150, 0}:  {},
		{10, 150, 0}:    {OffTable: true},
	} {
		g.Walker.At = at
		assert.Equal(t, want, walk.FootingOf(g.Table, g.Walker), "at %v", at)
	}
}

func TestABaseSticksOutPastTheNearerEndOfAWall(t *testing.T) {
	for x, want := range map[float64]struct{ way, past float64 }{192: {1, 4.5}, 120: {-1, -7.5}} {
		g := ground(x, 87.5, wall(100, 100, 200, 105))
		way := walk.NearerEnd(&g.Table.Pieces[0], 0, g.Walker)
		assert.InDelta(t, want.way, way.X(), 1e-9)
		assert.InDelta(t, want.past, walk.PastEnd(&g.Table.Pieces[0], way, g.Walker), 1e-9)
	}
}
