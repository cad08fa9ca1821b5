package walk_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
	"firelane/scene/walk"
)

func at(x, y float64) mgl64.Vec3 { return mgl64.Vec3{x, y, 0} }

func trooper(id scene.FigureID, x, y float64) scene.Figure {
	return scene.Figure{ID: id, Silhouette: scene.S2, Pose: scene.Pose{At: at(x, y)}}
}

func prism(bottom, top float64, footprint ...mgl64.Vec2) scene.Piece {
	solids, err := scene.Prisms(footprint, bottom, top)
	if err != nil {
		panic(err)
	}
	return scene.Piece{Solids: solids}
}

func slab(x0, y0, x1, y1, bottom, top float64) scene.Piece {
	return prism(bottom, top, mgl64.Vec2{x0, y0}, mgl64.Vec2{x1, y0}, mgl64.Vec2{x1, y1}, mgl64.Vec2{x0, y1})
}

func wall(x0, y0, x1, y1 float64) scene.Piece { return slab(x0, y0, x1, y1, 0, 50) }

// ground is a 400 mm table with an S2 walker at x, y.
func ground(x, y float64, pieces ...scene.Piece) walk.Ground {
	return walk.Ground{Table: scene.NewTable(mgl64.Vec2{400, 400}, pieces), Walker: trooper("walker", x, y)}
}

func route(g walk.Ground, waypoints ...mgl64.Vec3) scene.Route {
	return scene.Route{Start: g.Walker.Pose, Legs: scene.Walking(g.Walker.Pose, waypoints)}
}

func taking(g walk.Ground, legs []scene.Leg) scene.Route {
	return scene.Route{Start: g.Walker.Pose, Legs: legs}
}

func assertAt(t *testing.T, want, got mgl64.Vec3) {
	t.Helper()
	assert.Less(t, want.Sub(got).Len(), 0.02, "want %v, got %v", want, got)
}

func TestCheckNamesTheFirstThingMet(t *testing.T) {
	g := ground(50, 100, wall(300, 0, 310, 200), wall(200, 0, 200.1, 200))
	stop := g.Check(route(g, at(350, 100)))
	require.NotNil(t, stop)
	assert.Equal(t, walk.Scenery, stop.Kind)
	assert.EqualValues(t, 1, stop.Piece)
	assertAt(t, at(187.5, 100), stop.At)
	assert.Nil(t, g.Check(route(g, at(187.5, 100), at(187.5, 300))), "touching and sliding along a wall")
}

func TestBaseStaysOnTheTableTop(t *testing.T) {
	g := ground(50, 100)
	assert.Nil(t, g.Fits(at(12.5, 387.5)))
	for spot, want := range map[mgl64.Vec3]walk.Kind{
		at(12.4, 100): walk.OffTable, at(-500, 100): walk.OffTable, at(math.NaN(), 100): walk.OffTable,
		{100, 100, 1}: walk.Unsupported, {100, 100, math.NaN()}: walk.Unsupported,
	} {
		assert.Equal(t, want, g.Fits(spot).Kind)
		assert.Equal(t, want, g.Check(route(g, spot)).Kind)
		_, ok := g.Reach(500).Path(spot)
		assert.False(t, ok)
	}
}

func TestEachLegIsJudgedInItsStance(t *testing.T) {
	g := ground(50, 100, slab(100, 0, 150, 400, 40, 60), slab(200, 0, 250, 400, 39, 60))
	assert.Nil(t, g.Check(route(g, at(180, 100))), "a lintel at head height")
	assert.NotNil(t, g.Check(route(g, at(300, 100))))

	g.Walker.Prone = true
	crawl := route(g, at(225, 100))
	assert.Nil(t, g.Check(crawl))
	assert.NotNil(t, g.Check(crawl.Then(scene.Leg{Pose: scene.Pose{At: at(225, 100)}, Mode: scene.Walk})), "no room to stand up")
}

func TestSlopesAndMeshesCountUpToTheWalkersHeight(t *testing.T) {
	// Both lean over towards -x, 1 mm for each mm of height.
	corners := []mgl64.Vec3{{200, 0, 0}, {200, 400, 0}, {100, 400, 100}, {100, 0, 100}}
	solid, err := scene.Hull(append([]mgl64.Vec3{{200, 0, 100}, {200, 400, 100}}, corners...))
	require.NoError(t, err)
	sheet := scene.Mesh{Vertices: corners, Triangles: [][3]int32{{0, 1, 2}, {0, 2, 3}}}
	for _, piece := range []scene.Piece{{Solids: []scene.Solid{solid}}, {Meshes: []scene.Mesh{sheet}}} {
		g := ground(50, 100, piece)
		assertAt(t, at(147.5, 100), g.Check(route(g, at(300, 100))).At)
		g.Walker.Prone = true
		assertAt(t, at(184.5, 100), g.Check(route(g, at(300, 100))).At)
	}
}

func TestAlliesArePassedAndEnemiesAreNotOverlapped(t *testing.T) {
	g := ground(50, 100)
	overhead := trooper("overhead", 300, 100)
	overhead.At[2] = 72
	g.Allies, g.Enemies = []scene.Figure{trooper("friend", 100, 100)}, []scene.Figure{trooper("foe", 200, 200), overhead}
	assert.Nil(t, g.Check(route(g, at(125, 100))))
	assert.Nil(t, g.Check(route(g, at(300, 100))))
	assert.Equal(t, &walk.Obstruction{Kind: walk.Occupied, Figure: "friend", At: at(120, 100)}, g.Check(route(g, at(120, 100))))
	assert.Empty(t, g.Touching(at(200, 174.49)))
	assert.Equal(t, []scene.FigureID{"foe"}, g.Touching(at(200, 174.51)))
	assert.Nil(t, g.Fits(at(200, 175)))
	assert.Equal(t, &walk.Obstruction{Kind: walk.Enemy, Figure: "foe", At: at(200, 175.1)}, g.Fits(at(200, 175.1)))
}

func TestSettleTakesCover(t *testing.T) {
	g := ground(50, 50, wall(100, 200, 200, 210), wall(200, 200, 300, 210), wall(290, 100, 300, 200))
	g.Allies = []scene.Figure{trooper("friend", 50, 300)}
	for name, c := range map[string][2]mgl64.Vec3{
		"in the open":           {at(150, 180), at(150, 180)},
		"near a wall":           {at(150, 184), at(150, 187.5)},
		"in a wall":             {at(150, 206), at(150, 222.5)},
		"beside a flush joint":  {at(202, 186), at(202, 187.5)},
		"near a corner":         {at(275, 185), at(277.5, 187.5)},
		"deep in a corner":      {at(285, 195), at(277.5, 187.5)},
		"at a wall's end":       {at(91, 188), at(92.5, 190)},
		"on an ally":            {at(60, 300), at(75, 300)},
		"near an ally":          {at(77, 300), at(77, 300)},
		"off the table":         {at(-90, 900), at(12.5, 387.5)},
		"near the table's edge": {at(14, 100), at(14, 100)},
		"in the air":            {{150, 100, 30}, at(150, 100)},
	} {
		t.Run(name, func(t *testing.T) {
			got, ok := g.Settle(c[0])
			require.True(t, ok)
			assertAt(t, c[1], got)
		})
	}
	_, ok := ground(50, 50, wall(0, 0, 400, 380)).Settle(at(50, 50))
	assert.False(t, ok)
}
