package los

import "firelane/scene"

// Passage is what a watcher and a moving figure have of each other along a route.
// Judge bears out each stretch at its From, its Middle and its To.
type Passage struct {
	// Seen is where the watcher has LoF to the mover, and Sees where the mover has LoF to the watcher.
	Seen, Sees []scene.Stretch
	// Exposed is the part of Seen in which the mover has no cover.
	Exposed []scene.Stretch
	// ZoC is where they are in each other's Zone of Control.
	ZoC []scene.Stretch
}

// Along follows a mover down a route, posed as the route says at each distance.
// Whatever it leaves out is proved hidden throughout, so no glimpse is missed.
func (b Board) Along(mover scene.Figure, route scene.Route, watcher scene.Figure) Passage {
	w := watch{search: newSearch(b, mover.ID, watcher.ID), mover: mover, route: route, watcher: watcher}
	defer w.release()
	parts := straightParts(route, mover.AllRound || mover.Marker)
	w.sighted = w.survey(parts)
	sight, zone := newTrace(within(parts, w.sighted), w.recall, w.steady), newTrace(parts, w.zoneExcess, zoneSteady)
	sight.doubt(w.glance)

	seen := func(g glance) bool { return g.seen }
	sees := func(g glance) bool { return g.sees }
	exposed := func(g glance) bool { return g.seen && !g.shelter.sheltered }
	for sight.mend(seen) || sight.mend(sees) || sight.mend(exposed) {
		continue
	}
	return Passage{
		Seen: sight.stretches(seen), Sees: sight.stretches(sees), Exposed: sight.stretches(exposed),
		ZoC: zone.stretches(func(excess float64) bool { return excess <= 0 }),
	}
}

// straightParts cuts a route into stretches of one direction, stance and facing.
// A joint at which the pose is not that of a leg is a stretch of its own.
func straightParts(route scene.Route, allRound bool) []scene.Stretch {
	const hair = 1e-6
	parts := []scene.Stretch{{}}
	from, covered := route.Start.At, 0.0
	for _, leg := range route.Legs {
		part := scene.Stretch{From: covered, To: covered + leg.At.Sub(from).Len()}
		from, covered = leg.At, part.To
		differsAt := func(distance float64) bool {
			pose := route.At(distance)
			return pose.Prone != leg.Prone || !allRound && pose.Facing != leg.Facing
		}
		if part.To-part.From > 2*hair {
			if differsAt(part.From) {
				part.From += hair
			}
			if differsAt(part.To) {
				part.To -= hair
			}
			parts = append(parts, part)
		}
		parts = append(parts, scene.Stretch{From: covered, To: covered})
	}
	return parts
}

// within is what lies in some stretches of the parts of a route, with a point to mark each gap.
func within(parts, stretches []scene.Stretch) (kept []scene.Stretch) {
	for i, stretch := range stretches {
		if i > 0 {
			gap := (stretches[i-1].To + stretch.From) / 2
			kept = append(kept, scene.Stretch{From: gap, To: gap})
		}
		for _, part := range parts {
			if both, shared := common(part, stretch); shared {
				kept = append(kept, both)
			}
		}
	}
	return kept
}

// patience is how many cells one route may spend on one watcher before it is searched less finely.
const patience = 8000

// watch is one watcher's view of one route.
type watch struct {
	*search
	mover, watcher scene.Figure
	route          scene.Route
	sighted        []scene.Stretch // where the survey found LoF, one way or the other
	spent          int             // cells examined so far
}

// briefestGlimpse is how short a glimpse may be and go unnoticed. To bound the time, it grows with the cells spent.
func (w *watch) briefestGlimpse() float64 {
	return resolution + briefestLoss*float64(w.spent/patience)
}

// glance is how things stand at one point of the route.
type glance struct {
	distance   float64
	mover      cylinder
	inArc      [2]bool // by looker: whether the other figure is in its arc
	sighted    bool    // whether there is LoF, one way or the other
	seen, sees bool
	shelter    shelter
	cells      int // how hard it was to tell
}

type looker uint8

const (
	theWatcher looker = iota
	theMover
)

func (l looker) viewerAndTarget(watcher, mover cylinder) (viewer, target cylinder) {
	if l == theWatcher {
		return watcher, mover
	}
	return mover, watcher
}

func (w *watch) moverAt(distance float64) scene.Figure { return w.mover.Posed(w.route.At(distance)) }

// arcs is, by looker, whether the other figure is in its arc.
func (w *watch) arcs(mover *scene.Figure) [2]bool {
	return [2]bool{InArc(w.watcher, *mover), InArc(*mover, w.watcher)}
}

// glance rules on one point of the route as Judge does.
func (w *watch) glance(distance float64) glance { return w.glanceBy(distance, w.sights) }

// sights reports whether either figure has LoF to the other, and notes how hard that was to tell.
func (w *watch) sights(g *glance) bool {
	watcher := cylinderOf(w.watcher)
	if g.inArc == [2]bool{} || !w.gather(watcher, g.mover) {
		return false
	}
	for l := theWatcher; l <= theMover; l++ {
		if g.inArc[l] {
			seen := w.look(l.viewerAndTarget(watcher, g.mover)).Seen
			if g.cells, w.spent = max(g.cells, len(w.cells)), w.spent+(1+len(w.cells))*w.cellCost(); seen {
				return true
			}
		}
	}
	return false
}

// recall is a glance that takes the survey's word for sight.
func (w *watch) recall(distance float64) glance {
	return w.glanceBy(distance, func(*glance) bool { return holdsAll(w.sighted, scene.Stretch{From: distance, To: distance}) })
}

// stance is a glance that has not been taken yet.
func (w *watch) stance(distance float64) glance {
	mover := w.moverAt(distance)
	return glance{distance: distance, mover: cylinderOf(mover), inArc: w.arcs(&mover)}
}

func (w *watch) glanceBy(distance float64, sighted func(*glance) bool) glance {
	g := w.stance(distance)
	g.sighted = sighted(&g)
	g.seen, g.sees = g.sighted && g.inArc[theWatcher], g.sighted && g.inArc[theMover]
	if g.seen {
		g.shelter = w.shelter(cylinderOf(w.watcher), g.mover)
		w.spent += len(w.patches)
	}
	return g
}

// steady reports whether things stand all the way between two glances as they do at both.
// The survey answers for sight, except where Judge has denied one that lay within the tolerance.
func (w *watch) steady(a, b *glance, length float64) bool {
	if a.seen != b.seen || a.sees != b.sees || a.shelter.sheltered != b.shelter.sheltered {
		return false
	}
	swept := a.mover
	swept.drift = b.mover.base.Sub(a.mover.base)
	if a.sighted {
		return !a.seen || length < max(briefestLoss, w.briefestGlimpse()) || w.coverStays(&a.shelter, &b.shelter, swept)
	}
	return length < w.briefestGlimpse() || !holdsAll(w.sighted, scene.Stretch{From: a.distance, To: b.distance}) || w.staysHidden(a, b, swept)
}

// staysHidden runs the search for the whole sweep at once. It gives up when that is
// much harder than it was at the ends, since halving the sweep is then the cheaper way.
func (w *watch) staysHidden(a, b *glance, swept cylinder) bool {
	watcher := cylinderOf(w.watcher)
	if !w.gather(watcher, swept) {
		return true
	}
	for l := theWatcher; l <= theMover; l++ {
		if a.inArc[l] || b.inArc[l] {
			viewer, target := l.viewerAndTarget(watcher, swept)
			blind := w.blind(viewer, target, 8+2*max(a.cells, b.cells))
			if w.spent += len(w.cells); !blind {
				return false
			}
		}
	}
	return true
}

// coverStays relies on convexity: an obstacle that is touched, or gives cover by itself, at both
// ends does so between them, and an eye that is clear of the whole sweep is clear at each point.
func (w *watch) coverStays(a, b *shelter, swept cylinder) bool {
	if a.sheltered {
		return a.alone && b.alone && a.by.is(&b.by) && a.contact.is(&b.contact)
	}
	watcher := cylinderOf(w.watcher)
	w.touch(&watcher, &swept)
	swept = swept.shrunk(hidingDepth)
	return w.hiderOf(swept, a.clearEye) == nil || w.hiderOf(swept, b.clearEye) == nil
}

// zoneExcess is how far the mover is outside the watcher's Zone of Control.
func (w *watch) zoneExcess(distance float64) float64 {
	return zoneExcess(w.moverAt(distance), w.watcher)
}

// zoneSteady relies on the zone being convex, and on the excess changing no faster than the mover moves.
func zoneSteady(a, b *float64, length float64) bool {
	return max(*a, *b) <= 0 || min(*a, *b) > 0 && *a+*b > length
}
