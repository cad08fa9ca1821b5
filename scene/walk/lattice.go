package walk

import (
	"image"
	"math"
	"sync/atomic"

	"firelane/scene"
)

// The lattice is the floors at the points of a square grid. It shows which way a route must go when it leaves its level.
const (
	pitch     = 3.0
	tileNodes = 16
	// latticeRoom widens the base, so that it cuts no corner between one point and the next.
	latticeRoom = 0.2
)

// footing is a floor at a point of the lattice that bears a moving base.
type footing struct {
	floor
	stands, sloping bool
	// ends has, for each of the four sides, how far a base can go that way and still stand. It is zero until it is asked for.
	ends [4]atomic.Uint32
}

// patch is the lattice in one tile. The footings of its i-th point start at first[i].
type patch struct {
	first    [tileNodes*tileNodes + 1]int32
	footings []footing
}

// sides are the steps to a point's neighbours, anticlockwise from +x, and then the diagonals.
var sides = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

func latticePoint(at image.Point) point { return point{float64(at.X), float64(at.Y)}.mul(pitch) }

func (m *mover) patch(at image.Point) *patch {
	t := m.tile(at)
	t.surveyed.Do(func() {
		t.patch = &patch{footings: make([]footing, 0, tileNodes*tileNodes)}
		var floors []floor
		for i := range tileNodes * tileNodes {
			if p := latticePoint(at.Mul(tileNodes).Add(image.Pt(i%tileNodes, i/tileNodes))); m.onTable(p) {
				floors = m.floors(floors, t.bodies, p, -latticeRoom)
				t.patch.add(m, p, floors)
			}
			t.patch.first[i+1] = int32(len(t.patch.footings))
		}
	})
	return t.patch
}

func (pa *patch) add(m *mover, p point, floors []floor) {
	for _, f := range floors {
		if !f.barred() && m.borneWithin(p.at(f.z), m.drop(!f.level())) {
			pa.footings = append(pa.footings, footing{floor: f, stands: m.staysOn(p, f), sloping: !f.level()})
		}
	}
}

// drop is how far the lattice lets a walker vault. It is less on a slope, which may be higher between the points.
func (m *mover) drop(sloping bool) float64 {
	if sloping {
		return max(m.height-2*pitch, uneven)
	}
	return m.height + followDepth
}

func (m *mover) staysOn(p point, f floor) bool {
	return m.standsOn(p, f, f.z) && m.inGate(p.at(f.z)) == nil
}

// end is how far from its point, towards one side, a base can stand on a footing. It is at most a step of the lattice.
func (m *mover) end(f *footing, p point, side int) float64 {
	const fine = scene.Contact / 10
	if known := f.ends[side].Load(); known != 0 {
		return float64(known-1) * scene.Grain
	}
	way := latticePoint(sides[side]).mul(1 / pitch)
	far := lastWhere(0, pitch+latticeRoom, fine, func(far float64) bool {
		there := p.add(way.mul(far))
		next := m.floorAt(m.bodiesAt(there), there, f.z)
		return m.onTable(there) && f.continues(next) && m.staysOn(there, next)
	})
	grains := uint32(far / scene.Grain)
	f.ends[side].Store(grains + 1)
	return float64(grains) * scene.Grain
}

// continues reports whether a floor at the next point of the lattice is the same surface.
func (f floor) continues(next floor) bool {
	rise := math.Abs(f.z - next.z)
	if f.level() && next.level() {
		return rise <= scene.Contact
	}
	return rise <= 2*pitch && f.joins(next)
}
