package play

import (
	"firelane/app/board"
	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// referee lets the players overrule the program: on rolls and sight during an Order, and on troopers between Orders.
type referee struct {
	moment
	// trooper is whom the panel is about. During an Order, other is whom it is set against.
	trooper, other engine.TrooperID
	// placing is set while the next click on the table moves the trooper, and ghost is where to.
	placing bool
	ghost   *scene.Figure
	// mods are how far each MOD has been dialled from the one in force.
	mods map[engine.Ruling]int
}

func (s *Screen) newReferee() *referee {
	r := &referee{moment: moment{screen: s}, other: s.lastEnemy}
	if order := s.live.view.Order; order != nil {
		r.trooper = order.Troopers[0]
	}
	return r
}

func (r *referee) over(live position) position {
	r.moment, r.placing, r.ghost, r.mods = momentOf(live.view, r.screen), false, nil, map[engine.Ruling]int{}
	r.declared = r.orderMarks()
	return position{live.match, live.view, r}
}

func (*referee) title() string { return "referee" }

// next keeps Tab from spending an Order.
func (*referee) next() bool { return true }

func (r *referee) back() bool {
	if r.placing {
		r.placing, r.ghost = false, nil
	} else {
		r.screen.closeAside()
	}
	return true
}

func (r *referee) body() ui.Widget {
	_, between := r.Prompt.Question.(engine.ChooseOrder)
	switch {
	case r.Order != nil:
		return r.rulings()
	case between:
		return r.corrections()
	}
	return ui.Muted("The referee can step in during an Order, or between two.")
}

func (r *referee) buttons() ui.Widget { return confirm("Back to the game", r.screen.closeAside) }

// choose takes a trooper that was clicked. During an Order one stands for each side.
func (r *referee) choose(id engine.TrooperID) {
	r.placing, r.ghost, r.mods = false, nil, map[engine.Ruling]int{}
	if r.Order != nil && r.Trooper(id).Controller != r.Turn.Active {
		r.other = id
	} else {
		r.trooper = id
	}
}

func (r *referee) point(event board.Event, _ bool) {
	if figure, onFigure := r.Figure(event.Figure); r.placing {
		r.place(event)
	} else if onFigure && event.Clicked {
		r.choose(figure.Trooper)
	}
}

func (r *referee) subject() scene.Figure {
	figure, _ := r.FigureOf(r.trooper)
	return figure.Figure
}

func (r *referee) marks() render.Overlay {
	marks := r.moment.marks()
	for _, id := range []engine.TrooperID{r.trooper, r.other} {
		if figure, onTable := r.FigureOf(id); onTable && (id == r.trooper || r.Order != nil) {
			marks.Rings = append(marks.Rings, ring(figure.Figure, theme.Accent, 4))
		}
	}
	if r.ghost != nil {
		marks.Ghosts = append(marks.Ghosts, r.livery(r.trooper, *r.ghost))
	}
	return marks
}

// stepper is a value between a minus and a plus, either of which may be nil to grey it.
func stepper(name string, value ui.Widget, less, more func()) *ui.Box {
	step := func(icon theme.Icon, tip string, click func()) ui.Button {
		button := ui.Button{Icon: icon, Tip: tip, OnClick: click}
		if click == nil {
			button.Disabled = "It goes no further"
		}
		return button
	}
	return ui.Row(
		ui.Grow(ui.Text(name).OneLine()),
		step(theme.IconMinus, name+": less", less), ui.Row(value).Width(32).Justify(ui.Middle), step(theme.IconPlus, name+": more", more),
	).Gap(4)
}
