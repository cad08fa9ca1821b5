package walk

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// areaPitch is the spacing of the samples between which an area's edge is
	// found. The edge is true to about 0.1 mm, but sharp corners are cut by up to this much.
	areaPitch = 2.0
	// pastEdge is how far beyond the allowance distances are needed, to place the edge between samples.
	pastEdge = 3 * areaPitch
	// maxSamples, along one side, widens the pitch for allowances of more than about 20 inches.
	maxSamples = 512
)

// Area is where the centre of the base can end its move.
type Area struct {
	// Triangles run anticlockwise and do not overlap.
	Triangles [][3]mgl64.Vec3
	// Outline is closed loops, each ending on its first point, with the area to their left.
	Outline [][]mgl64.Vec3
}

// Area works out the reachable area by marching squares.
func (r *Reach) Area() Area {
	if r.near == nil {
		return Area{}
	}
	grid := newSamples(r)
	var area Area
	edges := contour{next: map[crossing]crossing{}}
	for y := range grid.rows - 1 {
		run := 0 // whole cells side by side are filled as one
		for x := range grid.columns - 1 {
			cell := [4]node{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}
			inside := grid.countInside(cell)
			if inside == len(cell) {
				run++
				continue
			}
			if run > 0 {
				area.fill(polyline{grid.place(node{x - run, y}), grid.place(cell[0]), grid.place(cell[3]), grid.place(node{x - run, y + 1})})
				run = 0
			}
			if inside > 0 {
				area.fill(grid.clip(cell, &edges))
			}
		}
	}
	area.Outline = edges.loops(grid)
	return area
}

func (a *Area) fill(convex polyline) {
	for i := 2; i < len(convex); i++ {
		a.Triangles = append(a.Triangles, [3]mgl64.Vec3{convex[0].onTable(), convex[i-1].onTable(), convex[i].onTable()})
	}
}

type node struct{ x, y int }

// sample is the room that a base has at a node, in each of the ways that it can run out.
type sample struct {
	scenery, allies, allowance float32
	measured, known, inside    bool
}

// samples is a grid over the reach, with a border that lies outside it.
type samples struct {
	reach         *Reach
	origin        point
	pitch         float64
	columns, rows int
	nodes         []sample
}

func newSamples(r *Reach) *samples {
	start, size := flat(r.ground.Walker.At), r.ground.Table.Size
	low := point{max(start.x-r.allowance, 0), max(start.y-r.allowance, 0)}
	extent := point{min(start.x+r.allowance, size.X()), min(start.y+r.allowance, size.Y())}.sub(low)
	pitch := max(areaPitch, extent.x/maxSamples, extent.y/maxSamples)
	g := &samples{reach: r, origin: low.sub(point{pitch, pitch}), pitch: pitch, columns: int(extent.x/pitch) + 4, rows: int(extent.y/pitch) + 4}
	g.nodes = make([]sample, g.columns*g.rows)
	// One sample vouches for all the nodes round it, so coarse passes leave only the edges to fine ones.
	for stride := 16; stride > 0; stride /= 2 {
		for y := 0; y < g.rows; y += stride {
			for x := 0; x < g.columns; x += stride {
				if n := (node{x, y}); !g.at(n).known {
					g.spread(n)
				}
			}
		}
	}
	return g
}

func (g *samples) at(n node) *sample { return &g.nodes[n.y*g.columns+n.x] }

func (g *samples) place(n node) point {
	return g.origin.add(point{float64(n.x), float64(n.y)}.mul(g.pitch))
}

func (g *samples) measure(n node) *sample {
	s, r, p := g.at(n), g.reach, g.place(n)
	if s.measured {
		return s
	}
	widest := 12 * g.pitch
	gap, left := r.near.field.gap(p, widest), -pastEdge
	if gap < 0 {
		left = widest // there is no way here to measure, and the gap decides
	} else if way := r.near.shortest(p, gap); way != nil {
		left = r.allowance - way.distance
	}
	s.scenery, s.allies, s.allowance, s.measured = float32(gap), float32(r.allies.gap(p, widest)), float32(left), true
	return s
}

// spread measures a node, and marks it and every node so near that it must be on the same side of the edge.
func (g *samples) spread(n node) {
	r := g.reach
	inside, radius := false, g.place(n).distance(flat(r.ground.Walker.At))-r.allowance
	if radius <= 0 {
		s := g.measure(n)
		radius = float64(min(s.scenery, s.allies, s.allowance))
		if inside = radius >= 0; !inside {
			radius = float64(max(-s.scenery, -s.allies, min(s.scenery, -s.allowance)))
		}
	}
	cells := radius / g.pitch
	for y := max(n.y-int(cells), 0); y <= min(n.y+int(cells), g.rows-1); y++ {
		half := int(math.Sqrt(cells*cells - float64((y-n.y)*(y-n.y))))
		for x := max(n.x-half, 0); x <= min(n.x+half, g.columns-1); x++ {
			s := g.at(node{x, y})
			s.known, s.inside = true, inside
		}
	}
}

func (g *samples) countInside(cell [4]node) (count int) {
	for _, n := range cell {
		if g.at(n).inside {
			count++
		}
	}
	return count
}

// crossing is where the area's edge passes between two neighbouring nodes.
type crossing struct{ inside, outside node }

func (g *samples) locate(c crossing) point {
	in, out := g.measure(c.inside), g.measure(c.outside)
	share := func(in, out float32) float64 {
		if out >= 0 {
			return 1
		}
		return float64(max(in, 0) / (max(in, 0) - out))
	}
	return g.place(c.inside).towards(g.place(c.outside),
		min(share(in.scenery, out.scenery), share(in.allies, out.allies), share(in.allowance, out.allowance)))
}

// clip returns the part of a cell that is inside, and adds its edge to the contour.
func (g *samples) clip(cell [4]node, edges *contour) polyline {
	part := make(polyline, 0, 6)
	for i, n := range cell {
		if !g.at(n).inside {
			continue
		}
		part = append(part, g.place(n))
		j := i + 1
		for !g.at(cell[j%4]).inside {
			j++
		}
		if j > i+1 {
			leave, enter := crossing{n, cell[(i+1)%4]}, crossing{cell[j%4], cell[(j-1)%4]}
			part = append(part, g.locate(leave), g.locate(enter))
			edges.starts, edges.next[leave] = append(edges.starts, leave), enter
		}
	}
	return part
}

// contour links each crossing to the next along the edge.
type contour struct {
	starts []crossing
	next   map[crossing]crossing
}

func (c contour) loops(g *samples) (loops [][]mgl64.Vec3) {
	for _, at := range c.starts {
		loop := polyline{g.locate(at)}
		for next, open := c.next[at]; open; next, open = c.next[at] {
			delete(c.next, at)
			loop, at = append(loop, g.locate(next)), next
		}
		if len(loop) > 1 {
			loops = append(loops, loop.simplified().onTable())
		}
	}
	return loops
}

// simplified is Douglas and Peucker's method.
func (l polyline) simplified() polyline {
	first, last := l[0], l[len(l)-1]
	split, farthest := 0, 0.03 // millimetres: too little to see
	for i, p := range l {
		if d := p.distance(p.nearestOn(first, last)); d > farthest {
			split, farthest = i, d
		}
	}
	if split == 0 {
		return polyline{first, last}
	}
	return append(l[:split+1].simplified(), l[split:].simplified()[1:]...)
}
