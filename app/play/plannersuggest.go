package play

import (
	"cmp"
	"context"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/los"
	"firelane/scene"
	"firelane/scene/walk"
)

// suggestion is a route that is found for the player.
type suggestion struct {
	label, detail string
	// route goes on from the course's fixed legs or, if entire, is the whole move with its stance and facing.
	route  scene.Route
	entire bool
	// beside is what it ends in contact with.
	beside scene.Figure
	cover  bool
}

// survey is where a course can lead.
type survey struct {
	area        walk.Area
	landings    []mgl64.Vec3
	suggestions []suggestion
}

func (c *course) surveyed() survey {
	s := survey{suggestions: slices.Concat(c.offered(), c.climbs(), c.hover(), c.approaches())}
	switch {
	case c.left == 0:
	case c.question.OnFoot():
		s.area = c.reach().Area()
	default:
		s.landings = c.landings()
	}
	return s
}

// suggestions are those that have been found for the course as it stands.
func (p *planner) suggestions() (all []*suggestion) {
	add := func(answered *course, found []suggestion) {
		for i := range found {
			if answered == p.course || found[i].entire {
				all = append(all, &found[i])
			}
		}
	}
	add(p.survey.Answered, p.survey.Answer.suggestions)
	add(p.pie.Answered, p.pie.Answer)
	return all
}

// suggestionAt is the one whose spot a goal is on, if any.
func (p *planner) suggestionAt(to goal) *suggestion {
	miss := func(s *suggestion) float64 { return s.route.End().At.Sub(to.at).Len() }
	near := slices.DeleteFunc(p.suggestions(), func(s *suggestion) bool { return miss(s) > p.figure.Radius()/2 || to.beside.ID != "" })
	if len(near) == 0 {
		return nil
	}
	return slices.MinFunc(near, func(a, b *suggestion) int { return cmp.Compare(miss(a), miss(b)) })
}

const intoContact = "Into contact with "

// offered is the routes that the question carries, and then staying put if that is legal too.
func (c *course) offered() (all []suggestion) {
	routes := c.question.Offered
	if stay := (scene.Route{Start: c.figure.Pose}); len(routes) > 0 && routes[0].Length() > 0 && c.check(stay) == nil {
		routes = append(slices.Clip(routes), stay)
	}
	for _, route := range routes {
		label := words.Way(route)
		if met := c.Meets(c.figure, route); len(met) > 0 {
			label = intoContact + c.say.Figure(met[0])
		}
		all = append(all, suggestion{label: label, route: route, entire: true})
	}
	return all
}

// climbs goes straight up the wall, and straight down it.
func (c *course) climbs() (all []suggestion) {
	if c.question.Mode != scene.Climb {
		return nil
	}
	from := c.ground.Walker.Pose
	for _, way := range []float64{1, -1} {
		beyond := func(at mgl64.Vec3) bool { return (at.Z()-from.At.Z())*way > scene.Contact }
		to := from.At.Vec2().Vec3(max(0, from.At.Z()+way*c.left))
		if level := slices.DeleteFunc(slices.Clone(c.landings()), func(at mgl64.Vec3) bool { return !beyond(at) }); len(level) > 0 {
			to = nearestTo(from.At, level)
		}
		if route := (scene.Route{Start: from, Legs: c.ground.Climb(to, c.left)}); beyond(route.End().At) {
			end := route.End().At
			all = append(all, suggestion{label: words.Ascent(end.Z()-from.At.Z(), c.ground.Holding(end)), route: route})
		}
	}
	return all
}

// hover rises as high as it can and still come down on the same spot, for a Jump that may turn in the air.
func (c *course) hover() []suggestion {
	if c.question.OnFoot() || !c.winding() {
		return nil
	}
	for rise := c.allowance() / 2; rise > scene.Inch/2; rise -= scene.Inch / 2 {
		ground := c.figure.Pose
		ground.Prone = false
		top := ground
		top.At = scene.Round(top.At.Add(mgl64.Vec3{0, 0, rise - scene.Grain}))
		route := scene.Route{Start: c.figure.Pose, Legs: []scene.Leg{{Pose: top, Mode: scene.Jump}, {Pose: ground, Mode: scene.Jump}}}
		if c.check(route) == nil {
			return []suggestion{{label: "Straight up " + words.Length(rise) + ", and down again", route: route, entire: true}}
		}
	}
	return nil
}

// contact is something that a move may end against.
type contact struct {
	scene.Figure
	name string
}

// contacts lists what is near enough to be worth trying for.
func (c *course) contacts() (all []contact) {
	if !c.question.Engages || c.returns || !c.Touchable(c.figure.ID) {
		return nil
	}
	for _, enemy := range c.FiguresOf(c.Side(c.figure).Opponent()) {
		all = append(all, contact{enemy.Figure, c.say.Figure(enemy.ID)})
	}
	for _, patient := range rules.Patients(&c.Situation, c.figure.Trooper) {
		all = append(all, contact{patient.Figure, c.say.Figure(patient.ID)})
	}
	for _, objective := range c.sought(c.figure.Trooper) {
		all = append(all, contact{objective.Figure, string(objective.Name)})
	}
	return slices.DeleteFunc(all, func(other contact) bool {
		gap := los.Distance(c.ground.Walker, other.Figure)
		return gap > c.left+scene.Contact || gap <= scene.Contact || !c.Touchable(other.ID)
	})
}

// approaches goes into contact with each thing that can be reached.
func (c *course) approaches() (all []suggestion) {
	for _, other := range c.contacts() {
		if slices.ContainsFunc(c.question.Offered, func(r scene.Route) bool { return slices.Contains(c.Meets(c.figure, r), other.ID) }) {
			continue
		}
		route := scene.Route{Start: c.ground.Walker.Pose, Legs: c.onward(goal{at: c.ground.Walker.At, beside: other.Figure})}
		if los.Distance(c.figure.Posed(route.End()), other.Figure) <= scene.Contact && c.check(c.whole(route.Legs, nil)) == nil {
			all = append(all, suggestion{label: intoContact + other.name, route: route, beside: other.Figure})
		}
	}
	return all
}

// slices finds, for each enemy that it can, the best spot that sees that one and is hidden from the rest.
func (c *course) slices(ctx context.Context, progress func(done, of int)) (all []suggestion, err error) {
	const steps = 100
	if c.left == 0 {
		return nil, nil
	}
	enemies := slices.SortedStableFunc(slices.Values(c.enemies()), nearerTo(c.ground.Walker))
	for i, enemy := range enemies {
		found, err := los.SlicePie(ctx, c.BoardFor(c.figure.Trooper, enemy.Trooper), c.pieFor(enemy), func(done, of int) {
			progress(i*steps+done*steps/of, len(enemies)*steps)
		})
		if err != nil {
			return nil, err
		}
		if legal := slices.DeleteFunc(found, func(s los.Slice) bool { return c.check(c.whole(s.Route.Legs, nil)) != nil }); len(legal) > 0 {
			all = append(all, c.bestSlice(enemy, legal))
		}
	}
	return all, nil
}

// bestSlice prefers a spot that is in cover all the way there, since an ARO may be taken at any point of the route.
func (c *course) bestSlice(enemy engine.Figure, found []los.Slice) suggestion {
	exposed := func(g engine.Grounds) bool { return g.Trooper == enemy.Trooper && len(g.Passage.Exposed) > 0 }
	i := slices.IndexFunc(found, func(s los.Slice) bool {
		return s.Cover && !slices.ContainsFunc(c.watch(c.whole(s.Route.Legs, nil)).watchers, exposed)
	})
	best := found[max(i, 0)]
	return suggestion{label: "See only " + c.say.Figure(enemy.ID), detail: c.say.WayThere(best), route: best.Route, cover: i >= 0}
}

func (c *course) pieFor(target engine.Figure) los.Pie {
	pie := los.Pie{Mover: c.ground.Walker, Reach: c.left, Target: target.Figure, Opaque: map[scene.FigureID][]*scene.Zone{}}
	for _, ally := range c.ground.Allies {
		pie.Allies = append(pie.Allies, ally.ID)
	}
	for _, enemy := range c.enemies() {
		if enemy.ID != target.ID {
			pie.HiddenFrom = append(pie.HiddenFrom, enemy.Figure)
			pie.Opaque[enemy.ID] = c.BoardFor(enemy.Trooper, c.figure.Trooper).Opaque
		}
	}
	return pie
}
