package play

import (
	"image/color"
	"slices"

	"firelane/app/board"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

// placer aims a drafted attack's template with the mouse.
type placer struct {
	tip board.Tip
	// placed shows the draft's templates, and pointed what a click would make of them.
	placed, pointed render.Overlay
	notes           []ui.Widget
}

func (m moment) weaponOf(d engine.Declaration) army.Weapon {
	weapon, _ := m.Weapon(d.Trooper, d.Weapon)
	return rules.AsFired(d.Skill, weapon)
}

func (m moment) placedByHand(d engine.Declaration) bool {
	return len(d.Shots) > 0 && rules.PlacedByHand(d.Skill, m.weaponOf(d))
}

// show takes note of a new draft.
func (p *placer) show(m moment, draft engine.Declaration) {
	p.placed, p.pointed = m.templateMarks(draft, theme.Warning), render.Overlay{}
	p.notes = nil
	for _, coverage := range rules.Coverages(&m.Situation, draft) {
		for _, note := range m.say.Coverage(coverage) {
			p.notes = append(p.notes, ui.Small(note))
		}
	}
}

// point previews the template at the cursor, and on a click returns the draft aimed there.
func (p *placer) point(m moment, draft engine.Declaration, event board.Event) (aimed engine.Declaration, clicked bool) {
	if !event.Changed && !event.Clicked {
		return draft, false
	}
	p.pointed = render.Overlay{}
	aimed, ok := p.aim(m, draft, event)
	if ok && !event.Clicked {
		p.pointed = m.templateMarks(aimed, theme.Text)
	}
	return aimed, ok && event.Clicked
}

func (p *placer) aim(m moment, draft engine.Declaration, event board.Event) (engine.Declaration, bool) {
	weapon := m.weaponOf(draft)
	own, _ := m.FigureOf(draft.Trooper)
	figure, onFigure := m.Figure(event.Figure)
	hostile := onFigure && m.Side(figure) != m.Side(own) && (!draft.Reaction() || figure.ID == draft.Against)
	switch {
	case hostile && !weapon.Has(rules.TargetlessID):
		return rules.AtTarget(&m.Situation, draft.Trooper, draft.Skill, weapon, figure.ID), true
	case !weapon.Has(rules.DirectTemplateID) && onFigure:
		return rules.AtSpot(&m.Situation, draft, figure.At), true
	case !weapon.Has(rules.DirectTemplateID):
		return rules.AtSpot(&m.Situation, draft, event.Point), board.OnSlope(event.Pick)
	}
	height := p.tip.Height(m.FigureAt(own, draft.From))
	return rules.Towards(&m.Situation, draft, height, board.SprayPoint(event.Pick, height)), event.OnTable
}

func (p *placer) marks() (marks render.Overlay) {
	marks.Add(p.placed)
	marks.Add(p.pointed)
	return marks
}

// body says how to aim the draft's template, and whom it catches.
func (p *placer) body(m moment, draft engine.Declaration, set func(engine.Declaration)) ui.Widget {
	weapon := m.weaponOf(draft)
	body := ui.Column().Gap(4)
	switch {
	case weapon.Device != nil:
		return ui.Small("Click the ground, a floor or a roof where it is to land.")
	case weapon.Template == "":
		return nil
	case weapon.Has(rules.DirectTemplateID):
		own, _ := m.FigureOf(draft.Trooper)
		user, template := m.FigureAt(own, draft.From), draft.Shots[0].Template
		body.Add(ui.Small("Click an enemy to aim past any cover, or anywhere to point the template that way."))
		body.Add(board.TipAt(user, template.Focus.Z()-user.At.Z()).Choice(func(tip board.Tip) {
			p.tip = tip
			set(rules.Towards(&m.Situation, draft, tip.Height(user), template.Focus.Add(template.Axis.Mul(template.Length))))
		}))
	case m.placedByHand(draft):
		body.Add(ui.Small("Click the ground, a floor or a roof to place the template."))
	}
	if !m.MayPlaceTemplate(draft) {
		body.Add(hint(theme.IconLock, theme.Muted, "What it covers is measured once it is declared."))
	}
	return body.Add(p.notes...)
}

// templateMarks draws an attack's templates as scenery clips them, and marks whom they catch and spare.
func (m moment) templateMarks(d engine.Declaration, colour color.RGBA) (marks render.Overlay) {
	if m.placedByHand(d) && m.weaponOf(d).Has(rules.TargetlessID) && m.weaponOf(d).Device != nil {
		return m.landingMarks(d, colour)
	}
	if len(d.Shots) == 0 || m.weaponOf(d).Template == "" {
		return marks
	}
	if rules.Lost(&m.Situation, d) {
		colour = theme.Danger
	}
	if clouds := rules.Clouds(&m.Situation, d); clouds != nil {
		for _, cloud := range clouds {
			marks.Add(board.PendingSmoke(m.Column(cloud), cloud.Focus, colour))
		}
		return marks
	}
	coverages := rules.Coverages(&m.Situation, d)
	for _, coverage := range coverages {
		marks.Add(m.coverageMarks(coverage, colour))
	}
	if template := d.Shots[0].Template; template != nil && coverages == nil {
		marks.Add(board.TemplateAim(*template, colour))
	}
	return marks
}

func (m moment) coverageMarks(coverage rules.Coverage, colour color.RGBA) render.Overlay {
	if coverage.Cancelled != nil {
		colour = theme.Danger
	}
	marks := board.TemplateMarks(m.Board(), coverage.Template, colour)
	for _, caught := range coverage.Caught {
		marks.Add(board.Tag(caught.At, m.say.Figure(caught.Figure.ID), theme.IconCrosshair, theme.Danger))
	}
	for _, spared := range coverage.Spared {
		marks.Add(board.Tag(spared.Figure.Figure, m.say.Figure(spared.Figure.ID), theme.IconShield, theme.Good))
		marks.Lit = slices.Concat(marks.Lit, spared.Shields)
	}
	return marks
}

// spentTemplates draws the templates of the last Order, so that one that needed no roll is seen at all.
func (m moment) spentTemplates() (marks render.Overlay) {
	for _, event := range m.lastOrder() {
		switch event := event.(type) {
		case engine.Wasted:
			if template := event.Reason.Template; template != nil {
				marks.Add(board.TemplateMarks(m.Board(), *template, theme.Danger))
			}
		case engine.Rolled:
			for _, a := range event.Attempts {
				if a.Attack != nil && a.Attack.Template != nil && a.Attack.Target != "" && !a.Secondary() {
					marks.Add(board.TemplateMarks(m.Board(), *a.Attack.Template, theme.Warning))
				}
			}
		}
	}
	return marks
}
