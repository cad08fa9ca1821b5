package walk

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"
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
			cell := cellAt(x, y)
			inside := grid.countInside(cell)
			if inside == len(cell) {
				run++
				continue
			}
			if run > 0 {
				bottom, top := grid.joints(x-run, x, y), grid.joints(x-run, x, y+1)
				slices.Reverse(top)
				area.fill(top[len(top)-1], bottom)
				area.fill(bottom[len(bottom)-1], top)
				run = 0
			}
			if inside > 0 {
				part := grid.clip(cell, &edges)
				area.fill(part[0], part[1:])
			}
		}
	}
	area.Outline = edges.loops(grid)
	return area
}

// fill adds a fan of triangles.
func (a *Area) fill(hub point, rim polyline) {
	for i := 1; i < len(rim); i++ {
		a.Triangles = append(a.Triangles, [3]mgl64.Vec3{hub.onTable(), rim[i-1].onTable(), rim[i].onTable()})
	}
}

// joints lists the nodes along one side of a run of whole cells at which other
// triangles have corners. Sharing them leaves no cracks when the area is drawn.
func (g *samples) joints(from, to, y int) (joints polyline) {
	for x := from; x <= to; x++ {
		if x == from || x == to || !g.surrounded(node{x, y}) {
			joints = append(joints, g.place(node{x, y}))
		}
	}
	return joints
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
