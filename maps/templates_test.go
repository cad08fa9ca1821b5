package maps

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/scene"
)

// BenchmarkDrawTemplates clips templates all over the ground and the roofs of the default table.
func BenchmarkDrawTemplates(b *testing.B) {
	table, err := Shipped()[0].Build()
	require.NoError(b, err)
	board, sizes := los.Board{Table: table}, los.DefaultTemplateSizes()
	for name, draw := range map[string]func(scene.Figure){
		"Blast":       func(f scene.Figure) { board.Reaches(los.Blast(f.At, sizes.Circular)) },
		"Spray":       func(f scene.Figure) { board.Reaches(los.Spray(f, sizes.Large, 25, table.Size.Mul(0.5).Vec3(20))) },
		"TriggerArea": func(f scene.Figure) { board.TriggerArea(f, sizes.Small) },
	} {
		b.Run(name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				at := mgl64.Vec3{random.Float64() * table.Size.X(), random.Float64() * table.Size.Y(), 0}
				if roof, met := table.Cast(at.Add(mgl64.Vec3{0, 0, 1000}), mgl64.Vec3{0, 0, -1}, scene.Sky); met {
					at = roof.At
				}
				draw(scene.Figure{Silhouette: scene.S2, Pose: scene.Pose{At: at}})
			}
		})
	}
}
