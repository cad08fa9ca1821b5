package scene

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// MaxCorners is the most points that one footprint or hull may be given.
const MaxCorners = 2000

// ring is a closed polygon.
type ring []mgl64.Vec2

// convexParts cuts a simple polygon into convex ones, wound anticlockwise.
func convexParts(footprint ring) ([]ring, error) {
	if len(footprint) > MaxCorners {
		return nil, fmt.Errorf("a footprint may have at most %d corners, not %d", MaxCorners, len(footprint))
	}
	r := footprint.tidied()
	if len(r) < 3 {
		return nil, errors.New("a footprint needs at least 3 corners that are not in one line")
	}
	if at, crossed := r.crossing(); crossed {
		return nil, fmt.Errorf("the footprint crosses or touches itself at the side from (%g, %g)", at.X(), at.Y())
	}
	if r.area() < 0 {
		slices.Reverse(r)
	}
	return r.appendConvex(nil), nil
}

// turn is twice the area of the triangle, positive when c is left of the line from a to b.
func turn(a, b, c mgl64.Vec2) float64 {
	return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0])
}

func inLine(a, b, c mgl64.Vec2) bool {
	longest := max(b.Sub(a).LenSqr(), c.Sub(b).LenSqr(), c.Sub(a).LenSqr())
	t := turn(a, b, c)
	return t*t <= longest*Grain*Grain/4
}

// tidied is a copy without repeated corners, or corners in line with their neighbours.
func (r ring) tidied() ring {
	kept := make(ring, 0, len(r))
	for _, p := range r {
		for len(kept) >= 2 && inLine(kept[len(kept)-2], kept[len(kept)-1], p) {
			kept = kept[:len(kept)-1]
		}
		kept = append(kept, p)
	}
	for n := len(kept); n >= 3; n = len(kept) {
		switch {
		case inLine(kept[n-2], kept[n-1], kept[0]):
			kept = kept[:n-1]
		case inLine(kept[n-1], kept[0], kept[1]):
			kept = kept[1:]
		default:
			return kept
		}
	}
	return nil
}

// at is a corner, counted round the ring from -1 upwards.
func (r ring) at(i int) mgl64.Vec2 { return r[(i+len(r))%len(r)] }

func (r ring) area() (area float64) {
	for i := 2; i < len(r); i++ {
		area += turn(r[0], r[i-1], r[i])
	}
	return area / 2
}

// crossing finds the start of a side that meets a side other than its neighbours.
func (r ring) crossing() (mgl64.Vec2, bool) {
	for i := range r {
		for j := i + 2; j < min(len(r), i+len(r)-1); j++ {
			if segmentsMeet(r[i], r[i+1], r[j], r.at(j+1)) {
				return r[i], true
			}
		}
	}
	return mgl64.Vec2{}, false
}

func segmentsMeet(a, b, c, d mgl64.Vec2) bool {
	for i := range 2 {
		if max(a[i], b[i]) < min(c[i], d[i]) || max(c[i], d[i]) < min(a[i], b[i]) {
			return false
		}
	}
	return turn(a, b, c)*turn(a, b, d) <= 0 && turn(c, d, a)*turn(c, d, b) <= 0
}

// appendConvex cuts the ring from each inward corner in turn, until none is left.
func (r ring) appendConvex(parts []ring) []ring {
	for i := range r {
		if turn(r.at(i-1), r[i], r.at(i+1)) < 0 {
			front, back := slices.Concat(r[i:], r[:i]).cutFromFirst()
			return back.tidied().appendConvex(front.tidied().appendConvex(parts))
		}
	}
	if len(r) == 0 {
		return parts
	}
	return append(parts, r)
}

// cutFromFirst carries the last side on through the first corner, as far as the side that it meets.
func (r ring) cutFromFirst() (front, back ring) {
	from, through := r.at(-1), r[0]
	leftOfCut := func(p mgl64.Vec2) float64 {
		if inLine(from, through, p) {
			return 0
		}
		return turn(from, through, p)
	}
	nearest, side, end := math.Inf(1), 1, through
	for i := 1; i < len(r)-1; i++ {
		before, after := leftOfCut(r[i]), leftOfCut(r[i+1])
		if before > 0 || after < 0 || before == after {
			continue
		}
		p := r[i].Add(r[i+1].Sub(r[i]).Mul(before / (before - after)))
		if reach := p.Sub(through).Dot(through.Sub(from)); reach > 0 && reach < nearest {
			nearest, side, end = reach, i, p
		}
	}
	return slices.Concat(r[:side+1], ring{end}), slices.Concat(ring{end}, r[side+1:])
}
