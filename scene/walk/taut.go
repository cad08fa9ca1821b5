package walk

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// routeTo is a way to a spot through the lattice, pulled tight.
func (s *spread) routeTo(to mgl64.Vec3) (scene.Route, bool) {
	const tries = 3
	nodes := slices.DeleteFunc(s.nodesAbout(to, false), func(n *node) bool { return !n.done })
	slices.SortStableFunc(nodes, func(a, b *node) int {
		return cmp.Compare(a.distance+a.spot().Sub(to).Len(), b.distance+b.spot().Sub(to).Len())
	})
	for _, n := range nodes[:min(len(nodes), tries)] {
		if route, arrived := s.walkOn(s.stepsTo(n), to); arrived {
			return s.taut(route), true
		}
	}
	return s.stay(), false
}

// stepsTo is the way to a node, from one neighbour to the next.
func (s *spread) stepsTo(n *node) scene.Route {
	var chain []*node
	for ; n != nil; n = n.previous {
		chain = append(chain, n)
	}
	slices.Reverse(chain)
	route := s.stay()
	switch seed := chain[0]; seed.seed {
	case overLevel:
		route, _ = s.level.routeTo(route, seed.point())
	case offLadder:
		ends, _ := s.ends(s.ladderAt(s.Walker.At))
		route = extend(route, slices.MinFunc(ends[:], func(a, b mgl64.Vec3) int { return cmp.Compare(math.Abs(a.Z()-seed.z), math.Abs(b.Z()-seed.z)) }), scene.Ladder)
	case fromStart:
	}
	for i, n := range chain {
		if j := slices.IndexFunc(s.links[n.previous], func(l link) bool { return l.to == n }); j >= 0 && n.anchor == nil {
			ends := s.links[n.previous][j].ends
			route = extend(s.onto(route, s.ladderAt(ends[0])), ends[1], scene.Ladder)
		}
		if i > 0 && i+1 < len(chain) && !n.linked && n.cell.Sub(chain[i-1].cell) == chain[i+1].cell.Sub(n.cell) {
			continue
		}
		if next, arrived := s.walkOn(route, n.spot()); arrived {
			route = next
		}
	}
	return route
}

// pull is the shortening of one route. It has only so much effort to spend, counted in bodies looked at, so that a fine mesh does not hold it up.
type pull struct {
	*mover
	effort float64
}

// taut shortens a route by going straight where it can, and by cutting its corners finer and finer.
func (m *mover) taut(route scene.Route) scene.Route {
	const rounds, effort = 4, 1e6
	p := pull{m, effort}
	for range rounds {
		route = p.straightened(route)
		for _, turn := range slices.Backward(turnsOf(route, widestTurn/2)) {
			for cut := 4 * m.radius; cut > scene.Contact; cut /= 2 {
				if shorter, found := p.shortcut(route, turn-cut, turn+cut); found {
					route = shorter
					break
				}
			}
		}
	}
	return p.straightened(route)
}

// straightened drops the turns that a route can do without.
func (p *pull) straightened(route scene.Route) scene.Route {
	turns := slices.Concat([]float64{0}, turnsOf(route, scene.Grain), []float64{route.Walked()})
	for to := len(turns) - 1; to > 1; {
		back := to
		for ; back > 1; back = back * 2 / 3 {
			if shorter, found := p.shortcut(route, turns[to-back], turns[to]); found {
				route = shorter
				break
			}
		}
		to -= max(back, 1)
	}
	return route
}

// turnsOf lists the distances, as they count against an allowance, at which a route turns by more than an angle.
func turnsOf(route scene.Route, angle float64) (turns []float64) {
	var ahead point
	from, covered := route.Start.At, 0.0
	for _, leg := range route.Legs {
		if way := flat(leg.At).sub(flat(from)); leg.Mode == scene.Ladder || way.length() > scene.Contact/10 {
			if covered > 0 && (ahead == point{} || way == point{} || math.Abs(ahead.angleTo(way)) > angle) {
				turns = append(turns, covered)
			}
			ahead = way
		}
		from, covered = leg.At, covered+leg.Counted(from)
	}
	return turns
}

// shortcut replaces the part of a route between two distances with a straight way, if there is one and it is no longer.
func (p *pull) shortcut(route scene.Route, from, to float64) (scene.Route, bool) {
	const slack = 1e-9 // so that a cut at a turn falls after the leg that ends there
	head, skipped := route.UpTo(max(from, 0)+slack), route.UpTo(to+slack)
	joint, rest := skipped.End().At, route.Legs[len(skipped.Legs):]
	if n := len(skipped.Legs); n > 0 && joint != route.Legs[n-1].At {
		rest = route.Legs[n-1:]
	}
	p.effort -= float64(len(p.bodiesAt(flat(joint)))) * (1 + joint.Sub(head.End().At).Len()/pitch)
	if p.effort < 0 || !p.borne(head.End().At) {
		return route, false
	}
	known := len(head.Legs)
	head, arrived := p.walkTo(head, flat(joint))
	if !arrived || math.Abs(head.End().At.Z()-joint.Z()) > scene.Contact/2 || head.Walked() > skipped.Walked()+scene.Grain {
		return route, false
	}
	// Rounding moves the legs that were cut, which may leave one a grain too deep in a corner or off an edge.
	shorter := head.Then(rest...)
	moves := movesOf(shorter)
	for i := max(known-1, 0); i < min(len(head.Legs)+1, len(moves)); i++ {
		if p.collision(moves[i].from, moves[i].to) != nil || (i < known || i == len(head.Legs)) && p.unfounded(moves, i) != nil {
			return route, false
		}
	}
	return shorter, true
}
