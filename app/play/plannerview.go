package play

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// handleLength is how far the arrow that turns a figure sticks out from its base.
const handleLength = 20

func (p *planner) title() string {
	return p.say.Trooper(p.figure.Trooper) + "'s " + p.say.Rule(p.question.Rule)
}

func (p *planner) body() ui.Widget {
	p.keepWatch()
	guide := "Click where to go. A click beside scenery takes cover there."
	if p.placed() {
		guide = "Click again to change it, or drag the arrow to turn."
	}
	stance := ui.Choice{Chosen: p.gait, OnChange: func(i int) { p.gait = i; p.rethink() }}
	for _, gait := range p.gaits() {
		stance.Options = append(stance.Options, gait.name)
	}
	return ui.Column(
		ui.Small(guide),
		p.objection(),
		ui.If(len(stance.Options) > 1, stance),
		p.tools(),
		p.watcherList(p.watched.route, p.watched.watchers, p.question.Watched),
		ui.If(!p.question.Watched, p.outcome()),
	)
}

func (p *planner) objection() ui.Widget {
	if refusal := p.CheckRoute(p.question, engine.TakeRoute{Legs: p.shownRoute().Legs}); refusal != nil {
		return hint(theme.IconWarning, theme.Warning, p.say.Refusal(refusal))
	}
	return nil
}

func (p *planner) tools() ui.Widget {
	turn := func(tip string, icon theme.Icon, by float64) ui.Button {
		return ui.Button{Icon: icon, Tip: tip, OnClick: func() {
			p.facing = new(scene.Degrees(math.Remainder(float64(p.route().End().Facing)+by, 360)))
		}}
	}
	leg := ui.Button{Label: "Add a leg", Tip: "Keep the route so far and go on from its end. Shift and a click does the same.", OnClick: p.addLeg}
	if len(p.last) == 0 {
		leg.Disabled = "Click a first destination"
	}
	peek := ui.Button{
		Label: "There and back", Selected: p.returns, Tip: "Go out and return the same way, as when peeking round a corner",
		OnClick: func() { p.returns = !p.returns; p.rethink() },
	}
	return ui.Row(ui.Grow(peek), leg, turn("Turn left", theme.IconUndo, 45), turn("Turn right", theme.IconRedo, -45)).Gap(4)
}

func (p *planner) buttons() ui.Widget {
	route := p.route()
	label := fmt.Sprintf("Move %s of %s", words.Length(route.Length()), words.Length(p.allowance()))
	if route.Length() == 0 {
		label = "Stay on this spot"
	}
	return confirm(label, func() { p.screen.give(append(slices.Clip(p.first), engine.TakeRoute{Legs: route.Legs})...) })
}

func (p *planner) marks() render.Overlay {
	colour, route := p.colour(p.figure.Trooper), p.shownRoute()
	marks := p.moment.marks()
	marks.Areas = append(marks.Areas, render.Area{Triangles: p.area.Triangles, Colour: render.Tint(colour, 0.22)})
	for _, edge := range p.area.Outline {
		marks.Lines = append(marks.Lines, render.Line{Points: edge, Colour: render.Tint(colour, 0.9), Width: 1.5})
	}
	if len(p.last) > 0 && len(p.pointedAt) > 0 && !slices.Equal(p.last, p.pointedAt) {
		marks.Rings = append(marks.Rings, render.Ring{At: p.pointedAt[len(p.pointedAt)-1], Radius: p.figure.Radius(), Colour: render.Tint(theme.Text, 0.6), Dashed: true})
	}
	marks.Add(routeMarks(route))
	marks.Add(p.watcherMarks(p.watched.route, p.watched.watchers))

	end := p.figure.Posed(route.End())
	if route.Length() > 0 {
		farthest := end
		if p.returns {
			farthest = p.figure.Posed(route.At(route.Length() / 2))
		}
		marks.Ghosts = append(marks.Ghosts, p.livery(p.figure.Trooper, farthest))
		marks.Labels = append(marks.Labels, render.Label{At: above(farthest), Text: words.Length(route.Length()), Colour: render.Tint(theme.Text, 1), Strong: true})
	}
	ahead := end.Facing.Vector().Vec3(0)
	marks.Lines = append(marks.Lines, render.Line{
		Points: []mgl64.Vec3{end.At.Add(ahead.Mul(end.Radius())), end.At.Add(ahead.Mul(end.Radius() + handleLength))},
		Colour: render.Tint(theme.Accent, 1), Width: 3, Arrow: true,
	})
	return marks
}
