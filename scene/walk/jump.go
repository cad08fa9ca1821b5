package walk

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// Jump finds the shortest jump to a spot: a tape drawn tight over whatever is in between. It reports
// false if there is none within the allowance. Settle finds a spot to give it.
func (g Ground) Jump(to mgl64.Vec3, allowance float64) ([]scene.Leg, bool) {
	route, found := g.mover().jump(scene.Round(to), allowance)
	return route.Legs, found
}

// JumpLandings lists the spots of a grid, on every level, to which the walker can jump.
func (g Ground) JumpLandings(allowance float64) (spots []mgl64.Vec3) {
	m := g.mover()
	if !m.inBounds(g.Walker.At) {
		return nil
	}
	from, reach := flat(g.Walker.At), min(allowance, g.Table.Size.Len())
	for y := math.Ceil((from.y-reach)/LandingPitch) * LandingPitch; y <= from.y+reach; y += LandingPitch {
		for x := math.Ceil((from.x-reach)/LandingPitch) * LandingPitch; x <= from.x+reach; x += LandingPitch {
			p := point{x, y}.rounded()
			if !m.onTable(p) || p.distance(from) > reach {
				continue
			}
			for _, f := range m.floors(nil, m.bodiesAt(p), p, followDepth) {
				if route, found := m.jump(scene.Round(p.at(f.z)), allowance); found {
					spots = append(spots, route.End().At)
				}
			}
		}
	}
	return spots
}

// LandingPitch is the distance between the spots that JumpLandings and ClimbLandings try.
const LandingPitch = scene.Inch / 2

func (m *mover) jump(to mgl64.Vec3, allowance float64) (scene.Route, bool) {
	from := m.Walker.At
	if !m.inBounds(from) || !(to.Sub(from).Len() <= allowance+2*m.height) || m.fits(to) != nil || !m.stands(to) {
		return m.stay(), false
	}
	line := newLeg(flat(from), flat(to))
	bodies := slices.Concat(m.bodiesAlong(line.from, line.to), m.stoppers)
	// Only what the tape runs into is gone over, so that it still passes under roofs and through doors.
	corners := []point{{0, from.Z()}, {1, to.Z()}}
	for {
		route, known := m.arc(corners, to), len(corners)
		if route.Walked() > allowance+2*m.height {
			return m.stay(), false
		}
		moves := movesOf(route)
		bodies = slices.DeleteFunc(bodies, func(b *body) bool {
			struck := slices.ContainsFunc(moves, func(s move) bool { _, struck := b.strikes(s.from, s.to, m.height); return struck })
			if struck {
				corners = append(corners, b.crest(&line)...)
			}
			return struck
		})
		if len(corners) == known {
			if route = m.withVaults(route); m.legal(route, allowance) {
				return route, true
			}
			return m.stay(), false
		}
	}
}

// crest gives points, as a share of a line and a height, that a base must pass over to clear the body.
func (b *body) crest(line *leg) (points []point) {
	const clearance = scene.Contact + 2*legalDepth // so that it touches nothing on the way
	depth := traceDepth
	if b.cause.Kind == Enemy {
		depth = -clearance
	}
	enters, leaves, _ := b.span(line, depth)
	steps := 1.0
	if !b.upright() {
		steps = math.Ceil((leaves-enters)*line.from.distance(line.to)/uneven) + 1
	}
	// Each step is level at the height of its higher end.
	for i := range int(steps) {
		from, to := enters+(leaves-enters)*float64(i)/steps, enters+(leaves-enters)*float64(i+1)/steps
		_, first := b.heights(line.from.towards(line.to, from), depth-scene.Grain)
		_, last := b.heights(line.from.towards(line.to, to), depth-scene.Grain)
		points = append(points, point{from, max(first, last, b.bottom) + clearance}, point{to, max(first, last, b.bottom) + clearance})
	}
	return points
}

// arc is the jump along the upper hull of some points, each a share of the way and a height.
func (m *mover) arc(corners []point, to mgl64.Vec3) scene.Route {
	from := m.Walker.At
	inner := slices.SortedFunc(slices.Values(corners[2:]), func(a, b point) int { return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y)) })
	hull := []point{corners[0]}
	for _, p := range append(inner, corners[1]) {
		for n := len(hull); n > 1 && hull[n-1].sub(hull[n-2]).cross(p.sub(hull[n-1])) >= 0; n-- {
			hull = hull[:n-1]
		}
		hull = append(hull, p)
	}
	route := m.stay()
	for _, p := range hull[1:] {
		// Scenery that is touched at either end is cleared straight up or down.
		at := flat(from).towards(flat(to), p.x)
		for _, end := range [...]point{flat(from), flat(to)} {
			if at.distance(end) < 2*legalDepth {
				at = end
			}
		}
		route = extend(route, at.at(p.y), scene.Jump)
	}
	return route
}

// withVaults makes a vault of the first or last leg of a jump, if that is straight up or down the side of something low.
func (m *mover) withVaults(route scene.Route) scene.Route {
	moves := movesOf(route)
	if len(moves) < 3 {
		return route
	}
	for _, i := range []int{0, len(moves) - 1} {
		step := moves[i]
		if step.mode = scene.Vault; flat(step.from) == flat(step.to) && m.unborne(step) == nil {
			route.Legs[i].Mode = scene.Vault
		}
	}
	return route
}
