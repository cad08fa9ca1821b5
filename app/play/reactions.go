package play

import (
	"slices"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// reactionStage has the reactive player choose every ARO to one skill, in one panel.
type reactionStage struct {
	moment
	choices []engine.Choice
	// drafts has an ARO for each choice; one with no Skill declines.
	drafts []engine.Declaration
	// open is the choice whose details show. While aiming, a click on the route sets its target point.
	open   int
	aiming bool
	placer placer
	// ways is the other ways to declare the open ARO.
	ways draftList
	// likely is each trooper's likely draft of each ARO that comes to a roll.
	likely map[engine.TrooperID][]engine.Declaration
	// others shows the templates of the drafts that are not open.
	others   render.Overlay
	contests []engine.Contest
	wasted   []engine.Wasted
}

func newReactionStage(m moment, choices []engine.Choice, left *engine.Order) *reactionStage {
	r := &reactionStage{moment: m, choices: slices.Clone(choices)}
	for _, choice := range choices {
		r.drafts = append(r.drafts, firstDraft(m, choice, left))
	}
	if left == nil || len(left.Asked) <= len(m.Order.Asked) {
		r.drafts = rules.InConcert(&m.Situation, r.drafts)
	}
	for i, draft := range r.drafts {
		r.face(i, draft.Against)
	}
	r.set(0, r.drafts[0])
	r.foresee()
	return r
}

// firstDraft is the ARO that has just been taken back, if one has, or else the likely one.
func firstDraft(m moment, choice engine.Choice, left *engine.Order) engine.Declaration {
	if left == nil || !slices.Contains(left.Asked, choice.Trooper) {
		return rules.LikelyReaction(&m.Situation, choice)
	}
	for _, d := range left.Declarations {
		if d.Trooper == choice.Trooper {
			return d
		}
	}
	return engine.Declaration{Trooper: choice.Trooper}
}

func (r *reactionStage) next() bool {
	i := (r.open + 1) % len(r.drafts)
	r.set(i, r.drafts[i])
	return true
}

func (r *reactionStage) vantage(enemy engine.Figure) scene.Figure {
	return r.attackedAt(r.contests, enemy)
}

func (r *reactionStage) answer() engine.React {
	return engine.React{Declarations: slices.DeleteFunc(slices.Clone(r.drafts), func(d engine.Declaration) bool { return d.Skill == "" })}
}

func (r *reactionStage) set(i int, draft engine.Declaration) {
	r.drafts[i], r.open, r.aiming = draft, i, false
	r.face(i, draft.Against)
	r.contests, r.wasted = r.Forecast(r.answer().Declarations...)
	r.placer.show(r.moment, draft)
	if r.ways = (draftList{}); draft.Skill != "" && draft.Skill != rules.BSAttackID {
		r.ways = draftsOf(r.moment, r.choices[i], draft.Skill)
	}
	r.others = render.Overlay{}
	for _, other := range slices.Concat(r.drafts[:i], r.drafts[i+1:]) {
		r.others.Add(r.templateMarks(other, theme.Warning))
	}
}

func (r *reactionStage) choose(i int, skill engine.RuleID) {
	if skill == "" {
		r.set(i, engine.Declaration{Trooper: r.choices[i].Trooper})
	} else {
		r.set(i, rules.LikelyDraft(&r.Situation, r.choices[i], skill))
	}
}

func (r *reactionStage) point(event board.Event, _ bool) {
	draft := r.drafts[r.open]
	pointed, _ := r.Figure(event.Figure)
	other := slices.IndexFunc(r.choices, func(c engine.Choice) bool { return c.Trooper == pointed.Trooper })
	at, onRoute := pointOn(r.Route(r.active()), r.active().Figure, event)
	renamed, named := r.ways.naming(draft, pointed)
	switch {
	case named && event.Clicked:
		r.set(r.open, renamed)
	case event.Clicked && r.retargets(pointed.ID):
		r.retarget(r.open, pointed.ID)
	case other >= 0 && other != r.open:
		if event.Clicked {
			r.set(other, r.drafts[other])
		}
	case r.placedByHand(draft):
		if aimed, clicked := r.placer.point(r.moment, draft, event); clicked {
			r.set(r.open, aimed)
		}
	case event.Clicked && onRoute && r.aiming:
		r.set(r.open, draft.AimedAt(&at))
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
	for _, wasted := range r.wasted {
		body.Add(ui.If(r.Order.Activates(wasted.Trooper), hint(theme.IconWarning, theme.Warning, r.say.Wasted(wasted))))
	}
	body.Add(r.discord())
	for i := range r.choices {
		body.Add(r.card(i))
	}
	return body
}

// card is two lines for each trooper.
func (r *reactionStage) card(i int) ui.Widget {
	choice, draft := r.choices[i], r.drafts[i]
	attempt, wasted := r.prospect(choice.Trooper)
	summary := ui.Small("No ARO")
	switch {
	case attempt != nil:
		// The roll comes first, so that a long weapon name cannot hide it.
		summary = ui.Text(joined(words.Needs(*attempt), r.say.Means(*attempt))).Size(12)
	case wasted != nil:
		summary = ui.Small("Would come to nothing").Colour(theme.Warning)
	case draft.Skill != "":
		summary = ui.Text(r.say.Declaration(draft)).Size(12)
	}
	// LoF is the usual reason to react, so it gives way to the odds.
	odds, grounds := r.glance(draft), choice.Grounds[0]
	why := ui.If(odds == nil || !grounds.InSight(), ui.Small(words.Grounds(grounds)).OneLine())
	who := ui.Row(r.name(choice.Trooper), ui.Grow(why), odds).Gap(6)
	head := ui.Row(ui.Column(who, summary.OneLine()).Gap(0).Grow()).Gap(3)
	quick, _ := r.skillButtons(i)
	head.Add(r.revealButton(choice.Trooper, "Reveal")).Add(quick...)
	head.Add(ui.Button{Icon: theme.IconCross, Tip: "No ARO", Selected: draft.Skill == "", OnClick: func() { r.choose(i, "") }})

	return ui.Card(head).Pad(8, 4).Selected(i == r.open).OnHover(r.spotlight(choice.Trooper)).OnClick(func() { r.set(i, r.drafts[i]) })
}

// mostQuick is how many skills fit on a trooper's card.
const mostQuick = 3

// skillButtons has bare icons for the commonest of a trooper's useful AROs, and names the others.
func (r *reactionStage) skillButtons(i int) (quick, others []ui.Widget) {
	mayDelay := r.choices[i].Offer(rules.DelayID).Useful()
	for _, offer := range r.choices[i].Offers {
		button := r.offerButton(offer, offer.Skill == r.drafts[i].Skill, func() { r.choose(i, offer.Skill) })
		if _, known := skillIcons[offer.Skill]; known && offer.Useful() && len(quick) < mostQuick && (offer.Skill != rules.LookOutID || !mayDelay) {
			button.Tip, button.Label = button.Label, ""
			quick = append(quick, button)
		} else if offer.Barred == nil {
			others = append(others, compact(button))
		}
	}
	return quick, others
}

// details is about the open trooper. It lies below the list, so that opening another moves no button.
func (r *reactionStage) details() ui.Widget {
	i, draft := r.open, r.drafts[r.open]
	attempt, wasted := r.prospect(draft.Trooper)
	_, others := r.skillButtons(i)
	card := ui.Column(
		ui.If(len(r.choices) > 1, ui.Heading(r.say.Trooper(draft.Trooper)+"'s ARO")),
		r.targetChoice(i),
		r.comparison(i),
		r.ways.body(r.moment, draft, func(d engine.Declaration) { r.set(i, d) }),
	).Gap(5).Pad(0, 4)
	if draft.Skill == rules.BSAttackID {
		card.Add(r.rack(i).body(), r.placer.body(r.moment, draft, func(aimed engine.Declaration) { r.set(i, aimed) }))
	}
	details := ui.Row().Gap(4)
	if attempt != nil {
		details.Add(r.terms(*attempt).Grow())
	} else if wasted != nil {
		details.Add(ui.Grow(ui.Small("As things stand, " + r.say.Refusal(&wasted.Reason)).Colour(theme.Warning)))
	}
	return ui.If(draft.Skill != "" || len(r.choices[i].Grounds) > 1 || len(others) > 0 || r.MayMeasureRange(), card.Add(details.Add(r.aimButton(i)), ui.If(len(others) > 0, ui.Flow(others...).Gap(4))))
}

func (r *reactionStage) aimButton(i int) ui.Widget {
	if r.drafts[i].Skill != rules.BSAttackID || r.placedByHand(r.drafts[i]) || r.Route(r.active()).Length() == 0 {
		return nil
	}
	button := ui.Button{Label: "Best point", Icon: theme.IconCrosshair, Style: ui.Quiet, OnClick: func() { r.aiming = true }}
	button.Tip = "The shot is taken at the best point of the whole route. Click to choose a point yourself."
	if !r.MayMeasureFreely() {
		button.Label, button.Tip = "Nearest point", "The shot is taken at the nearest point, out of cover if it can be. Click to choose a point yourself."
	}
	if at := r.drafts[i].Shots[0].At; r.weaponOf(r.drafts[i]).Template != "" {
		button.Label, button.Tip = "At "+words.Length(*at), "The template lands at this point of the route, and stays. Click to choose another."
	} else if at != nil {
		button.Label, button.Tip, button.OnClick = "At "+words.Length(*at), "Click to leave the point open again", func() { r.set(i, r.drafts[i].AimedAt(nil)) }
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
		if grounds := choice.Answering(r.active().ID).Grounds[0]; grounds.Against == r.active().ID {
			watchers = append(watchers, grounds)
		}
	}
	marks, active := r.moment.marks(), r.active()
	marks.Add(r.watcherMarks(r.Route(active), watchers))
	marks.Add(r.shotMarks(r.contests))
	open, _ := r.FigureOf(r.choices[r.open].Trooper)
	marks.Rings = append(marks.Rings, ring(open.Figure, theme.Accent, 4))
	marks.Add(r.placer.marks())
	marks.Add(r.others)
	marks.Add(r.signalMarks(r.drafts[r.open], r.contests))
	marks.Add(r.ways.marks(r.moment, r.drafts[r.open]))
	// With no LoF, the Zone of Control is why the open trooper may react.
	if grounds := r.choices[r.open].Grounds[0]; !grounds.InSight() && grounds.InZoC() {
		marks.Add(board.ZoneOfControl(r.FigureAt(active, grounds.Passage.ZoC[0].Middle()), r.colour(active.Trooper)))
	}
	return marks
}
