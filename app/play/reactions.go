package play

import (
	"slices"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

// reactionStage has the reactive player choose every ARO to one skill, in one panel.
type reactionStage struct {
	moment
	choices []engine.Choice
	// drafts has an ARO for each choice; one with no Skill declines.
	drafts []engine.Declaration
	// open is the choice whose details show. While aiming, a click on the route sets its target point.
	open     int
	aiming   bool
	placer   placer
	contests []engine.Contest
	wasted   []engine.Wasted
}

func newReactionStage(m moment, choices []engine.Choice) *reactionStage {
	r := &reactionStage{moment: m, choices: choices}
	for _, choice := range choices {
		r.drafts = append(r.drafts, rules.LikelyReaction(&m.Situation, choice))
	}
	r.set(0, r.drafts[0])
	return r
}

func (r *reactionStage) answer() engine.React {
	return engine.React{Declarations: slices.DeleteFunc(slices.Clone(r.drafts), func(d engine.Declaration) bool { return d.Skill == "" })}
}

func (r *reactionStage) set(i int, draft engine.Declaration) {
	r.drafts[i], r.open, r.aiming = draft, i, false
	r.contests, r.wasted = r.Forecast(r.answer().Declarations...)
	r.placer.show(r.moment, draft)
}

func (r *reactionStage) choose(i int, skill engine.RuleID) {
	trooper, against := r.choices[i].Trooper, r.choices[i].Grounds[0].Against
	if skill == rules.BSAttackID {
		r.set(i, rules.LikelyShot(&r.Situation, trooper, skill, against))
	} else {
		r.set(i, engine.Declaration{Trooper: trooper, Skill: skill, Against: against})
	}
}

// aimAt names the point of its route at which the target is shot, or with nil leaves it open.
func (r *reactionStage) aimAt(i int, at *float64) {
	draft := r.drafts[i]
	draft.Shots = slices.Clone(draft.Shots)
	draft.Shots[0].At = at
	r.set(i, draft)
}

func (r *reactionStage) point(event board.Event, _ bool) {
	if draft := r.drafts[r.open]; r.placedByHand(draft) {
		if aimed, clicked := r.placer.point(r.moment, draft, event); clicked {
			r.set(r.open, aimed)
		}
		return
	}
	if !event.Clicked {
		return
	}
	if at, onRoute := pointOn(r.Route(r.active()), r.active().Figure, event); onRoute && r.aiming {
		r.aimAt(r.open, &at)
	}
	clicked, _ := r.Figure(event.Figure)
	if i := slices.IndexFunc(r.choices, func(c engine.Choice) bool { return c.Trooper == clicked.Trooper }); i >= 0 {
		r.set(i, r.drafts[i])
	}
}

func (r *reactionStage) back() bool {
	aiming := r.aiming
	r.aiming = false
	return aiming
}

func (r *reactionStage) title() string { return "react to " + r.say.Trooper(r.active().Trooper) }

func (r *reactionStage) body() ui.Widget {
	body := ui.Column().Gap(4)
	for i := range r.choices {
		body.Add(r.card(i))
	}
	return body
}

// card is two lines for each trooper, with the details of the one that is open.
func (r *reactionStage) card(i int) ui.Widget {
	choice, draft := r.choices[i], r.drafts[i]
	attempt, wasted := r.prospect(choice.Trooper)
	summary := ui.Small("No ARO")
	switch {
	case attempt != nil:
		summary = ui.Text(r.say.Means(*attempt) + ": " + words.Needs(*attempt)).Size(12)
	case wasted != nil:
		summary = ui.Small("Would come to nothing").Colour(theme.Warning)
	}
	who := ui.Row(r.name(choice.Trooper), ui.Grow(ui.Small(words.Grounds(choice.Grounds[0])).OneLine())).Gap(6)
	head := ui.Row(ui.Column(who, summary.OneLine()).Gap(0).Grow()).Gap(3)
	for _, offer := range choice.Offers {
		if offer.Barred == nil {
			button := r.offerButton(offer, offer.Skill == draft.Skill, func() { r.choose(i, offer.Skill) })
			button.Tip, button.Label = button.Label, ""
			head.Add(button)
		}
	}
	head.Add(ui.Button{Icon: theme.IconCross, Tip: "No ARO", Selected: draft.Skill == "", OnClick: func() { r.choose(i, "") }})

	card := ui.Card(head).Gap(5).Pad(8, 4).OnHover(r.spotlight(choice.Trooper)).OnClick(func() { r.set(i, r.drafts[i]) })
	if i != r.open {
		return card
	}
	if draft.Skill == rules.BSAttackID {
		card.Add(weaponChoice(r.Weapons(draft.Trooper), draft.Weapon, func(id army.WeaponID) {
			weapon, _ := r.Weapon(draft.Trooper, id)
			r.set(i, rules.AtTarget(&r.Situation, draft.Trooper, draft.Skill, weapon, draft.Against))
		}), r.placer.body(r.moment, draft))
	}
	details := ui.Row().Gap(4)
	if attempt != nil {
		details.Add(r.terms(*attempt).Grow())
	} else if wasted != nil {
		details.Add(ui.Grow(ui.Small("As things stand, " + r.say.Refusal(&wasted.Reason)).Colour(theme.Warning)))
	}
	return card.Add(details.Add(r.aimButton(i))).Selected(true)
}

func (r *reactionStage) aimButton(i int) ui.Widget {
	if len(r.drafts[i].Shots) == 0 || r.placedByHand(r.drafts[i]) || r.Route(r.active()).Length() == 0 {
		return nil
	}
	button := ui.Button{Label: "Best point", Icon: theme.IconCrosshair, Style: ui.Quiet, OnClick: func() { r.aiming = true }}
	button.Tip = "The shot is taken at the best point of the whole route. Click to choose a point yourself."
	if at := r.drafts[i].Shots[0].At; at != nil {
		button.Label, button.Tip, button.OnClick = "At "+words.Length(*at), "Click to go back to the best point", func() { r.aimAt(i, nil) }
	}
	if r.aiming {
		button.Label, button.Selected, button.OnClick = "Click the route", true, func() { r.back() }
	}
	return button
}

// prospect is what a trooper's ARO would roll, or why it would not roll; neither if it declines.
func (r *reactionStage) prospect(trooper engine.TrooperID) (*engine.Attempt, *engine.Wasted) {
	for _, attempt := range attemptsOf(r.contests) {
		if attempt.Trooper == trooper {
			return &attempt, nil
		}
	}
	for _, wasted := range r.wasted {
		if wasted.Trooper == trooper {
			return nil, &wasted
		}
	}
	return nil, nil
}

func (r *reactionStage) buttons() ui.Widget {
	answer := r.answer()
	return ui.Row(
		ui.Button{Label: "No AROs", Key: input.Decline, OnClick: func() { r.screen.give(engine.React{}) }},
		confirm("Declare "+words.Count(len(answer.Declarations), "ARO"), func() { r.screen.give(answer) }),
	).Gap(6).Grow()
}

func (r *reactionStage) marks() render.Overlay {
	var watchers []engine.Grounds
	for _, choice := range r.choices {
		watchers = append(watchers, choice.Grounds...)
	}
	marks, active := r.moment.marks(), r.active()
	marks.Add(r.watcherMarks(r.Route(active), watchers))
	marks.Add(r.shotMarks(r.contests))
	open, _ := r.FigureOf(r.choices[r.open].Trooper)
	marks.Rings = append(marks.Rings, ring(open.Figure, theme.Accent, 4))
	marks.Add(r.placer.marks())
	// With no LoF, the Zone of Control is why the open trooper may react.
	if grounds := r.choices[r.open].Grounds[0]; !grounds.InSight() && grounds.InZoC() {
		marks.Add(board.ZoneOfControl(r.FigureAt(active, grounds.Passage.ZoC[0].Middle()), r.colour(active.Trooper)))
	}
	return marks
}
