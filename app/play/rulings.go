package play

import (
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/dice"
	"firelane/render/theme"
	"firelane/render/ui"
)

// rulings is the referee's panel during an Order.
func (r *referee) rulings() ui.Widget {
	body := ui.Column(ui.Muted("For this Order only. Move troopers between Orders.")).Gap(8)
	_, paired := r.FigureOf(r.other)
	if paired = paired && r.Trooper(r.other).Controller != r.Turn.Active; paired {
		between := ui.Row(ui.Text("LoF between"), r.name(r.trooper), ui.Text("and"), r.name(r.other)).Gap(4)
		body.Add(ui.Card(between, r.verdict(engine.LoFMatter, r.trooper, r.other, "LoF")).Gap(6).Pad(10, 8))
		body.Add(r.rollRulings(r.trooper, r.other), r.rollRulings(r.other, r.trooper))
	} else {
		body.Add(hint(theme.IconCrosshair, theme.Text, "Click an enemy to rule on LoF or cover."), r.rollRulings(r.trooper, ""))
	}
	for _, ruling := range r.Rulings {
		body.Add(hint(theme.IconTick, theme.Warning, "Ruled: "+r.say.Ruling(ruling)))
	}
	return body
}

func (r *referee) rollRulings(trooper, against engine.TrooperID) ui.Widget {
	return ui.Card(
		r.name(trooper),
		ui.If(against != "", r.verdict(engine.CoverMatter, trooper, against, "cover")),
		r.modifier(engine.RollMatter, trooper, "Roll MOD"), r.modifier(engine.SaveMatter, trooper, "Save MOD"),
	).Gap(4).Pad(10, 8).Accent(r.colour(trooper))
}

// verdict grants or denies something.
func (r *referee) verdict(matter engine.Matter, trooper, other engine.TrooperID, what string) ui.Widget {
	standing, ruled := r.RulingOn(matter, trooper, other)
	button := func(verb string, granted bool) ui.Widget {
		return ui.Button{Label: verb + " " + what, Selected: ruled && standing.Granted == granted, OnClick: func() {
			r.screen.give(engine.Ruling{Matter: matter, Trooper: trooper, Other: other, Granted: granted})
		}}
	}
	return ui.Row(ui.Grow(button("Grant", true)), ui.Grow(button("Deny", false))).Gap(4)
}

// modifier dials a MOD and then applies it, so that the log gets one line for it.
func (r *referee) modifier(matter engine.Matter, trooper engine.TrooperID, name string) ui.Widget {
	standing, _ := r.RulingOn(matter, trooper, "")
	key := engine.Ruling{Matter: matter, Trooper: trooper}
	value := standing.MOD + r.mods[key]
	dial := func(by int) func() {
		if max(value+by, -value-by) > dice.ModifierCap {
			return nil
		}
		return func() { r.mods[key] += by }
	}
	apply := ui.Button{Label: "Apply", OnClick: func() { r.screen.give(engine.Ruling{Matter: matter, Trooper: trooper, MOD: value}) }}
	if value == standing.MOD {
		apply.Disabled = "Dial another MOD first"
	}
	return stepper(name, ui.Text(words.Signed(value)).Bold(), dial(-1), dial(+1)).Add(apply)
}
