package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/shell"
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

// planner lays a route with the mouse.
type planner struct {
	moment
	question engine.ChooseRoute
	figure   engine.Figure
	// first is given before the route: the declaration, when the Coach lets a move be planned ahead of it.
	first []engine.Answer

	gait int
	// returns makes the figure retrace its way, as in a peek round a corner.
	returns bool
	// fixed holds the waypoints that stay, and last those that the next click replaces.
	fixed, last []mgl64.Vec3
	// stops are the ends of the fixed legs.
	stops []mgl64.Vec3
	// pointedAt is what last would become at the cursor.
	pointedAt []mgl64.Vec3
	// facing is nil until the player sets one.
	facing *scene.Degrees

	reach *walk.Reach
	area  walk.Area

	watched  watchedRoute
	watching bool
}

// watchedRoute is a route and who would see it.
type watchedRoute struct {
	route    scene.Route
	watchers []engine.Grounds
}

func newPlanner(m moment, question engine.ChooseRoute) *planner {
	p := &planner{moment: m, question: question}
	p.figure, _ = m.Figure(question.Figure)
	p.survey()
	p.watched = p.watch(p.route())
	return p
}

func (p *planner) gaits() []gait {
	switch {
	case p.question.KeepsStance && p.figure.Prone:
		return proneGaits[:1]
	case p.question.KeepsStance || !p.CanLieDown(p.figure.Trooper):
		return standingGaits[:1]
	case p.figure.Prone:
		return proneGaits
	}
	return standingGaits
}

func (p *planner) allowance() float64 { return p.question.Reach(p.gaits()[p.gait].crawls) }

// survey finds where the figure can still get to from the last fixed waypoint.
func (p *planner) survey() {
	outward := p.allowance()
	if p.returns {
		outward /= 2
	}
	walked := p.walk(p.fixed)
	ground := p.Ground(p.figure)
	ground.Walker.At, ground.Walker.Prone = walked.End().At, p.gaits()[p.gait].crawls
	p.reach = ground.Reach(max(0, outward-walked.Walked()))
	p.area, p.pointedAt = p.reach.Area(), nil
}

// rethink lays the same legs again, as far as they can still go, after a change of gait or of returning.
func (p *planner) rethink() {
	stops, last := p.stops, p.last
	p.stops, p.fixed, p.last = nil, nil, nil
	p.survey()
	for _, stop := range stops {
		p.last = p.towards(stop)
		p.addLeg()
	}
	if len(last) > 0 {
		p.last = p.towards(last[len(last)-1])
	}
}

// towards gives the waypoints of the way to a spot.
func (p *planner) towards(spot mgl64.Vec3) (waypoints []mgl64.Vec3) {
	for _, leg := range p.reach.Towards(spot) {
		waypoints = append(waypoints, leg.At)
	}
	return waypoints
}

func (p *planner) addLeg() {
	if len(p.last) > 0 {
		p.stops, p.fixed, p.last = append(p.stops, p.last[len(p.last)-1]), slices.Concat(p.fixed, p.last), nil
		p.survey()
	}
}

func (p *planner) placed() bool { return len(p.fixed)+len(p.last) > 0 }

// walk is the route through waypoints, in the chosen gait.
func (p *planner) walk(waypoints []mgl64.Vec3) scene.Route {
	ground := p.Ground(p.figure)
	ground.Walker.Prone = p.gaits()[p.gait].crawls
	return scene.Route{Start: p.figure.Pose, Legs: ground.Over(waypoints).Legs}
}

// routeWith is the whole move if last were these waypoints.
func (p *planner) routeWith(last []mgl64.Vec3) scene.Route {
	waypoints := slices.Concat(p.fixed, last)
	if p.returns && len(waypoints) > 0 {
		back := slices.Concat([]mgl64.Vec3{p.figure.At}, waypoints)
		slices.Reverse(back)
		waypoints = append(waypoints, back...)
	}
	route := p.walk(waypoints)
	end := scene.Pose{At: route.End().At, Prone: p.gaits()[p.gait].ending, Facing: p.figure.Facing}
	if p.facing != nil {
		end.Facing = *p.facing
	} else if len(waypoints) > 0 || !p.question.Watched {
		end.Facing = p.towardsThreat(end)
	}
	return route.Then(scene.Leg{Pose: end, Mode: scene.Walk})
}

// route is the likely one of those offered until the player lays another.
func (p *planner) route() scene.Route {
	if len(p.question.Offered) > 0 && !p.placed() && p.facing == nil && p.gait == 0 {
		return p.question.Offered[0]
	}
	return p.routeWith(p.last)
}

// shownRoute follows the cursor until a click has placed the last leg.
func (p *planner) shownRoute() scene.Route {
	if len(p.last) == 0 && len(p.pointedAt) > 0 {
		return p.routeWith(p.pointedAt)
	}
	return p.route()
}

// towardsThreat is the likely facing: at the active trooper, or for that trooper at its nearest enemy.
func (p *planner) towardsThreat(from scene.Pose) scene.Degrees {
	threats := slices.DeleteFunc(p.FiguresOf(p.Side(p.figure).Opponent()), func(f engine.Figure) bool {
		return !p.Fighting(f.Trooper) || p.Side(f) == p.Turn.Active && !p.Order.Activates(f.Trooper)
	})
	if len(threats) == 0 {
		return from.Facing
	}
	here := p.figure.Posed(from)
	nearest := slices.MinFunc(threats, func(a, b engine.Figure) int {
		return cmp.Compare(los.Distance(here, a.Figure), los.Distance(here, b.Figure))
	})
	return scene.Heading(nearest.At.Sub(from.At).Vec2())
}

func (p *planner) subject() scene.Figure { return p.figure.Posed(p.route().End()) }

func (p *planner) vantage(enemy engine.Figure) scene.Figure {
	var passage los.Passage
	for _, grounds := range p.watched.watchers {
		if grounds.Trooper == enemy.Trooper {
			passage = grounds.Passage
		}
	}
	figure := p.figure.Posed(p.watched.route.At(mostTelling(p.watched.route, passage)))
	figure.AllRound = p.question.Watched
	return figure
}

func (p *planner) point(event board.Event, shift bool) {
	end := p.route().End().At
	switch {
	case event.Dragging:
		if event.HasGround && event.Ground != end {
			p.facing = new(scene.Heading(event.Ground.Sub(end).Vec2()))
		}
	case event.Pressed && event.HasGround && event.Ground.Sub(end).Len() < p.figure.Radius()+handleLength:
		p.screen.board.Claim()
	}
	if event.Clicked && shift {
		p.addLeg()
	}
	if event.Changed || event.Clicked {
		p.pointedAt = nil
		if spot, ok := p.spot(event); ok {
			p.pointedAt = p.towards(spot)
		}
	}
	if event.Clicked && p.pointedAt != nil {
		p.last = p.pointedAt
	}
}

// spot is the place on the ground that the cursor means: at the foot of a wall
// that it points at, and otherwise what lies beneath it.
func (p *planner) spot(event board.Event) (mgl64.Vec3, bool) {
	const upright = 0.7
	switch {
	case event.Dragging || event.Figure != "" && event.Figure != p.figure.ID:
		return mgl64.Vec3{}, false
	case event.OnScenery && event.Normal.Z() < upright:
		return event.Point.Add(event.Normal.Mul(p.figure.Radius())).Vec2().Vec3(0), true
	}
	return event.Ground, event.HasGround && event.OnTable
}

func (p *planner) back() bool {
	if !p.placed() && p.facing == nil {
		return false
	}
	p.stops, p.fixed, p.last, p.facing = nil, nil, nil, nil
	p.survey()
	return true
}

func (p *planner) watch(route scene.Route) watchedRoute {
	return watchedRoute{route, p.Watchers(p.figure, &route)}
}

// keepWatch works out who sees the shown route, off the frame and one route at a time.
func (p *planner) keepWatch() {
	route := p.shownRoute()
	if p.watching || slices.Equal(route.Legs, p.watched.route.Legs) {
		return
	}
	p.watching = true
	shell.Go(p.screen.Shell, "",
		func(context.Context) (watchedRoute, error) { return p.watch(route), nil },
		func(watched watchedRoute, _ error) { p.watched, p.watching = watched, false })
}

// moveEditor lays a skill's route before it is declared, where players may measure.
func moveEditor(m moment, choice engine.Choice, skill engine.RuleID) editor {
	if skill != rules.MoveID || !m.MayMeasureFreely() {
		return nil
	}
	planner := newPlanner(m, rules.MoveQuestion(&m.Situation, choice.Trooper, m.Order.Declared(choice.Trooper, rules.MoveID)))
	planner.first = []engine.Answer{declaring(engine.Declaration{Trooper: choice.Trooper, Skill: rules.MoveID})}
	return planner
}
