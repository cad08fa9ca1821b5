package walk_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"firelane/scene"
	_ "firelane/scene/seeded"
	"firelane/scene/walk"
)

// yard is a random ground, with the footprints that its walls were made from.
type yard struct {
	walk.Ground
	footprints [][]mgl64.Vec2
	random     *rand.Rand
}

func (y yard) anywhere() mgl64.Vec3 {
	return scene.Round(at(y.random.Float64()*400, y.random.Float64()*400))
}

// drawYard settles the walker, so it often starts against a wall or in a corner.
func drawYard(t *rapid.T, walls int) yard {
	y := yard{random: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))}
	var pieces []scene.Piece
	for range walls {
		centre, turn := y.anywhere().Vec2(), scene.Degrees(y.random.Float64()*360)
		length, depth := 5+y.random.Float64()*60, 1+y.random.Float64()*12
		if y.random.IntN(2) == 0 { // on a grid, where edges line up and gaps are exact
			centre, turn = mgl64.Vec2{math.Round(centre.X()/25) * 25, math.Round(centre.Y()/25) * 25}, scene.Degrees(90*y.random.IntN(2))
			length, depth = 37.5, 12.5
		}
		u, v := turn.Vector().Mul(length), (turn + 90).Vector().Mul(depth)
		footprint := []mgl64.Vec2{centre.Sub(u).Sub(v), centre.Add(u).Sub(v), centre.Add(u).Add(v), centre.Sub(u).Add(v)}
		y.footprints, pieces = append(y.footprints, footprint), append(pieces, prism(0, 60, footprint...))
	}
	y.Ground = ground(0, 0, pieces...)
	y.Walker.Silhouette = rapid.SampledFrom([]scene.Silhouette{scene.S2, scene.S5}).Draw(t, "silhouette")
	friend, foe := y.anywhere(), y.anywhere()
	y.Allies, y.Enemies = []scene.Figure{trooper("friend", friend.X(), friend.Y())}, []scene.Figure{trooper("foe", foe.X(), foe.Y())}
	y.Walker.At, _ = y.Settle(y.anywhere())
	return y
}

// gap is the slow, obvious distance from a base at p to the nearest wall's side, enemy or table edge.
func (y yard) gap(p mgl64.Vec2) float64 {
	least := min(p.X(), p.Y(), 400-p.X(), 400-p.Y(), p.Sub(y.Enemies[0].At.Vec2()).Len()-y.Enemies[0].Radius()-scene.Contact)
	for _, footprint := range y.footprints {
		for i, a := range footprint {
			side := footprint[(i+1)%len(footprint)].Sub(a)
			least = min(least, a.Add(side.Mul(mgl64.Clamp(p.Sub(a).Dot(side)/side.LenSqr(), 0, 1))).Sub(p).Len())
		}
	}
	return least - y.Walker.Radius()
}

// open walks a line in steps as long as the gap allows.
func (y yard) open(from, to mgl64.Vec2) bool {
	for done, length := 0.0, to.Sub(from).Len(); done < length; {
		gap := y.gap(from.Add(to.Sub(from).Mul(done / length)))
		if gap < -0.01 {
			return false
		}
		done += max(gap, 0.5)
	}
	return y.gap(to) >= -0.01
}

// shortest is A* over a polygon of 32 sides round each corner and the enemy.
func (y yard) shortest(goal mgl64.Vec2) float64 {
	nodes := []mgl64.Vec2{y.Walker.At.Vec2(), goal}
	ring := func(centre mgl64.Vec2, radius float64) {
		for turn := scene.Degrees(0); turn < 360; turn += 360.0 / 32 {
			if p := centre.Add(turn.Vector().Mul(radius / math.Cos(math.Pi/32))); y.gap(p) >= 0 {
				nodes = append(nodes, p)
			}
		}
	}
	ring(y.Enemies[0].At.Vec2(), y.Walker.Radius()+y.Enemies[0].Radius()+scene.Contact)
	for _, footprint := range y.footprints {
		for _, corner := range footprint {
			ring(corner, y.Walker.Radius())
		}
	}
	waiting, done := map[int]float64{0: 0}, make([]bool, len(nodes))
	for len(waiting) > 0 {
		next, least := 0, math.Inf(1)
		for i, distance := range waiting {
			if hope := distance + goal.Sub(nodes[i]).Len(); hope < least {
				next, least = i, hope
			}
		}
		least = waiting[next]
		if next == 1 {
			return least
		}
		delete(waiting, next)
		done[next] = true
		for i, p := range nodes {
			distance := least + p.Sub(nodes[next]).Len()
			if known, seen := waiting[i]; !done[i] && (!seen || distance < known) && y.open(nodes[next], p) {
				waiting[i] = distance
			}
		}
	}
	return math.Inf(1)
}

func (y yard) requireLegal(t *rapid.T, path []scene.Leg, allowance float64) {
	way := taking(y.Ground, path)
	require.Nil(t, y.Check(way))
	require.LessOrEqual(t, way.Length(), allowance)
	from := y.Walker.At
	for _, leg := range path {
		p := leg.At
		require.Equal(t, scene.Round(p), p)
		require.True(t, y.open(from.Vec2(), p.Vec2()))
		from = p
	}
}

func TestEveryPathIsLegal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		y, allowance := drawYard(t, 14), rapid.Float64Range(0, 300).Draw(t, "allowance")
		reach := y.Reach(allowance)
		for range 10 {
			wish := y.anywhere()
			spot, fits := y.Settle(wish)
			require.True(t, fits)
			require.Nil(t, y.Fits(spot))
			if path, ok := reach.Path(spot); ok {
				y.requireLegal(t, path, allowance)
				require.Equal(t, spot, taking(y.Ground, path).End().At)
			}
			y.requireLegal(t, reach.Towards(wish), allowance)
		}
	})
}

func TestNoPathIsMuchShorter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		y := drawYard(t, 6)
		goal, _ := y.Settle(y.anywhere())
		length := math.Inf(1)
		if path, ok := y.Reach(5000).Path(goal); ok {
			length = taking(y.Ground, path).Length()
		}
		require.LessOrEqual(t, length, y.shortest(goal.Vec2())*1.005)
	})
}

func TestAWayThereIsAWayBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		y := drawYard(t, 20)
		back := y.Ground
		back.Walker.At, _ = y.Settle(y.anywhere())
		there, ok := y.Reach(5000).Path(back.Walker.At)
		home, okHome := back.Reach(5000).Path(y.Walker.At)
		require.Equal(t, ok, okHome)
		length := taking(y.Ground, there).Length()
		require.InDelta(t, length, taking(back, home).Length(), length*0.005)
	})
}

func TestSettleFindsTheNearestPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		y := drawYard(t, 20)
		wish := y.anywhere()
		spot, _ := y.Settle(wish)
		const snaps = 8 // to a wall, and then into a corner
		radius := spot.Sub(wish).Len() - snaps
		for i := 0; i < 50 && radius > 0; i++ {
			nearer := scene.Degrees(y.random.Float64() * 360).Vector().Mul(radius * y.random.Float64())
			require.NotNil(t, y.Fits(wish.Add(nearer.Vec3(0))))
		}
	})
}

func covers(area walk.Area, p mgl64.Vec3) bool {
	left := func(a, b *mgl64.Vec3) bool { return (b[0]-a[0])*(p[1]-a[1]) > (b[1]-a[1])*(p[0]-a[0])-1e-9 }
	return slices.ContainsFunc(area.Triangles, func(t [3]mgl64.Vec3) bool {
		return left(&t[0], &t[1]) && left(&t[1], &t[2]) && left(&t[2], &t[0]) && t[0].Sub(t[1]).Cross(t[0].Sub(t[2])).Z() > 1e-6
	})
}

func fromOutline(area walk.Area, p mgl64.Vec3) float64 {
	margin := math.Inf(1)
	for _, loop := range area.Outline {
		way := scene.Route{Start: scene.Pose{At: loop[0]}, Legs: scene.Walking(scene.Pose{At: loop[0]}, loop)}
		margin = min(margin, way.At(way.Nearest(p)).At.Sub(p).Len())
	}
	return margin
}

func TestAreaIsWherePathsEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		y := drawYard(t, 14)
		reach := y.Reach(120)
		area := reach.Area()
		require.InDelta(t, outlined(area), filled(area), 30)
		for range 20 {
			p := y.Walker.At.Add(y.anywhere().Sub(at(200, 200)).Mul(0.6))
			_, reached := reach.Path(p)
			// A channel narrower than the grid may go undrawn.
			if inside := covers(area, p); inside != reached && (inside || y.gap(p.Vec2()) > 2) {
				require.Less(t, fromOutline(area, p), 2.0, "at %v", p)
			}
		}
	})
}
