package walk

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/scene"
)

// clamber heads for a goal over whatever walls are in the way. It gives the
// route that ends nearest of those that climb at all, or else one with no legs.
func (r *Reach) clamber(goal mgl64.Vec3) scene.Route {
	const mostWalls = 3
	best, route := r.stay(), r.stay()
	from := func(route scene.Route) (Ground, float64) {
		g := r.Ground
		g.Scales, g.Walker.At = false, route.End().At
		return g, r.allowance - route.Walked()
	}
	consider := func(route scene.Route) {
		nearer := route.End().At.Sub(goal).Len() < best.End().At.Sub(goal).Len()-scene.Contact
		if (nearer || len(best.Legs) == 0) && r.legal(route, r.allowance) {
			best = route
		}
	}
	for range mostWalls {
		if g, left := from(route); !r.holding(g.Walker.At) {
			route = route.Then(g.mover().stopWithin(g.Over([]mgl64.Vec3{goal}), left).Legs...)
		}
		g, left := from(route)
		climb := g.Climb(goal, left)
		if len(climb) == 0 {
			break
		}
		route = route.Then(climb...)
		consider(route)
		if g, left = from(route); r.holding(g.Walker.At) {
			break
		}
		consider(route.Then(g.Reach(left).Towards(goal)...))
		if best.End().At.Sub(goal).Len() <= legalDepth {
			break
		}
	}
	return best
}

// scaling is the better of some legs on foot towards a point and a way there over the walls.
func (r *Reach) scaling(p mgl64.Vec3, onFoot []scene.Leg) []scene.Leg {
	goal, fits := r.settle(p)
	if onWall := scene.Round(p); !fits || p.Z()-goal.Z() > r.height && r.holding(onWall) {
		goal = onWall
	}
	miss := func(route scene.Route) float64 { return route.End().At.Sub(goal).Len() }
	walked := miss(r.stay().Then(onFoot...))
	if walked <= scene.Contact {
		return onFoot
	}
	// A walker that cannot get past a wall is not left hanging on it, unless the goal is higher up.
	over := r.clamber(goal)
	stranded := r.holding(over.End().At) && !r.holding(r.Walker.At) && goal.Z() < r.Walker.At.Z()+uneven && goal.Z() > r.Walker.At.Z()-uneven
	if len(over.Legs) > 0 && !stranded && miss(over) < walked {
		return over.Legs
	}
	return onFoot
}
