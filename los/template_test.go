package los

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/scene"
)

var smallTeardrop = DefaultTemplateSizes().Small

func grenade(x, y, z float64) Template {
	return Blast(mgl64.Vec3{x, y, z}, DefaultTemplateSizes().Circular)
}

// asSolidsAndMeshes runs a test on the pieces, and again on their surfaces alone.
func asSolidsAndMeshes(t *testing.T, pieces []scene.Piece, test func(*testing.T, Board)) {
	t.Helper()
	t.Run("solids", func(t *testing.T) { test(t, boardOf(pieces)) })
	t.Run("meshes", func(t *testing.T) { test(t, boardOf(asMeshes(pieces))) })
}

func TestTemplateSizesAreChecked(t *testing.T) {
	require.NoError(t, DefaultTemplateSizes().Check())
	for want, spoil := range map[string]func(*TemplateSizes){
		"diameter is 0 mm":               func(s *TemplateSizes) { s.Circular = 0 },
		"Small Teardrop's length is NaN": func(s *TemplateSizes) { s.Small.Length = math.NaN() },
		"length is 2600 mm":              func(s *TemplateSizes) { s.Large.Length = 2600 },
		"at most half as wide":           func(s *TemplateSizes) { s.Large.Width = 200 },
	} {
		sizes := DefaultTemplateSizes()
		spoil(&sizes)
		assert.ErrorContains(t, sizes.Check(), want)
	}
}

func TestTouchingIsEnough(t *testing.T) {
	b, user := boardOf(nil), trooper("user", 100, 500, 0)
	level := Spray(user, smallTeardrop, 20, mgl64.Vec3{900, 500, 20})
	for template, edge := range map[Template]float64{grenade(100, 500, 0): 160, level: level.Focus.X() + 213} {
		assert.True(t, b.Strike(template, trooper("near", edge+12.5, 500, 0)).Affected)
		far := b.Strike(template, trooper("far", edge+12.6, 500, 0))
		assert.False(t, far.Covered)
		assert.InDelta(t, 0.1, far.Gap, 1e-3)
	}
}

func TestSprayCoversAnAllyInTheWay(t *testing.T) {
	user, ally := trooper("user", 100, 500, 0), trooper("ally", 170, 540, 0)
	left, right := trooper("left", 280, 590, 0), trooper("right", 280, 420, 0)
	b := boardOf(nil, user, ally, left, right)
	first, second := Spray(user, smallTeardrop, 20, left.Centre()), Spray(user, smallTeardrop, 20, right.Centre())
	assert.True(t, b.Strike(first, ally).Affected)
	assert.True(t, b.Strike(first, left).Affected, "figures do not block")
	assert.False(t, b.Strike(second, ally).Covered)
	assert.True(t, b.Strike(second, right).Affected)
}

func TestSprayPassesOverAProneTrooper(t *testing.T) {
	b, user, between := boardOf(nil), trooper("user", 100, 500, 0), trooper("between", 170, 500, 0)
	spray := Spray(user, smallTeardrop, 30, mgl64.Vec3{300, 500, 30})
	assert.True(t, b.Strike(spray, between).Affected)
	assert.False(t, b.Strike(spray, prone(between)).Covered)
}

func TestSprayTiltsBetweenLevels(t *testing.T) {
	asSolidsAndMeshes(t, []scene.Piece{block(220, 400, 400, 600, 0, 100)}, func(t *testing.T, b Board) {
		user, above, below := trooper("user", 100, 500, 0), trooper("above", 235, 500, 100), trooper("below", 200, 500, 0)
		spray := Spray(user, smallTeardrop, 40, above.Centre())
		assert.True(t, b.Strike(spray, above).Affected)
		assert.False(t, b.Strike(spray, below).Covered)
	})
}

func TestTotalCoverFromTheFocus(t *testing.T) {
	pieces := []scene.Piece{block(0, 9, 0, 9, 0, 9), block(530, 533, 450, 550, 0, 50)}
	asSolidsAndMeshes(t, pieces, func(t *testing.T, b Board) {
		hidden, spared := trooper("hidden", 550, 500, 0), Strike{Covered: true, Shields: []scene.PieceID{1}}
		assert.Equal(t, spared, b.Strike(Spray(trooper("user", 400, 500, 0), smallTeardrop, 40, hidden.Centre()), hidden))
		assert.Equal(t, spared, b.Strike(grenade(500, 500, 0), hidden))
		assert.True(t, b.Strike(grenade(500, 500, 0), trooper("target", 500, 500, 0)).Affected)
		assert.True(t, b.Strike(grenade(500, 500, 0), prone(trooper("beside", 460, 500, 0))).Affected)

		thrower, behind := trooper("thrower", 400, 500, 0), grenade(580, 500, 0)
		_, seen := b.SeesSpot(thrower, behind.Focus)
		assert.False(t, seen)
		assert.True(t, b.CanLob(thrower, behind.Focus))
		assert.True(t, b.Strike(behind, hidden).Affected)
	})
}

func TestLinesAreDrawnOnlyInsideTheArea(t *testing.T) {
	asSolidsAndMeshes(t, []scene.Piece{block(545, 548, 400, 600, 0, 20)}, func(t *testing.T, b Board) {
		target := trooper("target", 570, 500, 0) // its head shows over the wall, but only its feet are in the blast
		assert.Equal(t, Strike{Covered: true, Shields: []scene.PieceID{0}}, b.Strike(grenade(500, 500, 0), target))
		assert.True(t, b.Strike(Blast(mgl64.Vec3{500, 500, 0}, 140), target).Affected)
	})
}

func TestTheFocusMustSeeASquare(t *testing.T) {
	target := trooper("target", 550, 500, 0)
	peephole := boardOf(pierced(530, 1.5)).Strike(grenade(500, 500, 20), target)
	assert.False(t, peephole.Affected)
	assert.Len(t, peephole.Shields, 4)
	assert.True(t, boardOf(pierced(530, 2.2)).Strike(grenade(500, 500, 20), target).Affected)
}

func TestAFocusOnASurface(t *testing.T) {
	pieces := []scene.Piece{block(400, 500, 400, 600, 42, 45), block(500, 600, 400, 600, 42, 45), block(600, 603, 400, 600, 0, 100)}
	asSolidsAndMeshes(t, pieces, func(t *testing.T, b Board) {
		for _, sunk := range []float64{-scene.Grain, 0, scene.Grain} {
			onJoint, atWall := grenade(500, 500, 45-sunk), grenade(600+sunk, 500, 45-sunk)
			assert.True(t, b.Strike(onJoint, prone(trooper("on the roof", 550, 500, 45))).Affected)
			assert.False(t, b.Strike(onJoint, trooper("under it", 500, 500, 0)).Affected)
			assert.True(t, b.Strike(atWall, trooper("along the wall", 587.5, 550, 45)).Affected)
			assert.False(t, b.Strike(atWall, trooper("behind it", 615.5, 500, 20)).Affected)
		}
	})
}

func TestATipAgainstASheetStaysOnItsSide(t *testing.T) {
	sheet := scene.Mesh{Vertices: []mgl64.Vec3{{500, 0, 0}, {500, 1000, 0}, {500, 500, 500}}, Triangles: [][3]int32{{0, 1, 2}}}
	b, west, east := boardOf([]scene.Piece{{Meshes: []scene.Mesh{sheet}}}), trooper("west", 487.5, 500, 0), trooper("east", 512.5, 500, 0)
	assert.False(t, b.Strike(Spray(west, smallTeardrop, 20, east.Centre()), east).Affected)
	assert.False(t, b.Strike(Spray(east, smallTeardrop, 20, west.Centre()), west).Affected)
	assert.True(t, boardOf(nil).Strike(Spray(west, smallTeardrop, 20, east.Centre()), east).Affected)
}

func TestPlacement(t *testing.T) {
	user := trooper("user", 500, 500, 0)
	assert.True(t, grenade(500, 500, 0).PlacedBy(user))
	assert.False(t, grenade(505, 500, 0).PlacedBy(user))
	spray := Spray(user, smallTeardrop, 20, mgl64.Vec3{700, 500, 20})
	assert.True(t, spray.PlacedBy(user))
	assert.False(t, spray.PlacedBy(trooper("a step back", 499, 500, 0)))
	for _, axis := range []mgl64.Vec3{{-1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {2, 0, 0}, {math.NaN(), 0, 0}} {
		spray.Axis = axis
		assert.False(t, spray.PlacedBy(user), axis)
	}
	for _, z := range []float64{-120, 120} {
		overhead := trooper("overhead", 500, 500, z+200)
		raised := trooper("user", 500, 500, 200)
		spray := Spray(raised, smallTeardrop, 20, overhead.Centre())
		assert.True(t, spray.PlacedBy(raised))
		assert.True(t, boardOf(nil).Strike(spray, overhead).Affected)
	}
}

func TestAimSpray(t *testing.T) {
	user := trooper("user", 400, 500, 0)
	for name, c := range map[string]struct {
		piece  scene.Piece
		target scene.Figure
		found  bool
	}{
		"over a parapet":    {block(415, 418, 300, 700, 0, 37), trooper("target", 550, 500, 0), true},
		"round a corner":    {block(415, 450, 300, 509, 0, 90), trooper("target", 550, 500, 0), true},
		"at a prone figure": {block(415, 418, 300, 700, 0, 30), prone(trooper("target", 550, 500, 0)), true},
		"up to a roof":      {block(480, 600, 300, 700, 0, 90), trooper("target", 520, 500, 90), true},
		"at full stretch":   {block(0, 9, 0, 9, 0, 9), prone(trooper("target", 637.9, 500, 0)), true},
		"out of reach":      {block(0, 9, 0, 9, 0, 9), trooper("target", 638.1, 500, 0), false},
		"behind a wall":     {block(450, 453, 300, 700, 0, 41), trooper("target", 550, 500, 0), false},
	} {
		b := boardOf([]scene.Piece{c.piece})
		spray, found := b.AimSpray(user, smallTeardrop, c.target)
		assert.Equal(t, c.found, found, name)
		assert.Equal(t, c.found, spray.PlacedBy(user) && b.Strike(spray, c.target).Affected, name)
	}
}

func TestTriggerAreaStopsAtACorner(t *testing.T) {
	asSolidsAndMeshes(t, []scene.Piece{block(450, 550, 300, 480, 0, 60)}, func(t *testing.T, b Board) {
		mine, mover := trooper("mine", 400, 500, 0), trooper("mover", 570, 380, 0)
		assert.False(t, b.Triggers(mine, smallTeardrop, mover))
		route := walk(mover, mgl64.Vec3{570, 700, 0})
		stretches := b.TriggersAlong(mine, smallTeardrop, mover, route)
		require.Len(t, stretches, 1)
		assert.InDelta(t, 466, route.At(stretches[0].From).At.Y(), 2)
		assert.InDelta(t, 500+math.Sqrt(238*238-170*170), route.At(stretches[0].To).At.Y(), 0.2)
	})
}

func TestAMineFiresFromItsBase(t *testing.T) {
	b, marker := boardOf([]scene.Piece{block(415, 418, 300, 700, 0, 20)}), trooper("mine", 400, 500, 0)
	assert.False(t, b.Triggers(marker, smallTeardrop, trooper("target", 550, 500, 0)))
}

func TestStrikeAlongCatchesAGraze(t *testing.T) {
	mover := trooper("mover", 572.49, 300, 0)
	stretches := boardOf(nil).StrikeAlong(grenade(500, 500, 0), mover, walk(mover, mgl64.Vec3{572.49, 633, 0}))
	require.Len(t, stretches, 1)
	assert.InDelta(t, 200, stretches[0].Middle(), 0.1)
	assert.InDelta(t, 2.4, stretches[0].To-stretches[0].From, 0.3)
}

func TestSeesSpot(t *testing.T) {
	viewer := facing(trooper("viewer", 400, 500, 0), 0)
	tag := trooper("tag", 480, 500, 0)
	tag.Silhouette = scene.S7
	b := boardOf([]scene.Piece{block(450, 550, 600, 700, 0, 60), block(450, 550, 300, 400, 0, 30)}, viewer, tag)
	for at, want := range map[mgl64.Vec3]bool{
		{450, 550, 0}: true, {400, 500, 0}: true, {500, 350, 30}: true, {450, 650, 20}: true,
		{350, 500, 0}: false, {540, 500, 0}: false, {500, 650, 60}: false,
	} {
		eye, seen := b.SeesSpot(viewer, at)
		assert.Equal(t, want, seen, at)
		assert.Equal(t, want, DistanceTo(viewer, eye) < scene.Grain, at)
	}
}

func TestCanLob(t *testing.T) {
	room := func(front ...scene.Piece) []scene.Piece {
		return append(front, block(600, 603, 300, 700, 0, 100), block(500, 603, 297, 300, 0, 100),
			block(500, 603, 700, 703, 0, 100), block(500, 603, 297, 703, 100, 103))
	}
	thrower, inside := trooper("thrower", 300, 500, 0), mgl64.Vec3{560, 500, 0}
	asSolidsAndMeshes(t, room(block(500, 503, 300, 700, 0, 100)), func(t *testing.T, b Board) {
		assert.False(t, b.CanLob(thrower, inside), "sealed")
		assert.True(t, b.CanLob(thrower, mgl64.Vec3{610, 500, 0}), "just behind")
		assert.True(t, b.CanLob(thrower, mgl64.Vec3{560, 500, 103}), "on the roof")
	})
	window := boardOf(room(block(500, 503, 300, 700, 0, 45), block(500, 503, 300, 700, 60, 100)))
	_, seen := window.SeesSpot(thrower, inside)
	assert.False(t, seen)
	assert.True(t, window.CanLob(thrower, inside))
}

func TestOpaqueZonesStopSightOfASpotButNoTemplate(t *testing.T) {
	b := boardOf([]scene.Piece{block(415, 418, 300, 700, 0, 30)})
	b.Opaque = []*scene.Zone{{Visibility: scene.Zero, Solids: block(450, 500, 450, 550, 0, scene.Sky).Solids}}
	user, target := trooper("user", 400, 500, 0), trooper("target", 550, 500, 0)
	_, found := b.AimSpray(user, smallTeardrop, target)
	assert.True(t, found)
	assert.True(t, b.Strike(grenade(490, 500, 0), target).Affected)
	assert.True(t, b.CanLob(user, target.At))
	for at, want := range map[mgl64.Vec3]bool{{550, 500, 0}: false, {480, 500, 0}: false, {480, 650, 0}: true} {
		_, seen := b.SeesSpot(user, at)
		assert.Equal(t, want, seen, at)
	}
}

func TestAMineAmongDenseMeshes(t *testing.T) {
	b, mine := boardOf([]scene.Piece{dome(mgl64.Vec3{500, 500, 0}, 50, 40)}), trooper("mine", 500, 420, 0)
	mover := trooper("mover", 500, 570, 0)
	assert.False(t, b.Triggers(mine, smallTeardrop, mover))
	stretches := b.TriggersAlong(mine, smallTeardrop, mover, walk(mover, mgl64.Vec3{620, 570, 0}))
	require.Len(t, stretches, 1)
	assert.Equal(t, 120.0, stretches[0].To)
}

func TestSprayMayReachAMarkerAndNotItsMainTarget(t *testing.T) {
	b, marker, target := boardOf(nil), trooper("marker", 250, 510, 0), trooper("target", 350, 500, 0)
	marker.Marker = true
	spray := Spray(trooper("user", 100, 500, 0), smallTeardrop, 20, target.Centre())
	assert.True(t, b.Strike(spray, marker).Affected)
	assert.InDelta(t, 12, b.Strike(spray, target).Gap, 0.01)
}

func TestImpactCatchesThoseBesideTheTarget(t *testing.T) {
	target, unconscious, far := trooper("target", 500, 500, 0), prone(trooper("ally", 530, 500, 0)), trooper("far", 500, 600, 0)
	b, impact := boardOf(nil, target, unconscious, far), grenade(target.At.Elem())
	assert.True(t, b.Strike(impact, unconscious).Affected)
	assert.False(t, b.Strike(impact, far).Covered)
}

func TestATemplateThatIsNowhereDoesNothing(t *testing.T) {
	b := town(1)
	for _, template := range []Template{{}, grenade(math.NaN(), 0, 0)} {
		assert.False(t, b.Strike(template, b.Figures[0]).Covered)
		assert.Empty(t, b.Reaches(template))
	}
}
