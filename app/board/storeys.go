package board

import (
	"slices"

	"firelane/scene"
)

const (
	// A roof or floor is a slab at least this broad, with room for a small figure beneath.
	leastBreadth, leastHeadroom = 40.0, 25.0
	// storeyGap is the least difference in height between one storey and the next.
	storeyGap = 25.0
	// underside is how far below a slab the cut is made.
	underside = 1.0
)

// ceilings lists the heights at which to cut a table to see into each storey, from the top down.
func ceilings(table *scene.Table) []float64 {
	var heights []float64
	consider := func(bounds scene.Box) {
		size := bounds.Max.Sub(bounds.Min)
		if min(size.X(), size.Y()) >= leastBreadth && size.Z() < leastHeadroom && bounds.Min.Z() >= leastHeadroom {
			heights = append(heights, bounds.Min.Z()-underside)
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
	slices.Sort(heights)
	var storeys []float64
	for _, height := range heights {
		if len(storeys) == 0 || height >= storeys[len(storeys)-1]+storeyGap {
			storeys = append(storeys, height)
		}
	}
	slices.Reverse(storeys)
	return storeys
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
