package walk

import (
	"cmp"
	"math"
	"slices"
)

// bend is an exposed arc, travelled one way round. A bend of no radius is a point.
type bend struct {
	shore
	// sense is 1 anticlockwise and -1 clockwise.
	sense float64
	// middle and spread give the directions from the centre that the arc
	// covers: those whose dot product with middle is at least spread.
	middle point
	spread float64
	// arrivals are the ways on to the bend that no other makes needless.
	arrivals []*arrival
}

func pointBend(p point) *bend { return &bend{shore: shore{origin: p}, spread: -1} }

func (b *bend) covers(outwards point) bool { return outwards.dot(b.middle) >= b.spread }

// progress is an angle that grows as the bend is travelled.
func (b *bend) progress(outwards point) float64 { return b.sense * b.axis.angleTo(outwards) }

// arrival is the end of a taut way from the start: it left the previous
// arrival's bend along a tangent, and has just met its own.
type arrival struct {
	bend     *bend
	previous *arrival
	// left and met are the progress on the two bends at the tangent's ends, from and to.
	left, met float64
	from, to  point
	distance  float64
}

// onTo extends the way round its bend and along the tangent to another, whatever may be in between.
func (a *arrival) onTo(next *bend, horizon float64) (arrival, bool) {
	b := a.bend
	apart, shift := next.origin.sub(b.origin), next.sense*next.radius-b.sense*b.radius
	squared, slack := apart.dot(apart), horizon-a.distance+math.Abs(shift)
	// Circles that touch, as in a gap of just the base's width, have a tangent of no length.
	least := max(math.Abs(shift)-legalDepth, 0)
	if squared > slack*slack || squared <= least*least {
		return arrival{}, false
	}
	length := math.Sqrt(max(squared-shift*shift, 0))
	right := apart.mul(length).add(apart.right().mul(shift)).unit().right()
	out, in := right.mul(b.sense), right.mul(next.sense)
	if !b.covers(out) || !next.covers(in) {
		return arrival{}, false
	}
	way := arrival{
		bend: next, previous: a, left: b.progress(out), met: next.progress(in),
		from: b.origin.add(out.mul(b.radius)), to: next.origin.add(in.mul(next.radius)),
	}
	// A point that is a hair inside an arc stays put, or it might be pushed into whatever else it touches.
	switch {
	case length == 0 && next.radius == 0:
		way.from = way.to
	case length == 0 && b.radius == 0:
		way.to = way.from
	}
	way.distance = a.distance + (way.left-a.met)*b.radius + length
	return way, way.left >= a.met-sameAngle && way.distance <= horizon
}

// sameAngle is the rounding error between two tangents that are really one line.
const sameAngle = 1e-6

// needless reports whether an earlier way on to the bend passes the same spot as soon.
func (a *arrival) needless() bool {
	return slices.ContainsFunc(a.bend.arrivals, func(other *arrival) bool {
		return other.met <= a.met+sameAngle && other.distance+(a.met-other.met)*a.bend.radius <= a.distance+1e-6
	})
}

// search holds every shortest way on one level from a start to the arcs within a horizon. Growing each obstacle by
// the base turns its corners into arcs, and a shortest way is a string pulled tight: tangents from one arc to the next.
type search struct {
	field    field
	horizon  float64
	arrivals []*arrival // the first is the start
	// startDepth lets a way out of a start that is deeper in a wall than plans go.
	startDepth float64
}

// newSearch is Dijkstra's method. It tests a tangent for obstacles only once no shorter way is left to try.
func newSearch(f field, start point, horizon float64) *search {
	s := &search{field: f, horizon: horizon}
	s.startDepth = min(depthFor(s.field.gap(start)), legalDepth)
	bends := s.field.bends(start, horizon)
	for waiting := (queue[*arrival]{{item: &arrival{bend: pointBend(start), from: start, to: start}}}); len(waiting) > 0; {
		a, _ := waiting.pop()
		if a.needless() || a.previous != nil && !s.clear(a, planDepth) {
			continue
		}
		a.bend.arrivals, s.arrivals = append(a.bend.arrivals, a), append(s.arrivals, a)
		for i := range bends {
			if way, ok := a.onTo(&bends[i], horizon); ok && !way.needless() {
				waiting.push(new(way), way.distance)
			}
		}
	}
	return s
}

// depthFor is how deep a leg must be let go if one of its ends has the given gap.
func depthFor(gap float64) float64 { return max(planDepth, 1e-9-gap) }

func (s *search) clear(a *arrival, depth float64) bool {
	if a.previous.previous == nil {
		depth = max(depth, s.startDepth)
	}
	return s.field.clear(a.from, a.to, depth)
}

func (f field) bends(start point, horizon float64) (bends []bend) {
	var arcs []shore
	for i := range f {
		for _, arc := range f[i].arcs() {
			if arc.origin.distance(start)-arc.radius <= horizon {
				arcs = f.exposedOf(i, arcs, arc)
			}
		}
	}
	for _, arc := range arcs {
		// From a spot that is a hair inside a wall, the tangent meets the wall's corner just before its arc begins.
		early := math.Sqrt(2 * legalDepth / arc.radius)
		middle, spread := arc.axis.turned((arc.from+arc.to)/2), math.Cos((arc.to-arc.from)/2+early)
		bends = append(bends, bend{arc, 1, middle, spread, nil}, bend{arc, -1, middle, spread, nil})
	}
	return bends
}

// approaches lists the ways that end in a straight run to p, shortest first, whatever may be in that run.
func (s *search) approaches(p point, horizon float64) []arrival {
	var ways []arrival
	goal := pointBend(p)
	for _, a := range s.arrivals {
		if way, ok := a.onTo(goal, horizon); ok {
			ways = append(ways, way)
		}
	}
	slices.SortFunc(ways, func(a, b arrival) int { return cmp.Compare(a.distance, b.distance) })
	return ways
}

// shortest finds the best way to a spot whose gap is known, or nil if there is none within the horizon.
func (s *search) shortest(p point, gap float64) *arrival {
	if start := s.arrivals[0]; p == start.to {
		return start
	}
	ways := s.approaches(p, s.horizon)
	for i := range ways {
		if s.clear(&ways[i], depthFor(gap)) {
			return &ways[i]
		}
	}
	return nil
}
