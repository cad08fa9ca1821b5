package maps_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/maps"
	"firelane/maps/kit"
	"firelane/scene"
	"firelane/scene/walk"
)

func walkerOn(t require.TestingT, file *maps.File) walk.Ground {
	table, err := file.Build()
	require.NoError(t, err)
	return walk.Ground{Table: table, Walker: scene.Figure{Silhouette: scene.S2}}
}

func taking(g walk.Ground, legs []scene.Leg) scene.Route {
	return scene.Route{Start: g.Walker.Pose, Legs: legs}
}

// ahead is a point so far from a piece's middle in the direction that it rises, and so high on it.
func ahead(p maps.Piece, distance, height float64) mgl64.Vec3 {
	return p.At.Add((p.Turn + 90).Vector().Mul(distance).Vec3(height))
}

func TestEveryLadderAndStairOfTheShippedTablesLeadsUpAndDown(t *testing.T) {
	for _, file := range maps.Shipped() {
		g := walkerOn(t, file)
		for i, piece := range file.Pieces {
			if piece.Kind != kit.Ladder && piece.Kind != kit.Stairs {
				continue
			}
			name, size := fmt.Sprintf("%s, piece %d", file.Name, i+1), piece.Extent()
			foot, _ := g.Settle(ahead(piece, -size.Y()/2-40, 0))
			top, _ := g.Settle(ahead(piece, size.Y()/2+25, size.Z()))
			require.InDelta(t, piece.At.Z()+size.Z(), top.Z(), 1, name)
			for _, ends := range [][2]mgl64.Vec3{{foot, top}, {top, foot}} {
				g.Walker.At = ends[0]
				path, found := g.Reach(size.Y() + size.Z() + 4*scene.Inch).Path(ends[1])
				assert.True(t, found, "%s from %v to %v", name, ends[0], ends[1])
				assert.Nil(t, g.Check(taking(g, path)), name)
			}
		}
	}
}

// alone is a table with one piece of the kit in its middle.
func alone(t *testing.T, spec kit.Spec) (walk.Ground, maps.Piece) {
	piece := maps.Piece{At: mgl64.Vec3{600, 600, 0}, Turn: 20, Spec: spec}
	return walkerOn(t, &maps.File{Pieces: []maps.Piece{piece}}), piece
}

func TestTheDoorsOfTheKitHaveTheirAccessWidth(t *testing.T) {
	size := mgl64.Vec3{160, 120, 72}
	for _, c := range []struct {
		spec    kit.Spec
		largest scene.Silhouette
	}{
		{kit.Spec{Kind: kit.Building, Plan: kit.Furnished(size, kit.Style{})}, scene.S2},
		{kit.Spec{Kind: kit.Building, Plan: kit.Furnished(size, kit.Style{Wide: true})}, scene.S7},
		{kit.Spec{Kind: kit.ObjectiveRoom}, scene.S8},
	} {
		g, piece := alone(t, c.spec)
		for _, g.Walker.Silhouette = range []scene.Silhouette{scene.S2, scene.S3, scene.S7, scene.S8} {
			g.Walker.At = scene.Round(ahead(piece, -150, 0))
			_, enters := g.Reach(8 * scene.Inch).Path(piece.At)
			assert.Equal(t, g.Walker.Silhouette <= c.largest, enters, "%v into a %s", g.Walker.Silhouette, piece.Kind)
		}
	}
	_, err := kit.Spec{Kind: kit.Box, Opening: &kit.Opening{Width: 20, Height: 20, Access: "huge"}}.Model()
	assert.ErrorContains(t, err, "use one of narrow, wide")
}

func TestAFigureStandsOnStairs(t *testing.T) {
	g, piece := alone(t, kit.Spec{Kind: kit.Stairs})
	for along := -40.0; along < 30; along += 3 {
		g.Walker.At, _ = g.Settle(ahead(piece, along, 100))
		assert.InDelta(t, 0, g.Walker.At.Sub(ahead(piece, along, 0)).Vec2().Len(), 0.01)
		assert.Equal(t, []scene.PieceID{0}, walk.FootingOf(g.Table, g.Walker).StandsOn)
	}
}

func TestTheWallsOfTheKitAreClimbedUpAndDown(t *testing.T) {
	for _, spec := range []kit.Spec{{Kind: kit.Container}, {Kind: kit.Building, Plan: kit.Furnished(mgl64.Vec3{160, 120, 72}, kit.Style{Parapet: true})}} {
		g, piece := alone(t, spec)
		size := piece.Extent()
		for _, along := range []float64{0, 20, 40} {
			aside := piece.Turn.Vector().Mul(along).Vec3(0)
			foot, top := ahead(piece, -size.Y()/2-15, 0).Add(aside), ahead(piece, -size.Y()/2+20, size.Z()).Add(aside)
			g.Walker.At, _ = g.Settle(foot)
			for _, goal := range []mgl64.Vec3{top, foot} {
				climb := taking(g, g.Climb(goal, 6*scene.Inch))
				require.Nil(t, g.Check(climb))
				require.Less(t, climb.End().At.Sub(goal).Len(), 10.0, "a %s, %v along, to %v", piece.Kind, along, goal)
				g.Walker.At = climb.End().At
			}
		}
	}
}

// scattered puts a walker at places on every level of every shipped table, half of them off the ground.
func scattered(t require.TestingT, silhouette scene.Silhouette, each int) (grounds []walk.Ground) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, file := range maps.Shipped() {
		g := walkerOn(t, file)
		g.Walker.Silhouette = silhouette
		places := slices.Collect(walk.SparsePlaces(g.Table, g.Walker, scene.Inch))
		for found := 0; found < each; {
			if g.Walker.At = places[random.IntN(len(places))].At; (g.Walker.At.Z() > 0) == (found%2 == 1) && g.Fits(g.Walker.At) == nil {
				grounds, found = append(grounds, g), found+1
			}
		}
	}
	return grounds
}

func near(g walk.Ground, random *rand.Rand, distance float64) mgl64.Vec3 {
	return g.Walker.At.Vec2().Add(scene.Degrees(360 * random.Float64()).Vector().Mul(distance * random.Float64())).Vec3(150 * random.Float64())
}

// requireSightAgrees holds what is seen along a route to the rulings at its turns.
func requireSightAgrees(t *testing.T, g walk.Ground, route scene.Route, from mgl64.Vec3) {
	if !route.Uses(scene.Jump) && !route.Uses(scene.Climb) && !route.Uses(scene.Ladder) {
		return
	}
	board, watcher := los.Board{Table: g.Table}, scene.Figure{ID: "watcher", Silhouette: g.Walker.Silhouette, AllRound: true}
	watcher.At, _ = g.Settle(from)
	seen := board.Along(g.Walker, route, watcher).Seen
	for _, distance := range route.Landmarks(watcher.At) {
		within := func(margin float64) bool {
			return slices.ContainsFunc(seen, func(s scene.Stretch) bool { return s.From-margin <= distance && distance <= s.To+margin })
		}
		if within(scene.Contact) == within(-scene.Contact) {
			require.Equal(t, within(0), board.Judge(watcher, g.Walker.Posed(route.At(distance))).LoF)
		}
	}
}

func TestEveryRouteFoundOnTheShippedTablesIsLegal(t *testing.T) {
	const allowance = 6 * scene.Inch
	random, used := rand.New(rand.NewPCG(3, 4)), map[scene.Mode]int{}
	for _, g := range slices.Concat(scattered(t, scene.S2, 4), scattered(t, scene.S7, 1)) {
		reach := g.Reach(allowance)
		for range 4 {
			goal, _ := g.Settle(near(g, random, 1.5*allowance))
			require.Nil(t, g.Fits(goal))
			jump, _ := g.Jump(goal, allowance)
			for _, legs := range [][]scene.Leg{reach.Towards(goal), g.Advance(goal, allowance), g.Climb(goal, allowance), jump} {
				require.Nil(t, g.Check(taking(g, legs)))
				require.LessOrEqual(t, taking(g, legs).Walked(), allowance)
				requireSightAgrees(t, g, taking(g, legs), near(g, random, 2*allowance))
				for _, leg := range legs {
					used[leg.Mode]++
				}
			}
		}
	}
	assert.Len(t, used, 5, "every mode is tried")
}

func TestTheAreaOnTheShippedTablesIsWherePathsEnd(t *testing.T) {
	const allowance = 6 * scene.Inch
	random := rand.New(rand.NewPCG(5, 6))
	for _, g := range scattered(t, scene.S2, 4) {
		triangles, longer := g.Reach(allowance).Area().Triangles, g.Reach(allowance+3)
		require.NotEmpty(t, triangles, "from %v", g.Walker.At)
		for range 8 {
			corners := triangles[random.IntN(len(triangles))]
			spot, _ := g.Settle(corners[0].Add(corners[1]).Add(corners[2]).Mul(1.0 / 3))
			_, found := longer.Path(spot)
			assert.True(t, found, "from %v to %v", g.Walker.At, spot)
		}
	}
}

// BenchmarkWalk gives the mean over 48 places on the shipped tables. All but FirstArea find the table surveyed.
func BenchmarkWalk(b *testing.B) {
	grounds, random := scattered(b, scene.S2, 8), rand.New(rand.NewPCG(7, 8))
	reaches, paths := make([]*walk.Reach, len(grounds)), make([]scene.Route, len(grounds))
	for i, g := range grounds {
		reaches[i] = g.Reach(8 * scene.Inch)
		paths[i] = taking(g, reaches[i].Towards(near(g, random, 8*scene.Inch)))
		reaches[i].Towards(mgl64.Vec3{})
	}
	for _, job := range []struct {
		name string
		run  func(g walk.Ground, i int)
	}{
		{"Area8", func(g walk.Ground, _ int) { g.Reach(8 * scene.Inch).Area() }},
		{"Area4", func(g walk.Ground, _ int) { g.Reach(4 * scene.Inch).Area() }},
		{"FirstArea8", func(g walk.Ground, _ int) {
			g.Table = new(*g.Table)
			g.Reach(8 * scene.Inch).Area()
		}},
		{"Towards", func(g walk.Ground, i int) { reaches[i].Towards(near(g, random, 12*scene.Inch)) }},
		{"Advance", func(g walk.Ground, _ int) { g.Advance(near(g, random, 24*scene.Inch), 4*scene.Inch) }},
		{"Check", func(g walk.Ground, i int) { g.Check(paths[i]) }},
		{"Settle", func(g walk.Ground, _ int) { g.Settle(near(g, random, 8*scene.Inch)) }},
		{"Climb", func(g walk.Ground, _ int) { g.Climb(near(g, random, 6*scene.Inch), 6*scene.Inch) }},
		{"JumpLandings", func(g walk.Ground, _ int) { g.JumpLandings(6 * scene.Inch) }},
	} {
		b.Run(job.name, func(b *testing.B) {
			for i, g := range grounds {
				job.run(g, i)
			}
			for i := 0; b.Loop(); i = (i + 1) % len(grounds) {
				job.run(grounds[i], i)
			}
		})
	}
}
