package play

import (
	"slices"

	"firelane/app/board"
	"firelane/engine"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// optionStage offers a short list. One click takes an option, and the confirm key takes the likely one.
type optionStage struct {
	moment
	question engine.ChooseOption
}

func (o optionStage) title() string {
	if o.question.Trooper == "" {
		return o.say.Rule(o.question.Rule)
	}
	return o.say.Trooper(o.question.Trooper) + "'s " + o.say.Rule(o.question.Rule)
}

func (o optionStage) take(option engine.Option) func() {
	return func() { o.screen.give(engine.Pick{Option: option}) }
}

func (o optionStage) body() ui.Widget {
	rule, _ := o.Edition.Rule(o.question.Rule)
	body := ui.Column(ui.Muted(rule.Summary)).Gap(6)
	for i, option := range o.question.Options {
		worded := o.say.Option(rule.ID, option)
		button := ui.Button{Label: worded.Label, Align: ui.Start, OnClick: o.take(option)}
		if i < len(input.Skills) {
			button.Key = input.Skills[i]
		}
		body.Add(ui.Column(button, ui.If(worded.Detail != "", ui.Small(worded.Detail))).Gap(2).OnHover(o.spotlight(option.Trooper)))
	}
	return body.Add(o.outcome())
}

func (o optionStage) buttons() ui.Widget {
	likely := o.question.Options[0]
	return confirm(o.say.Option(o.question.Rule, likely).Label, o.take(likely))
}

func (o optionStage) subject() scene.Figure {
	if figure, onTable := o.FigureOf(o.question.Trooper); onTable {
		return figure.Figure
	}
	return o.moment.subject()
}

func (o optionStage) marks() render.Overlay {
	marks := o.moment.marks()
	for _, option := range append([]engine.Option{{Trooper: o.question.Trooper}}, o.question.Options...) {
		if figure, onTable := o.FigureOf(option.Trooper); onTable {
			marks.Rings = append(marks.Rings, ring(figure.Figure, theme.Accent, 3))
		}
	}
	return marks
}

// point takes a click on a trooper as the choice of it.
func (o optionStage) point(event board.Event, _ bool) {
	figure, onFigure := o.Figure(event.Figure)
	i := slices.IndexFunc(o.question.Options, func(option engine.Option) bool { return option.Trooper == figure.Trooper })
	if event.Clicked && onFigure && i >= 0 {
		o.take(o.question.Options[i])()
	}
}
