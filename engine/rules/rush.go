package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/scene"
	"firelane/scene/walk"
)

// RushID names what an Impetuous activation demands of a move.
const RushID engine.RuleID = "impetuous-movement"

// Why a route is no Impetuous move.
const (
	MustCharge  engine.Cause = "must-charge"
	MustAdvance engine.Cause = "must-advance"
	MustStand   engine.Cause = "must-stand"
)

// rushSlack is how much less ground than the best route found a move may gain: about what a tape would let pass.
const rushSlack = scene.Inch / 4

// Rush compels an Impetuous trooper forward. Nothing is demanded but what one of
// the routes offered achieves. An edition lists it after every other limit on a move.
var Rush = engine.Rule{
	ID: RushID, Name: "Impetuous movement", Section: "Special Skills",
	Summary: "Stand up and reach an enemy if that can be done; otherwise get as near the enemy's Deployment Zone as possible, or stay inside it.",
	Hooks: []engine.Hook{
		engine.LimitsMove(func(s *engine.Situation, question *engine.ChooseRoute) {
			if r, compelled := rushOf(s, *question); compelled {
				r.question.Offered = nil
				question.Offered = s.Searched(r.own.ID, fmt.Sprint(RushID, r.question), r.search).Offered
				if stay := (scene.Route{Start: r.own.Pose}); r.holds(stay) && !r.holds(question.Offered[0]) {
					question.Offered = append([]scene.Route{stay}, question.Offered...)
				}
			}
		}),
		engine.ChecksRoute(func(s *engine.Situation, question engine.ChooseRoute, route scene.Route) *engine.Refusal {
			if r, compelled := rushOf(s, question); compelled && len(question.Offered) > 0 {
				moves := slices.IndexFunc(question.Offered, func(o scene.Route) bool { return !r.holds(o) })
				return r.check(route, question.Offered[max(0, moves)])
			}
			return nil
		}),
	},
}

// rush is one move of an Impetuous activation.
type rush struct {
	*engine.Situation
	question engine.ChooseRoute
	own      engine.Figure
	goal     scene.Box
}

func rushOf(s *engine.Situation, question engine.ChooseRoute) (rush, bool) {
	own, _ := s.Figure(question.Figure)
	if !rushing(s, own.Trooper) || question.Allowance == 0 || !Travels(question.Rule) && question.Rule != DodgeID {
		return rush{}, false
	}
	return rush{s, question, own, s.DeploymentZone(s.Side(own).Opponent())}, true
}

// gap is how far a base is from touching the enemy's Deployment Zone.
func (r rush) gap(route scene.Route) float64 {
	at := route.End().At
	return max(0, nearestIn(r.goal, at).Sub(at).Len()-r.own.Radius())
}

// victim is an enemy, still fighting, that a route runs into.
func (r rush) victim(route scene.Route) (scene.FigureID, bool) {
	for _, id := range r.Meets(r.own, route) {
		if enemy, _ := r.Figure(id); r.Fighting(enemy.Trooper) {
			return id, true
		}
	}
	return "", false
}

// holds reports whether a route stays in the close combat that the Order's Move has reached.
func (r rush) holds(route scene.Route) bool {
	return route.Length() == 0 && len(foes(r.Situation, r.Figures, r.own)) > 0
}

// liesDown reports whether a route has the trooper Prone when it must be upright, as it must for all but a Dodge.
func (r rush) liesDown(route scene.Route) bool {
	prone := slices.ContainsFunc(route.Legs, func(l scene.Leg) bool { return l.Prone }) || route.End().Prone && r.question.OnFoot()
	return prone && r.question.Rule != DodgeID
}

func (r rush) check(route, best scene.Route) *engine.Refusal {
	refusal := &engine.Refusal{Trooper: r.own.Trooper, Given: r.gap(route), Allowed: r.gap(best)}
	_, charges := r.victim(route)
	victim, couldCharge := r.victim(best)
	switch {
	case r.liesDown(route):
		refusal.Cause = MustStand
	case charges, r.holds(route):
		return nil
	case couldCharge:
		refusal.Cause, refusal.Figure = MustCharge, victim
	case refusal.Given > refusal.Allowed+rushSlack:
		refusal.Cause = MustAdvance
	default:
		return nil
	}
	return refusal
}

// search offers every charge that it finds, or else the best advance.
func (r rush) search() engine.ChooseRoute {
	standing := r.own
	standing.Prone = false
	ground := r.GroundFor(r.question, standing)
	wayTo, towards := r.finders(ground)
	found := r.question
	for _, enemy := range r.FiguresOf(r.Side(r.own).Opponent()) {
		if !r.Fighting(enemy.Trooper) {
			continue
		}
		if route, reaches := r.charge(ground, enemy, wayTo); reaches && !enemy.Marker {
			found.Offered = append(found.Offered, route)
		}
	}
	if len(found.Offered) > 0 {
		slices.SortStableFunc(found.Offered, func(a, b scene.Route) int { return cmp.Compare(a.Length(), b.Length()) })
		return found
	}

	best := scene.Route{Start: r.own.Pose}
	if r.question.OnFoot() {
		best = best.Then(scene.Leg{Pose: standing.Pose, Mode: scene.Walk})
	}
	ahead := scene.Heading(nearestIn(r.goal, r.own.At).Sub(r.own.At).Vec2())
	for _, turn := range []scene.Degrees{0, 20, -20, 40, -40, 65, -65} {
		// Once nothing off the straight line could do better, there is no need to look.
		if r.gap(best) <= max(0, r.gap(scene.Route{Start: r.own.Pose})-r.question.Allowance*turn.Vector().X())+scene.Contact {
			break
		}
		spot := r.own.At.Add((ahead + turn).Vector().Mul(r.question.Allowance).Vec3(0))
		if route, legal := r.route(towards(spot)); legal && r.gap(route) < r.gap(best) {
			best = route
		}
	}
	found.Offered = []scene.Route{best}
	return found
}

// finder gives the legs of a move, or none.
type finder func(mgl64.Vec3) []scene.Leg

// finders are the ways, in the move's mode, to get exactly to a spot and to get near one.
func (r rush) finders(ground walk.Ground) (wayTo, towards finder) {
	allowance := r.question.Reach(ground.Walker.Prone)
	switch r.question.Mode {
	case scene.Climb: // where a wall leads is the player's choice, as long as it is not back
		nowhere := func(mgl64.Vec3) []scene.Leg { return nil }
		return nowhere, nowhere
	case scene.Jump:
		wayTo = func(spot mgl64.Vec3) []scene.Leg {
			legs, _ := ground.Jump(spot, allowance)
			return legs
		}
		return wayTo, func(spot mgl64.Vec3) (legs []scene.Leg) {
			for share := 0.99; share > 0 && legs == nil; share -= 0.125 {
				landing, _ := ground.Settle(r.own.At.Add(spot.Sub(r.own.At).Mul(share)))
				legs = wayTo(landing)
			}
			return legs
		}
	default:
		reach := ground.Reach(allowance)
		return func(spot mgl64.Vec3) []scene.Leg {
			legs, _ := reach.Path(spot)
			return legs
		}, reach.Towards
	}
}

// charge tries an enemy's near side, and then its flanks.
func (r rush) charge(ground walk.Ground, enemy engine.Figure, wayTo finder) (scene.Route, bool) {
	offset := r.own.At.Sub(enemy.At).Vec2()
	if offset.Len() > r.question.Allowance+r.own.Radius()+enemy.Radius()+scene.Contact {
		return scene.Route{}, false
	}
	for _, turn := range []scene.Degrees{0, 60, -60, 120, -120} {
		side := (scene.Heading(offset) + turn).Vector().Mul(r.own.Radius() + enemy.Radius())
		if spot, room := ground.Beside(enemy.Figure, enemy.At.Add(side.Vec3(0))); room {
			if route, legal := r.route(wayTo(spot)); legal {
				return route, slices.Contains(r.Meets(r.own, route), enemy.ID)
			}
		}
	}
	return scene.Route{}, false
}

// route is some legs as they would enter the record, if every other rule allows them.
func (r rush) route(legs []scene.Leg) (scene.Route, bool) {
	for i := range legs {
		legs[i].At = scene.Round(legs[i].At)
	}
	return scene.Route{Start: r.own.Pose, Legs: legs}, len(legs) > 0 && r.CheckRoute(r.question, engine.TakeRoute{Legs: legs}) == nil
}
