package los

import "firelane/scene"

// ZoCAlong is the ZoC of a Passage, without the cost of working out sight.
func ZoCAlong(mover scene.Figure, route scene.Route, other scene.Figure) []scene.Stretch {
	w := watch{mover: mover, route: route, watcher: other}
	return newTrace(straightParts(route, true), w.zoneExcess, zoneSteady).stretches(func(excess float64) bool { return excess <= 0 })
}
