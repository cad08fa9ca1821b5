package los

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// plank is a four-sided prism, as most scenery is, while it is being stretched.
type plank struct {
	corners     [4]point
	around      rect // the footprint, with room for rounding
	bottom, top float64
}

// welder stretches each plank through the neighbours that carry it on: a sill through the
// wall on either side, a wall through the floor above. The scenery fills the same space
// as before, but its parts overlap widely, so their shadows do not leak at the joints.
type welder struct {
	planks []plank
	owners []*obstacle
	solids []scene.Solid
}

func (w *welder) weld(obstacles []obstacle) {
	w.planks, w.owners = w.planks[:0], w.owners[:0]
	for i := range obstacles {
		if s := obstacles[i].solid; s.IsPrism() && len(s.Vertices) == 8 {
			p := plank{bottom: s.Bounds.Min[2], top: s.Bounds.Max[2]}
			p.around = rect{point{s.Bounds.Min[0], s.Bounds.Min[1]}, point{s.Bounds.Max[0], s.Bounds.Max[1]}}.grown(give)
			for k := range p.corners {
				p.corners[k] = point{s.Vertices[k][0], s.Vertices[k][1]}
			}
			w.planks, w.owners = append(w.planks, p), append(w.owners, &obstacles[i])
		}
	}
	const mostPlanks = 64 // as the cost is quadratic
	if len(w.planks) > mostPlanks {
		return
	}
	w.solids = append(w.solids, make([]scene.Solid, max(len(w.planks)-len(w.solids), 0))...)
	for i, p := range w.planks {
		if w.stretch(&p, i) {
			var footprint [4]mgl64.Vec2
			for k, c := range p.corners {
				footprint[k] = mgl64.Vec2{c.x, c.y}
			}
			w.solids[i].Extrude(footprint[:], p.bottom, p.top)
			w.owners[i].solid = &w.solids[i]
		}
	}
}

func (w *welder) stretch(p *plank, self int) (stretched bool) {
	const mostRounds = 4
	for round, again := 0, true; again && round < mostRounds; round++ {
		again = false
		for i := range w.planks {
			o := &w.planks[i]
			if i == self || o.bottom > p.top+scene.Grain || o.top < p.bottom-scene.Grain || !p.around.overlaps(o.around) {
				continue
			}
			if (o.bottom < p.bottom || o.top > p.top) && p.standsWithin(o) {
				p.bottom, p.top = min(p.bottom, o.bottom), max(p.top, o.top)
				again = true
			} else if o.bottom <= p.bottom && o.top >= p.top && p.lengthenThrough(o) {
				again = true
			}
		}
		stretched = stretched || again
	}
	return stretched
}

// lengthenThrough takes in another plank that is butted against one end, square and in line.
func (p *plank) lengthenThrough(o *plank) bool {
	for i := range 4 {
		for j := range 4 {
			a, b := &p.corners[i], &p.corners[(i+1)%4]
			if !a.meets(o.corners[(j+1)%4]) || !b.meets(o.corners[j]) {
				continue
			}
			farA, farB := o.corners[(j+2)%4], o.corners[(j+3)%4]
			if math.Abs(leftOf(p.corners[(i+3)%4], farA, *a)) > scene.Grain || math.Abs(leftOf(p.corners[(i+2)%4], farB, *b)) > scene.Grain {
				return false
			}
			*a, *b, p.around = farA, farB, p.around.with(o.around.min).with(o.around.max)
			return true
		}
	}
	return false
}

// standsWithin reports whether the plank's footprint is inside another's.
func (p *plank) standsWithin(o *plank) bool {
	for i, from := range o.corners {
		along := o.corners[(i+1)%4].minus(from)
		for _, c := range p.corners {
			if left := along.cross(c.minus(from)); left < 0 && left*left > give*give*along.dot(along) {
				return false
			}
		}
	}
	return true
}

// leftOf is how far p lies to the left of the line from a to b.
func leftOf(a, b, p point) float64 {
	along := b.minus(a)
	return along.cross(p.minus(a)) / length(along.x, along.y)
}

func (p point) meets(o point) bool { return math.Abs(p.x-o.x) < give && math.Abs(p.y-o.y) < give }
