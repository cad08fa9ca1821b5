package maps_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/maps"
	"firelane/scene"
	"firelane/scene/walk"
)

// BenchmarkSightMap maps the shipped table at half-inch pitch for a watcher that sees all round,
// from near an edge, from the middle and from the highest roof.
func BenchmarkSightMap(b *testing.B) {
	table, err := maps.Shipped()[0].Build()
	require.NoError(b, err)
	subject := scene.Figure{ID: "subject", Silhouette: scene.S2, AllRound: true}
	watcher := scene.Figure{ID: "watcher", Silhouette: scene.S2, AllRound: true}
	edge, _ := walk.Ground{Table: table, Walker: watcher}.Settle(mgl64.Vec3{690, 265, 0})
	middle, _ := walk.Ground{Table: table, Walker: watcher}.Settle(table.Size.Mul(0.5).Vec3(0))
	var highest mgl64.Vec3
	for place := range walk.Places(table, watcher, scene.Inch) {
		highest = place.At
	}
	for _, watcher.At = range []mgl64.Vec3{edge, middle, highest} {
		b.Run(fmt.Sprintf("from %.0f", watcher.At), func(b *testing.B) {
			for b.Loop() {
				m, err := los.SightMap(b.Context(), los.Board{Table: table}, []scene.Figure{watcher}, subject, scene.Inch/2, nil)
				require.NoError(b, err)
				b.ReportMetric(float64(len(m.Places)), "places")
			}
		})
	}
}
