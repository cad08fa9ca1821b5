package los

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// lead is a cell that has yet to be proved blind over a stretch of the route.
type lead struct {
	cell
	scene.Stretch
	looker looker
}

// isFlank reports whether the lead's eyes are an upright line, which has width only by drifting.
func (l *lead) isFlank() bool { return l.min.x == l.max.x }

// hunt is the search for sight with the route as one more dimension. Each sight that
// it finds is followed as far as it lasts, and the leads go on with what is left.
func (v *survey) hunt(part scene.Stretch, swept cylinder, inArc [2]bool) {
	v.unsettled, v.leads, v.fronts, v.backs = append(v.unsettled[:0], part), v.leads[:0], v.fronts[:0], v.backs[:0]
	for l := range v.lookouts {
		v.lookouts[l].share(v.search, part, cylinderOf(v.watcher), swept)
	}
	if v.lastEye.known && inArc[v.lastEye.looker] {
		v.follow(v.lastEye, part.From)
	}
	limit := mostCells
	for l := theWatcher; l <= theMover && len(v.unsettled) > 0; l++ {
		if inArc[l] {
			v.seed(&v.lookouts[l])
			limit = min(limit, 2*v.lookouts[l].cellLimit()/(1+v.spent/patience))
		}
	}
	for i := 0; i < min(len(v.leads), limit) && len(v.unsettled) > 0; i++ {
		if next, needed := v.trimmed(v.leads[i]); needed {
			v.pursue(next)
		}
	}
}

// seed starts the leads of one looker. Of a mover that stays level only the surface that it sweeps
// out is needed: its back at the start, its front at the end, and its flanks in between.
func (v *survey) seed(out *lookout) {
	out.cover(out.part)
	out.seed()
	out.findSunk()
	drift := out.eyes.drift
	heading := math.Atan2(out.eyes.ahead.cross(point{drift[0], drift[1]}), out.eyes.ahead.dot(point{drift[0], drift[1]}))
	for _, c := range out.cells {
		if c.on != side || drift[2] != 0 || !out.eyes.drifts() {
			v.leads = append(v.leads, lead{c, out.part, out.looker})
			continue
		}
		for flank := heading - 2.5*math.Pi; flank < c.max.x; flank += math.Pi {
			arc := c
			arc.min.x, arc.max.x = max(flank, c.min.x), min(flank+math.Pi, c.max.x)
			switch {
			case arc.empty():
			case math.Cos(arc.middle().x-heading) > 0:
				v.fronts = append(v.fronts, arc)
			default:
				v.backs = append(v.backs, arc)
			}
			if arc.max.x = flank; flank >= c.min.x {
				v.leads = append(v.leads, lead{arc, out.part, theMover})
			}
		}
	}
	for _, open := range v.unsettled {
		v.queueAt(v.backs, open.From)
		v.queueAt(v.fronts, open.To)
	}
}

func (v *survey) queueAt(cells []cell, distance float64) {
	for _, c := range cells {
		v.leads = append(v.leads, lead{c, scene.Stretch{From: distance, To: distance}, theMover})
	}
}

// trimmed cuts a lead down to the first unsettled part of its stretch, and queues the rest.
func (v *survey) trimmed(l lead) (_ lead, needed bool) {
	for i, open := range v.unsettled {
		first, shared := common(l.Stretch, open)
		if !shared {
			continue
		}
		if i+1 < len(v.unsettled) && v.unsettled[i+1].From <= l.To {
			rest := l
			rest.From = v.unsettled[i+1].From
			v.leads = append(v.leads, rest)
		}
		if l.Stretch = first; l.To-l.From <= v.briefestGlimpse() && !l.isFlank() {
			l.From, l.To = first.Middle(), first.Middle()
		}
		return l, true
	}
	return l, false
}

// pursue proves a lead blind, or else tries one of its eyes and queues its halves.
func (v *survey) pursue(l lead) {
	out := &v.lookouts[l.looker]
	out.cover(l.Stretch)
	v.spent += out.cellCost()
	escape, open := out.examine(&l.cell)
	if !open {
		return
	}
	eye := out.moving(out.likeliestEye(&l.cell, escape), math.Floor(l.turn()), out.blur(&l.cell))
	if v.follow(eye, out.likeliestDistance(l.Stretch, escape)) {
		v.leads = append(v.leads, l)
		return
	}
	out.cover(l.Stretch)
	first, second := l, l
	if l.To-l.From > finestPatch && out.driftCostsMost(&l, escape) {
		first.To, second.From = l.Middle(), l.Middle()
	} else if first.cell, second.cell, open = out.halves(l.cell, escape); !open {
		return
	}
	v.leads = append(v.leads, first, second)
}

// likeliestDistance is the end of a stretch that takes the eye towards its escape, or the target towards the last opening.
func (out *lookout) likeliestDistance(stretch scene.Stretch, escape mgl64.Vec3) float64 {
	if sc := &out.screen; out.looker == theWatcher {
		escape = sc.tableDirection(spot{sc.open.x, sc.open.y, 0}).vector()
	}
	switch along := dot(&out.mover.drift, &escape); {
	case along > 0:
		return stretch.To
	case along < 0:
		return stretch.From
	}
	return stretch.Middle()
}

// driftCostsMost reports whether a lead stays open more for the length of its stretch than for the size of its patch.
func (out *lookout) driftCostsMost(l *lead, escape mgl64.Vec3) bool {
	const targetShare = 0.1 // how much the target's drift counts when it is an obstacle that leaks
	x, y := out.eyes.sides(l.patch)
	if out.looker == theMover || escape == (mgl64.Vec3{}) {
		return sway(&out.mover.drift, &escape) > max(sway(&x, &escape), sway(&y, &escape))
	}
	return (l.To-l.From)*targetShare > max(x.Len(), y.Len())
}

// settle records a stretch of sight.
func (v *survey) settle(seen scene.Stretch, within int) {
	v.found = append(v.found, seen)
	open := v.unsettled[within]
	rest := []scene.Stretch{{From: open.From, To: seen.From - resolution}, {From: seen.To + resolution, To: open.To}}
	v.queueAt(v.fronts, rest[0].To)
	v.queueAt(v.backs, rest[1].From)
	rest = slices.DeleteFunc(rest, func(s scene.Stretch) bool { return s.From > s.To })
	v.unsettled = slices.Replace(v.unsettled, within, within+1, rest...)
}
