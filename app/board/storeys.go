package board

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"firelane/scene"
)

const (
	// A roof or floor is a thin slab, broader than an awning.
	leastBreadth, mostThickness = 60.0, 25.0
	// storeyGap is the least difference in height between one storey and the next.
	storeyGap = 40.0
)

// ceilings lists the heights at which to cut a table to see into each storey,
// from the top down. Of slabs at nearly one height, the most extensive decide.
func ceilings(table *scene.Table) (storeys []float64) {
	areas := slabAreas(table)
	largestFirst := func(a, b float64) int { return cmp.Or(cmp.Compare(areas[b], areas[a]), cmp.Compare(a, b)) }
	for _, height := range slices.SortedFunc(maps.Keys(areas), largestFirst) {
		if !slices.ContainsFunc(storeys, func(other float64) bool { return math.Abs(other-height) < storeyGap }) {
			storeys = append(storeys, height)
		}
	}
	slices.Sort(storeys)
	slices.Reverse(storeys)
	return storeys
}

// slabAreas gives, for each whole height that lies just under some slabs, the area that they span.
func slabAreas(table *scene.Table) map[float64]float64 {
	areas := map[float64]float64{}
	consider := func(bounds scene.Box) {
		size := bounds.Max.Sub(bounds.Min)
		if min(size.X(), size.Y()) >= leastBreadth && size.Z() < mostThickness && bounds.Min.Z() >= storeyGap {
			areas[math.Round(bounds.Min.Z())-1] += size.X() * size.Y()
		}
	}
	for _, solid := range table.Solids {
		consider(solid.Bounds)
	}
	for _, piece := range table.Pieces {
		for _, mesh := range piece.Meshes {
			for _, t := range mesh.Triangles {
				consider(scene.BoxAround(mesh.Vertices[t[0]], mesh.Vertices[t[1]], mesh.Vertices[t[2]]))
			}
		}
	}
	return areas
}

// Ceiling is the height above which scenery is cut away, or zero if none is.
func (b *Board) Ceiling() float64 {
	if b.cut == 0 {
		return 0
	}
	return b.ceilings[b.cut-1]
}

// cycleRoofs cuts away one more storey, or puts them all back after the last.
func (b *Board) cycleRoofs() { b.cut = (b.cut + 1) % (len(b.ceilings) + 1) }
