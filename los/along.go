package los

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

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
// The route is halved until each part is proved the same throughout, so no glimpse is missed.
func (b Board) Along(mover scene.Figure, route scene.Route, watcher scene.Figure) Passage {
	w := watch{search: newSearch(b, mover.ID, watcher.ID), mover: mover, route: route, watcher: watcher}
	defer w.release()
	parts := straightParts(route, mover.AllRound || mover.Marker)
	sight, zone := newTrace(parts, w.glance, w.steady), newTrace(parts, w.zoneExcess, zoneSteady)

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

// watch is one watcher's view of one route.
type watch struct {
	*search
	mover, watcher scene.Figure
	route          scene.Route
	spent          int // cells examined so far
}

// glance is how things stand at one point of the route.
type glance struct {
	mover      cylinder
	inArc      [2]bool // by looker: whether the other figure is in its arc
	seen, sees bool
	// sight is the looker's, and gives the LoF, if there is any.
	sight   Sight
	looker  looker
	shelter shelter
	cells   int // how hard it was to tell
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

func (w *watch) glance(distance float64) glance {
	mover, watcher := w.mover.Posed(w.route.At(distance)), cylinderOf(w.watcher)
	g := glance{mover: cylinderOf(mover), inArc: [2]bool{InArc(w.watcher, mover), InArc(mover, w.watcher)}}
	if g.inArc == [2]bool{} || !w.gather(watcher, g.mover) {
		return g
	}
	for l := theWatcher; l <= theMover && !g.sight.Seen; l++ {
		if g.inArc[l] {
			g.sight, g.looker = w.look(l.viewerAndTarget(watcher, g.mover)), l
			g.cells = max(g.cells, len(w.cells))
		}
	}
	w.spent += g.cells
	g.seen, g.sees = g.sight.Seen && g.inArc[theWatcher], g.sight.Seen && g.inArc[theMover]
	if g.seen {
		g.shelter = w.shelter(watcher, g.mover)
	}
	return g
}

// steady reports whether things stand all the way between two glances as they do at both.
func (w *watch) steady(a, b *glance, length float64) bool {
	const (
		briefestLoss = 0.5   // a shorter loss of sight or of cover goes unnoticed
		patience     = 20000 // for each so many cells spent, a glimpse must be longer by as much
	)
	if a.seen != b.seen || a.sees != b.sees || a.shelter.sheltered != b.shelter.sheltered {
		return false
	}
	if a.sight.Seen && length < briefestLoss || length < briefestLoss*float64(w.spent/patience) {
		return true
	}
	swept := a.mover
	swept.drift = b.mover.base.Sub(a.mover.base)
	if !a.sight.Seen {
		return w.staysHidden(a, b, swept)
	}
	return w.staysInSight(a, b, swept) && (!a.seen || w.coverStays(&a.shelter, &b.shelter, swept))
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

// staysInSight looks for two proofs of sight, one at each end, that slide into each
// other. If the glances' own do not, it tries each one's eye at the other's end.
func (w *watch) staysInSight(a, b *glance, swept cylinder) bool {
	if !w.gather(cylinderOf(w.watcher), swept) || w.entersZone {
		return false
	}
	return a.looker == b.looker && w.slides(a.looker, &a.sight, &b.sight, swept) ||
		w.carriesTo(a, b, swept) || w.carriesTo(b, a, swept)
}

func (w *watch) carriesTo(from, to *glance, swept cylinder) bool {
	const blur = 0.05
	if !to.inArc[from.looker] {
		return false
	}
	eye := from.sight.Eye
	if from.looker == theMover {
		eye = eye.Add(to.mover.base.Sub(from.mover.base))
	}
	w.begin(from.looker.viewerAndTarget(cylinderOf(w.watcher), to.mover))
	there := w.try(eye, level, blur)
	return there.Seen && w.slides(from.looker, &from.sight, &there, swept)
}

// slides reports whether one proof of sight can slide into another without meeting an obstacle.
func (w *watch) slides(l looker, a, b *Sight, swept cylinder) bool {
	const sameView = 0.98 // the cosine of the most that the view may swing
	if view(a).Dot(view(b)) < sameView {
		return false
	}
	viewer, target := l.viewerAndTarget(cylinderOf(w.watcher), swept)
	var memory [10]mgl64.Vec3
	lines := convex{points: appendPyramid(appendPyramid(memory[:0], a), b)}
	w.face(&viewer, &target)
	return !slices.ContainsFunc(w.screen.obstacles, func(o obstacle) bool {
		if o.divide.Distance(a.Eye) >= 0 && o.divide.Distance(b.Eye) >= 0 {
			return false
		}
		_, isApart := o.apart(&lines, 0)
		return !isApart
	})
}

func view(s *Sight) mgl64.Vec3 { return s.Aim.Sub(s.Eye).Normalize() }

func appendPyramid(points []mgl64.Vec3, s *Sight) []mgl64.Vec3 {
	return append(append(points, s.Eye), s.Square[:]...)
}

// coverStays relies on convexity: an obstacle that gives cover by itself at both
// ends does so between them, and an eye that is clear of the whole sweep is clear at each point.
func (w *watch) coverStays(a, b *shelter, swept cylinder) bool {
	if a.sheltered {
		return a.alone && b.alone && a.by.solid == b.by.solid && a.by.triangle == b.by.triangle
	}
	watcher := cylinderOf(w.watcher)
	w.touch(&watcher, &swept)
	swept = swept.shrunk(hidingDepth)
	return w.hiderOf(swept, a.clearEye) == nil || w.hiderOf(swept, b.clearEye) == nil
}

// zoneExcess is how far the mover is outside the watcher's Zone of Control.
func (w *watch) zoneExcess(distance float64) float64 {
	return zoneExcess(w.mover.Posed(w.route.At(distance)), w.watcher)
}

// zoneSteady relies on the zone being convex, and on the excess changing no faster than the mover moves.
func zoneSteady(a, b *float64, length float64) bool {
	return max(*a, *b) <= 0 || min(*a, *b) > 0 && *a+*b > length
}
