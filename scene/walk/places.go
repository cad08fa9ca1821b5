package walk

import (
	"image"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Place is a spot on the ground, a floor or a roof at which a figure can stand.
type Place struct {
	// Cell is the square of the grid that the place stands for. Cell (0, 0) has a corner at the table's origin.
	Cell image.Point
	// At is the centre of the base's underside.
	At mgl64.Vec3
	// Snug says that the base has been slid from the middle of the cell into contact with scenery.
	Snug bool
}

// tileCells is the number of cells along the side of a tile, all of which share one look at the scenery.
const tileCells = 8

// Places yields, from the lowest level up, the middle of each cell of a grid at which a figure's base is wholly
// supported by a level surface and its silhouette fits. A cell through which the base can slide along scenery
// also yields the nearest spot in contact, straight after. Other figures are ignored. The pitch must be positive.
func Places(table *scene.Table, figure scene.Figure, pitch float64) iter.Seq[Place] {
	return placesSnugAbove(table, figure, pitch, math.Inf(-1))
}

// SparsePlaces is Places without the spots in contact on the table top, which take most of the time.
func SparsePlaces(table *scene.Table, figure scene.Figure, pitch float64) iter.Seq[Place] {
	return placesSnugAbove(table, figure, pitch, 0)
}

func placesSnugAbove(table *scene.Table, figure scene.Figure, pitch, floor float64) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		levels := levelsOf(table, figure.Radius(), pitch*tileCells)
		for _, height := range slices.Sorted(maps.Keys(levels)) {
			s := survey{table: table, figure: figure, pitch: pitch, height: height, snug: height > floor, outlines: map[*scene.Solid][]point{}}
			for _, tile := range levels[height].inOrder() {
				for _, place := range s.places(tile, levels[height][tile]) {
					if !yield(place) {
						return
					}
				}
			}
		}
	}
}

// survey finds the places at one height.
type survey struct {
	table         *scene.Table
	figure        scene.Figure
	pitch, height float64
	snug          bool
	outlines      map[*scene.Solid][]point
}

func (s *survey) places(tile image.Point, supports [][]point) (places []Place) {
	width := tileCells * s.pitch
	middle := point{float64(tile.X) + 0.5, float64(tile.Y) + 0.5}.mul(width)
	reach := width/2 + s.pitch + s.figure.Radius()
	drops := dropsAround(middle, reach, supports, s.figure.Radius())
	var cells []image.Point
	for i := range tileCells * tileCells {
		cell := tile.Mul(tileCells).Add(image.Pt(i%tileCells, i/tileCells))
		if drops.gap(s.middleOf(cell)) > -s.figure.Radius() {
			cells = append(cells, cell)
		}
	}
	if cells == nil {
		return nil
	}
	scenery := s.scenery(middle, reach)
	all := slices.Concat(scenery, drops)
	var shores []shore
	if s.snug {
		shores = all.shores(middle, (width+s.pitch)/math.Sqrt2, isScenery)
	}
	for _, cell := range cells {
		p := s.middleOf(cell)
		if all.gap(p) >= -planDepth {
			places = append(places, Place{Cell: cell, At: s.standing(p)})
		}
		if spot, found := s.slide(p, shores); found && all.gap(spot) >= -traceDepth {
			places = append(places, Place{Cell: cell, At: s.standing(spot), Snug: true})
		}
	}
	return places
}

func (s *survey) middleOf(cell image.Point) point {
	return point{float64(cell.X) + 0.5, float64(cell.Y) + 0.5}.mul(s.pitch)
}

func (s *survey) standing(p point) mgl64.Vec3 { return scene.Round(mgl64.Vec3{p.x, p.y, s.height}) }

// slide finds the spot in contact that is nearest the middle of a cell, if the shore there runs through the cell.
func (s *survey) slide(p point, shores []shore) (point, bool) {
	spot, found := nearestOf(shores, p, s.pitch/math.Sqrt2, func(point) bool { return true })
	step := spot.sub(p)
	return spot, found && step.dot(step) <= (math.Abs(step.x)+math.Abs(step.y))*s.pitch/2
}

// scenery is what stands in the figure's way within a square.
func (s *survey) scenery(middle point, reach float64) field {
	band := slab{s.height + legalDepth, s.height + s.figure.Height() - legalDepth}
	box := scene.Box{Min: mgl64.Vec3{middle.x - reach, middle.y - reach, band.bottom}, Max: mgl64.Vec3{middle.x + reach, middle.y + reach, band.top}}
	found := gathering{radius: s.figure.Radius(), seen: map[[4]point]bool{}}
	for solid := range s.table.Near(box) {
		if _, known := s.outlines[solid]; !known {
			s.outlines[solid] = band.ofSolid(solid)
		}
		found.addScenery(s.outlines[solid], solid.Piece)
	}
	for triangle := range s.table.TrianglesIn(scene.Shaft{From: box, To: box}) {
		found.addScenery(band.ofTriangle(triangle), triangle.Piece)
	}
	return found.field
}
