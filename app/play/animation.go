package play

import (
	"image/color"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/scene"
)

// How long things take to show. Input never waits for them, and the next change cuts them short.
const (
	walkingPace = 14 * scene.Inch // a second
	longestMove = 600 * time.Millisecond
	shotTime    = 400 * time.Millisecond
	woundTime   = 450 * time.Millisecond
)

// animation shows what has just happened, in the order in which it did.
type animation struct {
	cues    []cue
	began   time.Time
	elapsed time.Duration
}

// cue is one thing to show: a move, or else marks that depend on how far it has come, from 0 to 1.
type cue struct {
	start, length time.Duration
	move          engine.Moved
	marks         func(progress float64) render.Overlay
}

// newEvents is what a later view has logged since an earlier one.
func newEvents(before, after *engine.View) []engine.Event {
	return after.Log[min(len(before.Log), len(after.Log)):]
}

func animate(before, after *engine.View) (a animation) {
	var shooting, wounding *time.Duration // an Order's shots show together, and so do its Wounds
	together := func(start **time.Duration) time.Duration {
		if *start == nil {
			*start = new(a.end())
		}
		return **start
	}
	for _, event := range newEvents(before, after) {
		switch e := event.(type) {
		case engine.Moved:
			length := min(longestMove, time.Duration(e.Route.Length()/walkingPace*float64(time.Second)))
			a.cues = append(a.cues, cue{start: a.end(), length: length, move: e})
		case engine.Rolled:
			for _, attempt := range e.Attempts {
				if attempt.Attack != nil && !attempt.Secondary() {
					colour := theme.Sides[after.Trooper(attempt.Trooper).Controller]
					a.cues = append(a.cues, cue{start: together(&shooting), length: shotTime, marks: tracers(attempt, colour)})
				}
			}
		case engine.Wounded:
			if figure, shown := lastSeen(e.Trooper, before, after); shown {
				a.cues = append(a.cues, cue{start: together(&wounding), length: woundTime, marks: ripple(figure)})
			}
		}
	}
	return a
}

func lastSeen(trooper engine.TrooperID, before, after *engine.View) (scene.Figure, bool) {
	figure, shown := after.FigureOf(trooper)
	if !shown {
		figure, shown = before.FigureOf(trooper)
	}
	return figure.Figure, shown
}

func (a *animation) end() (end time.Duration) {
	for _, c := range a.cues {
		end = max(end, c.start+c.length)
	}
	return end
}

// advance reports whether the picture has changed.
func (a *animation) advance(now time.Time) bool {
	if len(a.cues) == 0 {
		return false
	}
	if a.began.IsZero() {
		a.began = now
	}
	if a.elapsed = now.Sub(a.began); a.elapsed >= a.end() {
		*a = animation{}
	}
	return true
}

func (a *animation) progress(c cue) float64 {
	return mgl64.Clamp(float64(a.elapsed-c.start)/float64(max(c.length, 1)), 0, 1)
}

// pose is a figure on the first of its moves that has not finished showing.
func (a *animation) pose(f scene.Figure) scene.Figure {
	i := slices.IndexFunc(a.cues, func(c cue) bool { return c.move.Figure == f.ID && a.progress(c) < 1 })
	if i < 0 {
		return f
	}
	route := a.cues[i].move.Route
	return f.Posed(route.At(a.progress(a.cues[i]) * route.Length()))
}

func (a *animation) marks() (marks render.Overlay) {
	for _, c := range a.cues {
		if progress := a.progress(c); c.marks != nil && 0 < progress && progress < 1 {
			marks.Add(c.marks(progress))
		}
	}
	return marks
}

// tracers sends a streak down the sight line for each die, one after another.
func tracers(attempt engine.Attempt, colour color.RGBA) func(float64) render.Overlay {
	const streak, gap = 0.14, 0.22
	from, to := attempt.Attack.Line[0], attempt.Attack.Line[1]
	along := func(share float64) mgl64.Vec3 { return from.Add(to.Sub(from).Mul(mgl64.Clamp(share, 0, 1))) }
	shots := max(1, attempt.Dice)
	return func(progress float64) (marks render.Overlay) {
		for i := range shots {
			if head := progress*(1+streak+gap*float64(shots-1)) - gap*float64(i); 0 < head && head < 1+streak {
				points := []mgl64.Vec3{along(head - streak), along(head)}
				marks.Lines = append(marks.Lines, render.Line{Points: points, Colour: render.Tint(theme.Mix(colour, theme.Text, 0.5), 1), Width: 5})
			}
		}
		return marks
	}
}

// ripple spreads a fading ring from a figure that is hurt.
func ripple(figure scene.Figure) func(float64) render.Overlay {
	return func(progress float64) render.Overlay {
		radius := figure.Radius() + progress*1.2*scene.Inch
		return render.Overlay{Rings: []render.Ring{{At: figure.At, Radius: radius, Colour: render.Tint(theme.Danger, 1-progress), Width: 6}}}
	}
}
