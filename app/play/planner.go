package play

import (
	"context"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/shell"
	"firelane/app/worktop"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/los"
	"firelane/scene"
)

// planner lays a route with the mouse. A click is worked out at once, so that the next
// key confirms what was clicked; whatever only follows the cursor is worked out off the frame.
type planner struct {
	*course
	// first is given before the route: the declaration, when the Coach lets a move be planned ahead of it.
	first []engine.Answer
	open  []gait
	// likely is taken until the player lays another route. It is nil if that is to stay put.
	likely *suggestion

	// last holds the legs that the next click replaces, and target their goal.
	last   []scene.Leg
	target goal
	// facing is nil until the player sets one.
	facing  *scene.Degrees
	touched bool
	// route is the whole move as it stands, and objection why it would be refused.
	route     scene.Route
	objection *engine.Refusal

	// cursor has no course while it points at no spot.
	cursor  pointing
	sketch  worktop.Inquiry[pointing, sketch]
	survey  worktop.Inquiry[*course, survey]
	slicing bool
	pie     worktop.Inquiry[*course, []suggestion]
	// noticed is the suggestion under the cursor in the panel.
	noticed *suggestion

	watched  watchedRoute
	watching bool
}

type pointing struct {
	*course
	goal
}

// sketch is what a click would lay, and why that is refused or falls short.
type sketch struct {
	legs    []scene.Leg
	why     string
	refused bool
}

// watchedRoute is a route and who would see it.
type watchedRoute struct {
	route    scene.Route
	watchers []engine.Grounds
}

func newPlanner(m moment, question engine.ChooseRoute) *planner {
	e := errand{moment: m, question: question}
	e.figure, _ = m.Figure(question.Figure)
	p := &planner{open: e.gaits()}
	p.course = e.course(p.open[0], false)
	if obvious := slices.Concat(p.offered(), p.climbs()); len(obvious) > 0 {
		p.likely = &obvious[0]
	}
	p.reset()
	p.watched = p.watch(p.route)
	return p
}

// moveEditor lays a skill's route before it is declared, where players may measure.
func moveEditor(m moment, choice engine.Choice, skill engine.RuleID) editor {
	if !rules.Travels(skill) || !m.MayMeasureFreely() {
		return nil
	}
	planner := newPlanner(m, rules.NextRoute(&m.Situation, choice.Trooper, skill))
	planner.first = []engine.Answer{declaring(engine.Declaration{Trooper: choice.Trooper, Skill: skill})}
	return withFollowers(planner)
}

func (p *planner) reset() {
	p.course, p.facing = p.errand.course(p.open[0], false), nil
	if p.lay(goal{}, nil); p.likely != nil {
		p.take(*p.likely)
	}
	p.touched = false
}

func (p *planner) lay(target goal, legs []scene.Leg) {
	p.target, p.last, p.touched = target, legs, true
	p.route = p.whole(legs, p.facing)
	p.objection = p.check(p.route)
}

func (p *planner) turn(facing scene.Degrees) {
	p.facing = &facing
	p.lay(p.target, p.last)
}

// take lays a suggestion.
func (p *planner) take(s suggestion) {
	if s.entire {
		p.course = p.errand.course(p.gaitOf(s.route), false)
		p.facing = new(s.route.End().Facing)
	}
	p.lay(goal{at: s.route.End().At, beside: s.beside}, s.route.Legs)
}

// gaitOf is the gait in which a route is taken.
func (p *planner) gaitOf(route scene.Route) gait {
	crawls := route.At(route.Length() / 2).Prone
	ending := slices.DeleteFunc(slices.Clone(p.open), func(g gait) bool { return g.ending != route.End().Prone })
	if i := slices.IndexFunc(ending, func(g gait) bool { return g.crawls == crawls }); i >= 0 {
		return ending[i]
	}
	return append(ending, p.gait)[0]
}

// rethink lays the same legs again, as far as they can still go, in another gait or with another way home.
func (p *planner) rethink(g gait, returns bool) {
	stops, laid := p.stops, scene.Route{Start: p.fixed.End(), Legs: p.last}.Length() > 0
	p.course = p.errand.course(g, returns)
	for _, stop := range stops {
		p.course = p.then(stop, p.onward(stop))
	}
	if laid {
		p.lay(p.target, p.onward(p.target))
	} else {
		p.lay(goal{}, nil)
	}
}

func (p *planner) addLeg() {
	if p.legBarred() == "" {
		p.course = p.then(p.target, p.last)
		p.lay(goal{}, nil)
	}
}

// winding reports whether the move may have several legs, and so come back on itself.
func (c *course) winding() bool {
	return c.question.OnFoot() || c.question.Mode == scene.Jump && c.ground.Steers
}

// legBarred says why the route cannot go on from where it now ends.
func (p *planner) legBarred() string {
	outward := p.fixed.Then(p.last...)
	switch {
	case !p.winding():
		return "A " + p.say.Rule(p.question.Rule) + " has one leg"
	case outward.Length() == p.fixed.Length():
		return "Click a destination first"
	case outward.End().Prone != p.gait.crawls:
		return "The change of stance ends the move"
	}
	return p.halt(outward)
}

// shownRoute follows the cursor until a click has placed the last leg.
func (p *planner) shownRoute() scene.Route {
	if sketch, shown := p.sketched(); shown && (len(p.last) == 0 || !p.touched) {
		return p.whole(sketch.legs, p.facing)
	}
	return p.route
}

// sketched is the latest sketch, if it is for this course and the cursor is still on the table.
func (p *planner) sketched() (sketch, bool) {
	return p.sketch.Answer, p.cursor.course == p.course && p.sketch.Answered.course == p.course
}

func (p *planner) subject() scene.Figure { return p.figure.Posed(p.route.End()) }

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
	p.drag(event)
	if event.Clicked && shift {
		p.addLeg()
	}
	to, pointed := p.goalAt(event)
	if p.cursor = (pointing{}); pointed {
		p.cursor = pointing{p.course, to}
	}
	if pointed && event.Clicked {
		if s := p.suggestionAt(to); s != nil {
			p.take(*s)
		} else {
			p.lay(to, p.onward(to))
		}
	}
	p.inquire()
}

// drag turns the figure by the arrow at the end of its route.
func (p *planner) drag(event board.Event) {
	end := p.route.End().At
	at, level := event.Level(end.Z())
	switch {
	case !level:
	case event.Dragging && event.Changed && at != end:
		p.turn(scene.Heading(at.Sub(end).Vec2()))
	case event.Pressed && at.Sub(end).Len() < p.figure.Radius()+handleLength:
		p.screen.board.Claim()
	}
}

// goalAt is what the cursor means: a spot on the surface that it is on, beside a wall that it is on, or contact with what it is on or near.
func (p *planner) goalAt(event board.Event) (goal, bool) {
	const upright = 0.7
	here := p.ground.Walker.At
	if other, onFigure := p.Figure(event.Figure); onFigure && p.approaches(other) {
		return goal{at: here, beside: other.Figure}, !event.Dragging
	} else if event.Dragging || onFigure && other.ID != p.figure.ID || p.allowance() == 0 {
		return goal{}, false
	}
	if out, level := event.Level(here.Z()); level && p.returns && event.Point.Z() < here.Z()-p.figure.Silhouette.Height() {
		return goal{at: out, overEdge: true}, true
	}
	at := event.Point
	if event.OnScenery && event.Normal.Z() < upright {
		at = at.Add(event.Normal.Vec2().Mul(p.figure.Radius()).Vec3(0))
	}
	return goal{at: at, beside: p.snapsTo(at)}, event.OnTable
}

// snapsTo is what the base would all but touch at a spot, of the things that it may end against.
func (p *planner) snapsTo(at mgl64.Vec3) scene.Figure {
	const snap = 4
	base := p.ground.Walker
	base.At = at
	for _, other := range p.contacts() {
		if los.Distance(base, other.Figure) <= snap {
			return other.Figure
		}
	}
	return scene.Figure{}
}

// approaches reports whether a click on a figure asks for contact with it.
func (p *planner) approaches(other engine.Figure) bool {
	return slices.ContainsFunc(p.contacts(), func(c contact) bool { return c.ID == other.ID })
}

func (p *planner) inquire() {
	c, cursor := p.course, p.cursor
	p.survey.Follow(p.screen.Shell, c, atOnce(c.surveyed))
	if s := p.suggestionAt(cursor.goal); s != nil && cursor.course != nil {
		p.sketch.Follow(p.screen.Shell, cursor, atOnce(func() sketch { return sketch{legs: s.route.Legs} }))
	} else {
		p.sketch.Follow(p.screen.Shell, cursor, atOnce(func() sketch { return c.sketchTo(cursor.goal) }))
	}
	var sliced *course
	if p.slicing {
		sliced = c
	}
	p.pie.Follow(p.screen.Shell, sliced, func() worktop.Labour[[]suggestion] { return c.slices })
}

// atOnce is work that is too brief to stop or to report on.
func atOnce[A any](work func() A) func() worktop.Labour[A] {
	return func() worktop.Labour[A] {
		return func(context.Context, func(int, int)) (A, error) { return work(), nil }
	}
}

func (c *course) sketchTo(to goal) sketch {
	legs := c.onward(to)
	if refusal := c.check(c.whole(legs, nil)); refusal != nil {
		return sketch{legs, c.say.Refusal(refusal), true}
	}
	return sketch{legs: legs, why: c.shortfall(to, legs)}
}

func (p *planner) back() bool {
	if !p.touched {
		return false
	}
	p.reset()
	return true
}

func (e errand) watch(route scene.Route) watchedRoute {
	s := &e.Situation
	if e.question.Watched && e.Order.Declared(e.figure.Trooper, e.question.Rule) == 0 {
		s = e.Supposing(engine.Declaration{Trooper: e.figure.Trooper, Skill: e.question.Rule})
	}
	watchers := s.Watchers(e.figure, &route)
	return watchedRoute{route, watchers}
}

// keepWatch works out who sees the shown route, off the frame and one route at a time.
func (p *planner) keepWatch() {
	route, e := p.shownRoute(), p.errand
	if p.watching || slices.Equal(route.Legs, p.watched.route.Legs) {
		return
	}
	p.watching = true
	shell.Go(p.screen.Shell, "",
		func(context.Context) (watchedRoute, error) { return e.watch(route), nil },
		func(watched watchedRoute, _ error) { p.watched, p.watching = watched, false })
}
