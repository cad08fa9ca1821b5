package play

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// picker gathers troopers for a group. The first that is picked leads it.
type picker struct {
	moment
	candidates, picked []engine.TrooperID
}

func (p *picker) choose(id engine.TrooperID) {
	if i := slices.Index(p.picked, id); i >= 0 {
		p.picked = slices.Concat(p.picked[:i], p.picked[i+1:])
	} else if id != "" && p.Trooper(id).Controller == p.Turn.Active {
		p.picked = append(slices.Clip(p.picked), id)
	}
}

func (p *picker) point(event board.Event, _ bool) {
	if figure, onFigure := p.Figure(event.Figure); onFigure && event.Clicked {
		p.choose(figure.Trooper)
	}
}

// cancel returns to the stage that the picker was opened from.
func (p *picker) cancel() { p.screen.stage = p.screen.live.stage }

func (p *picker) back() bool {
	p.cancel()
	return true
}

func (p *picker) tiles() ui.Widget {
	tiles := ui.Flow().Gap(4)
	for _, t := range p.Troopers {
		if i := slices.Index(p.picked, t.ID); i >= 0 || slices.Contains(p.candidates, t.ID) {
			tile := ui.Button{Label: p.say.Trooper(t.ID), Tip: p.Profile(t.ID).Name, Selected: i >= 0, OnHover: p.spotlight(t.ID), OnClick: func() { p.choose(t.ID) }}
			if i == 0 {
				tile.Icon = theme.IconLead
			}
			tiles.Add(tile)
		}
	}
	return tiles
}

func (p *picker) marks() render.Overlay {
	marks := p.moment.marks()
	for _, figure := range p.Figures {
		if slices.Contains(p.picked, figure.Trooper) {
			marks.Rings = append(marks.Rings, ring(figure.Figure, theme.Accent, 3))
		} else if slices.Contains(p.candidates, figure.Trooper) {
			marks.Rings = append(marks.Rings, ring(figure.Figure, p.colour(figure.Trooper), 1.5))
		}
	}
	return marks
}

// groupButtons open the ways of acting together that the active player has.
func (m moment) groupButtons() ui.Widget {
	led, candidates := rules.LeadsCoordination(&m.Situation), ready(m.View)
	if led {
		candidates = nil
		for _, trooper := range m.Fighters(m.Turn.Active) {
			candidates = append(candidates, trooper.ID)
		}
	}
	coordinable := slices.DeleteFunc(candidates, func(id engine.TrooperID) bool {
		return rules.CoordinationBar(&m.Situation, id) != "" || !led && !slices.Contains(orderKinds(m.View, id), engine.RegularOrder)
	})
	coordinate := ui.Button{Label: "Coordinated Order", Icon: theme.IconLead, Tip: rules.CoordinatedOrder.Summary, OnClick: func() {
		m.screen.stage = &coordinationStage{picker{moment: m, candidates: coordinable}}
	}}
	if refusal := m.CheckCommand(m.Turn.Active, rules.CoordinatedOrderID); refusal != nil && !led {
		coordinate.Disabled = m.say.Refusal(refusal)
	}
	teams := ui.Button{Label: "Fireteams", Icon: theme.IconTeam, Tip: "Create or disband a Fireteam", OnClick: func() { m.screen.stage = newTeamStage(m) }}
	coordinates, forms := len(coordinable) > 1, len(m.Teams) > 0 || len(m.Recruits()) > 1
	return ui.If(coordinates || forms, ui.Row(ui.If(coordinates, ui.Grow(coordinate)), ui.If(forms, ui.Grow(teams))).Gap(4))
}

// coordinationStage picks the troopers of a Coordinated Order.
type coordinationStage struct{ picker }

func (*coordinationStage) title() string { return "a Coordinated Order" }

// order uses the Lieutenant Order where that may pay, since it takes no token.
func (c *coordinationStage) order() engine.Activate {
	if led := (engine.Activate{Troopers: c.picked, Order: engine.LieutenantOrder}); len(c.picked) > 1 && c.CheckActivation(led) == nil {
		return led
	}
	return engine.Activate{Troopers: c.picked, Order: engine.RegularOrder}
}

func (c *coordinationStage) objection() string {
	if len(c.picked) < 2 {
		return "Pick two troopers or more."
	}
	if refusal := c.CheckActivation(c.order()); refusal != nil {
		return c.say.Refusal(refusal)
	}
	return ""
}

func (c *coordinationStage) body() ui.Widget {
	objection := c.objection()
	return ui.Column(
		ui.Muted(rules.CoordinatedOrder.Summary).Size(13), ui.Small("Click the Spearhead first, and then the others."), c.tiles(),
		ui.If(objection != "" && len(c.picked) > 1, hint(theme.IconCross, theme.Danger, objection)),
	)
}

func (c *coordinationStage) buttons() ui.Widget {
	spend := "Spend the token and the Order"
	if c.order().Order == engine.LieutenantOrder {
		spend = "Spend the Lieutenant Order"
	}
	return ui.Row(
		ui.Button{Label: "Cancel", OnClick: c.cancel},
		confirmUnless(c.objection(), spend, func() { c.screen.give(c.order()) }),
	).Gap(6).Grow()
}

// teamStage creates and disbands Fireteams, after deployment or between Orders.
type teamStage struct {
	picker
	// way is which of the formations of those picked is chosen.
	way int
}

func newTeamStage(m moment) *teamStage {
	t := &teamStage{picker: picker{moment: m, candidates: m.Recruits()}}
	if t.deploying() || m.MayMeasureFreely() {
		t.picked = append(m.SuggestTeams(), engine.FormTeam{})[0].Members
	}
	return t
}

func (*teamStage) title() string { return "form Fireteams" }

func (t *teamStage) deploying() bool { return t.Turn.Phase == engine.DeploymentPhase }

// formation is the team that would be created, and why it cannot be.
func (t *teamStage) formation() (form engine.FormTeam, objection string) {
	if len(t.picked) < 2 {
		return form, "Pick two troopers or more."
	}
	ways := append(t.Formations(t.picked), engine.FormTeam{Members: t.picked})
	form = ways[min(t.way, max(0, len(ways)-2))]
	form.Replacing = slices.DeleteFunc(slices.Clone(t.picked), func(id engine.TrooperID) bool { _, member := t.TeamOf(id); return !member })
	if refusal := t.CheckTeam(form); refusal != nil {
		return form, t.say.Refusal(refusal)
	}
	for _, id := range t.picked {
		if (t.deploying() || t.MayMeasureFreely()) && !t.Coherent(id, t.TeamTether(form.Team())) {
			return form, t.say.Refusal(&engine.Refusal{Cause: engine.Incoherent, Trooper: id})
		}
	}
	return form, ""
}

func (t *teamStage) body() ui.Widget {
	body := ui.Column().Gap(6)
	for _, team := range t.Teams {
		body.Add(t.teamCard(team))
	}
	guide := "Click the Leader first, and then the others."
	if !t.deploying() {
		guide += " It takes a Command Token."
	}
	body.Add(ui.Heading("A new Fireteam"), ui.Small(guide), t.tiles())
	form, objection := t.formation()
	for i, way := range t.Formations(t.picked) {
		card := ui.Card(ui.Text(way.Kind+": "+t.say.Team(way.Team())).Size(13).Bold(), ui.Small(words.TeamBonuses(t.Level(way.Team()))))
		body.Add(card.Gap(1).Pad(10, 5).Selected(way.Kind == form.Kind && way.Type == form.Type).OnClick(func() { t.way = i }))
	}
	return body.Add(
		ui.If(objection != "" && len(t.picked) > 1, hint(theme.IconCross, theme.Danger, objection)),
		ui.If(objection == "" && len(form.Replacing) > 0, hint(theme.IconWarning, theme.Warning, "That cancels the present Fireteam of "+t.say.Names(form.Replacing)+".")),
	)
}

func (t *teamStage) teamCard(team engine.Team) ui.Widget {
	leader := team.Leader()
	about := ui.Column(ui.Text(t.say.Team(team)).Size(13).Bold().Colour(t.colour(leader)), ui.Small(t.say.Names(team.Members))).Gap(1).Grow()
	disband := ui.Button{Label: "Disband", Style: ui.Quiet, OnClick: func() { t.screen.give(engine.Disband{Member: leader}) }}
	own := t.Trooper(leader).Owner == t.Turn.Active
	return ui.Card(ui.Row(about, ui.If(own || !t.deploying(), disband))).Pad(10, 5).Tip(words.TeamBonuses(t.Level(team))).OnHover(t.spotlight(leader))
}

func (t *teamStage) buttons() ui.Widget {
	leave := ui.Button{Label: "Cancel", OnClick: t.cancel}
	if t.deploying() {
		leave.Label, leave.OnClick = "Done", func() { t.screen.give(engine.Proceed{}) }
	}
	if t.deploying() && len(t.picked) == 0 {
		return confirm(leave.Label, leave.OnClick)
	}
	form, objection := t.formation()
	return ui.Row(leave, confirmUnless(objection, "Form the Fireteam", func() { t.screen.give(form) })).Gap(6).Grow()
}

// linkMarks joins each trooper to the one that it keeps Coherency with, and names each Fireteam at its Leader's feet.
func (m moment) linkMarks(pose func(scene.Figure) scene.Figure) (marks render.Overlay) {
	for _, figure := range m.Figures {
		at, colour := pose(figure.Figure).At, m.colour(figure.Trooper)
		tether, tethered := rules.TetherOf(&m.Situation, figure.Trooper)
		if reference, onTable := m.FigureOf(tether.Reference); tethered && onTable && m.Fighting(figure.Trooper) {
			marks.Lines = append(marks.Lines, render.Line{Points: []mgl64.Vec3{pose(reference.Figure).At, at}, Colour: render.Tint(theme.Mix(colour, theme.Text, 0.55), 1), Width: 2, Dashed: true})
		}
		if team, _ := m.TeamOf(figure.Trooper); team.Leader() == figure.Trooper && (m.Order == nil || !m.Order.Activates(figure.Trooper)) {
			marks.Labels = append(marks.Labels, render.Label{At: at, Text: m.say.Team(team), Icons: []theme.Icon{theme.IconTeam}, Colour: render.Tint(colour, 1)})
		}
	}
	return marks
}

// teamBadge gives a member's Fireteam Level, beside a sign for the Leader or for the rest.
func (m moment) teamBadge(id engine.TrooperID) ui.Widget {
	team, member := m.TeamOf(id)
	if !member {
		return nil
	}
	icon, level := theme.IconTeam, m.Level(team)
	if team.Leader() == id {
		icon = theme.IconLead
	}
	tip := fmt.Sprintf("%s's Fireteam: %s. %s", m.say.Trooper(team.Leader()), m.say.Team(team), words.TeamBonuses(level))
	return ui.Row(ui.Icon(icon, 12, m.colour(id)), ui.Text(fmt.Sprint(level)).Size(11).Colour(m.colour(id))).Gap(1).Tip(tip)
}
