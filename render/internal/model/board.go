package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// The board is a mat on a slab, which shows all round it as a frame.
const (
	FrameWidth = 14.0
	Thickness  = 26.0
)

// A level face at least this high and this large is taken for a building's roof or floor.
const (
	roofHeight = 45.0
	roofArea   = 7000.0
	roofWidth  = 75.0
)

func (b *builder) addBoard(table *scene.Table) {
	mat := rectangle(mgl64.Vec2{}, table.Size)
	margin := mgl64.Vec2{FrameWidth, FrameWidth}
	edge := rectangle(margin.Mul(-1), table.Size.Add(margin))
	frame, drop := b.paletteIndex(finish(0x343b48, scene.Plain)), up.Mul(-Thickness)
	var underside []mgl64.Vec3
	for i, p := range edge {
		next := (i + 1) % len(edge)
		q := edge[next]
		b.addFace([]mgl64.Vec3{p, q, mat[next], mat[i]}, up, frame, false)
		b.addFace([]mgl64.Vec3{q, p, p.Add(drop), q.Add(drop)}, outwards(p, q), frame, false)
		underside = append(underside, p.Add(drop))
	}
	b.addFace(underside, up.Mul(-1), frame, false)
	look := lookOf(table)
	b.addFace(mat, up, b.paletteIndex(look.ground), false)
	board := len(b.Faces)
	plots := roofs(table)
	// On a table of only a few pieces a printed plaza would be taken for one of them.
	if len(plots) >= leastTown {
		plots = append(plots, plaza(table.Size))
	}
	b.addStreets(look.bands, plots, mat)
	b.Faces, b.Prints = b.Faces[:board], slices.Clone(b.Faces[board:])
}

// addStreets prints bands round the buildings, so that the mat suits any table.
func (b *builder) addStreets(bands []band, plots [][]mgl64.Vec3, mat []mgl64.Vec3) {
	for _, band := range bands {
		for _, plot := range plots {
			polygon := widened(plot, band.width)
			for i, p := range mat {
				normal := outwards(p, mat[(i+1)%len(mat)])
				polygon = Clip(nil, polygon, scene.Plane{Normal: normal, Offset: normal.Dot(p)})
			}
			b.addFace(polygon, up, b.paletteIndex(band.finish), false)
		}
	}
}

// leastTown is how many buildings make a town.
const leastTown = 4

// plaza is an eight-sided plot in the middle of the mat.
func plaza(size mgl64.Vec2) (plot []mgl64.Vec3) {
	for i := range 8 {
		sin, cos := math.Sincos((float64(i) + 0.5) * math.Pi / 4)
		plot = append(plot, size.Mul(0.5).Add(mgl64.Vec2{cos, sin}.Mul(min(size.X(), size.Y())/10)).Vec3(0))
	}
	return plot
}

// roofs are the plots that buildings cover, on the mat. The storeys of a building share one.
func roofs(table *scene.Table) (plots [][]mgl64.Vec3) {
	const mostPlots = 200
	for _, s := range table.Solids {
		for _, f := range s.Faces {
			if f.Normal.Z() < 1-1e-6 || f.Offset < roofHeight || len(plots) == mostPlots {
				continue
			}
			plot := appendCorners(nil, s, f)
			for i := range plot {
				plot[i][2] = 0
			}
			same := func(other []mgl64.Vec3) bool { return slices.Equal(plot, other) }
			if area(plot) >= roofArea && breadth(s) >= roofWidth && !slices.ContainsFunc(plots, same) {
				plots = append(plots, plot)
			}
		}
	}
	return plots
}

// widened grows a level, anticlockwise polygon, rounding its corners.
func widened(polygon []mgl64.Vec3, by float64) (wider []mgl64.Vec3) {
	const step = math.Pi / 16
	for i, p := range polygon {
		before := outwards(polygon[(i+len(polygon)-1)%len(polygon)], p)
		after := outwards(p, polygon[(i+1)%len(polygon)])
		turn := math.Atan2(before.Cross(after).Z(), before.Dot(after))
		steps := max(math.Ceil(turn/step), 1)
		for k := range int(steps) + 1 {
			wider = append(wider, p.Add(mgl64.Rotate3DZ(turn*float64(k)/steps).Mul3x1(before).Mul(by)))
		}
	}
	return wider
}

// outwards is the normal of a side of a level, anticlockwise polygon.
func outwards(from, to mgl64.Vec3) mgl64.Vec3 { return to.Sub(from).Cross(up).Normalize() }

func area(polygon []mgl64.Vec3) (sum float64) {
	for i, p := range polygon {
		sum += p.Cross(polygon[(i+1)%len(polygon)]).Z() / 2
	}
	return sum
}

func rectangle(from, to mgl64.Vec2) []mgl64.Vec3 {
	return []mgl64.Vec3{from.Vec3(0), {to.X(), from.Y(), 0}, to.Vec3(0), {from.X(), to.Y(), 0}}
}
