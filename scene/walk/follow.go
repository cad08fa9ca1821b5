package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Over takes the walker straight through some waypoints, as seen from above, rising and falling with
// whatever it can walk on or vault. From where that fails the route goes on level, so that Check can say why.
func (g Ground) Over(waypoints []mgl64.Vec3) scene.Route {
	m := g.mover()
	route := m.stay()
	for _, to := range waypoints {
		route = m.follow(route, flat(to), m.unborne)
		route = extend(route, flat(to).at(route.End().At.Z()), scene.Walk)
	}
	return route
}

// follow extends a route towards a point over the scenery, until something is too tall, too deep or fails a test.
func (m *mover) follow(route scene.Route, to point, test func(move) *Obstruction) scene.Route {
	from := route.End().At
	if to = to.rounded(); to == flat(from) || !m.onTable(to) {
		return route
	}
	for _, s := range m.section(from, to).stations()[1:] {
		step := move{from: route.End().At, to: scene.Round(s.at.at(s.z))}
		if step.from == step.to {
			continue
		}
		step.mode = m.gait(step.from, step.to)
		if stop := test(step); stop != nil {
			return extend(route, stop.At, step.mode)
		}
		route = extend(route, step.to, step.mode)
	}
	return route
}

// walkTo is follow for a walker that keeps off enemies and difficult terrain. It reports whether it arrives.
func (m *mover) walkTo(route scene.Route, to point) (scene.Route, bool) {
	route = m.follow(route, to, func(step move) *Obstruction {
		return nearest(step.from, m.unborne(step), m.stopped(step, false))
	})
	return route, flat(route.End().At) == to.rounded()
}

// section is the scenery along one straight line, and the floor that a walker has at some stations on it.
type section struct {
	*mover
	line   leg
	length float64
	bodies []*body
	// probes are the shares of the line at which the floor must be looked at.
	probes []float64
	found  []station
}

type station struct {
	at    point
	share float64
	floor
}

func (m *mover) section(from mgl64.Vec3, to point) *section {
	const probing = 2 * uneven // a dip between two probes is too short for a base to lose contact in
	s := &section{mover: m, line: newLeg(flat(from), to), length: flat(from).distance(to), probes: []float64{1}}
	first, last := 1.0, 0.0
	for _, b := range m.bodiesAlong(flat(from), to) {
		if enters, leaves, met := b.span(&s.line, followDepth); met {
			s.bodies, first, last = append(s.bodies, b), min(first, enters), max(last, leaves)
			if (leaves-enters)*s.length < probing {
				s.probes = append(s.probes, (enters+leaves)/2)
			}
		}
	}
	for share := first; share < last; share += probing / s.length {
		s.probes = append(s.probes, share)
	}
	s.probes = append(s.probes, last)
	slices.Sort(s.probes)
	slices.SortStableFunc(s.bodies, tallestFirst)
	start := s.look(0, from.Z())
	start.z = from.Z()
	s.found = append(s.found, start)
	return s
}

func (s *section) look(share, z float64) station {
	at := s.line.from.towards(s.line.to, share)
	return station{at, share, s.floorAt(s.bodies, at, z)}
}

// stations gives the corners of the walker's way, as far as it goes.
func (s *section) stations() []station {
	for _, share := range s.probes {
		// A base that has only just risen to an edge is not yet over it.
		if (share == 1 || share*s.length > scene.Contact/10) && !s.advance(share) {
			break
		}
	}
	return simplified(s.found, s.strays)
}

// advance halves a stretch until the floor along it is straight, or it is so short that a change of height is a step.
func (s *section) advance(share float64) bool {
	const sag = scene.Contact / 5
	last := s.found[len(s.found)-1]
	next, middle := s.look(share, last.z), (last.share+share)/2
	open := last.joins(next.floor) && !next.barred() && math.Abs(next.z-last.z) <= s.height+followDepth
	switch {
	case open && last.level() && next.level() && math.Abs(last.z-next.z) < scene.Grain:
	case (share-last.share)*s.length < scene.Grain:
		if !open {
			return false
		}
		if next.z > last.z+legalDepth {
			s.found = append(s.found, station{last.at, last.share, next.floor})
		} else if next.z < last.z-legalDepth {
			s.found = append(s.found, station{next.at, share, last.floor})
		}
	case open && !last.level() && !next.level() && math.Abs(s.look(middle, last.z).z-(last.z+next.z)/2) < sag:
	default:
		return s.advance(middle) && s.advance(share)
	}
	s.found = append(s.found, next)
	return true
}

// strays measures how far a station is from a line between two others, against what may be overlooked: nothing
// on a level floor, and well under contact on a slope.
func (s *section) strays(st, first, last station) float64 {
	side := func(st station) point { return point{st.share * s.length, st.z} }
	p, a, b := side(st), side(first), side(last)
	allowed := scene.Grain / 2
	if !st.level() && a != b {
		allowed = max(allowed, scene.Contact/4*(b.x-a.x)/a.distance(b))
	}
	return p.distance(p.nearestOn(a, b)) / allowed
}

// stopWithin is the longest first part of a route that is legal and no longer than an allowance.
func (m *mover) stopWithin(route scene.Route, allowance float64) scene.Route {
	const intoContact = scene.Contact / 10
	for length := min(allowance, route.Walked()+scene.Grain); length > 0; length -= scene.Contact {
		part := route.UpTo(length)
		if end := part.End().At; m.fits(end) != nil && (!part.Uses(scene.Climb) || !m.holding(end)) {
			continue
		}
		stop := m.check(part)
		if stop == nil {
			return part
		}
		length = min(length, walkedTo(part, stop.At)+intoContact+scene.Contact)
	}
	return m.stay()
}

// walkedTo is how much of an allowance a route has used when it first comes to a point on it.
func walkedTo(route scene.Route, at mgl64.Vec3) (length float64) {
	for _, step := range movesOf(route) {
		leg := scene.Leg{Pose: scene.Pose{At: step.to}, Mode: step.mode}
		if awayFrom(at, step.from, step.to) <= 2*scene.Grain {
			leg.At = at
			return length + leg.Counted(step.from)
		}
		length += leg.Counted(step.from)
	}
	return length
}

// legal reports whether a route passes Check and is no longer than an allowance.
func (m *mover) legal(route scene.Route, allowance float64) bool {
	return route.Walked() <= allowance && m.check(route) == nil
}
