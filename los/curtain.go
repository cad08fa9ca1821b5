package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// curtains finds a sheet of joined triangles that hangs right across a shaft, which settles
// most questions behind a mesh without a search. A line can gain or lose crossings of a sheet
// singly only at its hem. So if the hem is outside the shaft, and one line crosses an odd
// number of times, then every line does.
type curtains struct {
	sheets []sheet // one for each triangle, joined as disjoint sets
	// hems are the edges in the shaft that have yet to meet a second triangle.
	hems map[meshEdge]int32
}

// sheet is a triangle and, if it is its own root, all that have been joined to it.
type sheet struct {
	root int32
	// A spoilt sheet proves nothing. An odd one is crossed an odd number of times by the probe.
	spoilt, odd bool
}

// meshEdge is the bits of an edge's two ends, which hash faster than the numbers do.
type meshEdge [2][3]uint64

func edgeBetween(ends *[2]mgl64.Vec3) (e meshEdge) {
	for i, p := range ends {
		e[i] = [3]uint64{math.Float64bits(p[0]), math.Float64bits(p[1]), math.Float64bits(p[2])}
	}
	if slices.Compare(e[0][:], e[1][:]) > 0 {
		e[0], e[1] = e[1], e[0]
	}
	return e
}

// cut reports whether the triangles of any one piece cut every line of the shaft.
func (c *curtains) cut(shaft *shaft, triangles []obstacle) bool {
	// The probe is off the centres, which often line up with a mesh's edges.
	from, to := shaft.ends[0].probe(0.37, 0.21, 0.13), shaft.ends[1].probe(-0.17, 0.31, -0.23)
	line := probe{from, to.minus(from)}
	var memory [8]scene.PieceID
	tried := memory[:0]
	for _, o := range triangles {
		if len(tried) == len(memory) {
			break
		}
		if crosses, _ := line.crosses(o.triangle); crosses && !slices.Contains(tried, o.triangle.Piece) {
			if tried = append(tried, o.triangle.Piece); c.cutBy(o.triangle.Piece, shaft, &line, triangles) {
				return true
			}
		}
	}
	return false
}

func (c *curtains) cutBy(piece scene.PieceID, shaft *shaft, line *probe, triangles []obstacle) bool {
	if c.hems == nil {
		c.hems = map[meshEdge]int32{}
	}
	clear(c.hems)
	c.sheets = c.sheets[:0]
	for _, o := range triangles {
		if o.triangle.Piece == piece {
			c.add(o.triangle, shaft, line)
		}
	}
	for _, owner := range c.hems {
		c.sheets[c.rootOf(owner)].spoilt = true
	}
	for i, s := range c.sheets {
		if s.root == int32(i) && s.odd && !s.spoilt {
			return true
		}
	}
	return false
}

func (c *curtains) add(t *scene.Triangle, shaft *shaft, line *probe) {
	self, along := int32(len(c.sheets)), &shaft.slabs[len(shaft.slabs)-1]
	crosses, grazes := line.crosses(t)
	// Lines end in the figures, so a sheet that reaches either may be crossed by only some.
	least, greatest := spanOf(t.Corners[:], &along.normal)
	clearOfEnds := least > along.greatest[0] && greatest < along.least[1]
	c.sheets = append(c.sheets, sheet{root: self, spoilt: grazes || !clearOfEnds, odd: crosses})
	for i, corner := range t.Corners {
		ends := [2]mgl64.Vec3{corner, t.Corners[(i+1)%3]}
		if shaft.missesEdge(&ends) {
			continue
		}
		edge := edgeBetween(&ends)
		if other, met := c.hems[edge]; met {
			delete(c.hems, edge)
			c.join(other, self)
		} else {
			c.hems[edge] = self
		}
	}
}

func (c *curtains) rootOf(i int32) int32 {
	for s := c.sheets; s[i].root != i; i = s[i].root {
		s[i].root = s[s[i].root].root
	}
	return i
}

func (c *curtains) join(i, j int32) {
	if kept, other := &c.sheets[c.rootOf(i)], &c.sheets[c.rootOf(j)]; kept != other {
		other.root, kept.spoilt, kept.odd = kept.root, kept.spoilt || other.spoilt, kept.odd != other.odd
	}
}

func (s *shaft) missesEdge(ends *[2]mgl64.Vec3) bool {
	const rounding = 1e-9 // by which a hem that rests on the floor may seem to be above it
	for i := range s.slabs {
		slab := &s.slabs[i]
		if a, b := dot(&slab.normal, &ends[0]), dot(&slab.normal, &ends[1]); slab.excludes(min(a, b)+rounding, max(a, b)-rounding) {
			return true
		}
	}
	return false
}

// probe is a point of the cylinder, off its centre by fractions of its radius and its height.
func (c *cylinder) probe(x, y, z float64) spot {
	centre := c.centre()
	return spotOf(&centre).plus(spot{x * c.radius, y * c.radius, z * c.height})
}

// probe is one line of a shaft.
type probe struct{ from, along spot }

// crosses reports whether the line plainly passes through a triangle, or else is too near an edge to tell.
func (p *probe) crosses(t *scene.Triangle) (crosses, grazes bool) {
	const noise = 1e-3 // in cubic millimetres, above the rounding error on the largest table
	a, b, c := spotOf(&t.Corners[0]).minus(p.from), spotOf(&t.Corners[1]).minus(p.from), spotOf(&t.Corners[2]).minus(p.from)
	ab, bc, ca := a.cross(b).dot(p.along), b.cross(c).dot(p.along), c.cross(a).dot(p.along)
	least, greatest := min(ab, bc, ca), max(ab, bc, ca)
	crosses = least > noise || greatest < -noise
	return crosses, !crosses && (least > -noise || greatest < noise)
}
