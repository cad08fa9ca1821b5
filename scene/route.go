package scene

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Mode is the way in which a leg of a route is covered.
type Mode string

// The modes of movement.
const (
	// Walk is over level ground, a slope or stairs.
	Walk Mode = "walk"
	// Vault is up the side of a low obstacle, or down it.
	Vault Mode = "vault"
	// Ladder is up or down a ladder.
	Ladder Mode = "ladder"
	// Jump is through the air.
	Jump Mode = "jump"
	// Climb is along a wall, or over its edge.
	Climb Mode = "climb"
)

// Leg is one straight part of a route. The figure keeps the leg's stance all
// along it and ends in its pose. A leg of no length turns or changes stance.
type Leg struct {
	Pose
	Mode Mode `json:"mode"`
}

// Route is the whole path of a figure. With no legs, the figure stays put.
type Route struct {
	Start Pose  `json:"start"`
	Legs  []Leg `json:"legs,omitempty"`
}

// End is the pose in which the route leaves the figure.
func (r Route) End() Pose {
	if len(r.Legs) == 0 {
		return r.Start
	}
	return r.Legs[len(r.Legs)-1].Pose
}

// Length is the distance that the centre of the base travels.
func (r Route) Length() (length float64) {
	from := r.Start.At
	for _, leg := range r.Legs {
		length += leg.At.Sub(from).Len()
		from = leg.At
	}
	return length
}

// Counted is how much of the leg, begun at a point, counts against an allowance: all but the rise or fall of a vault.
func (l Leg) Counted(from mgl64.Vec3) float64 {
	if l.Mode == Vault {
		return l.At.Sub(from).Vec2().Len()
	}
	return l.At.Sub(from).Len()
}

// Walked is the length that counts against an allowance.
func (r Route) Walked() (length float64) {
	from := r.Start.At
	for _, leg := range r.Legs {
		length += leg.Counted(from)
		from = leg.At
	}
	return length
}

// Uses reports whether the route covers any distance in a mode.
func (r Route) Uses(mode Mode) bool {
	from := r.Start.At
	for _, leg := range r.Legs {
		if leg.Mode == mode && leg.At != from {
			return true
		}
		from = leg.At
	}
	return false
}

// UpTo is the first part of the route, no longer than an allowance. It ends on the grain.
func (r Route) UpTo(allowance float64) Route {
	from := r.Start.At
	for i, leg := range r.Legs {
		step := leg.Counted(from)
		if step > allowance {
			if r.Legs = r.Legs[:i:i]; allowance >= 2*Grain {
				leg.At = Round(from.Add(leg.At.Sub(from).Mul((allowance - Grain) / step)))
				r.Legs = append(r.Legs, leg)
			}
			break
		}
		from, allowance = leg.At, allowance-step
	}
	return r
}

// Reversed is the way back from the route's end to its start.
func (r Route) Reversed() Route {
	back, from := Route{Start: r.End(), Legs: slices.Clone(r.Legs)}, r.Start.At
	for i, leg := range r.Legs {
		back.Legs[i].At, back.Legs[i].Facing = from, Heading(leg.Facing.Vector().Mul(-1))
		from = leg.At
	}
	slices.Reverse(back.Legs)
	return back
}

// Then is the route with more legs after its end.
func (r Route) Then(legs ...Leg) Route {
	return Route{r.Start, slices.Concat(r.Legs, legs)}
}

// At is the pose after the given distance. Where the stance changes the figure
// is both prone and standing, and standing is given since it fills both volumes.
func (r Route) At(distance float64) Pose {
	distance = min(max(distance, 0), r.Length())
	pose, standing := r.Start, distance == 0 && !r.Start.Prone
	from, covered := r.Start.At, 0.0
	for _, leg := range r.Legs {
		if covered > distance {
			break
		}
		step := leg.At.Sub(from)
		length := step.Len()
		if distance <= covered+length {
			pose, standing = leg.Pose, standing || !leg.Prone
			if distance < covered+length {
				pose.At = from.Add(step.Mul((distance - covered) / length))
			}
		}
		from, covered = leg.At, covered+length
	}
	pose.Prone = !standing
	return pose
}

// Stretch is a part of a route, as distances from its start. From may equal To.
type Stretch struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

// Middle is the distance halfway along the stretch.
func (s Stretch) Middle() float64 { return (s.From + s.To) / 2 }

// Landmarks lists the distances at which the route turns, and at which each of
// its legs comes closest to a point.
func (r Route) Landmarks(point mgl64.Vec3) (distances []float64) {
	from, covered := r.Start.At, 0.0
	for _, leg := range r.Legs {
		step := leg.At.Sub(from)
		if length := step.Len(); length > 0 {
			distances = append(distances, covered+mgl64.Clamp(point.Sub(from).Dot(step)/length, 0, length), covered+length)
			covered += length
		}
		from = leg.At
	}
	return distances
}

// Nearest is the distance along the route at which it comes closest to a point.
func (r Route) Nearest(point mgl64.Vec3) float64 {
	gap := func(distance float64) float64 { return r.At(distance).At.Sub(point).Len() }
	return slices.MinFunc(append(r.Landmarks(point), 0), func(a, b float64) int { return cmp.Compare(gap(a), gap(b)) })
}

// Points is the path of the base's centre over a stretch of the route.
func (r Route) Points(stretch Stretch) []mgl64.Vec3 {
	points := []mgl64.Vec3{r.At(stretch.From).At}
	from, covered := r.Start.At, 0.0
	for _, leg := range r.Legs {
		from, covered = leg.At, covered+leg.At.Sub(from).Len()
		if stretch.From < covered && covered < stretch.To {
			points = append(points, leg.At)
		}
	}
	return append(points, r.At(stretch.To).At)
}

// Walking is the legs that take a figure from a pose through the waypoints, facing the way it goes.
func Walking(from Pose, waypoints []mgl64.Vec3) (legs []Leg) {
	for _, at := range waypoints {
		if at != from.At {
			from.At, from.Facing = at, Heading(at.Sub(from.At).Vec2())
			legs = append(legs, Leg{from, Walk})
		}
	}
	return legs
}
