package sim

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/scene"
	"firelane/scene/walk"
)

// route samples a few routes until one is legal, and otherwise takes one that is offered or stays put.
func (p player) route(question engine.ChooseRoute) engine.TakeRoute {
	const tries = 4
	figure, _ := p.Figure(question.Figure)
	if len(question.Offered) == 0 || p.oneIn(4) {
		for range tries {
			sample := p.sampleRoute(question, figure)
			if goes := len(sample.Legs) > 1 || question.Allowance == 0; goes && p.CheckRoute(question, sample) == nil {
				return sample
			}
		}
	}
	if len(question.Offered) > 0 {
		return engine.TakeRoute{Legs: pick(p.random, question.Offered).Legs}
	}
	return engine.TakeRoute{}
}

// sampleRoute heads for the enemy, now and then changing stance, and ends facing where it was bound.
func (p player) sampleRoute(question engine.ChooseRoute, figure engine.Figure) engine.TakeRoute {
	end := scene.Pose{Prone: !figure.Prone && p.oneIn(8) || figure.Prone && p.oneIn(3)}
	if question.KeepsStance {
		end.Prone = figure.Prone
	}
	figure.Prone = figure.Prone && end.Prone
	ground, allowance := p.GroundFor(question, figure), question.Reach(figure.Prone)
	goal := p.destination(question, ground)
	route := scene.Route{Start: figure.Pose}
	switch {
	case allowance == 0:
	case question.Mode == scene.Jump:
		route.Legs, end.Prone = p.jump(ground, goal, allowance), false
	case question.Mode == scene.Climb:
		route.Legs = ground.Climb(figure.At.Vec2().Vec3(p.otherLevel(figure.At)), allowance)
	case ground.Scales && p.oneIn(3):
		route.Legs = ground.Reach(allowance).Towards(goal)
	default:
		route.Legs = advance(ground, goal, allowance)
	}
	end.At = route.End().At
	end.Facing = scene.Heading(goal.Sub(end.At).Vec2())
	return engine.TakeRoute{Legs: route.Then(scene.Leg{Pose: end, Mode: scene.Walk}).Legs}
}

// destination is against an objective, or an enemy that is close, or against scenery that is, or somewhere near any enemy on any level.
func (p player) destination(question engine.ChooseRoute, ground walk.Ground) mgl64.Vec3 {
	here := ground.Walker.At
	if spot, sought := p.objective(ground); sought {
		return spot
	}
	if len(ground.Enemies) == 0 {
		return p.Table.Size.Mul(p.random.Float64()).Vec3(0)
	}
	away := func(f scene.Figure) float64 { return f.At.Sub(here).Len() }
	nearest := slices.MinFunc(ground.Enemies, func(a, b scene.Figure) int { return cmp.Compare(away(a), away(b)) })
	if question.Engages && away(nearest) < 4*question.Allowance && !p.oneIn(4) {
		spot, _ := ground.Beside(nearest, here)
		return spot
	}
	if p.oneIn(5) {
		if wall, found := walk.ClearanceOf(p.Table, ground.Walker, question.Allowance, func(scene.PieceID) bool { return true }); found && wall.Gap > scene.Contact {
			return here.Add(wall.Towards.Mul(wall.Gap - scene.Contact/2).Vec3(0))
		}
	}
	goal := pick(p.random, ground.Enemies).At.Add(mgl64.Vec3{p.random.NormFloat64(), p.random.NormFloat64(), 0}.Mul(6 * scene.Inch))
	if p.oneIn(3) {
		goal[2] = p.otherLevel(here)
	}
	return goal
}

// advance goes straight to a goal if it can, since feeling its way stops short of contact.
func advance(ground walk.Ground, goal mgl64.Vec3, allowance float64) []scene.Leg {
	if goal.Sub(ground.Walker.At).Len() <= allowance {
		if straight := ground.Over([]mgl64.Vec3{goal}); straight.Walked() <= allowance && ground.Check(straight) == nil {
			return straight.Legs
		}
	}
	return ground.Advance(goal, allowance)
}

// otherLevel is high above a figure on the ground, and usually the ground for one that is not.
func (p player) otherLevel(at mgl64.Vec3) float64 {
	if at.Z() > 0 && !p.oneIn(3) {
		return 0
	}
	return at.Z() + 6*scene.Inch
}

// jump tries for the topmost surface at a few distances towards a goal.
func (p player) jump(ground walk.Ground, goal mgl64.Vec3, allowance float64) []scene.Leg {
	from := ground.Walker.At
	ahead := scene.Heading(goal.Sub(from).Vec2()).Vector().Vec3(0)
	for _, share := range []float64{0.5 + p.random.Float64()/2, 0.5, 0.25} {
		spot, _ := ground.Settle(from.Add(ahead.Mul(share * allowance)).Add(mgl64.Vec3{0, 0, allowance}))
		if legs, found := ground.Jump(spot, allowance); found {
			return legs
		}
	}
	return nil
}
