package walk

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Advance quickly finds a legal route, no longer than an allowance, that heads for a point. It feels its way
// round and over things and takes a ladder that is at hand, so it is seldom the shortest and may find nothing.
func (g Ground) Advance(goal mgl64.Vec3, allowance float64) []scene.Leg {
	const mostTurns = 4
	m := g.mover()
	route := m.stay()
	if !m.inBounds(g.Walker.At) {
		return nil
	}
	if straight := m.intoContact(flat(goal), allowance); straight != nil {
		return straight
	}
	for range mostTurns {
		left := allowance - route.Walked()
		if left < stride {
			break
		}
		next, found := m.takeLadder(route, goal, left)
		if !found {
			next, found = m.feel(route, flat(goal), left)
		}
		if !found {
			break
		}
		route = next
	}
	return m.stopWithin(route, allowance).Legs
}

// intoContact is the straight way towards a goal if an enemy or difficult terrain is the first thing on it.
func (m *mover) intoContact(goal point, allowance float64) []scene.Leg {
	here := flat(m.Walker.At)
	to := here.towards(goal, min(allowance/here.distance(goal), 1))
	line := newLeg(here, to)
	if !slices.ContainsFunc(m.stoppers, func(b *body) bool { return m.berth(b) > 0 && b.blocks(&line, 0) }) {
		return nil
	}
	route := m.stopWithin(m.follow(m.stay(), to, m.unborne), allowance)
	if !slices.ContainsFunc(m.stoppers, func(b *body) bool { return m.berth(b) > 0 && m.touches(b, route.End().At) }) {
		return nil
	}
	return route.Legs
}

// takeLadder goes up or down a ladder that the walker is on or can walk straight to, if that leads towards the goal's level.
func (m *mover) takeLadder(route scene.Route, goal mgl64.Vec3, left float64) (scene.Route, bool) {
	here := route.End().At
	for i := range m.ladders {
		l := &m.ladders[i]
		if l.spot.distance(flat(here)) > left {
			continue
		}
		ends, usable := m.ends(l)
		if math.Abs(ends[0].Z()-goal.Z()) < math.Abs(ends[1].Z()-goal.Z()) {
			ends[0], ends[1] = ends[1], ends[0]
		}
		if !usable || math.Abs(here.Z()-ends[1].Z()) < stride {
			continue
		}
		onto := route
		if m.ladderAt(here) != l {
			onto = m.onto(route, l)
		}
		if m.ladderAt(onto.End().At) == l {
			return m.stepOff(extend(onto, ends[1], scene.Ladder), l), true
		}
	}
	return route, false
}

// stepOff takes a walker that is at the top of a ladder on to what the ladder leans against.
func (m *mover) stepOff(route scene.Route, l *ladder) scene.Route {
	if route.End().At.Z() > l.top()-stride {
		route, _ = m.walkTo(route, l.spot.sub(flat(l.Out.Vec3(0)).mul(2*m.radius+2*relief)))
	}
	return route
}

// feel goes straight on, in the direction nearest the goal's in which it gets some way.
func (m *mover) feel(route scene.Route, goal point, left float64) (scene.Route, bool) {
	here := flat(route.End().At)
	left = min(left, here.distance(goal))
	if left < stride {
		return route, false
	}
	ahead, size := scene.Heading(goal.sub(here).at(0).Vec2()), m.Table.Size
	for i := range 9 {
		length := left
		if i > 0 {
			length = min(left, 4*m.radius)
		}
		to := here.add(heading(ahead + 30*aside(i)).mul(length))
		to = point{mgl64.Clamp(to.x, m.radius, size.X()-m.radius), mgl64.Clamp(to.y, m.radius, size.Y()-m.radius)}
		next, arrived := m.walkTo(route, to)
		gained := next.Walked() - route.Walked()
		if !arrived {
			next = next.UpTo(next.Walked() - stride)
		}
		if gained > min(m.radius, left/2) {
			return next, true
		}
	}
	return route, false
}
