package play

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"firelane/app/board"
	"firelane/app/worktop"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/save"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// convoy moves a group. The player lays the lead's route, the others' are found, and any can be laid by hand instead.
type convoy struct {
	// planner is that of the trooper whose route is being laid.
	*planner
	lead    *planner
	plan    *convoyPlan
	escorts worktop.Inquiry[*convoyPlan, []escort]
}

// convoyPlan is what the player has settled. It never changes, so any goroutine may use it.
type convoyPlan struct {
	lead      escort
	followers []engine.TrooperID
	byHand    map[engine.TrooperID]scene.Route
	escorts   func() []escort
}

// escort is one trooper's part in a group's move. Its errand has those who go before it at the ends of their routes.
type escort struct {
	errand
	route scene.Route
	// seen and strays are whether an enemy would have LoF to it, and whether it would end out of Coherency.
	seen, strays bool
}

// mover is the stage, or the editor, for a route.
type mover interface {
	editor
	title() string
}

// withFollowers is the planner itself for a trooper who moves alone.
func withFollowers(lead *planner) mover {
	followers := rules.Followers(&lead.Situation, lead.figure.Trooper, lead.question.Rule)
	if len(followers) == 0 {
		return lead
	}
	c := &convoy{planner: lead, lead: lead, plan: &convoyPlan{followers: followers}}
	c.replan(map[engine.TrooperID]scene.Route{})
	return c
}

func (c *convoy) replan(byHand map[engine.TrooperID]scene.Route) {
	c.plan = &convoyPlan{lead: escort{errand: c.lead.errand, route: c.lead.route}, followers: c.plan.followers, byHand: byHand}
	c.plan.escorts = sync.OnceValue(c.plan.findEscorts)
}

// keepUp takes in whatever the open planner has changed.
func (c *convoy) keepUp() {
	id := c.figure.Trooper
	if !slices.Equal(c.lead.route.Legs, c.plan.lead.route.Legs) {
		c.replan(c.plan.byHand)
	} else if c.planner != c.lead && c.touched && c.objection == nil && !slices.Equal(c.route.Legs, c.plan.byHand[id].Legs) {
		byHand := maps.Clone(c.plan.byHand)
		byHand[id] = c.route
		c.replan(byHand)
	}
	c.escorts.Follow(c.screen.Shell, c.plan, atOnce(c.plan.escorts))
}

// findEscorts lists the lead and then its followers, in the order in which the game will ask for their routes.
func (p *convoyPlan) findEscorts() []escort {
	all, m := []escort{p.lead}, p.lead.after()
	for _, id := range p.followers {
		e := escort{errand: errand{moment: m, question: rules.NextRoute(&m.Situation, id, p.lead.question.Rule)}}
		e.figure, _ = m.FigureOf(id)
		var laid bool
		if e.route, laid = p.byHand[id]; !laid || e.check(e.route) != nil {
			e.route = rules.FollowingRoute(&m.Situation, e.question, p.lead.figure.Trooper, p.lead.route)
		}
		all, m = append(all, e), e.after()
	}
	for i, e := range all {
		tether, tethered := rules.TetherOf(&m.Situation, e.figure.Trooper)
		all[i].strays = tethered && m.MayMeasureFreely() && !m.Coherent(e.figure.Trooper, tether)
		all[i].seen = slices.ContainsFunc(e.watch(e.route).watchers, engine.Grounds.InSight)
	}
	return all
}

// after is the moment with the figure at the end of its route.
func (e escort) after() moment {
	m, view := e.moment, *e.View
	view.Figures = slices.Clone(view.Figures)
	view.Figures[slices.Index(view.Figures, e.figure)].Pose = e.route.End()
	m.View = &view
	return m
}

// adjust opens one trooper's route.
func (c *convoy) adjust(id engine.TrooperID) {
	c.planner = c.lead
	for _, e := range c.plan.escorts()[1:] {
		if e.figure.Trooper == id {
			c.planner = newPlanner(e.moment, e.question)
			c.likely = &suggestion{route: e.route, entire: true}
			c.reset()
		}
	}
}

// takes reports whether a click on a figure means something here. Until a route is laid, one on an ally is left to change the Leader.
func (c *convoy) takes(figure engine.Figure) bool {
	moves := figure.ID == c.lead.figure.ID || slices.Contains(c.plan.followers, figure.Trooper)
	begun := c.lead.touched || c.planner != c.lead || len(c.Order.Declarations) > 0
	return moves && begun && figure.ID != c.figure.ID || c.approaches(figure)
}

func (c *convoy) point(event board.Event, shift bool) {
	if figure, _ := c.Figure(event.Figure); event.Clicked && figure.ID != "" && c.Order.Activates(figure.Trooper) && c.takes(figure) {
		c.adjust(figure.Trooper)
	} else {
		c.planner.point(event, shift)
	}
	c.keepUp()
}

func (c *convoy) next() bool {
	if !c.lead.touched && c.planner == c.lead && len(c.Order.Declarations) == 0 {
		return false
	}
	ids := append(slices.Clip(c.plan.followers), c.lead.figure.Trooper)
	c.adjust(ids[(slices.Index(ids, c.figure.Trooper)+1)%len(ids)])
	return true
}

// back lets a follower find its own way again.
func (c *convoy) back() bool {
	if c.planner == c.lead {
		return c.lead.back()
	}
	byHand := maps.Clone(c.plan.byHand)
	delete(byHand, c.figure.Trooper)
	c.planner = c.lead
	c.replan(byHand)
	return true
}

func (c *convoy) body() ui.Widget {
	tiles, notes := ui.Flow().Gap(4), ui.Column().Gap(4)
	for _, e := range c.escorts.Answer {
		id := e.figure.Trooper
		tile := ui.Button{Label: c.say.Trooper(id), Icon: theme.IconEyeOff, Selected: id == c.figure.Trooper, OnClick: func() { c.adjust(id) }}
		if tile.Tip = "Unseen on this route. Click to lay another."; e.seen {
			tile.Icon, tile.Tip = theme.IconEye, "An enemy has LoF to this route. Click to lay another."
		}
		tiles.Add(ui.Row(compact(tile)).OnHover(c.spotlight(id)))
		notes.Add(ui.If(e.strays, hint(theme.IconWarning, theme.Warning, c.say.Trooper(id)+" would end out of Coherency.")))
	}
	return ui.Column(ui.Column(tiles, notes).Gap(4), c.planner.body()).Gap(6)
}

func (c *convoy) marks() render.Overlay {
	marks := c.planner.marks()
	for _, e := range c.escorts.Answer {
		if e.figure.ID == c.figure.ID || e.route.Length() == 0 {
			continue
		}
		end, colour := e.figure.Posed(e.route.End()), theme.Text
		if e.seen {
			colour = theme.Warning
		}
		marks.Lines = append(marks.Lines, board.StretchLines(e.route, []scene.Stretch{{To: e.route.Length()}}, colour, 1.5)...)
		marks.Ghosts = append(marks.Ghosts, c.livery(e.figure.Trooper, end))
		if e.strays {
			marks.Add(board.Tag(end, "Out of Coherency", theme.IconWarning, theme.Warning))
		}
	}
	return marks
}

func (c *convoy) buttons() ui.Widget {
	button := ui.Button{Label: fmt.Sprintf("%s, all %d", c.say.Rule(c.question.Rule), len(c.plan.followers)+1), Style: ui.Primary, Key: input.Confirm, OnClick: c.confirm}
	for _, open := range []*planner{c.lead, c.planner} {
		if open.objection != nil {
			button.Disabled = c.say.Refusal(open.objection)
		}
	}
	return ui.Grow(button)
}

// confirm gives every route that the game asks for in turn. It leaves to the player any that the game will not take.
func (c *convoy) confirm() {
	c.keepUp()
	c.slicing = false
	c.inquire()
	plan, first := c.plan, c.lead.first
	c.screen.change(func(match *save.Match) error {
		if err := answerAll(match, append(slices.Clip(first), engine.TakeRoute{Legs: plan.lead.route.Legs})...); err != nil {
			return err
		}
		for _, e := range plan.escorts()[1:] {
			if asked, _ := match.View(engine.Public).Prompt.Question.(engine.ChooseRoute); asked.Figure == e.figure.ID && asked.Rule == e.question.Rule {
				_ = match.Answer(engine.TakeRoute{Legs: e.route.Legs}) // a refusal leaves the question open
			}
		}
		return nil
	})
}
