package los

// sliver is the width below which a polygon on the screen is only rounding error.
const sliver = 1e-7

// opening finds a point of the window, inside the limits, that is in the target's outline and in no shadow.
func (s *screen) opening(limits ...halfPlane) (point, bool) {
	if s.window.empty() {
		return point{}, false
	}
	s.polygons = s.window.appendCorners(s.polygons[:0])
	polygon := s.polygons
	for _, limit := range limits {
		polygon = s.clip(polygon, limit)
	}
	return s.openingIn(polygon)
}

// openingIn subtracts lazily: it takes away only what covers the middle of what
// is left, so most shadows are never cast and the outline's curves are cut only where they matter.
func (s *screen) openingIn(polygon []point) (point, bool) {
	for len(polygon) > 0 {
		middle := middleOf(polygon)
		if i := s.shadowOver(middle); i >= 0 {
			return s.openingBeside(polygon, s.shadows[i])
		}
		inside, sticksOut := s.trim(middle)
		if !sticksOut {
			return middle, true
		}
		if !(inside.excess(middle) > s.half*1e-3) {
			return middle, !s.exact // other eyes of the patch may have it in their outline
		}
		polygon = s.clip(polygon, inside)
	}
	return point{}, false
}

// openingBeside searches the parts of a polygon that stick out of a shadow, the deepest first.
func (s *screen) openingBeside(polygon []point, sh shadow) (point, bool) {
	for {
		deepest, most := halfPlane{}, sliver
		for _, side := range s.sides[sh.first:sh.end] {
			for _, p := range polygon {
				if excess := side.excess(p); excess > most {
					deepest, most = side, excess
				}
			}
		}
		if most == sliver {
			return point{}, false
		}
		used := len(s.polygons)
		if p, found := s.openingIn(s.clip(polygon, deepest.opposite())); found {
			return p, true
		}
		s.polygons = s.polygons[:used]
		polygon = s.clip(polygon, deepest)
	}
}

func (s *screen) clip(polygon []point, h halfPlane) []point {
	used := len(s.polygons)
	s.polygons = h.clip(s.polygons, polygon)
	return s.polygons[used:]
}

// shadowOver is the first obstacle whose shadow covers a point, or -1.
func (s *screen) shadowOver(p point) int {
obstacles:
	for i := range s.obstacles {
		if i == len(s.shadows) {
			s.shadows = append(s.shadows, s.cast(&s.obstacles[i]))
		}
		sh := s.shadows[i]
		if sh.end < 0 {
			continue
		}
		for _, side := range s.sides[sh.first:sh.end] {
			if side.excess(p) > 0 {
				continue obstacles
			}
		}
		s.modelHid = s.modelHid || s.obstacles[i].model != nil
		return i
	}
	return -1
}

// blame finds why an opening may be a false one: an obstacle that covers it
// for the mean eye, and the plane by which it leaks past that for another eye.
func (s *screen) blame(opening point) (leak, bool) {
	corners, eyes := s.corners, s.eyes
	s.meanCorner[0], s.meanEye[0] = s.mean, s.position(&s.mean)
	s.corners, s.eyes = s.meanCorner[:], s.meanEye[:]
	s.window, s.shadows = rect{opening, opening}, s.shadows[:0]
	culprit := s.shadowOver(opening)
	s.corners, s.eyes = corners, eyes
	if culprit < 0 || s.cast(&s.obstacles[culprit]).end >= 0 {
		return leak{}, false
	}
	return s.leak, true
}

// pivot is the depth at which the ray from the mean eye through an opening passes the leak's edge.
func (s *screen) pivot(l leak, opening point) float64 {
	eye := s.position(&s.mean)
	ray, along := spot{opening.x, opening.y, s.depth}.minus(eye), l.edge[1].minus(l.edge[0])
	across := ray.cross(along).cross(ray)
	t := eye.minus(l.edge[0]).dot(across) / (along.dot(across) + 1e-30)
	return l.edge[0].z + along.z*min(max(t, 0), 1)
}
