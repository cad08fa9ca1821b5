package maps_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/maps"
	"firelane/scene"
	"firelane/scene/walk"
)

// defaultGround has an S2 walker in the crowded middle of the default table.
func defaultGround(t require.TestingT) walk.Ground {
	table, err := maps.Shipped()[0].Build()
	require.NoError(t, err)
	g := walk.Ground{Table: table, Walker: scene.Figure{Silhouette: scene.S2}}
	g.Walker.At, _ = g.Settle(mgl64.Vec3{880, 365, 0})
	return g
}

func TestEveryBuildingOfTheDefaultTableCanBeEntered(t *testing.T) {
	reach := defaultGround(t).Reach(100 * scene.Inch)
	for _, piece := range maps.Shipped()[0].Pieces {
		if piece.Plan != nil {
			_, ok := reach.Path(piece.At)
			require.True(t, ok, piece.Name)
		}
	}
}

func BenchmarkWalkSixInches(b *testing.B) {
	g := defaultGround(b)
	reach, indoors := g.Reach(6*scene.Inch), mgl64.Vec3{800, 420, 0}
	path, ok := reach.Path(indoors)
	require.True(b, ok)
	route := scene.Route{Start: g.Walker.Pose, Legs: scene.Walking(g.Walker.Pose, path)}
	for _, job := range []struct {
		name string
		run  func()
	}{
		{"Reach", func() { g.Reach(6 * scene.Inch) }},
		{"Area", func() { reach.Area() }},
		{"Path", func() { reach.Path(indoors) }},
		{"Towards", func() { reach.Towards(mgl64.Vec3{400, 800, 0}) }},
		{"Settle", func() { g.Settle(mgl64.Vec3{880, 410, 0}) }},
		{"Check", func() { g.Check(route) }},
	} {
		b.Run(job.name, func(b *testing.B) {
			for b.Loop() {
				job.run()
			}
		})
	}
}
