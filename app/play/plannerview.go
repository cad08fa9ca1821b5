package play

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

func (p *planner) title() string {
	return p.say.Trooper(p.figure.Trooper) + "'s " + p.say.Rule(p.question.Rule)
}

func (p *planner) body() ui.Widget {
	p.keepWatch()
	stance := ui.Choice{Chosen: slices.Index(p.open, p.gait), OnChange: func(i int) { p.rethink(p.open[i], p.returns) }}
	for _, gait := range p.open {
		stance.Options = append(stance.Options, gait.name)
	}
	return ui.Column(
		ui.Small(p.guide()),
		ui.If(len(p.open) > 1, stance),
		p.tools(),
		p.notes(),
		p.steelButton(),
		p.suggestionList(),
		p.watchList(),
		ui.If(!p.question.Watched, p.outcome()),
	)
}

func (p *planner) guide() string {
	switch {
	case p.allowance() == 0:
		return "Drag the arrow to turn on the spot."
	case p.touched && p.legBarred() == "":
		return "Shift+click goes on from there. Drag the arrow to turn."
	case p.touched && p.route.Length() > 0:
		return "Click again to change it, or drag the arrow to turn."
	case len(p.question.Offered) > 0:
		return "Take one of the numbered spots, or click another."
	case p.question.Mode == scene.Jump && p.winding():
		return "Click where to land, or where to turn in the air."
	case p.question.Mode == scene.Jump:
		return "Click where to land. The dots are within reach."
	case p.question.Mode == scene.Climb:
		return "Click the wall, its top or its foot. The dots are on the level."
	case p.returns:
		return "Click just past a corner, or out beyond a roof's edge."
	case p.question.Scales:
		return "Click where to go: any floor, roof or wall."
	case p.screen.board.Ceiling() == 0 && p.indoors():
		return "Click where to go. " + input.Roofs.Hint() + " cuts the roof away."
	}
	return "Click where to go, on any level. Beside scenery takes cover."
}

func (p *planner) indoors() bool {
	_, roofed := p.Table.Cast(above(p.figure.Figure), mgl64.Vec3{0, 0, 1}, math.Inf(1))
	return roofed
}

func (p *planner) tools() ui.Widget {
	turn := func(tip string, icon theme.Icon, by float64) ui.Button {
		return ui.Button{Icon: icon, Tip: tip, OnClick: func() {
			p.turn(scene.Degrees(math.Remainder(float64(p.route.End().Facing)+by, 360)))
		}}
	}
	left, right := turn("Turn left", theme.IconUndo, 45), turn("Turn right", theme.IconRedo, -45)
	if !p.winding() || p.allowance() == 0 {
		left.Label, right.Label = left.Tip, right.Tip
		return ui.Row(ui.Grow(left), ui.Grow(right)).Gap(4)
	}
	peek := ui.Button{
		Label: "There and back", Selected: p.returns, Tip: "Go out and return the same way, to peek round a corner or over an edge",
		OnClick: func() { p.rethink(p.gait, !p.returns) },
	}
	pie := ui.Button{
		Label: "Slice the pie", Selected: p.slicing, OnClick: func() { p.slicing = !p.slicing },
		Tip: "Find the spots within reach that see one enemy and are hidden from all the others",
	}
	leg := ui.Button{Icon: theme.IconPlus, Tip: "Add a leg", Disabled: p.legBarred(), OnClick: p.addLeg}
	return ui.Row(compact(peek), ui.If(p.question.Rule == rules.MoveID, compact(pie)), ui.Spacer(), leg, left, right).Gap(3)
}

// notes says what cuts the move short, and what stands against it.
func (p *planner) notes() ui.Widget {
	var notes []ui.Widget
	for _, id := range p.question.Limits {
		rule, _ := p.Edition.Rule(id)
		notes = append(notes, hint(theme.IconWarning, theme.Warning, rule.Name+". "+rule.Summary))
	}
	if p.objection != nil {
		notes = append(notes, hint(theme.IconCross, theme.Danger, p.say.Refusal(p.objection)))
	} else if halt := p.halt(p.route); halt != "" {
		notes = append(notes, hint(theme.IconWarning, theme.Warning, halt))
	} else if p.question.Rule == rules.ClimbID && !p.Spared(p.figure.Trooper, rules.HandsBusyID) && rules.EndsOnWall(&p.Situation, p.figure, p.route) {
		notes = append(notes, hint(theme.IconWarning, theme.Warning, words.LeftOnWall))
	}
	return ui.If(len(notes) > 0, ui.Column(notes...).Gap(4))
}

func (p *planner) suggestionList() ui.Widget {
	var rows []ui.Widget
	if p.slicing {
		rows = append(rows, p.pie.Status())
		if p.pie.Answered == p.course && p.pie.Problem == nil && len(p.pie.Answer) == 0 {
			rows = append(rows, ui.Small("No spot within reach sees just one enemy."))
		}
	}
	for i, s := range p.suggestions() {
		rows = append(rows, p.suggestionCard(i+1, s))
	}
	return ui.If(len(rows) > 0, ui.Column(rows...).Gap(4))
}

func (p *planner) suggestionCard(number int, s *suggestion) ui.Widget {
	line := ui.Row(
		ui.Grow(ui.Text(fmt.Sprintf("%d. %s", number, s.label)).Size(13)),
		ui.If(s.cover, ui.Chip{Text: "Cover", Icon: theme.IconShield, Colour: theme.Warning, Tip: "Partial Cover wherever that enemy sees it"}),
	)
	card := ui.Card(line.Gap(8), ui.If(s.detail != "", ui.Small(s.detail))).Gap(1).Pad(10, 5)
	return card.Selected(p.taken(s)).OnClick(func() { p.take(*s) }).OnHover(func(over bool) {
		if over {
			p.noticed = s
		} else if p.noticed == s {
			p.noticed = nil
		}
	})
}

func (p *planner) taken(s *suggestion) bool { return slices.Equal(p.last, s.route.Legs) }

func (p *planner) watchList() ui.Widget {
	route, watchers := p.watched.route, p.watched.watchers
	if p.question.Rule != rules.CautiousMovementID {
		return p.watcherList(route, watchers, p.question.Watched)
	}
	var noticers []engine.TrooperID
	for _, grounds := range watchers {
		if rules.Notices(grounds.Passage, route) {
			noticers = append(noticers, grounds.Trooper)
		}
	}
	verdict := p.say.Caution(noticers)
	if len(noticers) > 0 {
		return ui.Column(hint(theme.IconEye, theme.Warning, verdict), p.watcherList(route, watchers, true))
	}
	return ui.Column(hint(theme.IconEyeOff, theme.Good, verdict), ui.If(len(watchers) > 0, p.watcherList(route, watchers, false)))
}

func (p *planner) buttons() ui.Widget {
	button := ui.Button{Label: p.confirmation(), Style: ui.Primary, Key: input.Confirm, OnClick: func() {
		p.slicing = false
		p.inquire()
		p.screen.give(append(slices.Clip(p.first), engine.TakeRoute{Legs: p.route.Legs})...)
	}}
	if p.objection != nil {
		button.Disabled = p.say.Refusal(p.objection)
	}
	return ui.Grow(button)
}

func (p *planner) confirmation() string {
	verb := "Move"
	if !p.question.OnFoot() {
		verb = p.say.Rule(p.question.Rule)
	}
	switch {
	case p.route.Length() > 0:
		return fmt.Sprintf("%s %s of %s", verb, words.Length(p.route.Walked()), words.Length(p.allowance()))
	case !p.question.OnFoot():
		return "Stay, and Idle instead"
	case p.route.End().Prone != p.figure.Prone:
		return words.Way(p.route)
	}
	return "Stay on this spot"
}
