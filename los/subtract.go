package los

import "math"

// opening finds a point of the window, inside the limits, that is in the target's outline and in no shadow.
func (s *screen) opening(limits ...halfPlane) (point, bool) {
	if s.window.empty() {
		return point{}, false
	}
	s.polygons = s.window.appendCorners(s.polygons[:0])
	polygon := []point(s.polygons)
	for _, limit := range limits {
		polygon = s.polygons.clip(polygon, limit)
	}
	closed := s.closes(polygon)
	return s.open, !closed
}

// closes reports whether a polygon has no opening, and otherwise notes one. It takes away only what covers
// the middle of what is left, so most shadows are never cast and the outline's curves are cut only where they matter.
func (s *screen) closes(polygon []point) bool {
	for len(polygon) > 0 {
		s.open = middleOf(polygon)
		if i := s.shadowOver(s.open); i >= 0 {
			return s.polygons.allBeside(polygon, s.shadows[i].sides, s.closes)
		}
		inside, found, sticksOut := s.trim(s.open)
		if !found {
			return sticksOut && s.exact // if there are other eyes, they may have the square in their outline
		}
		polygon = s.polygons.clip(polygon, inside)
	}
	return true
}

// shadowOver is an obstacle whose shadow covers a point, or -1. A short list is searched
// in order. A long one is mostly triangles, listed beside their neighbours, so it is
// searched outwards from the last find.
func (s *screen) shadowOver(p point) int {
	const short = 64
	eye := spotOf(&s.mean)
	b := newBeam(eye, s.origin.plus(s.tableDirection(spot{p.x, p.y, s.depth})).minus(eye), s.half*math.Sqrt2)
	covers := func(i int) bool {
		sh, o := &s.shadows[i], &s.obstacles[i]
		if !sh.cast && b.mayMeet(o) {
			*sh = s.cast(o)
		}
		if !sh.falls || !encloses(sh.sides, p) {
			return false
		}
		if s.modelHid = s.modelHid || o.model != nil; len(s.shadows) > short {
			s.lastFind = i
		}
		return true
	}
	for up, down := s.lastFind, s.lastFind-1; up < len(s.shadows) || down >= 0; up, down = up+1, down-1 {
		if up < len(s.shadows) && covers(up) {
			return up
		}
		if down >= 0 && covers(down) {
			return down
		}
	}
	return -1
}

// blame finds why an opening may be a false one: an obstacle that covers it
// for the mean eye, and the plane by which it leaks past that for another eye.
func (s *screen) blame(opening point) (leak, bool) {
	corners, eyes := s.corners, s.eyes
	s.meanCorner[0], s.meanEye[0] = s.mean, s.position(&s.mean)
	s.corners, s.eyes = s.meanCorner[:], s.meanEye[:]
	s.window = rect{opening, opening}
	clear(s.shadows)
	culprit := s.shadowOver(opening)
	s.corners, s.eyes = corners, eyes
	if culprit < 0 {
		return leak{}, false
	}
	s.casting.blaming, s.casting.leak = true, leak{}
	leaks := !s.cast(&s.obstacles[culprit]).falls
	s.casting.blaming = false
	return s.casting.leak, leaks
}

// pivot is the depth at which the ray from the mean eye through an opening passes the leak's edge.
func (s *screen) pivot(l leak, opening point) float64 {
	eye := s.position(&s.mean)
	ray, along := spot{opening.x, opening.y, s.depth}.minus(eye), l.edge[1].minus(l.edge[0])
	across := ray.cross(along).cross(ray)
	t := eye.minus(l.edge[0]).dot(across) / (along.dot(across) + 1e-30)
	return l.edge[0].z + along.z*min(max(t, 0), 1)
}
