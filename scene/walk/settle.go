package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// snapDistance is the widest gap to scenery that Settle closes.
const snapDistance = 4

// Settle finds the place nearest p where the walker can stand, on the surface at or beneath p if there is room
// on that. It slides the base into contact with any scenery within 4 mm, or into the corner between two
// pieces, and keeps it out of contact with enemies. It reports false if there is no such place.
func (g Ground) Settle(p mgl64.Vec3) (mgl64.Vec3, bool) { return g.mover().settle(p) }

// SetDown is Settle for a figure that is put down by hand among others. It reports false if there is no place close by.
func SetDown(table *scene.Table, figure scene.Figure, others []scene.Figure, wish mgl64.Vec3) (mgl64.Vec3, bool) {
	m := Ground{Table: table, Walker: figure, Allies: others}.mover()
	return m.settleNear(flat(wish), m.surfaceUnder(wish))
}

// Beside finds the place nearest p where the walker can stand in contact with a figure or a round marker.
func (g Ground) Beside(other scene.Figure, p mgl64.Vec3) (mgl64.Vec3, bool) {
	m, first := g.mover(), scene.Heading(p.Sub(other.At).Vec2())
	target := m.figure(other, Enemy)
	for i := range 360 {
		at := flat(other.At).add(heading(first + aside(i)).mul(target.margin + legalDepth)).rounded()
		if !m.onTable(at) {
			continue
		}
		floors := m.floors(nil, m.bodiesAt(at), at, followDepth)
		for _, f := range slices.Backward(floors) {
			if spot := scene.Round(at.at(f.z)); m.touches(target, spot) && m.fits(spot) == nil {
				return spot, true
			}
		}
	}
	return p, false
}

func (m *mover) settle(p mgl64.Vec3) (mgl64.Vec3, bool) {
	if m.Difficult != nil {
		g := m.Ground
		g.Difficult = nil
		return g.Settle(p)
	}
	size := m.Table.Size
	wish := point{mgl64.Clamp(p.X(), 0, size.X()), mgl64.Clamp(p.Y(), 0, size.Y())}
	if math.IsNaN(wish.x + wish.y + p.Z()) {
		return p, false
	}
	for z := m.surfaceUnder(wish.at(p.Z())); ; z = m.surfaceUnder(wish.at(z - 2*scene.Contact)) {
		if spot, found := m.settleNear(wish, z); found {
			return spot, true
		}
		if z == 0 {
			break
		}
	}
	for limit := 6 * m.radius; limit < 3*size.Len(); limit *= 3 {
		if spot, found := m.settleOn(wish, 0, limit); found {
			return spot, true
		}
	}
	return p, false
}

// surfaceUnder is the height of the first surface at or below a point.
func (m *mover) surfaceUnder(p mgl64.Vec3) float64 {
	hit, _ := m.Table.Cast(p.Add(mgl64.Vec3{0, 0, scene.Contact}), mgl64.Vec3{0, 0, -1}, math.Inf(1))
	return max(scene.Round(hit.At).Z(), 0)
}

// settleNear looks within a base's width of a point on a surface.
func (m *mover) settleNear(wish point, z float64) (mgl64.Vec3, bool) {
	const turns = 12
	best, found := m.settleOn(wish, z, 2*m.radius)
	limit := 2 * m.radius
	if found {
		limit = flat(best).distance(wish) - 2*snapDistance
	}
	// On a slope, on rough ground and over a groove, the base rests higher than the point.
	for away := 0.0; away <= limit; away += uneven {
		for turn := 0; turn < turns && (turn == 0 || away > 0); turn++ {
			p := wish.add(heading(scene.Degrees(turn * 360 / turns)).mul(away)).rounded()
			if !m.onTable(p) {
				continue
			}
			f := m.floorAt(m.bodiesAt(p), p, z)
			spot, allowed := scene.Round(p.at(f.z)), 2*relief
			if !f.level() {
				allowed += m.radius + away
			}
			if math.Abs(f.z-z) > allowed || m.fits(spot) != nil || m.Touching(spot) != nil {
				continue
			}
			if snug, found := m.settleOn(p, spot.Z(), snapDistance); found {
				return snug, true
			}
			return spot, true
		}
	}
	return best, found
}

// settleOn looks on one level, within a limit.
func (m *mover) settleOn(wish point, z, limit float64) (mgl64.Vec3, bool) {
	f := m.levelAt(wish.at(z), limit+2*snapDistance)
	f = append(f, m.sliced(m.allies, m.band(z), true)...)
	spot, found := wish, f.gap(wish) >= -planDepth && m.onTable(wish)
	if !found {
		spot, found = nearestOf(f.shores(wish, limit, anything), wish, limit, m.onTable)
	}
	at := scene.Round(f.snap(spot).at(z))
	return at, found && m.fits(at) == nil
}

func anything(*obstacle) bool    { return true }
func isScenery(o *obstacle) bool { return o.cause.Kind == Scenery || o.cause.Kind == NoEntry }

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
