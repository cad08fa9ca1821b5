package play

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// conclusionStage is the stage for what is asked at an Order's end.
func conclusionStage(m moment) stage {
	question, turns := m.Prompt.Question.(engine.ChooseFacings)
	if !turns {
		return nil
	}
	f := &facingStage{moment: m, question: question, facings: slices.Clone(question.Likely)}
	f.open = max(0, slices.IndexFunc(f.facings, f.turns))
	return f
}

// facingStage has a player turn any of several troopers, in one panel.
type facingStage struct {
	moment
	question engine.ChooseFacings
	facings  []engine.Facing
	// open is the trooper whom a click on the table turns.
	open int
}

func (f *facingStage) title() string { return f.say.Rule(f.question.Rule) }

func (f *facingStage) figure(facing engine.Facing) scene.Figure {
	figure, _ := f.FigureOf(facing.Trooper)
	return figure.Figure
}

func (f *facingStage) turns(facing engine.Facing) bool {
	return f.figure(facing).Facing != facing.Towards
}

func (f *facingStage) subject() scene.Figure {
	figure := f.figure(f.facings[f.open])
	figure.Facing = f.facings[f.open].Towards
	return figure
}

func (f *facingStage) vantage(engine.Figure) scene.Figure { return f.subject() }

func (f *facingStage) next() bool {
	f.open = (f.open + 1) % len(f.facings)
	return true
}

func (f *facingStage) back() bool {
	changed := !slices.Equal(f.facings, f.question.Likely)
	copy(f.facings, f.question.Likely)
	return changed
}

// point takes a click on a listed trooper as the choice of it, and any other as where the chosen one is to look.
func (f *facingStage) point(event board.Event, _ bool) {
	pointed, onFigure := f.Figure(event.Figure)
	listed := slices.IndexFunc(f.facings, func(o engine.Facing) bool { return o.Trooper == pointed.Trooper })
	switch {
	case !event.Clicked:
	case listed >= 0:
		f.open = listed
	case onFigure:
		f.lookAt(pointed.At)
	case event.HasGround:
		f.lookAt(event.Ground)
	}
}

func (f *facingStage) lookAt(point mgl64.Vec3) {
	f.facings[f.open].Towards = scene.Heading(point.Sub(f.subject().At).Vec2())
}

func (f *facingStage) body() ui.Widget {
	rule, _ := f.Edition.Rule(f.question.Rule)
	body := ui.Column(ui.Muted(rule.Summary).Size(13), ui.Small("Pick a trooper, and click where it is to look.")).Gap(4)
	for i, facing := range f.facings {
		doing := "stays as it is"
		if f.turns(facing) {
			if doing = "turns as you chose"; facing == f.question.Likely[i] {
				doing = "turns to face the enemy"
			}
		}
		stay := ui.Button{Label: "Stay", Style: ui.Quiet, Tip: "Do not turn", OnClick: func() { f.facings[i].Towards = f.figure(facing).Facing }}
		row := ui.Row(f.name(facing.Trooper), ui.Grow(ui.Small(doing)), ui.If(f.turns(facing), stay)).Gap(6)
		body.Add(ui.Card(row).Pad(10, 2).Height(36).Justify(ui.Middle).Selected(i == f.open).OnHover(f.spotlight(facing.Trooper)).OnClick(func() { f.open = i }))
	}
	return body.Add(f.outcome())
}

func (f *facingStage) buttons() ui.Widget {
	turning := slices.DeleteFunc(slices.Clone(f.facings), func(o engine.Facing) bool { return !f.turns(o) })
	label := "Turn " + words.Count(len(turning), "trooper")
	if len(turning) == 0 {
		label = "Turn nobody"
	}
	return confirm(label, func() { f.screen.give(engine.Face{Facings: turning}) })
}

func (f *facingStage) marks() render.Overlay {
	const arrow = 1.5 * scene.Inch
	marks := f.moment.marks()
	marks.Rings = append(marks.Rings, ring(f.subject(), theme.Accent, 3))
	for _, facing := range f.facings {
		figure, ahead, colour := f.figure(facing), facing.Towards.Vector().Vec3(0), theme.Muted
		if f.turns(facing) {
			colour = theme.Accent
		}
		marks.Lines = append(marks.Lines, render.Line{
			Points: []mgl64.Vec3{figure.At.Add(ahead.Mul(figure.Radius())), figure.At.Add(ahead.Mul(figure.Radius() + arrow))},
			Colour: render.Tint(colour, 1), Width: 3, Arrow: true,
		})
	}
	return marks
}
