package los

import (
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

func prism(bottom, top float64, footprint ...mgl64.Vec2) scene.Piece {
	solids, err := scene.Prisms(footprint, bottom, top)
	if err != nil {
		panic(err)
	}
	return scene.Piece{Solids: solids}
}

func block(x0, x1, y0, y1, bottom, top float64) scene.Piece {
	return prism(bottom, top, mgl64.Vec2{x0, y0}, mgl64.Vec2{x1, y0}, mgl64.Vec2{x1, y1}, mgl64.Vec2{x0, y1})
}

// pierced is a wall across the x axis, with a square window at y = 500 and a height of 20.
func pierced(x, window float64) []scene.Piece {
	left, right := 500-window/2, 500+window/2
	return []scene.Piece{
		block(x, x+3, 300, left, 0, 100), block(x, x+3, right, 700, 0, 100),
		block(x, x+3, left, right, 0, 20-window/2), block(x, x+3, left, right, 20+window/2, 100),
	}
}

// asMesh is the surface of a piece's solids.
func asMesh(p scene.Piece) scene.Piece {
	var meshes []scene.Mesh
	for _, s := range p.Solids {
		mesh := scene.Mesh{Vertices: s.Vertices}
		for _, f := range s.Faces {
			for i := 2; i < len(f.Corners); i++ {
				mesh.Triangles = append(mesh.Triangles, [3]int32{int32(f.Corners[0]), int32(f.Corners[i-1]), int32(f.Corners[i])})
			}
		}
		meshes = append(meshes, mesh)
	}
	return scene.Piece{Meshes: meshes}
}

func asMeshes(pieces []scene.Piece) (meshes []scene.Piece) {
	for _, p := range pieces {
		meshes = append(meshes, asMesh(p))
	}
	return meshes
}

func boardOf(pieces []scene.Piece, figures ...scene.Figure) Board {
	return Board{Table: scene.NewTable(mgl64.Vec2{1220, 1220}, pieces), Figures: figures}
}

// trooper is an S2 figure that sees all round.
func trooper(id scene.FigureID, x, y, z float64) scene.Figure {
	return scene.Figure{ID: id, Silhouette: scene.S2, Pose: scene.Pose{At: mgl64.Vec3{x, y, z}}, AllRound: true}
}

func facing(f scene.Figure, d scene.Degrees) scene.Figure {
	f.Facing, f.AllRound = d, false
	return f
}

func prone(f scene.Figure) scene.Figure {
	f.Prone = true
	return f
}

func walk(from scene.Figure, to ...mgl64.Vec3) scene.Route {
	route := scene.Route{Start: from.Pose}
	for _, at := range to {
		pose := from.Pose
		pose.At = at
		route = route.Then(scene.Leg{Pose: pose, Mode: scene.Walk})
	}
	return route
}

// town is a square of plots, each with a turned building that has windows and a
// parapet, and two crates. Figures stand in the streets and on the roofs.
func town(plots int) Board {
	const pitch = 305
	random := rand.New(rand.NewPCG(1, 2))
	var pieces []scene.Piece
	var figures []scene.Figure
	for i := range plots * plots {
		centre := mgl64.Vec2{float64(i%plots) + 0.5, float64(i/plots) + 0.5}.Mul(pitch)
		turn := random.Float64() * math.Pi
		place := func(turn, x0, x1, y0, y1, bottom, top float64) {
			at := func(x, y float64) mgl64.Vec2 { return centre.Add(mgl64.Rotate2D(turn).Mul2x1(mgl64.Vec2{x, y})) }
			pieces = append(pieces, prism(bottom, top, at(x0, y0), at(x1, y0), at(x1, y1), at(x0, y1)))
		}
		for side := range 4 {
			turn, window := turn+float64(side)*math.Pi/2, random.Float64()*70-50
			place(turn, -70, window, 67, 70, 0, 67)
			place(turn, window+28, 67, 67, 70, 0, 67)
			place(turn, window, window+28, 67, 70, 0, 22)
			place(turn, window, window+28, 67, 70, 46, 67)
			place(turn, -70, 67, 67, 70, 70, 88)
		}
		place(turn, -70, 70, -70, 70, 67, 70)
		place(turn, 85, 110, -20, 10, 0, 25)
		place(turn, -15, 15, -115, -90, 0, 30)
		figures = append(figures,
			trooper(scene.FigureID("street"+strconv.Itoa(i)), centre.X()+pitch/2, centre.Y()+random.Float64()*pitch/2, 0),
			trooper(scene.FigureID("house"+strconv.Itoa(i)), centre.X()+random.Float64()*50, centre.Y(), float64(i%2)*70))
	}
	return boardOf(pieces, figures...)
}
