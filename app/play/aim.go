package play

import (
	"cmp"
	"slices"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// aim fills in an active trooper's BS Attack: weapon, targets and firing point.
type aim struct {
	moment
	targets []rules.Target
	attack  engine.Declaration
	// pinned is set once the player has chosen the firing point.
	pinned   bool
	contests []engine.Contest
	wasted   []engine.Wasted
}

func newAim(m moment, likely engine.Declaration) *aim {
	a := &aim{moment: m, targets: rules.Targets(&m.Situation, likely.Trooper)}
	a.set(likely)
	return a
}

func (a *aim) set(attack engine.Declaration) {
	if attack.From = a.attack.From; !a.pinned {
		attack.From = rules.BestFiringPoint(&a.Situation, attack)
	}
	a.attack = attack
	a.contests, a.wasted = a.Forecast(attack)
}

func (a *aim) dice(target scene.FigureID) (dice int) {
	for _, shot := range a.attack.Shots {
		if shot.Target == target {
			dice += shot.Dice
		}
	}
	return dice
}

func (a *aim) fireAll(weaponID army.WeaponID, target scene.FigureID) {
	weapon, _ := a.Weapon(a.attack.Trooper, weaponID)
	a.set(rules.WholeBurst(&a.Situation, a.attack.Trooper, weapon, target))
}

// shiftDie gives a target one die from whichever other has the most.
func (a *aim) shiftDie(target scene.FigureID) {
	attack := a.attack
	others := slices.DeleteFunc(slices.Clone(attack.Shots), func(s engine.Shot) bool { return s.Target == target })
	if len(others) == 0 {
		return
	}
	slices.SortStableFunc(others, func(x, y engine.Shot) int { return cmp.Compare(y.Dice, x.Dice) })
	others[0].Dice--
	attack.Shots = slices.DeleteFunc(append(others, engine.Shot{Target: target, Dice: a.dice(target) + 1}), func(s engine.Shot) bool { return s.Dice == 0 })
	a.set(attack)
}

func (a *aim) point(event board.Event, shift bool) {
	if !event.Clicked {
		return
	}
	if at, onRoute := pointOn(a.Route(a.active()), a.active().Figure, event); onRoute {
		a.pinned, a.attack.From = true, at
		a.set(a.attack)
	} else if event.Figure != "" && event.Figure != a.active().ID {
		a.pickTarget(event.Figure, shift)
	}
}

func (a *aim) pickTarget(target scene.FigureID, oneDie bool) {
	switch {
	case !slices.ContainsFunc(a.targets, func(t rules.Target) bool { return t.Figure.ID == target }):
		a.screen.refuse(&engine.Refusal{Cause: engine.NoLoF, Trooper: a.attack.Trooper, Figure: target})
	case oneDie:
		a.shiftDie(target)
	default:
		a.fireAll(a.attack.Weapon, target)
	}
}

// pointOn is the distance along a route that a click on or beside it means.
func pointOn(route scene.Route, mover scene.Figure, event board.Event) (float64, bool) {
	switch {
	case route.Length() == 0 || !event.HasGround:
		return 0, false
	case event.Figure != "":
		return route.Length(), event.Figure == mover.ID
	}
	at := route.Nearest(event.Ground)
	return at, route.At(at).At.Sub(event.Ground).Len() <= 2*mover.Radius()
}

func (a *aim) back() bool {
	if !a.pinned {
		return false
	}
	a.pinned = false
	a.set(a.attack)
	return true
}

func (a *aim) subject() scene.Figure { return a.FigureAt(a.active(), a.attack.From) }

func (a *aim) body() ui.Widget {
	weapon := a.weaponChoice(a.attack, func(id army.WeaponID) { a.fireAll(id, a.attack.Shots[0].Target) })
	targets := ui.Column().Gap(3)
	for _, target := range a.targets {
		targets.Add(a.targetRow(target.Figure))
	}
	return ui.Column(weapon, targets, a.firingPoint(), a.forecast(a.contests, a.wasted))
}

// weaponChoice is left out for a trooper with only one weapon.
func (m moment) weaponChoice(attack engine.Declaration, choose func(army.WeaponID)) ui.Widget {
	weapons := m.Weapons(attack.Trooper)
	choice := ui.Choice{OnChange: func(i int) { choose(weapons[i].ID) }}
	for i, weapon := range weapons {
		choice.Options = append(choice.Options, weapon.Name)
		if weapon.ID == attack.Weapon {
			choice.Chosen = i
		}
	}
	return ui.If(len(weapons) > 1, choice)
}

func (a *aim) targetRow(target engine.Figure) ui.Widget {
	dice, doing := a.dice(target.ID), ""
	if a.Null(target.Trooper) {
		doing = "is down"
	}
	for _, d := range a.Order.Declarations {
		if d.Trooper == target.Trooper {
			doing = "ARO: " + a.say.Rule(d.Skill)
		}
	}
	needs := words.Count(dice, "die") + ", lost"
	for _, attempt := range attemptsOf(a.contests) {
		if attempt.Trooper == a.attack.Trooper && attempt.Attack.Target == target.Trooper {
			needs = words.Needs(attempt)
		}
	}
	more := ui.Button{Icon: theme.IconPlus, Style: ui.Quiet, Tip: "One more die at " + a.say.Trooper(target.Trooper), OnClick: func() { a.shiftDie(target.ID) }}
	if len(a.attack.Shots) == 1 && dice > 0 {
		more.Disabled = "It has the whole Burst"
	}
	row := ui.Row(
		a.name(target.Trooper), ui.Grow(ui.Small(doing)),
		ui.If(dice > 0, ui.Chip{Text: needs, Icon: theme.IconDie, Colour: theme.Accent, Solid: true}),
		ui.If(len(a.targets) > 1, more),
	).Gap(6)
	return ui.Card(row).Pad(10, 2).Height(32).Justify(ui.Middle).Selected(dice > 0).
		OnHover(a.spotlight(target.Trooper)).OnClick(func() { a.fireAll(a.attack.Weapon, target.ID) })
}

func (a *aim) firingPoint() ui.Widget {
	if a.Route(a.active()).Length() == 0 {
		return nil
	}
	if !a.pinned {
		return ui.Small("Firing from the best point of the route. Click the route to choose another.")
	}
	return ui.Row(
		ui.Grow(ui.Small("Firing from "+words.Length(a.attack.From)+" along the route.")),
		ui.Button{Label: "Best point", Style: ui.Quiet, OnClick: func() { a.back() }},
	)
}

func (a *aim) buttons() ui.Widget {
	return confirm("Declare BS Attack", func() { a.screen.give(declaring(a.attack)) })
}

func (a *aim) marks() render.Overlay {
	marks, route := a.trails(), a.Route(a.active())
	for _, target := range a.targets {
		if a.dice(target.Figure.ID) > 0 {
			marks.Lines = append(marks.Lines, stretchLines(route, target.LoF, theme.Accent, 5)...)
			marks.Rings = append(marks.Rings, ring(target.Figure.Figure, theme.Accent, 3))
		}
	}
	if from := a.subject(); from.At != a.active().At {
		marks.Ghosts = append(marks.Ghosts, a.livery(a.attack.Trooper, from))
	}
	marks.Add(a.shotMarks(a.contests))
	return marks
}
