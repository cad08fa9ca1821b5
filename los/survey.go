package los

import (
	"cmp"
	"slices"

	"firelane/scene"
)

// survey finds where on a route either figure has LoF to the other. It takes
// the route in sweeps, over each of which one list of obstacles will serve.
type survey struct {
	*watch
	// lookouts are by looker. They share what the watch's own search has gathered.
	lookouts [2]lookout
	found    []scene.Stretch
	// unsettled is what is left of the present sweep, without what has been found.
	unsettled []scene.Stretch
	// fronts and backs are the mover's side, parted by the way it goes.
	fronts, backs []cell
	// lastEye gave the latest sight, and is likely to give the next.
	lastEye movingEye
}

// survey lists, in order, the stretches in which either figure has LoF to the other.
func (w *watch) survey(parts []scene.Stretch) []scene.Stretch {
	second := newSearch(w.board, w.mover.ID, w.watcher.ID)
	defer second.release()
	v := survey{watch: w, lookouts: [2]lookout{{search: w.search}, {search: second, looker: theMover}}}
	legs := slices.DeleteFunc(slices.Clone(parts), func(part scene.Stretch) bool { return part.From == part.To })
	for _, part := range parts {
		if part.From < part.To {
			v.sweep(part)
		} else if !holdsAll(legs, part) {
			v.glanceAt(part.From) // a pose that no leg has
		}
	}
	// Where the mover stands, even the tolerance is to be ruled as Judge rules it.
	if end := w.route.Length(); end > 0 {
		v.glanceAt(0)
		v.glanceAt(end)
	}
	return merged(v.found)
}

func (v *survey) glanceAt(distance float64) {
	if here := (scene.Stretch{From: distance, To: distance}); !holdsAll(v.found, here) && v.sights(new(v.stance(distance))) {
		v.found = append(v.found, here)
	}
}

// sweep surveys a straight part of the route.
func (v *survey) sweep(part scene.Stretch) {
	const longest = 30 // past which too many obstacles are carried along
	first, last := v.moverAt(part.From), v.moverAt(part.To)
	inArc := v.arcs(&first)
	if inArc != v.arcs(&last) {
		before, after := narrow(part.From, part.To, func(distance float64) bool {
			posed := v.moverAt(distance)
			return v.arcs(&posed) == inArc
		})
		v.sweep(scene.Stretch{From: part.From, To: before})
		v.sweep(scene.Stretch{From: after, To: part.To})
		return
	}
	swept, length := cylinderOf(first), part.To-part.From
	swept.drift = last.At.Sub(first.At)
	switch {
	case inArc == [2]bool{} || !v.gather(cylinderOf(v.watcher), swept):
	case length <= longest && !v.entersZone && v.keepsSides(swept):
		v.hunt(part, swept, inArc)
	case length > v.briefestGlimpse():
		v.sweep(scene.Stretch{From: part.From, To: part.Middle()})
		v.sweep(scene.Stretch{From: part.Middle(), To: part.To})
	default:
		v.glanceAt(part.From)
		v.glanceAt(part.To)
	}
}

// keepsSides reports whether each obstacle that the mover passes through stays before it, or behind it, all the way.
func (v *survey) keepsSides(swept cylinder) bool {
	watcher, first := cylinderOf(v.watcher), cylinder{base: swept.base, radius: swept.radius, height: swept.height}
	last := first
	last.base = swept.base.Add(swept.drift)
	body := swept.shrunk(give)
	for i := range v.between {
		o := &v.between[i]
		if !o.overlaps(&body) {
			continue
		}
		whole := o.divideFrom(&swept)
		for _, end := range [...]*cylinder{&first, &last} {
			if divide := o.divideFrom(end); divide != whole && watcher.sideOf(&divide)*watcher.sideOf(&whole) <= 0 {
				return false
			}
		}
	}
	return true
}

// narrow closes in on a place where something stops holding, between a distance at which it holds and one at which it does not.
func narrow(holding, failing float64, holds func(distance float64) bool) (float64, float64) {
	for max(holding-failing, failing-holding) > resolution {
		if middle := (holding + failing) / 2; holds(middle) {
			holding = middle
		} else {
			failing = middle
		}
	}
	return holding, failing
}

// merged sorts stretches and joins those with no gap to speak of.
func merged(stretches []scene.Stretch) (all []scene.Stretch) {
	slices.SortFunc(stretches, func(a, b scene.Stretch) int { return cmp.Compare(a.From, b.From) })
	for _, s := range stretches {
		if n := len(all); n > 0 && s.From-all[n-1].To <= 2*resolution {
			all[n-1].To = max(all[n-1].To, s.To)
		} else {
			all = append(all, s)
		}
	}
	return all
}

// holdsAll reports whether one of the stretches holds the whole of another.
func holdsAll(stretches []scene.Stretch, part scene.Stretch) bool {
	return slices.ContainsFunc(stretches, func(s scene.Stretch) bool { return s.From <= part.From && part.To <= s.To })
}

// common is the part that two stretches share, if they do.
func common(a, b scene.Stretch) (_ scene.Stretch, shared bool) {
	both := scene.Stretch{From: max(a.From, b.From), To: min(a.To, b.To)}
	return both, both.From <= both.To
}
