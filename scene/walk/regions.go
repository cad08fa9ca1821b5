package walk

import (
	"context"
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// The grid of Regions is as fine as this, unless the table would then have too many cells.
const regionPitch, mostRegionCells = 2.5, 300_000

// Region numbers, from 1, a part of the table top that a base can go all over but cannot leave.
type Region int32

// Regions divides the table top for one figure, which vaults what it can. It is worked out on
// a grid, so a way with less than a cell's width to spare may be taken as shut.
type Regions struct {
	pitch         float64
	columns, rows int
	cells         []Region
}

const shut Region = -1

// RegionsOf finds where the centre of a figure's base can be, and which of those spots are joined.
func RegionsOf(ctx context.Context, table *scene.Table, figure scene.Figure) (*Regions, error) {
	width, length := table.Size.Elem()
	pitch := max(regionPitch, math.Sqrt(width*length/mostRegionCells))
	r := &Regions{pitch: pitch, columns: int(width / pitch), rows: int(length / pitch)}
	r.cells = make([]Region, r.columns*r.rows)
	radius, height := figure.Radius(), figure.Height()
	for i := range r.cells {
		if p := r.middle(i); min(p.x, p.y, width-p.x, length-p.y) < radius {
			r.cells[i] = shut
		}
	}
	// Low scenery lifts the base, and the rest is in its way if it is so at that height.
	floors, shapes := make([]float64, len(r.cells)), shapesFor(table, height)
	for _, s := range shapes {
		if top := s.bounds.Max.Z(); top <= height+legalDepth && ctx.Err() == nil {
			r.stamp(s, radius, func(cell int) (slab, bool) { return slab{legalDepth, top}, floors[cell] < top }, func(cell int) { floors[cell] = top })
		}
	}
	for _, s := range shapes {
		if s.bounds.Max.Z() > height+legalDepth && ctx.Err() == nil {
			r.stamp(s, radius, func(cell int) (slab, bool) {
				band := slab{floors[cell] + legalDepth, floors[cell] + height - legalDepth}
				return band, band.top > s.bounds.Min.Z()
			}, func(cell int) { r.cells[cell] = shut })
		}
	}
	r.number()
	return r, ctx.Err()
}

// shape is a solid, or some triangles that are taken as one convex thing.
type shape struct {
	bounds    scene.Box
	solid     *scene.Solid
	triangles []*scene.Triangle
}

func (s shape) within(band slab) (points []point) {
	if s.solid != nil {
		return band.ofSolid(s.solid)
	}
	for _, t := range s.triangles {
		for i, corner := range t.Corners {
			points = band.appendEnds(points, corner, t.Corners[(i+1)%3])
		}
	}
	return convexOutline(points)
}

// shapesFor lists what a figure could meet, even in a vault. Small triangles that lie
// together make one shape, since a base could hardly enter the hollows between them.
func shapesFor(table *scene.Table, height float64) (shapes []shape) {
	const clump = 8
	type cube struct {
		x, y, z int
		tall    bool
	}
	box, clumps := scene.Box{Max: table.Size.Vec3(2 * height)}, map[cube]int{}
	for solid := range table.Near(box) {
		shapes = append(shapes, shape{bounds: solid.Bounds, solid: solid})
	}
	for t := range table.TrianglesIn(scene.Shaft{From: box, To: box}) {
		b := t.Bounds()
		key, small := cube{int(b.Max.X() / clump), int(b.Max.Y() / clump), int(b.Max.Z() / clump), b.Max.Z() > height+legalDepth}, b.Max.Sub(b.Min).Len() < clump
		if i, known := clumps[key]; known && small {
			shapes[i].bounds, shapes[i].triangles = shapes[i].bounds.Union(b), append(shapes[i].triangles, t)
			continue
		}
		if small {
			clumps[key] = len(shapes)
		}
		shapes = append(shapes, shape{bounds: b, triangles: []*scene.Triangle{t}})
	}
	return shapes
}

// stamp marks the open cells at which a base overlaps the shape, between the heights that matter for the cell if any do.
func (r *Regions) stamp(s shape, radius float64, heights func(cell int) (slab, bool), mark func(cell int)) {
	var cutAt slab
	var cut obstacle
	for cell := range r.cellsIn(s.bounds.Grown(radius)) {
		if r.cells[cell] == shut {
			continue
		}
		band, matters := heights(cell)
		if !matters {
			continue
		}
		if band != cutAt {
			cutAt, cut = band, obstacle{}
			if outline := s.within(band); len(outline) > 0 {
				cut = newObstacle(outline, radius, Obstruction{})
			}
		}
		if p := r.middle(cell); cut.corners != nil && cut.near(p, 0) && cut.gap(p) < -legalDepth {
			mark(cell)
		}
	}
}

// number floods each region in turn. The cells along the table's edge are shut, so no flood runs round the end of a row.
func (r *Regions) number() {
	var region Region
	var front []int
	w := r.columns
	for seed := range r.cells {
		if r.cells[seed] != 0 {
			continue
		}
		region++
		r.cells[seed], front = region, append(front, seed)
		for len(front) > 0 {
			cell := front[len(front)-1]
			front = front[:len(front)-1]
			for _, step := range [...]int{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1} {
				if next := cell + step; next >= 0 && next < len(r.cells) && r.cells[next] == 0 {
					r.cells[next], front = region, append(front, next)
				}
			}
		}
	}
}

func (r *Regions) middle(cell int) point {
	return point{float64(cell%r.columns) + 0.5, float64(cell/r.columns) + 0.5}.mul(r.pitch)
}

func (r *Regions) cellsIn(box scene.Box) iter.Seq[int] {
	return func(yield func(int) bool) {
		left, right := max(int(box.Min.X()/r.pitch), 0), min(int(box.Max.X()/r.pitch), r.columns-1)
		for y := max(int(box.Min.Y()/r.pitch), 0); y <= min(int(box.Max.Y()/r.pitch), r.rows-1); y++ {
			for x := left; x <= right; x++ {
				if !yield(y*r.columns + x) {
					return
				}
			}
		}
	}
}

// Within counts the cells that each region has in a box.
func (r *Regions) Within(box scene.Box) map[Region]int {
	counts := map[Region]int{}
	for cell := range r.cellsIn(box) {
		if region := r.cells[cell]; region != shut {
			counts[region]++
		}
	}
	return counts
}

// Reaches reports whether one of the wanted regions comes within a distance of a point.
func (r *Regions) Reaches(p mgl64.Vec3, distance float64, wanted map[Region]bool) bool {
	for cell := range r.cellsIn(scene.BoxAround(p).Grown(distance + r.pitch)) {
		if r.cells[cell] != shut && r.middle(cell).distance(flat(p)) <= distance+r.pitch && wanted[r.cells[cell]] {
			return true
		}
	}
	return false
}
