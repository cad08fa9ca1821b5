package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// snapDistance is the widest gap to scenery that Settle closes.
const snapDistance = 4

// Settle finds the place nearest p where the base fits, and slides it into
// contact with any scenery within 4 mm, or into the corner between two pieces.
// It reports false if the base fits nowhere on the table.
func (g Ground) Settle(p mgl64.Vec3) (mgl64.Vec3, bool) {
	size := g.Table.Size
	wish := point{mgl64.Clamp(p.X(), 0, size.X()), mgl64.Clamp(p.Y(), 0, size.Y())}
	if !g.overTable(wish) {
		return p, false
	}
	for radius := 2.0 * snapDistance; radius < 3*size.Len(); radius *= 3 {
		f := append(g.obstacles(wish, wish, radius+2*snapDistance), g.allies()...)
		spot, found := wish, f.gap(wish, 0) >= -planDepth
		if !found {
			spot, found = nearestOf(f.shores(wish, radius, anything), wish, radius, g.overTable)
		}
		if found {
			return f.snap(spot).rounded().onTable(), true
		}
	}
	return p, false
}

func anything(*obstacle) bool    { return true }
func isScenery(o *obstacle) bool { return o.cause.Kind == Scenery }

// snap moves a free spot into contact with the scenery beside it.
func (f field) snap(spot point) point {
	shores := f.shores(spot, 2*snapDistance, isScenery)
	spot, touching := nearestOf(shores, spot, snapDistance, func(point) bool { return true })
	if !touching {
		return spot
	}
	var ends []shore
	for _, s := range shores {
		ends = append(ends, shore{origin: s.at(s.from)}, shore{origin: s.at(s.to)})
	}
	spot, _ = nearestOf(ends, spot, snapDistance, f.inCorner)
	return spot
}

// inCorner reports whether a base at p touches scenery in two clearly different directions.
func (f field) inCorner(p point) bool {
	var directions []point
	for i := range f {
		if o := &f[i]; isScenery(o) && o.gap(p) <= legalDepth {
			direction := o.nearest(p).sub(p).unit()
			if slices.ContainsFunc(directions, func(d point) bool { return d.dot(direction) < math.Cos(math.Pi/6) }) {
				return true
			}
			directions = append(directions, direction)
		}
	}
	return false
}

// shores lists the exposed shores of the wanted obstacles. They are complete within radius of p.
func (f field) shores(p point, radius float64, wanted func(*obstacle) bool) (shores []shore) {
	for i := range f {
		if o := &f[i]; wanted(o) && o.near(p, radius) {
			for _, s := range append(o.straights(), o.arcs()...) {
				if s.nearest(p).distance(p) <= radius {
					shores = f.exposedOf(i, shores, s)
				}
			}
		}
	}
	return shores
}

// nearestOf picks, of each shore's point nearest p, the nearest that is
// acceptable and within limit. It returns p and false if there is none.
func nearestOf(shores []shore, p point, limit float64, acceptable func(point) bool) (point, bool) {
	best, found := p, false
	for _, s := range shores {
		if q := s.nearest(p); q.distance(p) <= limit && acceptable(q) {
			best, limit, found = q, q.distance(p), true
		}
	}
	return best, found
}
