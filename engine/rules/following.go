package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// Followers lists those who will be asked for a route after a trooper that has declared, or is about to declare, a skill that Travels.
func Followers(s *engine.Situation, trooper engine.TrooperID, skill engine.RuleID) []engine.TrooperID {
	rule, _ := s.Edition.Rule(skill)
	if s.Order == nil || s.Order.Step != engine.FirstSkill && s.Order.Step != engine.SecondSkill || rule.Skill == nil || !Travels(skill) {
		return nil
	}
	return keeping(s.Order.Undeclared(), func(id engine.TrooperID) bool {
		_, onTable := s.FigureOf(id)
		return id != trooper && onTable && s.Bars(id, rule) == nil &&
			(rule.Skill.Offered == nil || rule.Skill.Offered(s, id)) && (rule.Skill.Futile == nil || rule.Skill.Futile(s, id) == nil)
	})
}

// keepsUp reports whether a trooper has reason to go where another goes. A Controller and a Peripheral that need no Coherency have none.
func keepsUp(s *engine.Situation, id, lead engine.TrooperID) bool {
	own, leads := KindOf(s, id), KindOf(s, lead)
	kinds := []PeripheralKind{own, leads}
	return s.Principal(id) != s.Principal(lead) || own == Control && leads == Control ||
		slices.Contains(kinds, Synchronized) && (own == leads || slices.Contains(kinds, ""))
}

// FollowingRoute is a sensible answer for a trooper that moves with another, who stands at the end of
// its route: it keeps its place in the group and its Coherency, and takes cover if there is any near.
func FollowingRoute(s *engine.Situation, question engine.ChooseRoute, lead engine.TrooperID, led scene.Route) scene.Route {
	own, _ := s.Figure(question.Figure)
	stay := scene.Route{Start: own.Pose}
	legal := func(route scene.Route) bool { return s.CheckRoute(question, engine.TakeRoute{Legs: route.Legs}) == nil }
	if keepsUp(s, own.Trooper, lead) && led.End().At != led.Start.At {
		f := following{Situation: s, own: own, place: own.At.Add(led.End().At.Sub(led.Start.At))}
		routes, costs := f.routes(question, led), map[mgl64.Vec3]float64{}
		for _, route := range routes {
			if _, known := costs[route.End().At]; !known {
				costs[route.End().At] = f.cost(route.End())
			}
		}
		slices.SortStableFunc(routes, func(a, b scene.Route) int { return cmp.Compare(costs[a.End().At], costs[b.End().At]) })
		if i := slices.IndexFunc(routes, legal); i >= 0 {
			return routes[i]
		}
	}
	if len(question.Offered) > 0 && !legal(stay) {
		return question.Offered[0]
	}
	return stay
}

// following is one trooper's search for a route. place is where it would keep its place in the group.
type following struct {
	*engine.Situation
	own   engine.Figure
	place mgl64.Vec3
}

func (f following) routes(question engine.ChooseRoute, led scene.Route) (all []scene.Route) {
	walker := f.own
	walker.Prone = walker.Prone && (led.End().Prone || question.KeepsStance) && question.OnFoot()
	ground, allowance := f.GroundFor(question, walker), question.Reach(walker.Prone)
	add := func(legs []scene.Leg) {
		route := scene.Route{Start: f.own.Pose, Legs: legs}
		end := scene.Pose{At: route.End().At, Facing: led.End().Facing, Prone: walker.Prone}
		all = append(all, route.Then(scene.Leg{Pose: end, Mode: scene.Walk}))
	}
	switch question.Mode {
	case scene.Climb:
		add(ground.Climb(f.own.At.Vec2().Vec3(led.End().At.Z()), allowance))
	case scene.Jump:
		for _, goal := range f.goals(ground, led) {
			spot, _ := ground.Settle(goal)
			legs, _ := ground.Jump(spot, allowance)
			add(legs)
		}
	default:
		reach := ground.Reach(allowance)
		for _, goal := range f.goals(ground, led) {
			add(reach.Towards(goal))
		}
	}
	return keeping(all, func(route scene.Route) bool { return len(f.Meets(f.own, route)) == 0 })
}

// goals are the place, the lead's own, and spots round the place, each of them also against the nearest scenery.
func (f following) goals(ground walk.Ground, led scene.Route) []mgl64.Vec3 {
	const ways, apart = 6, 2 * scene.Inch
	goals := []mgl64.Vec3{f.place, led.End().At}
	for i := range ways {
		goals = append(goals, f.place.Add(scene.Degrees(360*i/ways).Vector().Vec3(0).Mul(apart)))
	}
	for _, goal := range goals {
		there := ground.Walker
		there.At = goal
		if wall, near := walk.ClearanceOf(f.Table, there, apart, func(scene.PieceID) bool { return true }); near {
			goals = append(goals, goal.Add(wall.Towards.Mul(wall.Gap-scene.Contact/2).Vec3(0)))
		}
	}
	return goals
}

// What a follower would rather avoid, as the distance from its place that it would go to do so.
const (
	strayingCost = 100 * scene.Inch
	exposureCost = 3 * scene.Inch
	coverCost    = 0.75 * scene.Inch
	// elbowRoom keeps two troopers from under one small template.
	elbowRoom = 1 * scene.Inch
)

func (f following) cost(end scene.Pose) float64 {
	there := f.own.Posed(end)
	cost := end.At.Sub(f.place).Len()
	if tether, tethered := TetherOf(f.Situation, f.own.Trooper); tethered {
		if reference, _ := f.FigureOf(tether.Reference); !los.InWiderZoC(reference.Figure, there, tether.Slack) {
			cost += strayingCost + 4*los.Distance(reference.Figure, there)
		}
	}
	worst := 0.0
	for _, other := range f.Figures {
		switch {
		case other.ID == there.ID:
		case f.Side(other) == f.Side(f.own):
			cost += 2 * math.Max(0, elbowRoom-los.Distance(there, other.Figure))
		case worst < exposureCost && f.Fighting(other.Trooper):
			if verdict := f.Geometry(other.Trooper, f.own.Trooper).Judge(other.Figure, there); verdict.LoF && verdict.Cover == los.PartialCover {
				worst = coverCost
			} else if verdict.LoF {
				worst = exposureCost
			}
		}
	}
	return cost + worst
}
