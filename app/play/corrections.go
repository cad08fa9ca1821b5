package play

import (
	"strconv"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
	"firelane/scene/walk"
)

// corrections is the referee's panel between Orders.
func (r *referee) corrections() ui.Widget {
	if r.trooper == "" {
		return ui.Muted("Click a trooper, on the table or in the list, to move it or to change its Wounds, states or Orders. Each change goes in the log.")
	}
	wounds := r.Trooper(r.trooper).Wounds
	return ui.Column(
		r.name(r.trooper), r.placement(),
		stepper("Wounds", ui.Text(strconv.Itoa(wounds)).Bold(), r.correcting(engine.Correction{Wounds: new(wounds - 1)}), r.correcting(engine.Correction{Wounds: new(wounds + 1)})),
		ui.Heading("States"), r.states(), r.orders(),
	).Gap(6)
}

// correcting is the click that makes a change to the trooper, or nil if the engine would refuse it.
func (r *referee) correcting(change engine.Correction) func() {
	if change.Trooper = r.trooper; r.CheckCorrection(change) != nil {
		return nil
	}
	return func() { r.screen.give(change) }
}

func (r *referee) placement() ui.Widget {
	figure, onTable := r.FigureOf(r.trooper)
	move := ui.Button{Label: "Move by hand", Icon: theme.IconMove, Selected: r.placing, OnClick: func() { r.placing, r.ghost = !r.placing, nil }}
	if r.placing {
		move.Label = "Click the table"
	}
	if !onTable && r.Null(r.trooper) {
		move.Disabled = "Take its Wounds away first"
	}
	posing := func(change func(*scene.Pose)) func() {
		pose := figure.Pose
		change(&pose)
		return func() { r.screen.give(engine.Correction{Trooper: r.trooper, Pose: &pose}) }
	}
	return ui.Row(ui.Grow(move), ui.If(onTable, ui.Row(
		ui.Button{Icon: theme.IconLeft, Tip: "Turn left", OnClick: posing(func(p *scene.Pose) { p.Facing += 45 })},
		ui.Button{Icon: theme.IconRight, Tip: "Turn right", OnClick: posing(func(p *scene.Pose) { p.Facing -= 45 })},
		ui.Button{Label: "Prone", Icon: theme.IconProne, Selected: figure.Prone, OnClick: posing(func(p *scene.Pose) { p.Prone = !p.Prone })},
	).Gap(4))).Gap(4)
}

// place follows the cursor with a ghost, and moves the trooper there on a click.
func (r *referee) place(event board.Event) {
	if event.Changed || event.Clicked {
		figure := r.FigureFor(r.trooper).Figure
		var others []scene.Figure
		for _, other := range r.Figures {
			if other.ID != figure.ID {
				others = append(others, other.Figure)
			}
		}
		var fits bool
		if figure.At, fits = walk.SetDown(r.Table, figure, others, event.Point); fits && event.OnTable {
			r.ghost = &figure
		} else {
			r.ghost = nil
		}
		r.screen.Shell.Refresh()
	}
	if event.Clicked && r.ghost != nil {
		r.screen.give(engine.Correction{Trooper: r.trooper, Pose: &r.ghost.Pose})
	}
}

func (r *referee) states() ui.Widget {
	states := ui.Flow().Gap(4)
	for _, rule := range r.Edition.Rules {
		change, marked := engine.Correction{Enters: rule.ID}, r.Trooper(r.trooper).Marked(rule.ID)
		if marked {
			change = engine.Correction{Leaves: rule.ID}
		}
		if click := r.correcting(change); click != nil {
			states.Add(ui.Button{Label: rule.Name, Tip: rule.Summary, Selected: marked, OnClick: click})
		}
	}
	return states
}

func (r *referee) orders() ui.Widget {
	trooper := r.Trooper(r.trooper)
	orders := ui.Column(ui.Heading("Orders that it can spend")).Gap(4)
	for _, kind := range []engine.OrderKind{engine.RegularOrder, engine.IrregularOrder, engine.TacticalOrder} {
		count := ui.Text(strconv.Itoa(tokensFor(r.View, trooper, kind))).Bold()
		orders.Add(stepper(words.Order(kind)+"s", count, r.correcting(engine.Correction{Loses: kind}), r.correcting(engine.Correction{Gains: kind})))
	}
	return ui.If(trooper.Controller == r.Turn.Active, orders)
}
