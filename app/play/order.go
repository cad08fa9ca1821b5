package play

import (
	"slices"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/save"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

// orderStage has the active player pick a trooper, or end the turn.
type orderStage struct{ moment }

func (o orderStage) title() string {
	switch {
	case o.Turn.Phase == engine.ImpetuousPhase:
		return "Impetuous Phase"
	case len(o.Turn.Orders) == 0:
		return "no Orders left"
	}
	return "spend an Order"
}

func (o orderStage) body() ui.Widget {
	body := ui.Column()
	for _, id := range o.Turn.Conditions {
		rule, _ := o.Edition.Rule(id)
		body.Add(hint(theme.IconWarning, theme.Warning, rule.Name+". "+rule.Summary))
	}
	if o.Turn.Phase == engine.ImpetuousPhase {
		rule, _ := o.Edition.Rule(rules.ImpetuousID)
		body.Add(ui.Muted(rule.Summary))
		for _, id := range ready(o.View) {
			body.Add(ui.Button{Label: "Activate " + o.say.Trooper(id), Align: ui.Start, OnHover: o.spotlight(id), OnClick: func() { o.screen.activate(id) }})
		}
		return body.Add(o.commandButtons(), o.outcome())
	}
	if len(ready(o.View)) > 0 {
		body.Add(ui.Muted("Click a trooper, on the table or in the list."))
	}
	body.Add(o.secretOrders())
	for _, token := range o.Turn.Orders {
		if token.Kind == engine.LieutenantOrder {
			body.Add(ui.Button{
				Label: "Spend the " + words.Order(token.Kind), Icon: theme.IconStar, Align: ui.Start,
				OnClick: func() { o.spend(token) },
			})
		}
	}
	return body.Add(o.groupButtons(), o.commandButtons(), o.outcome())
}

// spend activates whoever holds a token, without the screen having to show who that is first.
func (o orderStage) spend(token engine.OrderToken) {
	s, kind := o.screen, token.Kind
	if token.From != "" {
		s.activateWith(token.From, kind)
		return
	}
	warning := "Only one trooper can spend it, so your opponent will learn who that is, or that it has fallen."
	s.Shell.Confirm("Spend the "+words.Order(kind)+"?", warning, "Spend it", func() {
		tokens := s.match.View(o.Turn.Active.Private()).Turn.Orders
		holder := tokens[slices.IndexFunc(tokens, func(t engine.OrderToken) bool { return t.Kind == kind })].From
		s.give(engine.Activate{Troopers: []engine.TrooperID{holder}, Order: kind})
	})
}

func (o orderStage) buttons() ui.Widget {
	if o.Turn.Phase == engine.ImpetuousPhase {
		return ui.Grow(ui.Button{Label: "On to the Orders Phase", OnClick: func() { o.screen.give(engine.Proceed{}) }})
	}
	end := func() { o.screen.give(engine.EndTurn{}) }
	if len(o.Turn.Orders) == 0 {
		return confirm("End turn", end)
	}
	// It keeps clear of where Roll was a moment ago, so that a click too many does not land on it.
	return ui.Button{Label: "End turn", OnClick: func() {
		o.screen.Shell.Confirm("End the turn?", "You would give up "+words.Count(len(o.Turn.Orders), "Order")+".", "End it", end)
	}}
}

func (o orderStage) marks() render.Overlay {
	marks := o.moment.marks()
	for _, id := range ready(o.View) {
		figure, _ := o.FigureOf(id)
		marks.Rings = append(marks.Rings, ring(figure.Figure, o.colour(id), 1.5))
	}
	return marks
}

func (o orderStage) point(event board.Event, _ bool) {
	if figure, ok := o.Figure(event.Figure); ok && event.Clicked {
		o.screen.activate(figure.Trooper)
	}
}

// orderKinds lists the kinds of Order that, openly, could activate a trooper,
// the likely one first: its own Orders before the pool's.
func orderKinds(view *engine.View, id engine.TrooperID) []engine.OrderKind {
	kinds := []engine.OrderKind{engine.ImpetuousOrder, engine.IrregularOrder, engine.TacticalOrder, engine.RegularOrder, engine.LieutenantOrder}
	if _, member := view.TeamOf(id); member {
		// Its own Irregular Order would take it out of its Fireteam.
		kinds = []engine.OrderKind{engine.ImpetuousOrder, engine.TacticalOrder, engine.RegularOrder, engine.IrregularOrder, engine.LieutenantOrder}
	}
	return slices.DeleteFunc(kinds, func(kind engine.OrderKind) bool {
		return view.CheckActivation(engine.Activate{Troopers: []engine.TrooperID{id}, Order: kind}) != nil
	})
}

// ready lists the troopers for whom there is an Order.
func ready(view *engine.View) (ids []engine.TrooperID) {
	for _, trooper := range view.Fighters(view.Turn.Active) {
		if len(orderKinds(view, trooper.ID)) > 0 {
			ids = append(ids, trooper.ID)
		}
	}
	return ids
}

// beforeActivation is the match at the choice of an Order, if players may still
// change their mind about it freely: before any skill is declared.
func (s *Screen) beforeActivation() (save.Match, bool) {
	fork := s.match
	switch s.view.Prompt.Question.(type) {
	case engine.ChooseOrder:
		return fork, true
	case engine.ChooseSkill:
		if len(s.view.Order.Declarations) == 0 {
			noted, err := fork.Undo()
			_, choosing := fork.View(engine.Public).Prompt.Question.(engine.ChooseOrder)
			return fork, err == nil && !noted && choosing
		}
	}
	return fork, false
}

// activate spends the likely Order on a trooper, in place of one that has only just been spent.
func (s *Screen) activate(id engine.TrooperID) {
	if match, free := s.beforeActivation(); free {
		s.activateWith(id, append(orderKinds(match.View(engine.Public), id), engine.RegularOrder)[0])
	}
}

func (s *Screen) activateWith(id engine.TrooperID, kind engine.OrderKind) {
	before, free := s.beforeActivation()
	if !free {
		return
	}
	s.change(func(match *save.Match) error {
		*match = before
		return match.Answer(engine.Activate{Troopers: []engine.TrooperID{id}, Order: kind})
	})
}

func (s *Screen) nextTrooper() {
	match, free := s.beforeActivation()
	if ids := ready(match.View(engine.Public)); free && len(ids) > 0 {
		current := slices.IndexFunc(ids, func(id engine.TrooperID) bool { return s.view.Order != nil && s.view.Order.Troopers[0] == id })
		s.activate(ids[(current+1)%len(ids)])
	}
}
