package play

import (
	"cmp"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// gait is a stance on the way and a stance at the end.
type gait struct {
	name           string
	crawls, ending bool
}

// The ways of moving that change stance at most once, from standing and from Prone. The first keeps the stance.
var (
	standingGaits = []gait{{"Upright", false, false}, {"Then go Prone", false, true}, {"Crawl", true, true}}
	proneGaits    = []gait{{"Crawl", true, true}, {"Crawl, then stand", true, false}, {"Stand first", false, false}}
)

// errand is a figure that is asked for a route.
type errand struct {
	moment
	question engine.ChooseRoute
	figure   engine.Figure
}

func (e errand) check(route scene.Route) *engine.Refusal {
	return e.CheckRoute(e.question, engine.TakeRoute{Legs: route.Legs})
}

// gaits lists those whose stances the rules allow, and that are of some use.
func (e errand) gaits() []gait {
	allows := func(prone bool) bool {
		pose := e.figure.Pose
		pose.Prone = prone
		refusal := e.check(scene.Route{Legs: []scene.Leg{{Pose: pose, Mode: scene.Walk}}})
		return refusal == nil || refusal.Cause != engine.StanceFixed && refusal.Cause != engine.CannotLieDown
	}
	all, allowed := standingGaits, map[bool]bool{false: allows(false), true: allows(true)}
	if e.figure.Prone {
		all = proneGaits
	}
	barred := func(g gait) bool {
		pointless := e.question.Mode == scene.Climb && g.crawls || e.question.Allowance == 0 && g.crawls != e.figure.Prone
		return pointless || !allowed[g.crawls] || !allowed[g.ending]
	}
	if open := slices.DeleteFunc(slices.Clone(all), barred); len(open) > 0 {
		return open
	}
	return all
}

// towardsThreat is the likely facing: at the active trooper, or for that trooper at its nearest enemy.
func (e errand) towardsThreat(from scene.Pose) scene.Degrees {
	threats := slices.DeleteFunc(e.enemies(), func(f engine.Figure) bool { return e.Side(f) == e.Turn.Active && !e.Order.Activates(f.Trooper) })
	if len(threats) == 0 {
		return from.Facing
	}
	return scene.Heading(slices.MinFunc(threats, nearerTo(e.figure.Posed(from))).At.Sub(from.At).Vec2())
}

// enemies lists those that are still fighting.
func (e errand) enemies() []engine.Figure {
	return slices.DeleteFunc(e.FiguresOf(e.Side(e.figure).Opponent()), func(f engine.Figure) bool { return !e.Fighting(f.Trooper) })
}

func nearerTo(here scene.Figure) func(a, b engine.Figure) int {
	return func(a, b engine.Figure) int {
		return cmp.Compare(los.Distance(here, a.Figure), los.Distance(here, b.Figure))
	}
}

// goal is where the player means a leg to end.
type goal struct {
	at mgl64.Vec3
	// beside is something to end in contact with, on the side nearest at. Its ID is empty if there is none.
	beside scene.Figure
	// overEdge says that at is level with the figure, out beyond a drop.
	overEdge bool
}

// course is the legs that are settled, and the means of going on from them. It never changes, so any goroutine may use it.
type course struct {
	errand
	gait gait
	// returns makes the figure retrace its way, as in a peek round a corner.
	returns bool
	fixed   scene.Route
	// stops are the goals that the fixed legs were laid to.
	stops []goal

	// ground has the figure at the end of the fixed legs, with left still to go outwards.
	ground walk.Ground
	left   float64
	// reach serves a move on foot, and landings a Jump or a Climb.
	reach    func() *walk.Reach
	landings func() []mgl64.Vec3
}

func (e errand) course(g gait, returns bool) *course {
	return course{errand: e, gait: g, returns: returns, fixed: scene.Route{Start: e.figure.Pose}}.ready()
}

// then is the course with the legs to a goal fixed too.
func (c *course) then(stop goal, legs []scene.Leg) *course {
	next := *c
	next.fixed, next.stops = c.fixed.Then(legs...), append(slices.Clip(c.stops), stop)
	return next.ready()
}

func (c course) ready() *course {
	walker := c.figure
	walker.At, walker.Prone = c.fixed.End().At, c.gait.crawls
	c.ground, c.left = c.GroundFor(c.question, walker), c.allowance()
	if c.returns {
		c.left /= 2
	}
	if c.left = max(0, c.left-c.fixed.Walked()); c.halt(c.fixed) != "" {
		c.left = 0
	}
	c.reach = sync.OnceValue(func() *walk.Reach { return c.ground.Reach(c.left) })
	c.landings = sync.OnceValue(func() []mgl64.Vec3 {
		if c.question.Mode == scene.Climb {
			return c.ground.ClimbLandings(c.left)
		}
		return c.ground.JumpLandings(c.left)
	})
	return &c
}

func (c *course) allowance() float64 { return c.question.Reach(c.gait.crawls) }

// halt says what ends all movement at the end of a route, if anything does.
func (c *course) halt(route scene.Route) string {
	if met := c.Meets(c.figure, route); len(met) > 0 && route.Length() > 0 {
		return words.HaltedBy(c.say.Figure(met[0]))
	}
	if rules.Bogs(&c.Situation, c.figure, route) {
		return words.HaltedBy(c.say.Rule(rules.DifficultTerrainID))
	}
	return ""
}

// whole is the move that ends with these legs. With no facing given, it takes the likely one.
func (c *course) whole(last []scene.Leg, facing *scene.Degrees) scene.Route {
	route := c.fixed.Then(last...)
	if c.returns {
		route = route.Then(route.Reversed().Legs...)
	}
	end := scene.Pose{At: route.End().At, Prone: c.gait.ending, Facing: c.figure.Facing}
	if facing != nil {
		end.Facing = *facing
	} else if route.Length() > 0 || !c.question.Watched {
		end.Facing = c.towardsThreat(end)
	}
	return route.Then(scene.Leg{Pose: end, Mode: scene.Walk})
}

// onward finds the legs to a goal, or as near to it as the figure can get.
func (c *course) onward(to goal) []scene.Leg {
	if c.left == 0 {
		return nil
	}
	if to.beside.ID != "" {
		return c.alongside(to)
	}
	var legs []scene.Leg
	switch {
	case c.question.Mode == scene.Jump:
		return c.leap(to.at)
	case c.question.Mode == scene.Climb:
		legs = c.ground.Climb(to.at, c.left)
	case to.overEdge:
		legs = c.lean(to.at)
	default:
		legs = c.reach().Towards(to.at)
	}
	return c.shortOfContact(legs)
}

// alongside goes into contact on the side that is wished, or on the near side, or else as near as it may.
func (c *course) alongside(to goal) []scene.Leg {
	for _, side := range []mgl64.Vec3{to.at, c.ground.Walker.At} {
		if spot, fits := c.ground.Beside(to.beside, side); fits {
			if legs, found := c.exactly(spot); found {
				return c.shortOfContact(legs)
			}
		}
	}
	near, _ := c.ground.Beside(to.beside, c.ground.Walker.At)
	return c.onward(goal{at: near})
}

func (c *course) exactly(spot mgl64.Vec3) ([]scene.Leg, bool) {
	switch c.question.Mode {
	case scene.Jump:
		return c.ground.Jump(spot, c.left)
	case scene.Climb:
		return nil, false
	default:
		return c.reach().Path(spot)
	}
}

func (c *course) leap(to mgl64.Vec3) []scene.Leg {
	spot, _ := c.ground.Settle(to)
	legs, found := c.exactly(spot)
	if !found && len(c.landings()) > 0 {
		legs, _ = c.exactly(nearestTo(spot, c.landings()))
	}
	return legs
}

func nearestTo(p mgl64.Vec3, spots []mgl64.Vec3) mgl64.Vec3 {
	return slices.MinFunc(spots, func(a, b mgl64.Vec3) int { return cmp.Compare(a.Sub(p).Len(), b.Sub(p).Len()) })
}

// lean goes straight out over an edge, for as long as the base is borne well enough to come back.
func (c *course) lean(to mgl64.Vec3) []scene.Leg {
	out := c.ground.Over([]mgl64.Vec3{to}).UpTo(c.left)
	for out.Walked() > 0 && c.ground.Check(out.Then(out.Reversed().Legs...)) != nil {
		out = out.UpTo(out.Walked() - scene.Contact)
	}
	return out.Legs
}

// shortOfContact backs off from an enemy that the figure may not touch, and from whatever would keep it from coming back.
func (c *course) shortOfContact(legs []scene.Leg) []scene.Leg {
	const mostSteps = 8
	part := scene.Route{Start: c.ground.Walker.Pose, Legs: legs}
	for range mostSteps {
		route := c.fixed.Then(part.Legs...)
		forbidden := c.returns && c.halt(route) != "" || !c.question.Engages && len(c.Meets(c.figure, route)) > 0
		if !forbidden {
			return part.Legs
		}
		part = part.UpTo(part.Walked() - scene.Contact)
	}
	return legs
}

// shortfall says why some legs do not reach their goal, if they do not.
func (c *course) shortfall(to goal, legs []scene.Leg) string {
	route := c.fixed.Then(legs...)
	end, near := route.End().At, 1.5*c.figure.Radius()
	if halt := c.halt(route); halt != "" {
		return halt
	}
	if to.beside.ID != "" {
		to.at, _ = c.ground.Beside(to.beside, end)
	}
	spot, _ := c.ground.Settle(to.at)
	switch {
	case to.overEdge, end.Sub(to.at).Len() <= near:
		return ""
	case c.question.Mode == scene.Climb:
		return words.Unreached(c.question.Mode, route.Walked() > c.left-near)
	case spot.Vec2().Sub(to.at.Vec2()).Len() > near:
		return c.say.NoRoom(c.ground.Fits(to.at))
	case end.Sub(spot).Len() <= near:
		return ""
	}
	spent := route.Walked()-c.fixed.Walked() > c.left-near || spot.Sub(c.ground.Walker.At).Vec2().Len() > c.left
	return words.Unreached(c.question.Mode, spent)
}
