package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/scene"
)

// route heads for somewhere near an enemy, now and then changing stance at its end.
func (p player) route(question engine.ChooseRoute) engine.TakeRoute {
	if len(question.Offered) > 0 {
		return engine.TakeRoute{Legs: pick(p.random, question.Offered).Legs}
	}
	figure, _ := p.Figure(question.Figure)
	goal := figure.At
	if enemies := p.FiguresOf(p.Side(figure).Opponent()); len(enemies) > 0 {
		goal = pick(p.random, enemies).At
	}
	goal = goal.Add(mgl64.Vec3{p.random.NormFloat64(), p.random.NormFloat64(), 0}.Mul(6 * scene.Inch))

	route := scene.Route{Start: figure.Pose}
	route.Legs = p.Ground(figure).Advance(goal, question.Reach(figure.Prone))
	end := route.End()
	end.Prone = p.oneIn(8)
	if turned := (engine.TakeRoute{Legs: route.Then(scene.Leg{Pose: end, Mode: scene.Walk}).Legs}); p.CheckRoute(question, turned) == nil {
		return turned
	}
	if plain := (engine.TakeRoute{Legs: route.Legs}); p.CheckRoute(question, plain) == nil {
		return plain
	}
	return engine.TakeRoute{}
}
