package walk

import "math"

const (
	// areaPitch is the spacing of the samples between which an area's edge is
	// found. The edge is true to about 0.1 mm, but sharp corners are cut by up to this much.
	areaPitch = 2.0
	// pastEdge is how far beyond the allowance distances are needed, to place the edge between samples.
	pastEdge = 3 * areaPitch
	// maxSamples, along one side, widens the pitch for allowances of more than about 20 inches.
	maxSamples = 512
)

type node struct{ x, y int }

// cellAt lists the corners of a cell anticlockwise.
func cellAt(x, y int) [4]node { return [4]node{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}} }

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

// surrounded reports whether the four cells round a node are whole.
func (g *samples) surrounded(n node) bool {
	for i := range 9 {
		if !g.at(node{n.x - 1 + i%3, n.y - 1 + i/3}).inside {
			return false
		}
	}
	return true
}

func (g *samples) countInside(cell [4]node) (count int) {
	for _, n := range cell {
		if g.at(n).inside {
			count++
		}
	}
	return count
}
