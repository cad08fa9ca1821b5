package walk

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// node is a footing as one search finds it.
type node struct {
	*footing
	cell     image.Point
	distance float64
	// previous is the neighbour from which it was reached, and anchor the last turn of the way. A seed has no previous.
	previous, anchor *node
	// seed is how a seed was reached.
	seed          seeding
	done, blocked bool
	linked        bool
	// order is its place among those reached.
	order int32
}

type seeding uint8

const (
	fromStart seeding = iota + 1
	overLevel
	offLadder
)

func (n *node) point() point     { return latticePoint(n.cell) }
func (n *node) spot() mgl64.Vec3 { return n.point().at(n.z) }

// link is a ladder from one node to another.
type link struct {
	to   *node
	ends [2]mgl64.Vec3
}

// spread holds the distances from the walker to the nodes within a horizon. It is Lazy Theta*
// (Nash, Koenig and Tovey), whose ways run at any angle from one turn to the next.
type spread struct {
	*mover
	level   *search
	horizon float64
	// parts has the nodes of each tile that has been come to.
	parts   []part
	links   map[*node][]link
	reached []*node
	waiting queue[*node]
}

type part struct {
	*patch
	nodes []node
}

func newSpread(m *mover, level *search, horizon float64) *spread {
	s := &spread{mover: m, level: level, horizon: horizon, parts: make([]part, len(m.tiles)), links: map[*node][]link{}}
	for _, n := range s.nodesAbout(m.Walker.At, true) {
		if route, arrived := s.walkOn(m.stay(), n.spot()); arrived {
			s.sow(n, route.Walked(), fromStart)
		}
	}
	s.sowLevel()
	for i := range m.ladders {
		s.addLadder(&m.ladders[i])
	}
	for len(s.waiting) > 0 {
		// A node may be waiting more than once.
		if n, distance := s.waiting.pop(); !n.done && distance == n.distance {
			s.visit(n)
		}
	}
	return s
}

// column lists the nodes at a point of the lattice. Unless it may load them, it has none in a tile not yet come to.
func (s *spread) column(cell image.Point, load bool) []node {
	x, y := uint(cell.X)/tileNodes, uint(cell.Y)/tileNodes
	if x >= uint(s.extent.X) || y >= uint(s.extent.Y) {
		return nil
	}
	p := &s.parts[y*uint(s.extent.X)+x]
	if p.patch == nil {
		if !load {
			return nil
		}
		s.load(p, image.Pt(int(x), int(y)))
	}
	i := uint(cell.Y)%tileNodes*tileNodes + uint(cell.X)%tileNodes
	return p.nodes[p.first[i]:p.first[i+1]]
}

func (s *spread) load(p *part, at image.Point) {
	p.patch = s.patch(at)
	p.nodes = make([]node, len(p.footings))
	middle := latticePoint(at.Mul(tileNodes)).add(point{tileWidth, tileWidth}.mul(0.5))
	near := slices.DeleteFunc(slices.Clone(s.stoppers), func(b *body) bool { return !b.near(middle, tileWidth) })
	for i := range tileNodes * tileNodes {
		for j := p.first[i]; j < p.first[i+1]; j++ {
			n := &p.nodes[j]
			*n = node{footing: &p.footings[j], cell: at.Mul(tileNodes).Add(image.Pt(i%tileNodes, i/tileNodes)), distance: math.Inf(1)}
			n.blocked = slices.ContainsFunc(near, func(b *body) bool { return b.holds(n.spot(), s.height, -s.berth(b)-latticeRoom) })
		}
	}
}

// nodesAbout lists the open nodes round a spot that are on its level or a vault from it, the nearest first.
func (s *spread) nodesAbout(at mgl64.Vec3, load bool) (nodes []*node) {
	const across = 4
	corner := image.Pt(int(at.X()/pitch)-1, int(at.Y()/pitch)-1)
	for i := range across * across {
		column := s.column(corner.Add(image.Pt(i%across, i/across)), load)
		for j := range column {
			if n := &column[j]; !n.blocked && math.Abs(n.z-at.Z()) <= max(s.stepUp(false), s.stepUp(true)) {
				nodes = append(nodes, n)
			}
		}
	}
	slices.SortStableFunc(nodes, func(a, b *node) int { return cmp.Compare(a.spot().Sub(at).LenSqr(), b.spot().Sub(at).LenSqr()) })
	return nodes
}

// stepUp is the most that the floor may change from one node to the next.
func (m *mover) stepUp(sloping bool) float64 {
	if sloping {
		return max(m.drop(true), 3*pitch)
	}
	return m.drop(false)
}

// walkOn is walkTo for a spot whose level matters.
func (m *mover) walkOn(route scene.Route, to mgl64.Vec3) (scene.Route, bool) {
	route, arrived := m.walkTo(route, flat(to))
	return route, arrived && math.Abs(route.End().At.Z()-to.Z()) <= m.height
}

func (s *spread) sow(n *node, distance float64, how seeding) {
	if distance < n.distance {
		n.distance, n.seed = distance, how
		s.waiting.push(n, distance)
	}
}

// sowLevel gives exact distances to the nodes at each corner of the walker's own level, so that no gap is too tight for the lattice there.
func (s *spread) sowLevel() {
	z := s.Walker.At.Z()
	for _, a := range s.level.arrivals[1:] {
		b := a.bend
		end := b.at(max(b.sense*b.from, b.sense*b.to) * b.sense)
		for _, n := range s.nodesAbout(end.at(z), true) {
			way, found := a.onTo(pointBend(n.point()), min(s.horizon, n.distance))
			if found && math.Abs(n.z-z) <= legalDepth && s.level.clear(&way, planDepth) {
				s.sow(n, way.distance, overLevel)
			}
		}
	}
}

func (s *spread) addLadder(l *ladder) {
	start := s.Walker.At
	if l.spot.distance(flat(start)) > s.horizon {
		return
	}
	ends, usable := s.ends(l)
	if !usable {
		return
	}
	var nodes [2]*node
	for i, end := range ends {
		about := s.nodesAbout(end, true)
		if j := slices.IndexFunc(about, func(n *node) bool {
			_, arrived := s.walkOn(scene.Route{Start: scene.Pose{At: end}}, n.spot())
			return arrived
		}); j >= 0 {
			nodes[i] = about[j]
			if s.ladderAt(start) == l && s.stopped(move{from: start, to: end}, false) == nil {
				s.sow(about[j], end.Sub(start).Len()+about[j].point().distance(l.spot), offLadder)
			}
		}
	}
	if nodes[0] != nil && nodes[1] != nil && s.stopped(move{from: ends[0], to: ends[1]}, false) == nil {
		for i, n := range nodes {
			n.linked, s.links[n] = true, append(s.links[n], link{nodes[1-i], [2]mgl64.Vec3{ends[i], ends[1-i]}})
		}
	}
}

// step is the node that a base comes to in one step of the lattice, or nil.
func (s *spread) step(n *node, side image.Point, load bool) *node {
	column := s.column(n.cell.Add(side), load)
	for i := range column {
		if to := &column[i]; to.z == n.z || n.joins(to.floor) && math.Abs(to.z-n.z) <= s.stepUp(n.sloping || to.sloping) {
			if to.blocked {
				return nil
			}
			return to
		}
	}
	return nil
}

// surplus is how much longer a step is than its run. That is nothing for a vault.
func surplus(from, to *node, run float64) float64 {
	if !from.sloping && !to.sloping {
		return 0
	}
	rise := math.Abs(to.z - from.z)
	if stairs := from.sloping && from.on.stairs && to.sloping && to.on.stairs; rise > steepest*math.Sqrt2*pitch && !stairs {
		return 0
	}
	return math.Sqrt(run*run+rise*rise) - run
}

func (s *spread) visit(n *node) {
	if n.anchor != nil && n.anchor != n.previous && !s.confirm(n) {
		return
	}
	n.done, n.order, s.reached = true, int32(len(s.reached)), append(s.reached, n)
	if n.distance > s.horizon {
		return
	}
	anchor := cmp.Or(n.anchor, n)
	straight := s.through(anchor, n)
	for _, side := range sides {
		if to := s.step(n, side, true); to != nil && !to.done {
			s.offer(to, n, anchor, n.distance-straight+s.through(anchor, to)+surplus(n, to, n.point().distance(to.point())))
		}
	}
	if n.linked {
		for _, l := range s.links[n] {
			way := n.point().distance(flat(l.ends[0])) + l.ends[1].Sub(l.ends[0]).Len() + l.to.point().distance(flat(l.ends[1]))
			s.offer(l.to, n, nil, n.distance+way)
		}
	}
}

// through is the distance to a node by way of a turn, on the flat and with nothing in between.
func (s *spread) through(anchor, n *node) float64 {
	if anchor.seed == fromStart {
		return flat(s.Walker.At).distance(n.point())
	}
	return anchor.distance + anchor.point().distance(n.point())
}

func (s *spread) offer(n, previous, anchor *node, distance float64) {
	if !n.done && distance < n.distance-scene.Grain {
		n.distance, n.previous, n.anchor, n.seed = distance, previous, anchor, 0
		s.waiting.push(n, distance)
	}
}

// confirm tests the straight way from a node's anchor, which was taken on trust. If that is
// shut, the way turns at a neighbour instead, and the node waits for its turn again.
func (s *spread) confirm(n *node) bool {
	if extra, open := s.sight(n.anchor, n); open {
		n.distance = s.through(n.anchor, n) + extra
		return true
	}
	n.distance = math.Inf(1)
	for _, side := range sides {
		if from := s.step(n, side, true); from != nil && from.done {
			run := from.point().distance(n.point())
			s.offer(n, from, from, from.distance+run+surplus(from, n, run))
		}
	}
	return false
}

// sight steps along the line between two nodes, and gives what slopes add to its length.
func (s *spread) sight(from, to *node) (extra float64, open bool) {
	apart := to.cell.Sub(from.cell)
	steps := max(apart.X, -apart.X, apart.Y, -apart.Y)
	if steps == 0 {
		return 0, from == to
	}
	// The line is followed in fixed point.
	const unit = 16
	run, each := from.point().distance(to.point())/float64(steps), apart.Mul(1<<unit).Div(steps)
	along := from.cell.Mul(1 << unit).Add(image.Pt(1<<(unit-1), 1<<(unit-1)))
	for range steps {
		along = along.Add(each)
		next := s.step(from, image.Pt(along.X>>unit, along.Y>>unit).Sub(from.cell), true)
		if next == nil {
			return 0, false
		}
		if next.z != from.z {
			extra += surplus(from, next, run)
		}
		from = next
	}
	return extra, from == to
}
