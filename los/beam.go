package los

import "math"

// beam is a thin cone on the table. Its radius grows by flare for each millimetre along the ray.
type beam struct {
	eye, ray spot
	flare    float64
}

// newBeam runs from an eye to a disc of the given radius at eye + ray.
func newBeam(eye, ray spot, radius float64) beam {
	shrink := 1 / math.Sqrt(ray.dot(ray))
	return beam{eye, ray.scaled(shrink), radius * shrink}
}

// mayMeet is a quick test that spares casting the shadows of obstacles which are nowhere near.
func (b *beam) mayMeet(o *obstacle) bool {
	switch {
	case o.solid != nil:
		enter, leave := 0.0, math.MaxFloat64
		for i := range o.solid.Faces {
			if o.endless(i, len(o.solid.Faces)) {
				continue
			}
			face := &o.solid.Faces[i].Plane
			n := spotOf(&face.Normal)
			height, fall := n.dot(b.eye)-face.Offset, b.flare-n.dot(b.ray)
			if t := height / fall; fall >= 0 && t > enter {
				enter = t
			} else if fall < 0 && t < leave {
				leave = t
			}
			if enter > leave {
				return false
			}
		}
		return true
	case o.triangle != nil:
		a, p, q := spotOf(&o.triangle.Corners[0]), spotOf(&o.triangle.Corners[1]), spotOf(&o.triangle.Corners[2])
		p, q = p.minus(a), q.minus(a)
		return b.mayMeetBall(a, math.Sqrt(max(p.dot(p), q.dot(q))))
	}
	c := cylinderOf(*o.model)
	centre := c.centre()
	return b.mayMeetBall(spotOf(&centre), length(c.radius*math.Sqrt2, c.height/2))
}

func (b *beam) mayMeetBall(centre spot, radius float64) bool {
	to := centre.minus(b.eye)
	along := to.dot(b.ray)
	reach := radius + (along+radius)*b.flare
	return to.dot(to)-along*along <= reach*reach
}
