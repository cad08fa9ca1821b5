package los

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// BenchmarkJudge asks about pairs from all over a town, so a larger town also means longer lines.
func BenchmarkJudge(b *testing.B) {
	for _, plots := range []int{4, 13} {
		board := town(plots)
		b.Run(fmt.Sprintf("%d solids", len(board.Table.Solids)), func(b *testing.B) {
			board.Figures = scattered(board.Figures, 30)
			judgePairs(b, board)
		})
	}
}

// scattered picks figures from all through a list.
func scattered(figures []scene.Figure, n int) (picked []scene.Figure) {
	for i := range n {
		picked = append(picked, figures[i*len(figures)/n])
	}
	return picked
}

func judgePairs(b *testing.B, board Board) {
	b.ReportAllocs()
	n := len(board.Figures)
	for i := 0; b.Loop(); i++ {
		board.Judge(board.Figures[i%n], board.Figures[(i+1+i/n%(n-1))%n])
	}
}

// BenchmarkJudgeAmongMeshes has twenty domes of 20,000 triangles each.
func BenchmarkJudgeAmongMeshes(b *testing.B) {
	var domes []scene.Piece
	var figures []scene.Figure
	for i := range 20 {
		x, y := float64(120+i%5*240), float64(150+i/5*300)
		domes = append(domes, dome(mgl64.Vec3{x, y, 0}, 70, 100))
		figures = append(figures, trooper(scene.FigureID(rune('a'+i)), x+100+float64(i), y+float64(i*37%150), 0))
	}
	judgePairs(b, boardOf(domes, figures...))
}

func dome(centre mgl64.Vec3, radius float64, steps int32) scene.Piece {
	var mesh scene.Mesh
	for i := range (steps + 1) * steps {
		tilt, turn := float64(i/steps)/float64(steps)*math.Pi/2, float64(i%steps)/float64(steps)*2*math.Pi
		mesh.Vertices = append(mesh.Vertices, centre.Add(mgl64.SphericalToCartesian(radius, tilt, turn)))
		if next := i - i%steps + (i+1)%steps; i < steps*steps {
			mesh.Triangles = append(mesh.Triangles, [3]int32{i, i + steps, next + steps}, [3]int32{i, next + steps, next})
		}
	}
	return scene.Piece{Meshes: []scene.Mesh{mesh}}
}

// BenchmarkAlong follows 8 inches of street, in two legs, against 15 enemies.
func BenchmarkAlong(b *testing.B) {
	board := town(4)
	for i := 0; b.Loop(); i++ {
		mover := board.Figures[i%8*2]
		route := walk(mover, mover.At.Add(mgl64.Vec3{0, 4 * scene.Inch, 0}), mover.At.Add(mgl64.Vec3{0.8 * scene.Inch, 7.9 * scene.Inch, 0}))
		for _, enemy := range board.Figures[17:] {
			board.Along(mover, route, enemy)
		}
	}
}
