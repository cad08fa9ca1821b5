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

// aim fills in an active trooper's attack: weapon, targets, template and firing point.
type aim struct {
	moment
	targets []rules.Target
	attack  engine.Declaration
	// pinned is set once the player has chosen the firing point, and pinning while the next click is to.
	pinned, pinning bool
	placer          placer
	contests        []engine.Contest
	wasted          []engine.Wasted
}

func newAim(m moment, likely engine.Declaration) *aim {
	a := &aim{moment: m, targets: rules.Candidates(&m.Situation, likely.Trooper, likely.Skill)}
	a.set(likely)
	// The likely target heads the list, so that it is in view however many there are.
	slices.SortStableFunc(a.targets, func(x, y rules.Target) int { return cmp.Compare(a.dice(y.Figure.ID), a.dice(x.Figure.ID)) })
	return a
}

func (a *aim) set(attack engine.Declaration) {
	if a.pinned {
		attack = rules.FiredFrom(&a.Situation, attack, a.attack.From)
	} else {
		attack.From = rules.BestFiringPoint(&a.Situation, attack)
	}
	a.attack = attack
	a.placer.show(a.moment, attack)
	a.contests, a.wasted = a.Forecast(attack)
}

func (a *aim) dice(target scene.FigureID) int { return diceAt(a.attack, target) }

func diceAt(attack engine.Declaration, target scene.FigureID) (dice int) {
	for _, shot := range attack.Shots {
		if shot.Target == target {
			dice += shot.Dice
		}
	}
	return dice
}

func (a *aim) fireAll(weaponID army.WeaponID, target scene.FigureID) {
	weapon, _ := a.Weapon(a.attack.Trooper, weaponID)
	a.set(rules.AtTarget(&a.Situation, a.attack.Trooper, a.attack.Skill, weapon, target))
}

func (a *aim) shiftDie(target scene.FigureID) { a.set(shiftingDie(a.attack, target)) }

// shiftingDie gives a target one die from whichever other has the most.
func shiftingDie(attack engine.Declaration, target scene.FigureID) engine.Declaration {
	others := slices.DeleteFunc(slices.Clone(attack.Shots), func(s engine.Shot) bool { return s.Target == target })
	if len(others) == 0 {
		return attack
	}
	slices.SortStableFunc(others, func(x, y engine.Shot) int { return cmp.Compare(y.Dice, x.Dice) })
	others[0].Dice--
	attack.Shots = slices.DeleteFunc(append(others, engine.Shot{Target: target, Dice: diceAt(attack, target) + 1}), func(s engine.Shot) bool { return s.Dice == 0 })
	return attack
}

func (a *aim) point(event board.Event, shift bool) {
	at, onRoute := pointOn(a.Route(a.active()), a.active().Figure, event)
	target, onFigure := a.Figure(event.Figure)
	switch {
	case a.placedByHand(a.attack) && !a.pinning:
		if aimed, clicked := a.placer.point(a.moment, a.attack, event); clicked {
			a.set(aimed)
		}
	case !event.Clicked:
	case onRoute:
		attack := a.attack
		a.pinned, a.pinning, a.attack.From = true, false, at
		a.set(attack)
	case onFigure && a.Side(target) != a.Turn.Active:
		a.pickTarget(event.Figure, shift)
	}
}

func (a *aim) pickTarget(target scene.FigureID, oneDie bool) {
	switch {
	case !slices.ContainsFunc(a.targets, func(t rules.Target) bool { return t.Figure.ID == target }):
		a.screen.refuse(&engine.Refusal{Cause: engine.NoLoF, Trooper: a.attack.Trooper, Figure: target})
	case oneDie && a.splits():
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

func (a *aim) next() bool {
	if len(a.targets) > 0 {
		i := slices.IndexFunc(a.targets, func(t rules.Target) bool { return t.Figure.ID == a.attack.Shots[0].Target })
		a.fireAll(a.attack.Weapon, a.targets[(i+1)%len(a.targets)].Figure.ID)
	}
	return true
}

func (a *aim) vantage(engine.Figure) scene.Figure { return a.subject() }

func (a *aim) back() bool {
	if !a.pinned && !a.pinning {
		return false
	}
	a.pinned, a.pinning = false, false
	if a.weaponOf(a.attack).Has(rules.DirectTemplateID) {
		a.fireAll(a.attack.Weapon, a.mainTarget())
	} else {
		a.set(a.attack)
	}
	return true
}

func (a *aim) subject() scene.Figure { return a.FigureAt(a.active(), a.attack.From) }

func (a *aim) body() ui.Widget {
	weapons := rules.Arsenal(&a.Situation, a.attack.Trooper, a.attack.Skill)
	if len(a.targets) == 0 {
		weapons = slices.DeleteFunc(weapons, func(w army.Weapon) bool { return !w.Has(rules.TargetlessID) })
	}
	choose := func(id army.WeaponID) { a.fireAll(id, a.mainTarget()) }
	weapon := rack{a.moment, weapons, a.attack, rangeOf(a.attack.Trooper, a.contests, a.wasted), choose}.body()
	targets := ui.Column().Gap(3)
	for _, target := range a.targets {
		targets.Add(ui.If(a.attack.Shots[0].Target != "", a.targetRow(target.Figure)))
	}
	return ui.Column(weapon, a.placer.body(a.moment, a.attack, a.set), targets, a.firingPoint(), a.forecast(a.contests, a.wasted))
}

// mainTarget is whom a change of weapon keeps aiming at. It is empty if there is nobody.
func (a *aim) mainTarget() scene.FigureID {
	if target := a.attack.Shots[0].Target; target != "" || len(a.targets) == 0 {
		return target
	}
	return a.targets[0].Figure.ID
}

// splits reports whether there are dice to share among targets.
func (a *aim) splits() bool {
	weapon := a.weaponOf(a.attack)
	return !a.placedByHand(a.attack) && !weapon.Has(rules.SingleTargetID) && rules.Burst(&a.Situation, a.attack.Trooper, a.attack.Skill, weapon) > 1
}

func (a *aim) targetRow(target engine.Figure) ui.Widget {
	dice, doing := a.dice(target.ID), ""
	if a.Null(target.Trooper) {
		doing = "is down"
	}
	for _, d := range a.Order.Declarations {
		if d.Trooper == target.Trooper {
			doing = "ARO: " + cmp.Or(a.say.Weapon(d.Trooper, d.Weapon), a.say.Rule(d.Skill))
		}
	}
	needs := "lost"
	for _, attempt := range attemptsOf(a.contests) {
		if attempt.Trooper == a.attack.Trooper && attempt.Attack != nil && attempt.Attack.Target == target.Trooper && !attempt.Secondary() {
			needs = words.Needs(attempt)
		}
	}
	more := ui.Button{Icon: theme.IconPlus, Style: ui.Quiet, Tip: "One more die at " + a.say.Trooper(target.Trooper), OnClick: func() { a.shiftDie(target.ID) }}
	if len(a.attack.Shots) == 1 && dice > 0 {
		more.Disabled = "It has the whole Burst"
	}
	row := ui.Row(
		a.name(target.Trooper), ui.Grow(ui.Small(doing).OneLine()),
		ui.If(dice > 0, ui.Chip{Text: needs, Icon: theme.IconDie, Colour: theme.Accent, Solid: true}),
		a.special(target), ui.If(len(a.targets) > 1 && a.splits(), more),
	).Gap(6)
	return ui.Card(row).Pad(10, 2).Height(32).Justify(ui.Middle).Selected(dice > 0).
		OnHover(a.spotlight(target.Trooper)).OnClick(func() { a.fireAll(a.attack.Weapon, target.ID) })
}

func (a *aim) firingPoint() ui.Widget {
	if a.Route(a.active()).Length() == 0 {
		return nil
	}
	text := "Firing from the best point of the route."
	button := ui.Button{Label: "Choose", Tip: "Click a point of the route to fire from", Selected: a.pinning, OnClick: func() { a.pinning = !a.pinning }}
	if a.pinning {
		text = "Click the point of the route to fire from."
	} else if a.pinned {
		text = "Firing from " + words.Length(a.attack.From) + " along the route."
		button = ui.Button{Label: "Best point", OnClick: func() { a.back() }}
	}
	return ui.Row(ui.Grow(ui.Small(text)), button)
}

func (a *aim) buttons() ui.Widget {
	return confirm("Declare "+a.say.Rule(a.attack.Skill), func() { a.screen.give(declaring(a.attack)) })
}

func (a *aim) marks() render.Overlay {
	marks, route := a.moment.marks(), a.Route(a.active())
	for _, target := range a.targets {
		if a.dice(target.Figure.ID) > 0 {
			marks.Lines = append(marks.Lines, board.StretchLines(route, target.LoF, theme.Accent, 5)...)
			marks.Rings = append(marks.Rings, ring(target.Figure.Figure, theme.Accent, 3))
		}
	}
	if from := a.subject(); from.At != a.active().At {
		marks.Ghosts = append(marks.Ghosts, a.livery(a.attack.Trooper, from))
	}
	marks.Add(a.shotMarks(a.contests))
	marks.Add(a.placer.marks())
	return marks
}

// attackEditor aims a skill, if it is a ranged attack that has anything to aim at.
func attackEditor(m moment, choice engine.Choice, skill engine.RuleID) editor {
	if !slices.Contains([]engine.RuleID{rules.BSAttackID, rules.SpeculativeAttackID, rules.IntuitiveAttackID}, m.Edition.CountsAs(skill)) {
		return nil
	}
	if attack, possible := rules.LikelyAttack(&m.Situation, choice, skill); possible {
		return newAim(m, attack)
	}
	return nil
}
