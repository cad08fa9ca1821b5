package walk

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

const (
	// lookAhead is how far past the allowance Towards plans, so as not to walk into a dead end.
	lookAhead = 6 * scene.Inch
	// pastEdge is how far beyond the allowance distances are needed, to place the area's edge between nodes.
	pastEdge = 2 * pitch
	// worthLeaving is the least that a route must save by leaving its level, where it is seen less.
	worthLeaving = scene.Inch / 4
)

// Reach is where a walker can go within an allowance, by walking, vaulting and ladders. Any goroutine may
// use it, and it searches only when it must. A walker whose start is obstructed can go nowhere.
type Reach struct {
	*mover
	allowance float64
	stuck     bool
	near, far searches
	// heedless is the same reach with no difficult terrain.
	heedless func() *Reach
}

// searches are the exact one on the walker's own level, and that of the lattice.
type searches struct {
	level  func() *search
	spread func() *spread
}

// Reach finds the shortest ways from where the walker stands, in its present stance.
func (g Ground) Reach(allowance float64) *Reach {
	m, start := g.mover(), g.Walker.At
	within := func(horizon float64) (s searches) {
		s.level = sync.OnceValue(func() *search { return newSearch(m.levelAt(start, horizon), flat(start), horizon) })
		s.spread = sync.OnceValue(func() *spread { return newSpread(m, s.level(), horizon) })
		return s
	}
	return &Reach{
		mover: m, allowance: allowance, near: within(allowance + pastEdge), far: within(allowance + lookAhead),
		stuck: !(allowance >= 0) || !m.inBounds(start) || m.collision(start, start) != nil || !m.borne(start) && m.ladderAt(start) == nil,
		heedless: sync.OnceValue(func() *Reach {
			g.Difficult = nil
			return g.Reach(allowance)
		}),
	}
}

// Path is the shortest legal way to a spot. It reports false if there is none within the allowance.
func (r *Reach) Path(to mgl64.Vec3) ([]scene.Leg, bool) {
	legs, found := r.pathOnFoot(to)
	if to = scene.Round(to); !found && r.Scales && to.Sub(r.Walker.At).Len() <= r.allowance+r.height {
		if over := r.clamber(to); len(over.Legs) > 0 && over.End().At.Sub(to).Len() <= legalDepth {
			return over.Legs, true
		}
	}
	return legs, found
}

func (r *Reach) pathOnFoot(to mgl64.Vec3) ([]scene.Leg, bool) {
	if to = scene.Round(to); r.stuck || r.fits(to) != nil || flat(to).distance(flat(r.Walker.At)) > r.allowance {
		return nil, false
	}
	for _, route := range r.ways(to, r.near) {
		if r.legal(route, r.allowance) {
			return route.Legs, true
		}
	}
	return nil, false
}

// Towards is the path to where p settles, or to the ladder that p is on, if that is within reach. Otherwise
// it goes as far as it may on the way there, or on the way to the nearest spot that can be
// walked to. It is empty if the walker can get no nearer.
func (r *Reach) Towards(p mgl64.Vec3) []scene.Leg {
	if r.Scales {
		return r.scaling(p, r.towardsOnFoot(p))
	}
	return r.towardsOnFoot(p)
}

func (r *Reach) towardsOnFoot(p mgl64.Vec3) []scene.Leg {
	goal, fits := r.rungAt(p)
	if !fits {
		goal, fits = r.settle(p)
	}
	if !fits || r.stuck {
		return nil
	}
	if path, found := r.pathOnFoot(goal); found {
		return path
	}
	if slices.ContainsFunc(r.stoppers, func(b *body) bool { return b.cause.Kind == Difficult && r.touches(b, goal) }) {
		return r.stopWithin(r.stay().Then(r.heedless().towardsOnFoot(p)...), r.allowance).Legs
	}
	if ways := r.ways(goal, r.far); len(ways) > 0 {
		return r.stopWithin(ways[0], r.allowance).Legs
	}
	return r.stopWithin(r.nearestTo(goal), r.allowance).Legs
}

// rungAt is the spot of a walker on the ladder that a point lies on.
func (m *mover) rungAt(p mgl64.Vec3) (mgl64.Vec3, bool) {
	for _, l := range m.ladders {
		if spot := scene.Round(l.spot.at(p.Z())); flat(p).distance(l.spot) <= m.radius+l.Width/2 && l.landing.gap(flat(p)) <= 0 && !m.stands(spot) &&
			p.Z() < l.top()-uneven && p.Z() > l.Foot.Z()+uneven && m.restsOnLadder(spot) {
			return spot, true
		}
	}
	return p, false
}

// ways proposes routes to a spot, the best first.
func (r *Reach) ways(to mgl64.Vec3, in searches) (routes []scene.Route) {
	if l := r.ladderAt(to); l != nil && !r.stands(to) {
		if r.ladderAt(r.Walker.At) == l {
			return []scene.Route{extend(r.stay(), to, scene.Ladder)}
		}
		ends, _ := r.ends(l)
		ends[1] = scene.Round(ends[1].Sub(l.Out.Mul(2 * legalDepth).Vec3(0))) // where the top still bears the base
		for _, end := range ends {
			routes = append(routes, lengthened(lengthened(r.waysOver(end, in), l.spot.at(end.Z()), scene.Walk), to, scene.Ladder)...)
		}
		slices.SortStableFunc(routes, shorterFirst)
		return routes
	}
	if last := r.approach(to); last != to {
		return lengthened(r.waysOver(last, in), to, scene.Walk)
	}
	return r.waysOver(to, in)
}

func shorterFirst(a, b scene.Route) int {
	return int(math.Round((a.Walked() - b.Walked()) / scene.Grain))
}

func lengthened(routes []scene.Route, to mgl64.Vec3, mode scene.Mode) []scene.Route {
	for i := range routes {
		routes[i] = extend(routes[i], to, mode)
	}
	return routes
}

// approach is where the last step to a spot begins, if that step makes contact with an enemy or a zone. Otherwise it is the spot.
func (m *mover) approach(to mgl64.Vec3) mgl64.Vec3 {
	touched := func(at mgl64.Vec3) bool {
		return slices.ContainsFunc(m.stoppers, func(b *body) bool { return m.berth(b) > 0 && b.holds(at, m.height, -m.berth(b)) })
	}
	if !touched(to) {
		return to
	}
	home := scene.Heading(m.Walker.At.Sub(to).Vec2())
	for away := scene.Contact + 2*legalDepth; away < relief; away *= 2 {
		for i := range 24 {
			if from := scene.Round(to.Add(heading(home + 15*aside(i)).mul(away).at(0))); !touched(from) && m.collision(from, to) == nil {
				return from
			}
		}
	}
	return to
}

// aside counts outwards to both sides: 0, -1, 1, -2, 2.
func aside(i int) scene.Degrees { return scene.Degrees((i + 1) / 2 * (1 - i%2*2)) }

// waysOver proposes routes to a spot on the scenery. It asks the lattice only if the simpler ways could be bettered.
func (r *Reach) waysOver(to mgl64.Vec3, in searches) (routes []scene.Route) {
	least := flat(to).distance(flat(r.Walker.At))
	over, straight := r.walkOn(r.stay(), to)
	if straight && over.Length() <= least+scene.Grain {
		return r.endingAt(to, over)
	}
	round, level := r.stay(), math.Abs(to.Z()-r.Walker.At.Z()) <= legalDepth
	if level {
		round, level = in.level().routeTo(round, flat(to))
	}
	if level && round.Walked() <= min(least+worthLeaving, r.allowance) {
		return r.endingAt(to, round)
	}
	if straight {
		routes = append(routes, over)
	}
	if !straight || over.Walked() > to.Sub(r.Walker.At).Len()+scene.Contact {
		if route, found := in.spread().routeTo(to); found {
			routes = append(routes, route)
		}
	}
	if slices.SortStableFunc(routes, shorterFirst); level && (len(routes) == 0 || round.Walked() <= routes[0].Walked()+worthLeaving) {
		routes = slices.Insert(routes, 0, round)
	} else if level {
		routes = append(routes, round)
	}
	return r.endingAt(to, routes...)
}

// endingAt keeps the routes that end at a spot, and makes up the hair by which they may be under or over it.
func (*Reach) endingAt(to mgl64.Vec3, routes ...scene.Route) []scene.Route {
	routes = slices.DeleteFunc(routes, func(route scene.Route) bool { return route.End().At.Sub(to).Len() > scene.Contact })
	return lengthened(routes, to, scene.Walk)
}

// nearestTo is the way to as near a spot as the walker can get.
func (r *Reach) nearestTo(goal mgl64.Vec3) scene.Route {
	straight, _ := r.walkTo(r.stay(), flat(goal))
	straight = r.stopWithin(straight, math.Inf(1))
	best, least := straight.End().At, straight.End().At.Sub(goal).Len()-pitch
	for _, n := range r.far.spread().reached {
		if miss := n.spot().Sub(goal).Len(); n.stands && miss < least {
			best, least = n.spot(), miss
		}
	}
	best[2] = r.floorAt(r.bodiesAt(flat(best)), flat(best), best.Z()).z
	if ways := r.waysOver(scene.Round(best), r.far); len(ways) > 0 {
		return ways[0]
	}
	return straight
}

// routeTo extends a route that stands at the search's start with the shortest way to a point on its level.
func (s *search) routeTo(route scene.Route, p point) (scene.Route, bool) {
	gap := s.field.gap(p)
	if gap < -legalDepth {
		return route, false
	}
	way := s.shortest(p, gap)
	if way == nil {
		return route, false
	}
	for _, at := range s.trace(way)[1:] {
		route = extend(route, at.at(route.Start.At.Z()), scene.Walk)
	}
	return route, true
}
