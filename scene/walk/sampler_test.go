package walk_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
	"firelane/scene/walk"
)

// heap is a random pile of boxes and ramps, with an S2 somewhere on it.
type heap struct {
	walk.Ground
	random *rand.Rand
}

func drawHeap(t *rapid.T) heap {
	h := heap{random: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
	var pieces []scene.Piece
	for range 9 {
		turn, middle := scene.Degrees(h.random.Float64()*360), h.anywhere().Vec2()
		u, v := turn.Vector().Mul(5+h.random.Float64()*60), (turn + 90).Vector().Mul(5+h.random.Float64()*40)
		top, bottom := []float64{15, 30, 45, 60, 75}[h.random.IntN(5)], 0.0
		near := top
		if shape := h.random.IntN(4); shape == 0 {
			bottom = top - 4
		} else if shape == 1 {
			near = 0
		}
		var points []mgl64.Vec3
		for _, side := range []mgl64.Vec2{middle.Add(v), middle.Sub(v)} {
			points = append(points, side.Sub(u).Vec3(bottom), side.Sub(u).Vec3(near), side.Add(u).Vec3(bottom), side.Add(u).Vec3(top))
		}
		solid, err := scene.Hull(points)
		require.NoError(t, err)
		pieces = append(pieces, scene.Piece{Solids: []scene.Solid{solid}})
	}
	h.Ground = ground(0, 0, pieces...)
	h.Walker.At, _ = h.Settle(h.anywhere())
	return h
}

func (h heap) anywhere() mgl64.Vec3 {
	return up(100+h.random.Float64()*200, 100+h.random.Float64()*200, h.random.Float64()*120)
}

// lineMeets reports whether an upright line, from a point to so far above it, passes through scenery.
func (h heap) lineMeets(p mgl64.Vec3, length float64) bool {
	return slices.ContainsFunc(h.Table.Solids, func(solid *scene.Solid) bool {
		low, high := 0.0, length
		for i := 0; i < len(solid.Faces) && low <= high; i++ {
			switch f := &solid.Faces[i]; {
			case f.Normal[2] > 1e-9:
				high = min(high, -f.Distance(p)/f.Normal[2])
			case f.Normal[2] < -1e-9:
				low = max(low, -f.Distance(p)/f.Normal[2])
			case f.Distance(p) > 0:
				return false
			}
		}
		return low <= high
	})
}

// spokes are points that share a unit circle evenly, and then points round its rim.
var spokes = func() (points []mgl64.Vec3) {
	for _, radius := range []float64{0.35, 0.61, 0.79, 0.94, 1} {
		for i := range 24 {
			points = append(points, scene.Degrees(15*float64(i)+30*radius).Vector().Mul(radius).Vec3(0))
		}
	}
	return points
}()

// share is the part of some points of a base at which a line between two heights meets scenery.
func (h heap) share(points []mgl64.Vec3, at mgl64.Vec3, radius, from, to float64) (share float64) {
	for _, spoke := range points {
		if at.Z()+from <= 0 || h.lineMeets(at.Add(spoke.Mul(radius)).Add(up(0, 0, from)), to-from) {
			share += 1 / float64(len(points))
		}
	}
	return share
}

// sinks reports whether a walker shrunk by a margin is in scenery, and slips whether it has under a share of its base borne.
func (h heap) sinks(at mgl64.Vec3, margin float64) bool {
	return h.share(spokes, at, 12.5-margin, max(margin, 0.01-at.Z()), 40-margin) > 0
}

func (h heap) slips(at mgl64.Vec3, share float64) bool {
	return h.share(spokes[:96], at, 12.5, -40.1, 1) < share
}

func TestCheckAgreesWithDenseSampling(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := drawHeap(t)
		goal, _ := h.Settle(h.anywhere())
		for _, r := range []scene.Route{h.Over([]mgl64.Vec3{goal}), route(h.Ground, goal), by(scene.Jump, h.Ground, goal)} {
			stop, end := h.Check(r), r.Length()
			if stop != nil {
				end = r.Nearest(stop.At)
			}
			for distance := 0.0; distance < end; distance += 2 {
				require.False(t, h.sinks(r.At(distance).At, 0.6), "at %v", r.At(distance).At)
				require.False(t, !r.Uses(scene.Jump) && h.slips(r.At(distance).At, 0.4), "at %v", r.At(distance).At)
			}
			if stop != nil && stop.Kind == walk.Scenery {
				require.True(t, h.sinks(stop.At, -1.5) || h.sinks(stop.At, -3), "nothing is near %v", stop.At)
			}
		}
	})
}

func TestEveryRouteFoundOnAHeapIsLegal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h, allowance := drawHeap(t), rapid.Float64Range(0, 150).Draw(t, "allowance")
		goal, _ := h.Settle(h.anywhere())
		require.Nil(t, h.Fits(goal))
		path, found := h.Reach(allowance).Path(goal)
		if h.Check(h.Over([]mgl64.Vec3{goal})) == nil && h.Over([]mgl64.Vec3{goal}).End().At == goal && h.Over([]mgl64.Vec3{goal}).Walked() < allowance {
			require.True(t, found)
		}
		jump, _ := h.Jump(goal, allowance)
		for _, legs := range [][]scene.Leg{path, h.Advance(goal, allowance), h.Climb(goal, allowance), jump} {
			require.Nil(t, h.Check(taking(h.Ground, legs)))
			require.LessOrEqual(t, taking(h.Ground, legs).Walked(), allowance)
		}
	})
}
