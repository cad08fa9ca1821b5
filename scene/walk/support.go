package walk

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// floor is a height at which a base rests, with room for the walker to rise as far as ceiling.
type floor struct {
	z, ceiling float64
	on         *body // nil for the table top
}

func (f floor) barred() bool { return f.on != nil && f.on.barred }
func (f floor) level() bool  { return f.on == nil || f.on.upright() }

// joins reports whether a walker can rise or sink from one floor to the other, if they are side by side.
func (f floor) joins(other floor) bool {
	return max(f.z, other.z) <= min(f.ceiling, other.ceiling)+followDepth
}

// floors lists every floor at a point, from the lowest up, for a base shrunk by depth. It reuses the memory of the list given.
func (m *mover) floors(floors []floor, bodies []*body, p point, depth float64) []floor {
	floors = append(floors[:0], floor{ceiling: math.Inf(1)})
	// Each body keeps the base out of a range of heights. In a fine mesh most add nothing to what those before them did.
	first := func(low, high float64) int {
		for i, f := range floors {
			if f.z < high && f.ceiling > low-m.height {
				return i
			}
		}
		return -1
	}
	for _, b := range bodies {
		if !b.near(p, -depth) || first(b.bottom, b.top) < 0 {
			continue
		}
		low, high := b.heights(p, depth)
		for i := first(low, high); i >= 0 && high > low-m.height; i = first(low, high) {
			parts := []floor{{floors[i].z, low - m.height, floors[i].on}, {high, floors[i].ceiling, b}}
			floors = slices.Replace(floors, i, i+1, slices.DeleteFunc(parts, func(f floor) bool { return f.ceiling < f.z-followDepth })...)
		}
	}
	return floors
}

func tallestFirst(a, b *body) int { return cmp.Compare(b.top, a.top) }

// floorAt is the floor that a base at a height sinks to, or rises to if it is inside something.
func (m *mover) floorAt(bodies []*body, p point, z float64) floor {
	floors := m.floors(make([]floor, 0, 8), bodies, p, followDepth)
	return floors[max(slices.IndexFunc(floors, func(f floor) bool { return f.ceiling >= z-followDepth }), 0)]
}

// rests reports whether a base lies on something, give or take an uneven floor. It also gives the steepest tread of that.
func (m *mover) rests(at mgl64.Vec3) (rise point, rests bool) {
	p, z := flat(at), at[2]
	rests = z <= uneven
	for _, b := range m.bodiesAt(p) {
		if b.barred || b.top < z-uneven || b.bottom-b.ducked > z+uneven || rests && b.upright() {
			continue
		}
		for _, depth := range [...]float64{legalDepth, -legalDepth, -uneven} {
			if _, high := b.heights(p, depth); math.Abs(high-z) <= uneven {
				rests = true
				for i := range b.treads {
					if tread := &b.treads[i]; tread.rise.dot(tread.rise) > rise.dot(rise) && tread.gap(p) < m.radius {
						rise = tread.rise
					}
				}
				break
			}
		}
	}
	return rise, rests
}

// tilted is the plane a little under a base that is laid on a slope, with its upper rim where the upright base is.
func (m *mover) tilted(at mgl64.Vec3, rise point) plane {
	return plane{rise, at[2] - uneven - m.radius*rise.length() - rise.dot(flat(at))}
}

// borne reports whether a moving base rests on something, and has half of itself over ground
// that is no farther down than it can vault and at least half as wide as itself.
func (m *mover) borne(at mgl64.Vec3) bool { return m.borneWithin(at, m.height+legalDepth) }

func (m *mover) borneWithin(at mgl64.Vec3, drop float64) bool {
	if at[2] <= uneven {
		return true
	}
	rise, rests := m.rests(at)
	if !rests || at[2] <= drop {
		return rests
	}
	halfOver := func(lowest plane) bool {
		s := m.soleOver(at, lowest, m.radius, scene.Contact/2)
		for i := range m.ladders {
			s.cover(&m.ladders[i].landing)
		}
		return s.half()
	}
	return halfOver(plane{origin: at[2] - drop}) || rise != (point{}) && halfOver(m.tilted(at, rise))
}

// stands reports whether the whole of a base, which is clear of scenery, is on one surface.
func (m *mover) stands(at mgl64.Vec3) bool {
	p := flat(at)
	return at[2] <= scene.Contact || m.standsOn(p, m.floorAt(m.bodiesAt(p), p, at[2]), at[2])
}

func (m *mover) standsOn(p point, f floor, z float64) bool {
	if f.barred() || math.Abs(f.z-z) > scene.Contact {
		return false
	}
	// Swelling both the treads and the base closes grooves, and moves no edge.
	wholeOver := func(rise point) bool {
		s := m.soleOver(p.at(z), m.tilted(p.at(z), rise), m.radius+groove/2-2*legalDepth, groove/2)
		return s.whole()
	}
	if z <= uneven || wholeOver(point{}) {
		return true
	}
	rise, _ := m.rests(p.at(z))
	return rise != (point{}) && wholeOver(rise)
}

// soleOver finds the parts of a disc that are over treads no lower than a plane.
func (m *mover) soleOver(at mgl64.Vec3, lowest plane, radius, swell float64) sole {
	s := sole{centre: flat(at), radius: radius, swell: swell, lowest: lowest, highest: at[2] + uneven}
	s.cover(&face{obstacle: obstacle{middle: s.centre}}) // the table top, as a tread with no sides
	for _, b := range m.bodiesAt(s.centre) {
		if b.bottom-b.ducked <= s.highest {
			for i := range b.treads {
				s.cover(&b.treads[i])
			}
		}
	}
	return s
}

// wallAt finds the direction of the wall that a climber holds: something close by, behind
// at least half the width of its base. A window that the figure spans leaves it a hold,
// even once it has fallen Unconscious.
func (m *mover) wallAt(at mgl64.Vec3) (towards point, held bool) {
	p := flat(at)
	walls := m.sliced(m.bodiesAt(p), slab{at[2] - uneven, at[2] + max(2*m.radius, m.Walker.Silhouette.Height())}, false)
	least := relief
	for i := range walls {
		if o := &walls[i]; o.gap(p) < least && o.gap(p) > -relief {
			least, towards, held = o.gap(p), o.nearest(p).sub(p).unit(), true
		}
	}
	if !held {
		return towards, false
	}
	side, left, right := towards.right(), 0.0, 0.0
	for i := range walls {
		part := behind(walls[i].corners, towards, towards.dot(p)+m.radius+least+relief)
		for _, way := range [...]point{side, side.mul(-1), towards.mul(-1)} {
			part = behind(part, way, way.dot(p)+m.radius)
		}
		for _, corner := range part {
			left, right = min(left, corner.sub(p).dot(side)), max(right, corner.sub(p).dot(side))
		}
	}
	return towards, right-left >= m.radius-scene.Contact
}

// sliced is the parts of some bodies that lie between two heights.
func (m *mover) sliced(bodies []*body, band slab, barred bool) (f field) {
	seen := map[[4]point]bool{}
	for _, b := range bodies {
		if b.top <= band.bottom || b.bottom >= band.top || b.barred && !barred {
			continue
		}
		outline := b.corners
		if !b.upright() {
			outline = band.ofEdges(b.edges)
		}
		if isNew(seen, outline) {
			f = append(f, newObstacle(outline, b.margin, b.cause))
		}
	}
	return f
}
