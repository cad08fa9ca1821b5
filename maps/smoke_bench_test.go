package maps_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"firelane/los"
	"firelane/maps"
	"firelane/scene"
	"firelane/scene/walk"
)

// BenchmarkSmoke asks about seeded places on the ground, floors and roofs of the first shipped table, among six columns.
func BenchmarkSmoke(b *testing.B) {
	const questions = 2000
	table, err := maps.Shipped()[0].Build()
	require.NoError(b, err)
	trooper := scene.Figure{Silhouette: scene.S2, AllRound: true}
	places, random := slices.Collect(walk.Places(table, trooper, scene.Inch)), rand.New(rand.NewPCG(1, 2))
	var figures []scene.Figure
	var columns []*scene.Zone
	for range questions + 6 {
		trooper.At = places[random.IntN(len(places))].At
		figures, columns = append(figures, trooper), append(columns, table.SmokeColumn(trooper.At, 120))
	}
	smoky := func(i int) los.Board { return los.Board{Table: table, Opaque: columns[i+1:][:6]} }
	other := func(i int) scene.Figure { return figures[(i+questions/2)%questions] }
	routes := clearRoutes(table, figures)
	along := func(board los.Board, i int) { board.Along(trooper, routes[i%len(routes)], other(i)) }
	for _, question := range []struct {
		name string
		ask  func(i int)
	}{
		{"column", func(i int) { table.SmokeColumn(figures[i].At, 120) }},
		{"surface", func(i int) { columns[i].Surface(400); columns[i].Outline() }},
		{"judge without", func(i int) { los.Board{Table: table}.Judge(figures[i], other(i)) }},
		{"judge", func(i int) { smoky(i).Judge(figures[i], other(i)) }},
		{"crossing", func(i int) { los.Board{Table: table}.Crossing(figures[i], other(i), smoky(i).Opaque) }},
		{"along without", func(i int) { along(los.Board{Table: table}, i) }},
		{"along", func(i int) { along(smoky(i), i) }},
	} {
		b.Run(question.name, func(b *testing.B) { askInTurn(b, questions, question.ask) })
	}
}

// clearRoutes runs 8 inches along x from each figure that has no scenery near that way.
func clearRoutes(table *scene.Table, figures []scene.Figure) (routes []scene.Route) {
	for _, f := range figures {
		end := scene.Pose{At: f.At.Add(mgl64.Vec3{8 * scene.Inch, 0, 0})}
		if slices.Collect(table.Near(f.Bounds().Union(f.Posed(end).Bounds()).Grown(-scene.Grain))) == nil {
			routes = append(routes, scene.Route{Start: f.Pose}.Then(scene.Leg{Pose: end}))
		}
	}
	return routes
}

// askInTurn also reports the slowest question, taking the best of each one's times to discount a busy machine.
func askInTurn(b *testing.B, questions int, ask func(i int)) {
	best := make([]time.Duration, questions)
	for n := 0; b.Loop(); n++ {
		i, start := n%questions, time.Now()
		ask(i)
		if took := time.Since(start); n < questions || took < best[i] {
			best[i] = took
		}
	}
	b.ReportMetric(slices.Max(best).Seconds()*1000, "worst-ms")
}
