package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// slope is a plane that is not upright, as its height over each place.
type slope struct {
	rise   mgl64.Vec2
	height float64 // over the origin
}

var (
	sky    = slope{height: Sky}
	noRoom = slope{height: -Sky}
)

func (s slope) over(p mgl64.Vec2) float64 { return s.height + s.rise.Dot(p) }

// plot is a convex part of a zone's plan, with the roof over it.
type plot struct {
	ring
	roof slope
}

// lid is a roof over a convex part of the plan. The shadow of a wall is a lid that leaves no room.
type lid struct {
	sides []side
	box   Box // round a ceiling's plan
	roof  slope
	order float64 // lids that come first are likely to make the rest needless
}

// lowers gives the sides of the space in which the lid is below a plot's roof, unless that plainly misses the plot.
func (l *lid) lowers(p plot) ([]side, bool) {
	if slices.ContainsFunc(l.sides, p.isBeyond) {
		return nil, false
	}
	least, most := math.Inf(1), math.Inf(-1)
	for _, corner := range p.ring {
		drop := p.roof.over(corner) - l.roof.over(corner)
		least, most = min(least, drop), max(most, drop)
	}
	if most < seam || least > -seam {
		return l.sides, most >= seam
	}
	tilt := l.roof.rise.Sub(p.roof.rise)
	return append(slices.Clip(l.sides), side{tilt.Normalize(), (p.roof.height - l.roof.height) / tilt.Len()}), true
}

// roofer cuts plots up until each lies under one lid, the lowest.
type roofer struct {
	done []plot
	// rough is set under a mesh too fine to follow triangle by triangle.
	rough bool
}

func (r *roofer) cover(p plot, lids []*lid) {
	const few = 2
	if r.rough {
		box := p.bounds()
		lids = slices.DeleteFunc(slices.Clone(lids), func(l *lid) bool { return !l.box.Overlaps(box) })
	}
	for i := range lids {
		sides, lowers := lids[i].lowers(p)
		if !lowers {
			continue
		}
		under := p.within(sides)
		if under.isThin() {
			continue
		}
		if r.rough && len(lids)-i > few && under.area() < p.area()/4 {
			r.coverRoughly(p, lids[i:])
			return
		}
		r.cover(plot{under, lids[i].roof}, lids[i+1:])
		for _, rest := range p.without(sides) {
			r.cover(plot{rest, p.roof}, lids[i+1:])
		}
		return
	}
	r.done = append(r.done, p)
}

// coverRoughly halves a plot or, once it is small, gives it a level roof at the height over its middle.
func (r *roofer) coverRoughly(p plot, lids []*lid) {
	const tile = 8
	box := p.bounds()
	if size := box.Max.Sub(box.Min); max(size.X(), size.Y()) > tile {
		half := side{mgl64.Vec2{1, 0}, box.Centre().X()}
		if size.Y() > size.X() {
			half = side{mgl64.Vec2{0, 1}, box.Centre().Y()}
		}
		r.cover(plot{p.clipped(half), p.roof}, lids)
		r.cover(plot{p.clipped(half.opposite()), p.roof}, lids)
		return
	}
	middle := p.middle()
	for _, l := range lids {
		if height := l.roof.over(middle); height < p.roof.over(middle) && !slices.ContainsFunc(l.sides, ring{middle}.isBeyond) {
			p.roof = slope{height: height}
		}
	}
	r.done = append(r.done, p)
}

// partByWalls parts open plots into what lies in no shadow and what lies in some.
func partByWalls(plots []plot, shadows []*lid) (reached, unreached []plot) {
	var r roofer
	for _, p := range plots {
		r.cover(p, shadows)
	}
	for _, p := range r.done {
		if p.roof == noRoom {
			unreached = append(unreached, plot{p.ring, sky})
		} else {
			reached = append(reached, p)
		}
	}
	return reached, unreached
}

// roofed cuts plots up by the ceilings over them.
func roofed(plots []plot, ceilings []*lid) []plot {
	const mostFollowed = 256
	r := roofer{rough: len(ceilings) > mostFollowed}
	for _, p := range plots {
		r.cover(p, ceilings)
	}
	return r.done
}

// joined merges neighbours under one roof for as long as they stay convex, and drops slivers.
func joined(plots []plot) (kept []plot) {
	var boxes []Box
	for _, p := range plots {
		if p.ring = p.blunted(); p.isThin() {
			continue
		}
		box := p.bounds().Grown(sliver)
		for i := len(kept) - 1; i >= 0; i-- {
			if !box.Overlaps(boxes[i]) || !p.sharesRoof(kept[i]) {
				continue
			}
			if union := p.joinedTo(kept[i].ring); union != nil {
				p.ring, box = union, box.Union(boxes[i])
				kept, boxes = slices.Delete(kept, i, i+1), slices.Delete(boxes, i, i+1)
				i = len(kept)
			}
		}
		kept, boxes = append(kept, p), append(boxes, box)
	}
	return kept
}

func (p plot) sharesRoof(o plot) bool {
	differs := func(corner mgl64.Vec2) bool { return math.Abs(p.roof.over(corner)-o.roof.over(corner)) > seam }
	return !slices.ContainsFunc(p.ring, differs) && !slices.ContainsFunc(o.ring, differs)
}

// solid is the space between a floor and the plot's roof.
func (p plot) solid(floor float64) (s Solid) {
	s.Extrude(p.ring, floor, p.roof.height)
	if p.roof.rise == (mgl64.Vec2{}) {
		return s
	}
	for i, corner := range p.ring {
		s.Vertices[len(p.ring)+i][2] = p.roof.over(corner)
	}
	normal := p.roof.rise.Mul(-1).Vec3(1).Normalize()
	s.Faces[len(s.Faces)-1].Plane = Plane{normal, normal.Z() * p.roof.height}
	s.Bounds, s.corners = BoxAround(s.Vertices...), nil // it is no longer a prism
	return s
}
