package play

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

func (d *deployStage) title() string {
	if d.Landing != nil && d.Landing.Rule == rules.StrayedID {
		return d.say.Troopers(d.question.Troopers) + " is off course"
	} else if d.Landing != nil {
		return d.say.Troopers(d.question.Troopers) + "'s " + d.say.Rule(d.Landing.Rule)
	}
	if d.question.Last {
		return "deploy your reserve"
	}
	return "deploy your army"
}

func (d *deployStage) body() ui.Widget {
	d.keepWatch()
	if d.Landing != nil {
		return d.landingBody()
	}
	body := ui.Column(d.tray(), d.automatic()).Gap(6)
	for _, command := range d.Commands(d.Prompt.Player) {
		rule, _ := d.Edition.Rule(command.Rule)
		button := ui.Button{Label: rule.Name, Icon: theme.IconShout, Tip: "For a Command Token. " + rule.Summary, OnClick: func() { d.screen.give(command) }}
		body.Add(ui.Row(compact(button)))
	}
	return body.Add(d.tools())
}

// tray has a tile for each trooper of this step, to click or to drag onto the table.
func (d *deployStage) tray() ui.Widget {
	const columns, gap = 3, 4
	tray, chosen, reserves := ui.Flow().Gap(gap), d.chosen(), d.reserves()
	for _, id := range d.question.Troopers {
		icon, colour := theme.IconPlus, theme.Text
		switch {
		case d.placed(id):
			icon, colour = theme.IconTick, theme.Muted
		case slices.Contains(reserves, id):
			icon, colour = theme.IconLock, theme.Warning
		case d.Excused(id):
			icon, colour = theme.IconAway, theme.Accent
		}
		tile := ui.Row(ui.Grow(ui.Text(d.say.Trooper(id)).Size(13).Colour(colour).OneLine()), ui.Icon(icon, 13, colour)).Gap(4)
		var weapon string
		if weapons := d.Weapons(id); len(weapons) > 0 {
			weapon = weapons[0].Name
		}
		tray.Add(ui.Card(tile, ui.Small(weapon).Size(10).OneLine()).Gap(0).Pad(8, 3).Width((sidebarInside - scrollBar - (columns-1)*gap) / columns).Selected(id == chosen).
			OnHover(tracking(&d.screen.listed, id)).OnGrab(func() { d.choose(id); d.grabbed = true }))
	}
	return tray
}

func (d *deployStage) automatic() ui.Widget {
	due, all := d.due(), except(d.question.Troopers, except(d.question.Waiting, d.due()))
	all = slices.DeleteFunc(all, func(id engine.TrooperID) bool { return !d.placed(id) && rules.Airborne(&d.Situation, d.Principal(id)) })
	rest := ui.Button{Label: "Place the rest", Tip: "Long guns take cover with a view, and the others hide. You can move them afterwards.", OnClick: func() { d.suggest(due) }}
	again := ui.Button{Label: "Place all", Tip: "The same, for those already placed too", OnClick: func() { d.suggest(all) }}
	empty := ui.Button{Label: "Clear", Tip: "Take this step's troopers off the table", OnClick: func() {
		d.screen.give(engine.Arrange{Withdraw: d.question.Troopers})
	}}
	if len(due) == 0 {
		rest.Disabled = "Nobody is waiting"
	}
	if !slices.ContainsFunc(d.question.Troopers, d.placed) {
		again.Disabled, empty.Disabled = "Nobody has been placed yet", "Nobody has been placed yet"
	}
	return ui.Row(ui.Grow(rest), again, empty).Gap(4)
}

// tools act on the chosen trooper, and say how its spot stands.
func (d *deployStage) tools() ui.Widget {
	id := d.chosen()
	if id == "" {
		return ui.Muted("Drag a figure to move it, or click it to turn it or lay it Prone.")
	}
	left := ui.Button{Icon: theme.IconUndo, Tip: "Turn left", Key: input.Skill1, OnClick: func() { d.turn(45) }}
	right := ui.Button{Icon: theme.IconRedo, Tip: "Turn right", Key: input.Skill2, OnClick: func() { d.turn(-45) }}
	prone := ui.Button{Label: "Prone", Key: input.Skill3, Selected: d.figure().Prone, OnClick: d.toggleProne}
	reserve := ui.Button{Label: "Reserve", Icon: theme.IconLock, Tip: "Keep this trooper back until the enemy has deployed", Selected: slices.Contains(d.reserves(), id), OnClick: d.holdBack}
	guide := "Drag the figure to move it, or the ring ahead of it to turn it."
	if !d.placed(id) {
		const first = "Place the trooper first"
		left.Disabled, right.Disabled, prone.Disabled = first, first, first
		guide = "Click a spot in your zone, on any level. A click on a wall takes cover there."
	}
	switch {
	case d.Landing != nil && !d.placed(id):
		guide = "Click a spot in the shaded area."
	case d.Landing == nil && rules.Airborne(&d.Situation, id):
		reserve.Label, reserve.Icon, reserve.Selected = "Off table", theme.IconAway, !d.placed(id)
		reserve.Tip = "Leave this trooper to arrive in one of your turns. It does not count as a reserve."
		if !d.placed(id) {
			guide = "It waits off the table, unseen, unless you click a spot for it."
		}
	}
	if d.Landing != nil && d.Landing.Rule != rules.StrayedID {
		prone.Disabled = "Nobody arrives Prone"
	}
	if !d.CanLieDown(id) {
		prone.Disabled = d.say.Refusal(&engine.Refusal{Cause: engine.CannotLieDown, Trooper: id})
	}
	about := fmt.Sprintf("%s · Group %d", d.Profile(id).Name, d.Trooper(id).Group)
	return ui.Card(
		ui.Row(d.name(id), markChips(d.say, d.Trooper(id)), ui.Grow(ui.Small(about).OneLine())).Gap(6),
		ui.Row(left, right, ui.Grow(prone), ui.If(d.question.Reserves > 0, ui.Grow(reserve))).Gap(4),
		d.wardrobe(id), ui.Small(guide), d.riskOf(), d.standing(),
	).Gap(6).Pad(10, 8)
}

// standing says why the spot is illegal, or else who sees it.
func (d *deployStage) standing() ui.Widget {
	switch {
	case d.drafting && d.refusal != nil:
		return hint(theme.IconWarning, theme.Danger, d.say.Refusal(d.refusal))
	case d.watched.figure.ID != d.subject().ID || d.subject().ID == "" || len(d.FiguresOf(d.Prompt.Player.Opponent())) == 0:
		return nil
	case len(d.watched.inOpen)+len(d.watched.inCover) == 0:
		return hint(theme.IconEyeOff, theme.Good, "No enemy has LoF to this spot.")
	}
	return ui.Column(
		ui.If(len(d.watched.inOpen) > 0, hint(theme.IconEye, theme.Warning, "In the open to "+d.say.Troopers(d.watched.inOpen)+".")),
		ui.If(len(d.watched.inCover) > 0, hint(theme.IconShield, theme.Text, "In Partial Cover from "+d.say.Troopers(d.watched.inCover)+".")),
	).Gap(2)
}

func (d *deployStage) buttons() ui.Widget {
	done := ui.Button{Label: "Confirm", Style: ui.Primary, Key: input.Confirm, OnClick: func() { d.screen.give(engine.ConfirmDeployment{}) }}
	if refusal := d.question.CheckConfirmation(); refusal != nil {
		done.Label, done.Disabled = fmt.Sprintf("%d to place", len(d.due())), d.say.Refusal(refusal)
	} else if reserves := d.reserves(); len(reserves) > 0 {
		done.Label = "Confirm, keeping " + d.say.Troopers(reserves) + " back"
	} else if d.question.Reserves > 0 {
		done.Label = "Confirm, with no reserve"
	}
	return ui.Grow(done)
}

func (d *deployStage) marks() render.Overlay {
	marks, figure := d.moment.marks(), d.subject()
	width, length := d.Table.Size.Elem()
	centre := render.Line{Points: []mgl64.Vec3{{0, length / 2, 0}, {width, length / 2, 0}}, Colour: render.Tint(theme.Text, 0.6), Dashed: true}
	marks.Lines = append(marks.Lines, centre, d.zoneLine())
	marks.Add(d.reachMarks())
	if figure.ID == "" {
		return marks
	}
	colour := theme.Accent
	if d.drafting {
		ghost, label := d.livery(d.draft.Trooper, figure), render.Label{At: above(figure), Text: d.say.Trooper(d.draft.Trooper), Strong: true}
		if d.refusal != nil {
			colour, ghost.Colour = theme.Danger, render.Tint(theme.Danger, 1)
			label.Text, label.Icons = d.say.Refusal(d.refusal), []theme.Icon{theme.IconWarning}
		}
		label.Colour = render.Tint(colour, 1)
		marks.Ghosts, marks.Labels = append(marks.Ghosts, ghost), append(marks.Labels, label)
	}
	marks.Rings = append(marks.Rings, ring(figure, colour, 2.5))
	if d.placed(d.chosen()) {
		knob, radius := d.screen.knob(figure)
		ahead := figure.Facing.Vector().Vec3(0)
		shaft := []mgl64.Vec3{figure.At.Add(ahead.Mul(figure.Radius())), knob.Sub(ahead.Mul(radius))}
		marks.Lines = append(marks.Lines, render.Line{Points: shaft, Colour: render.Tint(colour, 1), Width: 2, Arrow: true})
		marks.Rings = append(marks.Rings, render.Ring{At: knob, Radius: radius, Colour: render.Tint(colour, 1), Width: 2.5})
	}
	for _, id := range slices.Concat(d.watched.inOpen, d.watched.inCover) {
		if enemy, _ := d.FigureOf(id); d.watched.figure.ID == figure.ID {
			marks.Rings = append(marks.Rings, ring(enemy.Figure, theme.Warning, 2.5))
		}
	}
	return marks
}

// zoneLine outlines where the chosen trooper may deploy, at the height of its base, so that it shows on a roof too.
func (d *deployStage) zoneLine() render.Line {
	zone, z := d.DeploymentZone(d.Prompt.Player), d.subject().At.Z()
	if id := d.chosen(); id != "" {
		zone = d.ZoneFor(id)
	}
	low, high := zone.Min, zone.Max
	corners := []mgl64.Vec3{{low.X(), low.Y(), z}, {high.X(), low.Y(), z}, {high.X(), high.Y(), z}, {low.X(), high.Y(), z}, {low.X(), low.Y(), z}}
	return render.Line{Points: corners, Colour: render.Tint(theme.Sides[d.Prompt.Player], 1), Width: 2, Dashed: z > 0}
}
