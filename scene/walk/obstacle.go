package walk

import (
	"math"

	"firelane/scene"
)

// obstacle is a convex outline, from which the centre of the base must stay margin away.
type obstacle struct {
	corners []point // anticlockwise, two or more
	margin  float64
	// middle and half give the box round the corners.
	middle, half point
	cause        Obstruction
}

func newObstacle(corners []point, margin float64, cause Obstruction) obstacle {
	if len(corners) == 1 {
		// A circle is taken as two half circles, so that no arc runs into its own start.
		hair := point{scene.Grain / 4, 0}
		corners = []point{corners[0].sub(hair), corners[0].add(hair)}
	}
	low, high := corners[0], corners[0]
	for _, c := range corners {
		low, high = point{min(low.x, c.x), min(low.y, c.y)}, point{max(high.x, c.x), max(high.y, c.y)}
	}
	return obstacle{corners, margin, low.towards(high, 0.5), high.sub(low).mul(0.5), cause}
}

// nearest is the point of the outline, or of its inside, that is nearest p.
func (o *obstacle) nearest(p point) point {
	best, least := p, math.Inf(1)
	a := o.corners[len(o.corners)-1]
	for _, b := range o.corners {
		if len(o.corners) == 2 || b.sub(a).cross(p.sub(a)) < 0 {
			q := p.nearestOn(a, b)
			if gap := q.sub(p); gap.dot(gap) < least {
				best, least = q, gap.dot(gap)
			}
		}
		a = b
	}
	return best
}

// gap is how far a base at p is from touching, and negative where it overlaps.
func (o *obstacle) gap(p point) float64 { return p.distance(o.nearest(p)) - o.margin }

// near is a quick test that is true wherever the gap is under limit.
func (o *obstacle) near(p point, limit float64) bool {
	x, y := math.Abs(p.x-o.middle.x)-o.half.x, math.Abs(p.y-o.middle.y)-o.half.y
	reach := o.margin + limit
	return x <= reach && y <= reach && (x <= 0 || y <= 0 || x*x+y*y <= reach*reach)
}

// leg is a straight move, with what is needed to dismiss most obstacles quickly.
type leg struct{ from, to, middle, half, normal point }

func newLeg(from, to point) leg {
	step := to.sub(from)
	l := leg{from: from, to: to, middle: from.towards(to, 0.5), half: point{math.Abs(step.x) / 2, math.Abs(step.y) / 2}}
	if from != to {
		l.normal = step.right().unit()
	}
	return l
}

// blocks reports whether a base would sink deeper than depth into the obstacle along the leg.
func (o *obstacle) blocks(l *leg, depth float64) bool {
	limit, apart := o.margin-depth, o.middle.sub(l.middle)
	if math.Abs(apart.x) >= o.half.x+l.half.x+limit || math.Abs(apart.y) >= o.half.y+l.half.y+limit ||
		math.Abs(apart.dot(l.normal)) >= o.half.x*math.Abs(l.normal.x)+o.half.y*math.Abs(l.normal.y)+limit {
		return false
	}
	a := o.corners[len(o.corners)-1]
	for _, b := range o.corners {
		if gap := b.sub(b.nearestOn(l.from, l.to)); gap.dot(gap) < limit*limit || l.cuts(a, b) {
			return true
		}
		a = b
	}
	return o.gap(l.from) < -depth || o.gap(l.to) < -depth
}

// cuts reports whether the leg crosses the segment from a to b, whose ends are well to either side of it.
func (l *leg) cuts(a, b point) bool {
	side, other := a.sub(l.from).dot(l.normal), b.sub(l.from).dot(l.normal)
	if side*other >= 0 {
		return false
	}
	crossing := a.towards(b, side/(side-other))
	return crossing.sub(l.from).dot(crossing.sub(l.to)) <= 0
}

// field is a set of obstacles.
type field []obstacle

// gap is zero if a base at p is clear of everything, and otherwise as negative as its deepest overlap.
func (f field) gap(p point) (limit float64) {
	for i := range f {
		if o := &f[i]; o.near(p, limit) {
			limit = min(limit, o.gap(p))
		}
	}
	return limit
}

func (f field) clear(from, to point, depth float64) bool {
	l := newLeg(from, to)
	for i := range f {
		if f[i].blocks(&l, depth) {
			return false
		}
	}
	return true
}

// span is the part of a leg, in shares of its length, along which a base is deeper than depth in the obstacle.
func (o *obstacle) span(l *leg, depth float64) (from, to float64, met bool) {
	if !o.blocks(l, depth) {
		return 0, 0, false
	}
	if l.from == l.to {
		return 0, 1, true
	}
	// The grown outline is convex, so the line is inside it from the first of its arcs and straights to the last.
	length, ahead, limit := l.from.distance(l.to), l.to.sub(l.from).unit(), o.margin-depth
	from, to = math.Inf(1), math.Inf(-1)
	a := o.corners[len(o.corners)-1].sub(l.from)
	for _, b := range o.corners {
		b = b.sub(l.from)
		if aside := b.cross(ahead); math.Abs(aside) < limit {
			half := math.Sqrt(limit*limit - aside*aside)
			from, to = min(from, b.dot(ahead)-half), max(to, b.dot(ahead)+half)
		}
		out := b.sub(a).right().unit().mul(limit)
		if u, v := a.add(out).cross(ahead), b.add(out).cross(ahead); u*v < 0 {
			along := a.towards(b, u/(u-v)).add(out).dot(ahead)
			from, to = min(from, along), max(to, along)
		}
		a = b
	}
	from, to = max(from/length, 0), min(to/length, 1)
	return from, to, from <= to
}

// gathering builds a field of scenery. Stacked solids often share an outline, and it keeps only one.
type gathering struct {
	field  field
	radius float64
	seen   map[[4]point]bool
}

func (g *gathering) addScenery(outline []point, piece scene.PieceID) {
	if isNew(g.seen, outline) {
		g.field = append(g.field, newObstacle(outline, g.radius, Obstruction{Kind: Scenery, Piece: piece}))
	}
}

// isNew notes an outline, and reports false if it is empty or is a simple one that was seen before.
func isNew(seen map[[4]point]bool, outline []point) bool {
	var key [4]point
	if len(outline) == 0 || len(outline) > len(key) {
		return len(outline) > 0
	}
	for i := range key {
		key[i] = outline[min(i, len(outline)-1)]
	}
	known := seen[key]
	seen[key] = true
	return !known
}
