package los

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// BenchmarkTemplates asks each question from every figure of a town, about places within a teardrop's length.
func BenchmarkTemplates(b *testing.B) { benchmarkTemplates(b, town(4)) }

// BenchmarkTemplatesAmongMeshes does so between domes of 20,000 triangles.
func BenchmarkTemplatesAmongMeshes(b *testing.B) {
	benchmarkTemplates(b, boardOf([]scene.Piece{dome(mgl64.Vec3{500, 500, 0}, 70, 100), dome(mgl64.Vec3{700, 500, 0}, 70, 100)},
		trooper("between", 600, 500, 0), trooper("beside", 500, 400, 0)))
}

func benchmarkTemplates(b *testing.B, board Board) {
	type encounter struct {
		user, target scene.Figure
		spray        Template
		route        scene.Route
	}
	random := rand.New(rand.NewPCG(1, 2))
	somewhere := func() mgl64.Vec3 { return scene.Degrees(random.IntN(360)).Vector().Vec3(0) }
	var encounters []encounter
	for len(encounters) < 128 {
		user := board.Figures[len(encounters)%len(board.Figures)]
		target := trooper("target", user.At.X(), user.At.Y(), 0)
		target.At = target.At.Add(somewhere().Mul(30 + random.Float64()*190))
		end := target.At.Add(somewhere().Mul(4 * scene.Inch))
		if board.isClear(target.Centre(), end.Add(upwards.Mul(20)), target.Radius()+6) {
			encounters = append(encounters, encounter{user, target, Spray(user, smallTeardrop, 30, target.Centre()), walk(target, end)})
		}
	}
	for _, question := range []struct {
		name string
		ask  func(encounter)
	}{
		{"Strike", func(e encounter) { board.Strike(e.spray, e.target) }},
		{"StrikeAlong", func(e encounter) { board.StrikeAlong(e.spray, e.target, e.route) }},
		{"AimSpray", func(e encounter) { board.AimSpray(e.user, smallTeardrop, e.target) }},
		{"TriggersAlong", func(e encounter) { board.TriggersAlong(e.user, smallTeardrop, e.target, e.route) }},
		{"SeesSpot", func(e encounter) { board.SeesSpot(e.user, e.target.At) }},
		{"CanLob", func(e encounter) { board.CanLob(e.user, e.target.At) }},
		{"ReachesOfSpray", func(e encounter) { board.Reaches(e.spray) }},
		{"ReachesOfBlast", func(e encounter) { board.Reaches(grenade(e.target.At.Elem())) }},
		{"TriggerArea", func(e encounter) { board.TriggerArea(e.user, smallTeardrop) }},
	} {
		b.Run(question.name, func(b *testing.B) {
			quickest := make([]time.Duration, len(encounters)) // of each encounter's runs, to leave out other programs' turns
			for i := 0; b.Loop(); i++ {
				start, k := time.Now(), i%len(encounters)
				if question.ask(encounters[k]); i == k || time.Since(start) < quickest[k] {
					quickest[k] = time.Since(start)
				}
			}
			var sum, worst time.Duration
			for _, took := range quickest {
				sum, worst = sum+took, max(worst, took)
			}
			b.ReportMetric(sum.Seconds()*1e3/float64(min(b.N, len(quickest))), "mean-ms")
			b.ReportMetric(worst.Seconds()*1e3, "worst-ms")
		})
	}
}
