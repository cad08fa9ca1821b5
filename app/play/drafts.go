package play

import (
	"reflect"
	"slices"

	"firelane/app/board"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// draftList is the ways in which one trooper could declare one skill, in its own turn or as an ARO.
type draftList struct {
	all []engine.Declaration
	// allies may each be named or not, whichever way is chosen.
	allies []engine.TrooperID
}

func draftsOf(m moment, choice engine.Choice, skill engine.RuleID) draftList {
	list := draftList{all: m.Drafts(choice.Trooper, skill, choice.Against())}
	if allies := m.Edition.Skill(skill).Allies; allies != nil {
		list.allies = allies(&m.Situation, choice.Trooper)
	}
	return list
}

func names(d engine.Declaration, figure engine.Figure) bool {
	return slices.Contains(d.Allies, figure.Trooper) || slices.ContainsFunc(d.Shots, func(s engine.Shot) bool { return s.Target != "" && s.Target == figure.ID })
}

// with lists the ways that use a weapon, or none.
func (l draftList) with(weapon army.WeaponID) []engine.Declaration {
	return slices.DeleteFunc(slices.Clone(l.all), func(d engine.Declaration) bool { return d.Weapon != weapon })
}

// naming is what a click on a figure makes of a declaration, if it means anything.
func (l draftList) naming(d engine.Declaration, figure engine.Figure) (engine.Declaration, bool) {
	if slices.Contains(l.allies, figure.Trooper) {
		return toggled(d, figure.Trooper), true
	}
	for _, way := range slices.Concat(l.with(d.Weapon), l.all) {
		if names(way, figure) {
			return way, true
		}
	}
	return d, false
}

func toggled(d engine.Declaration, ally engine.TrooperID) engine.Declaration {
	d.Allies = toggledIn(d.Allies, ally)
	return d
}

func placeOf(ways []engine.Declaration, d engine.Declaration) int {
	return slices.IndexFunc(ways, func(way engine.Declaration) bool { return reflect.DeepEqual(way, favouring(d, -1)) })
}

func (l draftList) body(m moment, chosen engine.Declaration, set func(engine.Declaration)) ui.Widget {
	ways := l.with(chosen.Weapon)
	var rows []ui.Widget
	if weapons := l.weapons(m); len(weapons) > 0 && !m.runsProgram(chosen) {
		choose := func(id army.WeaponID) {
			others := l.with(id)
			set(others[max(0, min(placeOf(ways, chosen), len(others)-1))])
		}
		rows = append(rows, rack{moment: m, weapons: weapons, draft: chosen, choose: choose}.body())
	}
	for i, way := range ways {
		if m.say.Details(way) != "" && len(l.allies) == 0 && !m.placedByHand(way) {
			rows = append(rows, l.row(m, way, chosen, i == placeOf(ways, chosen), set))
		}
	}
	if len(l.allies) > 0 {
		allies := ui.Flow().Gap(4)
		for _, ally := range l.allies {
			allies.Add(ui.Button{Label: m.say.Trooper(ally), Selected: slices.Contains(chosen.Allies, ally), OnHover: m.spotlight(ally), OnClick: func() { set(toggled(chosen, ally)) }})
		}
		rows = append(rows, ui.Small("For whom? Click them here or on the table."), allies)
	}
	return ui.If(len(rows) > 0, ui.Column(rows...).Gap(4))
}

// row offers one way. While a Burst is split by hand, it shows its target's share, and not the odds of the whole.
func (l draftList) row(m moment, way, chosen engine.Declaration, selected bool, set func(engine.Declaration)) ui.Widget {
	shown, split := way, m.splitButton(chosen, way, set)
	if split == nil || len(l.with(way.Weapon)) < 2 {
		return ui.Card(ui.Row(ui.Grow(ui.Text(m.say.Details(way)).Size(13)), m.glance(way))).Pad(10, 6).Selected(selected).OnClick(func() { set(way) })
	}
	target := way.Shots[0].Target
	shown.Shots = []engine.Shot{{Target: target, Dice: diceAt(chosen, target)}}
	row := ui.Row(ui.Grow(ui.Text(m.say.Details(shown)).Size(13).OneLine()), ui.If(len(chosen.Shots) < 2, m.glance(way)), split).Gap(6)
	return ui.Card(row).Pad(10, 2).Selected(shown.Shots[0].Dice > 0).OnHover(m.spotlight(engine.TrooperID(target))).OnClick(func() { set(way) })
}

func (l draftList) weapons(m moment) (weapons []army.Weapon) {
	for _, way := range l.all {
		if weapon, used := m.Weapon(way.Trooper, way.Weapon); used && !slices.ContainsFunc(weapons, func(w army.Weapon) bool { return w.ID == weapon.ID }) {
			weapons = append(weapons, weapon)
		}
	}
	return weapons
}

// marks rings whoever is named, and more faintly whoever could be.
func (l draftList) marks(m moment, chosen engine.Declaration) (marks render.Overlay) {
	for _, figure := range m.Figures {
		switch _, could := l.naming(chosen, figure); {
		case could && names(chosen, figure):
			marks.Rings = append(marks.Rings, ring(figure.Figure, theme.Accent, 3))
		case could:
			marks.Rings = append(marks.Rings, ring(figure.Figure, theme.Muted, 1.5))
		}
	}
	return marks
}

// drafter is the editor of any skill that has none of its own.
type drafter struct {
	moment
	drafts   draftList
	draft    engine.Declaration
	contests []engine.Contest
	wasted   []engine.Wasted
	placer   placer
	// watchers are who may react to a first skill.
	watchers []engine.Grounds
}

func newDrafter(m moment, choice engine.Choice, skill engine.RuleID) *drafter {
	d := &drafter{moment: m, drafts: draftsOf(m, choice, skill)}
	if m.Order.Step == engine.FirstSkill {
		d.watchers = m.Watchers(m.active(), nil)
	}
	d.set(append(slices.Clip(d.drafts.all), engine.Declaration{Trooper: choice.Trooper, Skill: skill})[0])
	return d
}

func (d *drafter) set(draft engine.Declaration) {
	d.draft = draft
	d.contests, d.wasted = d.Forecast(draft)
	d.placer.show(d.moment, draft)
}

func (d *drafter) point(event board.Event, _ bool) {
	figure, _ := d.Figure(event.Figure)
	if d.placedByHand(d.draft) {
		if aimed, clicked := d.placer.point(d.moment, d.draft, event); clicked {
			d.set(aimed)
		}
	} else if draft, named := d.drafts.naming(d.draft, figure); named && event.Clicked {
		d.set(draft)
	}
}

func (d *drafter) next() bool {
	ways := d.drafts.with(d.draft.Weapon)
	if len(ways) > 1 {
		d.set(ways[(placeOf(ways, d.draft)+1)%len(ways)])
	}
	return len(ways) > 1
}

func (d *drafter) body() ui.Widget {
	rule, _ := d.Edition.Rule(d.draft.Skill)
	body := ui.Column(ui.Muted(rule.Summary).Size(13), d.drafts.body(d.moment, d.draft, d.set), d.placer.body(d.moment, d.draft, d.set), d.special())
	if rule.Skill.Has(engine.MovementLabel) && rule.Skill.OnDeclare != nil {
		return body.Add(hint(theme.IconTape, theme.Muted, "The route is laid, and measured, once the "+rule.Name+" is declared."))
	}
	return body.Add(d.forecast(d.contests, d.wasted), ui.If(d.Order.Step == engine.FirstSkill, d.watcherList(scene.Route{}, d.watchers, true)))
}

func (d *drafter) buttons() ui.Widget {
	return confirm("Declare "+d.say.Rule(d.draft.Skill), func() { d.screen.give(declaring(d.draft)) })
}

func (d *drafter) marks() render.Overlay {
	marks := d.moment.marks()
	marks.Add(d.drafts.marks(d.moment, d.draft))
	marks.Add(d.signalMarks(d.draft, d.contests))
	marks.Add(d.shotMarks(d.contests))
	marks.Add(d.placer.marks())
	return marks
}
