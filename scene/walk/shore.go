package walk

import (
	"math"
	"slices"
)

// shore is a stretch of the line along which a base touches one obstacle: a
// straight beside one of its sides, or an arc round one of its corners.
type shore struct {
	// A straight runs from origin along axis, and from and to are distances.
	// An arc is centred on origin, and they are angles from axis.
	origin, axis point
	radius       float64 // zero for a straight
	from, to     float64
}

func (s shore) at(t float64) point {
	if s.radius == 0 {
		return s.origin.add(s.axis.mul(t))
	}
	return s.origin.add(s.axis.turned(t).mul(s.radius))
}

// place is the t at which the shore's whole line or circle is nearest p.
func (s shore) place(p point) float64 {
	if s.radius == 0 {
		return p.sub(s.origin).dot(s.axis)
	}
	return s.axis.angleTo(p.sub(s.origin))
}

func (s shore) nearest(p point) point { return s.at(min(max(s.place(p), s.from), s.to)) }

// bounds is a circle that holds the shore.
func (s shore) bounds() (centre point, radius float64) {
	centre = s.at((s.from + s.to) / 2)
	return centre, centre.distance(s.at(s.from))
}

// straights lists the shores beside the obstacle's sides.
func (o *obstacle) straights() []shore {
	shores := make([]shore, len(o.corners))
	for i, a := range o.corners {
		side := o.corners[(i+1)%len(o.corners)].sub(a)
		shores[i] = shore{origin: a.add(side.unit().right().mul(o.margin)), axis: side.unit(), to: side.length()}
	}
	return shores
}

// arcs lists the shores round the obstacle's corners.
func (o *obstacle) arcs() []shore {
	// Even the bluntest corner gets an arc long enough to trim.
	const overrun = 1e-3
	n := len(o.corners)
	shores := make([]shore, n)
	for i, c := range o.corners {
		in, out := c.sub(o.corners[(i+n-1)%n]).unit(), o.corners[(i+1)%n].sub(c).unit()
		half := math.Abs(in.angleTo(out)) / 2
		shores[i] = shore{c, in.right().turned(half), o.margin, -half - overrun, half + overrun}
	}
	return shores
}

// exposedOf is exposed for a shore of the i-th obstacle. The table's index lists
// neighbours together, and in a fine mesh they bury nearly every shore, so they go first.
func (f field) exposedOf(i int, parts []shore, s shore) []shore {
	left := []shore{s}
	for width := 8; width < len(f)/8; width *= 8 {
		left = f[max(i-width, 0):min(i+width, len(f))].exposedAll(nil, left)
	}
	return f.exposedAll(parts, left)
}

func (f field) exposedAll(parts, shores []shore) []shore {
	for _, s := range shores {
		parts = f.exposed(parts, s)
	}
	return parts
}

// exposed appends the parts of a shore that no obstacle buries.
func (f field) exposed(parts []shore, s shore) []shore {
	centre, radius := s.bounds()
	for i := range f {
		if !f[i].near(centre, radius) {
			continue
		}
		switch gap := f[i].gap(centre) + planDepth; {
		case gap >= radius:
			continue
		case gap < -radius:
			return parts
		}
		if rest, whole := f[i].trim(s); !whole {
			return f[i+1:].exposedAll(parts, rest)
		}
	}
	return append(parts, s)
}

// trim cuts a shore wherever it may enter or leave the obstacle, and returns the parts that are outside.
func (o *obstacle) trim(s shore) (rest []shore, whole bool) {
	cuts := append(make([]float64, 0, 32), s.from, s.to)
	limit := o.margin - planDepth
	a := o.corners[len(o.corners)-1]
	for _, b := range o.corners {
		normal := b.sub(a).unit().right()
		cuts = s.crossLine(cuts, normal, normal.dot(a)+limit)
		cuts = s.crossCircle(cuts, b, limit)
		a = b
	}
	slices.Sort(cuts)
	for i, to := range cuts[1:] {
		part := shore{s.origin, s.axis, s.radius, cuts[i], to}
		switch n := len(rest); {
		case o.gap(s.at((part.from+to)/2)) < -planDepth:
		case n > 0 && rest[n-1].to == part.from:
			rest[n-1].to = to
		case part.from < to:
			rest = append(rest, part)
		}
	}
	return rest, len(rest) == 1 && rest[0] == s
}

// crossLine appends where the shore meets the line of points p with normal·p = offset.
func (s shore) crossLine(cuts []float64, normal point, offset float64) []float64 {
	distance := offset - normal.dot(s.origin)
	if s.radius == 0 {
		return s.cut(cuts, distance/normal.dot(s.axis))
	}
	if !(math.Abs(distance) < s.radius) {
		return cuts
	}
	foot, aside := normal.mul(distance), normal.right().mul(math.Sqrt(s.radius*s.radius-distance*distance))
	return s.cut(s.cut(cuts, s.axis.angleTo(foot.add(aside))), s.axis.angleTo(foot.sub(aside)))
}

// crossCircle appends where the shore meets a circle.
func (s shore) crossCircle(cuts []float64, centre point, radius float64) []float64 {
	apart := centre.sub(s.origin)
	if s.radius == 0 {
		along, aside := apart.dot(s.axis), apart.cross(s.axis)
		half := math.Sqrt(radius*radius - aside*aside)
		return s.cut(s.cut(cuts, along-half), along+half)
	}
	// Two circles meet on a line at right angles to the one between their centres.
	d, normal := apart.length(), apart.unit()
	return s.crossLine(cuts, normal, normal.dot(s.origin)+(d*d+s.radius*s.radius-radius*radius)/(2*d))
}

// cut appends t if it lies on the shore. Where lines or circles do not meet, t is infinite or not a number.
func (s shore) cut(cuts []float64, t float64) []float64 {
	if s.from < t && t < s.to {
		return append(cuts, t)
	}
	return cuts
}
