package los

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
)

func TestAGlimpseIsNotMissed(t *testing.T) {
	// The route crosses the line of two small windows, and nothing can be seen from its ends or its middle.
	board := boardOf(slices.Concat(pierced(200, 2), pierced(600, 3)))
	mover := trooper("mover", 700, 403, 0)
	route := walk(mover, mgl64.Vec3{700, 900, 0})
	passage := board.Along(mover, route, west)
	require.Len(t, passage.Seen, 1)
	assert.InDelta(t, 97, passage.Seen[0].Middle(), 0.2)
	assert.Less(t, passage.Seen[0].To-passage.Seen[0].From, 26.0)
	requireAgreement(t, board, mover, route, west, 0.5)
}

func TestAMoverKeepsALineThatOnlyOneOfItsEyesIsOn(t *testing.T) {
	// The watcher faces away, and the two peepholes leave a pencil of eyes a tenth of a millimetre wide.
	board := boardOf(slices.Concat(pierced(660, 0.2), pierced(200, 2.6)))
	mover, watcher := trooper("mover", 700, 403, 0), facing(west, 180)
	route := walk(mover, mgl64.Vec3{700, 900, 0})
	passage := board.Along(mover, route, watcher)
	require.Len(t, passage.Sees, 1)
	assert.InDelta(t, 97, passage.Sees[0].Middle(), 0.2)
	requireAgreement(t, board, mover, route, watcher, 0.5)
}

func TestPassingThroughAnAlly(t *testing.T) {
	for _, aside := range []float64{0, 1, 15} {
		board, mover := boardOf(nil, trooper("ally", 600, 500, 0)), trooper("mover", 700, 500+aside, 0)
		requireAgreement(t, board, mover, walk(mover, mgl64.Vec3{500, 500 + aside, 0}), west, 1)
	}
}

func TestARouteWithNoLength(t *testing.T) {
	here := []scene.Stretch{{}}
	for _, route := range []scene.Route{walk(east), walk(east, east.At, east.At)} {
		assert.Equal(t, Passage{Seen: here, Sees: here, Exposed: here}, boardOf(nil).Along(east, route, west))
		assert.Equal(t, Passage{Sees: here}, boardOf(nil).Along(east, route, facing(west, 180)))
	}
}

func TestGoingProneIsSeenOnlyWhereItHappens(t *testing.T) {
	board := boardOf([]scene.Piece{block(680, 687.5, 300, 700, 0, 20)})
	route := walk(east).Then(scene.Leg{Pose: prone(east).Pose}, scene.Leg{Pose: prone(trooper("", 700, 600, 0)).Pose})
	passage := board.Along(east, route, west)
	assert.Equal(t, []scene.Stretch{{}}, passage.Seen)
	assert.Empty(t, passage.Exposed)
}

func TestLeavingCoverAndEnteringAZone(t *testing.T) {
	board := boardOf([]scene.Piece{block(680, 687.5, 300, 550, 0, 20)})
	route := walk(east, mgl64.Vec3{700, 600, 0}, mgl64.Vec3{200, 600, 0})
	passage := board.Along(east, route, west)
	assert.Equal(t, []scene.Stretch{{To: 600}}, passage.Seen)
	require.Len(t, passage.Exposed, 1)
	assert.InDelta(t, 53.57, passage.Exposed[0].From, resolution, "where the gap to the barrier's corner reaches half a millimetre")
	require.Len(t, passage.ZoC, 1)
	assert.InDelta(t, 494.88, passage.ZoC[0].From, resolution)
}

func TestStretchesAgreeWithDenseSampling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, random := drawClutter(t)
		mover := c.target
		mover.AllRound = random.IntN(4) > 0
		route := walk(mover)
		for range 1 + random.IntN(3) {
			pose := mover.Pose
			pose.At = pose.At.Add(mgl64.Vec3{random.Float64() * 50, random.NormFloat64() * 40, float64(random.IntN(2) * 20)})
			pose.Prone, pose.Facing = random.IntN(5) == 0, scene.Degrees(random.IntN(360))
			route = route.Then(scene.Leg{Pose: pose})
		}
		x, y, z := mover.At.Elem()
		barrier := block(x-mover.Radius()-5, x-mover.Radius(), y-30, y+30, z, z+15)
		requireAgreement(t, boardOf(append(c.pieces(4), barrier), c.models...), mover, route, c.viewer, 1)
	})
}

// requireAgreement holds a passage to Judge: exactly at the ends and middle of each
// stretch, and at every step along the route that is not close to an end.
func requireAgreement(t require.TestingT, board Board, mover scene.Figure, route scene.Route, watcher scene.Figure, step float64) {
	passage := board.Along(mover, route, watcher)
	lists := [][]scene.Stretch{passage.Seen, passage.Sees, passage.Exposed, passage.ZoC}
	judge := func(distance float64) []bool {
		there, back := board.JudgeBoth(watcher, mover.Posed(route.At(distance)))
		return []bool{there.LoF, back.LoF, there.LoF && there.Cover == NoCover, there.ZoC}
	}
	for i, list := range lists {
		for _, s := range list {
			require.True(t, judge(s.From)[i] && judge(s.Middle())[i] && judge(s.To)[i], "list %d, %v", i, s)
		}
	}
	for distance := step / 3; distance < route.Length(); distance += step {
		holds := judge(distance)
		for i, list := range lists {
			within := func(margin float64) bool {
				return slices.ContainsFunc(list, func(s scene.Stretch) bool { return s.From-margin <= distance && distance <= s.To+margin })
			}
			if within(1) == within(-1) {
				require.Equal(t, holds[i], within(0), "list %d is %v, at %v", i, list, distance)
			}
		}
	}
}
