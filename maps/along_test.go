package maps_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/maps"
	"firelane/scene"
	"firelane/scene/walk"
)

// skirmish is the shipped table with two sides of 15 troopers, each in contact with scenery in its own half.
func skirmish(t testing.TB) (board los.Board, near, far []scene.Figure) {
	table, err := maps.Shipped()[0].Build()
	require.NoError(t, err)
	trooper := scene.Figure{Silhouette: scene.S2, AllRound: true}
	places, random := slices.Collect(walk.Places(table, trooper, scene.Inch)), rand.New(rand.NewPCG(1, 2))
	board.Table = table
	for len(board.Figures) < 30 {
		place, isFar := places[random.IntN(len(places))], len(board.Figures) >= 15
		trooper.ID, trooper.At = scene.FigureID(strconv.Itoa(len(board.Figures))), place.At
		crowded := slices.ContainsFunc(board.Figures, func(f scene.Figure) bool { return los.Distance(f, trooper) == 0 })
		if place.Snug && !crowded && isFar == (place.At.Y() > table.Size.Y()/2) && (isFar || place.At.Z() == 0) {
			board.Figures = append(board.Figures, trooper)
		}
	}
	return board, board.Figures[:15], board.Figures[15:]
}

// advance is the shortest way 8 inches towards the middle of the far edge, which hugs whatever it passes.
func advance(board los.Board, mover scene.Figure) scene.Route {
	reach := walk.Ground{Table: board.Table, Walker: mover}.Reach(8 * scene.Inch)
	legs := reach.Towards(mgl64.Vec3{board.Table.Size.X() / 2, board.Table.Size.Y(), 0})
	return scene.Route{Start: mover.Pose, Legs: legs}
}

// BenchmarkAlong follows one side's advances against the 15 troopers of the other, who all look every way.
func BenchmarkAlong(b *testing.B) {
	board, near, far := skirmish(b)
	var routes []scene.Route
	for _, mover := range near {
		routes = append(routes, advance(board, mover))
	}
	for i := 0; b.Loop(); i++ {
		for _, enemy := range far {
			board.Along(near[i%len(near)], routes[i%len(near)], enemy)
		}
	}
}

// BenchmarkJudge asks about each trooper of one side and each of the other.
func BenchmarkJudge(b *testing.B) {
	board, near, far := skirmish(b)
	for i := 0; b.Loop(); i++ {
		board.Judge(near[i%len(near)], far[i/len(near)%len(far)])
	}
}
