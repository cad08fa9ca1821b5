package play

import (
	"slices"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/input"
	"firelane/los"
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
	// aiming is the choice whose target point the next click on the route sets, or -1.
	aiming   int
	contests []engine.Contest
	wasted   []engine.Wasted
}

func newReactionStage(m moment, choices []engine.Choice) *reactionStage {
	r := &reactionStage{moment: m, choices: choices, aiming: -1}
	for _, choice := range choices {
		r.drafts = append(r.drafts, rules.LikelyReaction(&m.Situation, choice))
	}
	r.contests, r.wasted = r.Forecast(r.declared()...)
	return r
}

func (r *reactionStage) declared() []engine.Declaration {
	return slices.DeleteFunc(slices.Clone(r.drafts), func(d engine.Declaration) bool { return d.Skill == "" })
}

func (r *reactionStage) set(i int, draft engine.Declaration) {
	r.drafts[i], r.aiming = draft, -1
	r.contests, r.wasted = r.Forecast(r.declared()...)
}

func (r *reactionStage) choose(i int, skill engine.RuleID) {
	trooper, against := r.choices[i].Trooper, r.choices[i].Grounds[0].Against
	if skill == rules.BSAttackID {
		r.set(i, rules.LikelyShot(&r.Situation, trooper, against))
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
	if at, onRoute := pointOn(r.Route(r.active()), r.active().Figure, event); onRoute && event.Clicked && r.aiming >= 0 {
		r.aimAt(r.aiming, &at)
	}
}

func (r *reactionStage) back() bool {
	aiming := r.aiming >= 0
	r.aiming = -1
	return aiming
}

func (r *reactionStage) title() string { return "react to " + r.say.Trooper(r.active().Trooper) }

func (r *reactionStage) body() ui.Widget {
	body := ui.Column().Gap(6)
	for i := range r.choices {
		body.Add(r.card(i))
	}
	return body
}

func (r *reactionStage) card(i int) ui.Widget {
	choice, draft := r.choices[i], r.drafts[i]
	skills := ui.Row().Gap(4)
	for _, offer := range choice.Offers {
		if offer.Barred == nil {
			skills.Add(ui.Grow(r.offerButton(offer, offer.Skill == draft.Skill, func() { r.choose(i, offer.Skill) })))
		}
	}
	skills.Add(ui.Grow(ui.Button{Label: "Nothing", Tip: "Forfeit the ARO for this whole Order", Selected: draft.Skill == "", OnClick: func() { r.choose(i, "") }}))

	head := ui.Row(r.name(choice.Trooper), ui.Grow(ui.Muted(words.Grounds(choice.Grounds[0])).Size(13)), r.aimButton(i)).Gap(6)
	card := ui.Card(head, skills).Gap(6).Pad(10, 8).OnHover(r.spotlight(choice.Trooper))
	if draft.Skill == rules.BSAttackID {
		card.Add(r.weaponChoice(draft, func(id army.WeaponID) {
			draft.Weapon = id
			r.set(i, draft)
		}))
	}
	return card.Add(r.prospect(choice.Trooper))
}

func (r *reactionStage) aimButton(i int) ui.Widget {
	if len(r.drafts[i].Shots) == 0 || r.Route(r.active()).Length() == 0 {
		return nil
	}
	button := ui.Button{Label: "Best point", Icon: theme.IconCrosshair, Style: ui.Quiet, OnClick: func() { r.aiming = i }}
	button.Tip = "The shot is taken at the best point of the whole route. Click to choose a point yourself."
	if at := r.drafts[i].Shots[0].At; at != nil {
		button.Label, button.Tip, button.OnClick = "At "+words.Length(*at), "Click to go back to the best point", func() { r.aimAt(i, nil) }
	}
	if r.aiming == i {
		button.Label, button.Selected, button.OnClick = "Click the route", true, func() { r.back() }
	}
	return button
}

// prospect is what a trooper's ARO would roll on, or why it would not roll.
func (r *reactionStage) prospect(trooper engine.TrooperID) ui.Widget {
	for _, contest := range r.contests {
		for _, attempt := range contest.Attempts {
			if attempt.Trooper == trooper {
				return r.checkRow(attempt)
			}
		}
	}
	for _, wasted := range r.wasted {
		if wasted.Trooper == trooper {
			return hint(theme.IconWarning, theme.Warning, "As things stand: "+r.say.Wasted(wasted))
		}
	}
	return nil
}

func (r *reactionStage) buttons() ui.Widget {
	declared := r.declared()
	return ui.Row(
		ui.Button{Label: "No AROs", Key: input.Decline, OnClick: func() { r.screen.give(engine.React{}) }},
		confirm("Declare "+words.Count(len(declared), "ARO"), func() { r.screen.give(engine.React{Declarations: declared}) }),
	).Gap(6).Grow()
}

func (r *reactionStage) marks() render.Overlay {
	var watchers []engine.Grounds
	for _, choice := range r.choices {
		watchers = append(watchers, choice.Grounds...)
	}
	marks, active := r.trails(), r.active()
	marks.Add(r.watcherMarks(r.Route(active), watchers))
	marks.Add(r.shotMarks(r.contests))
	for _, grounds := range watchers {
		if !grounds.InSight() {
			at := r.Route(active).At(grounds.Passage.ZoC[0].Middle()).At
			marks.Rings = append(marks.Rings, render.Ring{At: at, Radius: active.Radius() + los.ZoneOfControl, Colour: render.Tint(theme.Muted, 0.9), Dashed: true})
		}
	}
	return marks
}
