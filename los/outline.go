package los

import "math"

// field is the tangent of the widest angle from the target's centre at which a square is looked for.
// It matters only within a few millimetres of the target, where the outline has no bounds.
const field = 10

// widestSlope is the steepest slope, in this frame, that is within some eye's field.
func (s *screen) widestSlope() float64 {
	if field*s.spread >= 1 {
		return math.Inf(1)
	}
	return (field + s.spread) / (1 - field*s.spread)
}

// reach is how far the target's outline extends over the screen in a unit
// direction, from any eye, and the slope of the steepest ray that way.
func (s *screen) reach(m point) (reach, steepest float64) {
	// The slope t of a plane that touches a rim solves (across - t·ahead)² = r²·|m - t·z|², with the last vector levelled.
	rr, mUp, zUp := s.target.radius*s.target.radius, m.x*s.upright.x+m.y*s.upright.y, s.upright.z
	mm, mz, zz := rr*(1-mUp*mUp), -rr*mUp*zUp, rr*(1-zUp*zUp)
	reach, steepest = math.Inf(-1), math.Inf(-1)
	astride := false
	for _, eye := range s.eyes {
		slope := math.Inf(-1)
		for _, rim := range s.rims {
			across, ahead := m.x*(rim.x-eye.x)+m.y*(rim.y-eye.y), rim.z-eye.z
			a, b, c := ahead*ahead-zz, across*ahead-mz, across*across-mm
			t := (b + math.Sqrt(max(b*b-a*c, 0))) / a
			if a <= 0 || ahead <= 0 {
				astride = true
				if across > t*ahead {
					continue
				}
			}
			if t > slope {
				slope = t
			}
		}
		reach, steepest = max(reach, m.x*eye.x+m.y*eye.y+slope*(s.depth-eye.z)), max(steepest, slope)
	}
	if astride && !s.outlineWithin(halfPlane{m, reach}) || steepest > s.widestSlope() {
		reach, steepest = math.Inf(-1), s.widestSlope()
		for _, eye := range s.eyes {
			reach = max(reach, m.x*eye.x+m.y*eye.y+steepest*(s.depth-eye.z))
		}
	}
	return reach, steepest
}

// outlineWithin reports whether the whole target is behind the plane from each eye through a half-plane's edge.
func (s *screen) outlineWithin(h halfPlane) bool {
	for i, eye := range s.eyes {
		n := s.tableDirection(spot{h.normal.x, h.normal.y, h.excess(point{eye.x, eye.y}) / (s.depth - eye.z)}).vector()
		if _, greatest := s.target.span(&n); !(greatest <= dot(&n, &s.corners[i])+1e-6) {
			return false
		}
	}
	return true
}

// trim gives a half-plane, tight to the target's outline, that holds the centre of every square
// within the outline but not the one given. It gives none if that square may be within it.
func (s *screen) trim(centre point) (inside halfPlane, found, sticksOut bool) {
	eye, half := s.position(&s.mean), s.half*provenSquare/triedSquare
	for _, corner := range [...]point{{-half, -half}, {half, half}, {half, -half}, {-half, half}} {
		ray := s.tableDirection(spot{centre.x + corner.x, centre.y + corner.y, s.depth}.minus(eye)).vector()
		if normal, missed := s.target.missedBy(&s.mean, &ray); missed {
			n := s.direction(spotOf(&normal))
			m := point{n.x, n.y}.scaled(1 / length(n.x, n.y))
			reach, _ := s.reach(m)
			inside, sticksOut = halfPlane{m, reach - s.half*(math.Abs(m.x)+math.Abs(m.y))}, true
			if inside.excess(centre) > (s.half-half)/2 {
				return inside, true, true
			}
		}
	}
	return inside, false, sticksOut
}
