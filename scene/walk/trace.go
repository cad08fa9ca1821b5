package walk

import (
	"math"
	"slices"

	"firelane/scene"
)

// widestTurn is the most that a path turns at one waypoint. Legs round an arc are then at most 0.6% longer than it.
const widestTurn = math.Pi / 12

// polyline is a start and the waypoints after it.
type polyline []point

// trace turns a way into straight legs between points on the grain.
func (s *search) trace(way *arrival) polyline {
	line := polyline{way.to.rounded()}
	for ; way.previous != nil; way = way.previous {
		b, from, to := way.previous.bend, way.left, way.previous.met
		if b.radius == 0 {
			continue
		}
		steps := max(math.Ceil((from-to)/widestTurn), 1)
		for i := range int(steps) {
			line = s.skirt(line, b, from+(to-from)*float64(i)/steps, from+(to-from)*float64(i+1)/steps)
		}
	}
	line = append(line, way.to)
	slices.Reverse(line)
	return s.straightened(line)
}

// skirt appends the point where the tangents at the ends of a short arc meet.
// That stands a little out from the arc, so in a tight gap the arc is split further.
func (s *search) skirt(line polyline, b *bend, from, to float64) polyline {
	middle := (from + to) / 2
	apex := b.origin.towards(b.at(b.sense*middle), 1/math.Cos(middle-from))
	if apex.distance(b.origin)-b.radius < scene.Grain/2 ||
		s.field.clear(b.at(b.sense*from), apex, traceDepth) && s.field.clear(apex, b.at(b.sense*to), traceDepth) {
		return append(line, apex.rounded())
	}
	return s.skirt(s.skirt(line, b, from, middle), b, middle, to)
}

// straightened drops the waypoints that the base can do without.
func (s *search) straightened(line polyline) polyline {
	kept := line[:1]
	for i := 1; i < len(line); i++ {
		last := kept[len(kept)-1]
		if line[i] != last && (i == len(line)-1 || !s.field.clear(last, line[i+1], traceDepth)) {
			kept = append(kept, line[i])
		}
	}
	return kept
}
