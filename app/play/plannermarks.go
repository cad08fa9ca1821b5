package play

import (
	"math"
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
	"firelane/scene/walk"
)

// handleLength is how far the arrow that turns a figure sticks out from its base.
const handleLength = 20

func (p *planner) marks() render.Overlay {
	route, marks := p.shownRoute(), p.moment.marks()
	marks.Add(p.reachMarks())
	for i, s := range p.suggestions() {
		marks.Add(p.suggestionMarks(i+1, s))
	}
	marks.Add(routeMarks(route))
	marks.Add(p.modeMarks(route))
	marks.Add(p.watcherMarks(p.watched.route, p.watched.watchers))
	marks.Add(p.endMarks(route))
	marks.Add(p.cursorMarks(route))
	return marks
}

// reachMarks shows where the base can end, on the levels that are not cut away.
func (p *planner) reachMarks() (marks render.Overlay) {
	found, colour := p.survey.Answer, p.colour(p.figure.Trooper)
	ceiling := p.screen.board.Ceiling()
	cutAway := func(at mgl64.Vec3) bool { return ceiling > 0 && at.Z() > ceiling }
	triangles := found.area.Triangles
	if ceiling > 0 {
		triangles = slices.DeleteFunc(slices.Clone(triangles), func(t [3]mgl64.Vec3) bool { return cutAway(t[0]) })
	}
	if len(triangles) > 0 {
		marks.Areas = append(marks.Areas, render.Area{Triangles: triangles, Colour: render.Tint(colour, 0.22)})
	}
	for _, edge := range found.area.Outline {
		if !cutAway(edge[0]) {
			marks.Lines = append(marks.Lines, render.Line{Points: edge, Colour: render.Tint(colour, 0.9), Width: 1.5})
		}
	}
	dots := render.Area{Colour: render.Tint(colour, 0.9)}
	for _, at := range found.landings {
		if across, along := (mgl64.Vec3{2, 0, 0}), (mgl64.Vec3{0, 2, 0}); !cutAway(at) {
			dots.Triangles = append(dots.Triangles, [3]mgl64.Vec3{at.Sub(across), at.Add(across), at.Add(along)}, [3]mgl64.Vec3{at.Sub(across), at.Add(across), at.Sub(along)})
		}
	}
	if len(dots.Triangles) > 0 {
		marks.Areas = append(marks.Areas, dots)
	}
	return marks
}

func (p *planner) suggestionMarks(number int, s *suggestion) (marks render.Overlay) {
	at, colour := s.route.End().At, render.Tint(theme.Accent, 1)
	marks.Rings = []render.Ring{{At: at, Radius: p.figure.Radius(), Colour: colour, Width: 2}}
	if !p.taken(s) {
		marks.Labels = []render.Label{{At: at, Text: strconv.Itoa(number), Colour: colour, Strong: true}}
	}
	if s == p.noticed {
		marks.Rings[0].Width = 4
		marks.Lines = board.StretchLines(s.route, []scene.Stretch{{To: s.route.Length()}}, theme.Accent, 2.5)
	}
	return marks
}

// modeMarks hangs a Jump's arc over its shadow, lights a Climb's wall, and pins the waypoints.
func (p *planner) modeMarks(route scene.Route) (marks render.Overlay) {
	faint := render.Tint(theme.Text, 0.5)
	switch {
	case route.Uses(scene.Jump):
		const pitch = scene.Inch / 2
		for along := pitch; along < route.Length(); along += pitch {
			at := route.At(along).At
			hit, _ := p.Table.Cast(at, mgl64.Vec3{0, 0, -1}, math.Inf(1))
			marks.Lines = append(marks.Lines, render.Line{Points: []mgl64.Vec3{at, at.Vec2().Vec3(max(0, hit.At.Z()))}, Colour: faint})
		}
	case route.Uses(scene.Climb):
		climber := p.figure.Posed(route.At(route.Length() / 2))
		if wall, found := walk.ClearanceOf(p.Table, climber, climber.Radius(), func(scene.PieceID) bool { return true }); found {
			marks.Lit = []scene.PieceID{wall.Piece}
		}
	}
	for _, stop := range p.stops {
		marks.Rings = append(marks.Rings, render.Ring{At: p.fixed.At(p.fixed.Nearest(stop.at)).At, Radius: 3, Colour: render.Tint(theme.Text, 1), Width: 2})
	}
	return marks
}

// endMarks shows the figure as far as it goes, and the arrow that turns it.
func (p *planner) endMarks(route scene.Route) (marks render.Overlay) {
	end := p.figure.Posed(route.End())
	if route.Length() > 0 {
		farthest := end
		if p.returns {
			farthest = p.figure.Posed(route.At(route.Length() / 2))
		}
		marks.Ghosts = []render.Figure{p.livery(p.figure.Trooper, farthest)}
		marks.Labels = []render.Label{{At: above(farthest), Text: words.Journey(route), Colour: render.Tint(theme.Text, 1), Strong: true}}
	}
	ahead := end.Facing.Vector().Vec3(0)
	marks.Lines = []render.Line{{
		Points: []mgl64.Vec3{end.At.Add(ahead.Mul(end.Radius())), end.At.Add(ahead.Mul(end.Radius() + handleLength))},
		Colour: render.Tint(theme.Accent, 1), Width: 3, Arrow: true,
	}}
	return marks
}

// cursorMarks shows what a click would change, and why it would not get there.
func (p *planner) cursorMarks(shown scene.Route) (marks render.Overlay) {
	sketch, pointed := p.sketched()
	if !pointed {
		return marks
	}
	next := scene.Route{Start: p.fixed.End(), Legs: sketch.legs}
	if slices.Equal(shown.Legs, p.route.Legs) && len(sketch.legs) > 0 && !slices.Equal(sketch.legs, p.last) {
		faint := render.Tint(theme.Text, 0.6)
		marks.Rings = []render.Ring{{At: next.End().At, Radius: p.figure.Radius(), Colour: faint, Dashed: true}}
		marks.Lines = []render.Line{{Points: next.Points(scene.Stretch{To: next.Length()}), Colour: faint, Dashed: true}}
	}
	if sketch.why != "" {
		label := render.Label{At: p.sketch.Answered.at, Text: sketch.why, Colour: render.Tint(theme.Muted, 1)}
		if beside := p.sketch.Answered.beside; beside.ID != "" {
			label.At = above(beside)
		}
		if sketch.refused {
			label.Colour, label.Icons, label.Strong = render.Tint(theme.Danger, 1), []theme.Icon{theme.IconCross}, true
		}
		marks.Labels = []render.Label{label}
	}
	return marks
}
