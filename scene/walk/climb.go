package walk

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Climb finds the climb that ends nearest a point, on the level or holding on to the wall if the allowance
// runs out or the point is on it. It is empty unless the walker touches a wall or stands at an edge.
func (g Ground) Climb(goal mgl64.Vec3, allowance float64) []scene.Leg {
	m := g.mover()
	var best []scene.Leg
	least := math.Inf(1)
	for _, h := range m.holds() {
		across := flat(goal).sub(flat(h.End().At)).dot(h.towards.right())
		for _, share := range [...]float64{1, 0.75, 0.5, 0.25, 0} {
			for _, whole := range m.climbs(h, across*share, goal.Z()) {
				// A climb is judged by where it leads as well as by where it must stop.
				part := m.stopWithin(whole, allowance)
				miss := whole.End().At.Sub(goal).Len() + part.End().At.Sub(goal).Len()
				if m.stands(part.End().At) {
					miss -= 4 * m.radius
				}
				if part.Uses(scene.Climb) && miss < least {
					best, least = part.Legs, miss
				}
			}
		}
	}
	return best
}

// ClimbLandings lists spots along the top and the foot of the walker's wall at which a climb can end on the level.
func (g Ground) ClimbLandings(allowance float64) (spots []mgl64.Vec3) {
	m := g.mover()
	steps := int(min(allowance, g.Table.Size.Len()) / LandingPitch)
	for _, h := range m.holds() {
		for step := -steps; step <= steps; step++ {
			for _, route := range m.climbs(h, float64(step)*LandingPitch, math.NaN()) {
				if end := route.End().At; m.stands(end) && m.legal(route, allowance) {
					spots = append(spots, end)
				}
			}
		}
	}
	return spots
}

// hold is a way on to a wall, which lies in a direction from its end.
type hold struct {
	scene.Route
	towards point
}

// holds finds the wall that the walker touches, and the nearest over whose edge it can let itself down.
func (m *mover) holds() (holds []hold) {
	start := m.Walker.At
	if !m.inBounds(start) {
		return nil
	}
	if towards, held := m.wallAt(start.Add(mgl64.Vec3{0, 0, uneven + legalDepth})); held || m.Holding(start) {
		if !held {
			towards, _ = m.wallAt(start)
		}
		holds = append(holds, hold{m.stay(), towards})
	}
	var edges []hold
	for turn := scene.Degrees(0); turn < 360 && start.Z() > m.height && m.stands(start); turn += 30 {
		if rough, found := m.overEdge(heading(turn)); found {
			if h, found := m.overEdge(rough.towards.mul(-1)); found && !slices.ContainsFunc(edges, func(e hold) bool { return e.towards.dot(h.towards) > 0.9 }) {
				edges = append(edges, h)
			}
		}
	}
	slices.SortFunc(edges, func(a, b hold) int { return cmp.Compare(a.Walked(), b.Walked()) })
	return append(holds, edges[:min(len(edges), 2)]...)
}

// overEdge takes the base in a direction until it is clear of the edge of a drop.
func (m *mover) overEdge(out point) (hold, bool) {
	route := m.mantle(m.stay(), out)
	end := route.End().At
	beyond := flat(end).add(out.mul(2 * legalDepth))
	towards, held := m.wallAt(end)
	return hold{extend(route, beyond.at(end.Z()), scene.Climb), towards}, held && m.floorAt(m.bodiesAt(beyond), beyond, end.Z()).z < end.Z()-m.height
}

// mantle follows the top of a wall in a direction, far enough to cross a parapet, with no need for half the base to be borne.
func (m *mover) mantle(route scene.Route, way point) scene.Route {
	known := len(route.Legs)
	route = m.follow(route, flat(route.End().At).add(way.mul(3*m.radius+2*relief)), func(move) *Obstruction { return nil })
	for i, step := range movesOf(route)[known:] {
		if step.mode == scene.Walk || m.unborne(step) != nil {
			route.Legs[known+i].Mode = scene.Climb
		}
	}
	return route
}

// climbs proposes the ways from a hold to the wall so far to the right: down to its foot, up over each of its edges, and to a height on it.
func (m *mover) climbs(h hold, across, height float64) (routes []scene.Route) {
	from := h.End().At
	there := flat(from).add(h.towards.right().mul(across))
	inside := there.add(h.towards.mul(relief + scene.Contact))
	if !m.onTable(there) {
		return nil
	}
	outside := there.sub(h.towards.mul(relief - scene.Contact))
	if foot := m.floorAt(m.bodiesAt(outside), outside, from.Z()).z; foot < from.Z()-stride {
		routes = append(routes, m.scale(h, there.at(foot)))
	}
	for _, edge := range m.floors(nil, m.bodiesAt(inside), inside, followDepth) {
		if edge.z > from.Z()-stride && edge.on != nil {
			routes = append(routes, m.topOut(m.scale(h, there.at(edge.z)), inside, h.towards))
		}
	}
	if height > uneven {
		routes = append(routes, m.scale(h, there.at(height)))
	}
	return routes
}

// scale goes straight along a wall, standing off from it as far as its ledges need.
func (m *mover) scale(h hold, to mgl64.Vec3) scene.Route {
	for off := 0.0; off < relief; off += scene.Contact {
		back := h.towards.mul(-off).at(0)
		if from, to := scene.Round(h.End().At.Add(back)), scene.Round(to.Add(back)); m.collision(from, to) == nil {
			return extend(extend(h.Route, from, scene.Climb), to, scene.Climb)
		}
	}
	return extend(h.Route, to, scene.Climb)
}

// topOut takes a climber in over an edge, up to the first spot where its whole base is on the level.
func (m *mover) topOut(route scene.Route, edge, way point) scene.Route {
	onWall := route.Walked()
	route = m.mantle(extend(route, edge.at(route.End().At.Z()), scene.Climb), way)
	for length := onWall; length < route.Walked(); length += scene.Contact {
		if part := route.UpTo(length); m.stands(part.End().At) {
			return part
		}
	}
	return route
}
