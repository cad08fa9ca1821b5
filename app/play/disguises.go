package play

import (
	"context"
	"slices"

	"firelane/app/shell"
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/engine/save"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

// revealButton has a masked trooper show itself, after which it is offered all that it can really do.
func (m moment) revealButton(id engine.TrooperID, label string) ui.Widget {
	return ui.If(m.Trooper(id).Guise.Masked && !m.Null(id), ui.Button{
		Label: label, Icon: theme.IconMask, Tip: "Show what this is, so that it can attack or roll",
		OnClick: func() { m.screen.give(engine.StepOut{Trooper: id}) },
	})
}

// holdOnLink is there in every game and at every prompt, so that neither it nor its use proves anything.
func (s *Screen) holdOnLink() ui.Widget {
	link := ui.Row(ui.Icon(theme.IconMask, 13, theme.Accent), ui.Small("Hold on…").Colour(theme.Accent)).Gap(4).Pad(6, 2)
	link.Tip("Bring out a hidden trooper: straight after an enemy's skill to react, or between your own Orders to act.").OnClick(s.holdOn)
	_, begun := s.shown().Progress()
	return ui.If(begun && s.aside == nil && s.view.Turn.Result == nil, link)
}

func (s *Screen) holdOn() {
	s.askWhose("Who says hold on?", "A trooper in Hidden Deployment or under a HoloMask, or a Marker's own Order, is chosen in secret. Ask your opponent to look away.", func(player engine.Player) {
		match := s.match
		find := func(context.Context) ([]surprise, error) { return surprises(match, player), nil }
		shell.Go(s.Shell, "", find, func(found []surprise, _ error) {
			options := []shell.Option{{Label: "Nothing after all"}}
			for _, one := range found {
				options = append(options, one.Option)
			}
			s.Shell.PickInSecret("Hold on", "This is all that you could spring now.", options, func(i int) {
				if i > 0 {
					s.give(found[i-1].answer)
				}
			})
		})
	})
}

// surprise is an answer that the shared screen cannot offer.
type surprise struct {
	shell.Option
	answer engine.Answer
}

// surprises tries each on a fork, so that it is the engine that says which are legal.
func surprises(match save.Match, player engine.Player) (found []surprise) {
	own := words.Game{View: match.View(player.Private())}
	try := func(id engine.TrooperID, detail string, answer engine.Answer) {
		if fork := match; fork.Answer(answer) == nil {
			found = append(found, surprise{shell.Option{Label: own.Trooper(id), Detail: detail}, answer})
		}
	}
	for _, trooper := range own.View.Troopers {
		switch {
		case trooper.Controller != player || !trooper.Guise.Disguised():
			continue
		case !trooper.Guise.Hidden:
			try(trooper.ID, "Reveal it", engine.StepOut{Trooper: trooper.ID})
		case player == own.View.Turn.Active:
			try(trooper.ID, "Place it, and spend its own Order", engine.StepOut{Trooper: trooper.ID})
		default:
			try(trooper.ID, "Place it, and react", engine.StepOut{Trooper: trooper.ID})
		}
		for _, kind := range []engine.OrderKind{engine.IrregularOrder, engine.TacticalOrder} {
			try(trooper.ID, "Spend its "+words.Order(kind), engine.Activate{Troopers: []engine.TrooperID{trooper.ID}, Order: kind})
		}
	}
	return found
}

// secretOrders says how to spend the Orders that the shared screen cannot match to their Markers.
func (m moment) secretOrders() ui.Widget {
	secret := slices.ContainsFunc(m.Turn.Orders, func(o engine.OrderToken) bool { return o.Secret && o.Kind != engine.LieutenantOrder })
	return ui.If(secret, ui.Button{Label: "Spend a Marker's own Order", Icon: theme.IconMask, Align: ui.Start, OnClick: m.screen.holdOn})
}

// lurkerMarks shows the noted places of the hidden troopers that a view knows of.
func (m moment) lurkerMarks() (marks render.Overlay) {
	for _, trooper := range m.Troopers {
		if trooper.Guise.Hidden && trooper.Guise.Spot.At.Len() > 0 {
			figure := m.Lurking(trooper.ID).Figure
			marks.Ghosts = append(marks.Ghosts, m.livery(trooper.ID, figure))
			marks.Labels = append(marks.Labels, render.Label{
				At: above(figure), Text: m.say.Trooper(trooper.ID), Colour: render.Tint(m.colour(trooper.ID), 1), Icons: []theme.Icon{theme.IconLock},
			})
		}
	}
	return marks
}

// wardrobe switches each of a deploying trooper's disguises on or off, and steps through whom a HoloMask could imitate.
func (m moment) wardrobe(id engine.TrooperID) ui.Widget {
	outfit, disguises := m.Trooper(id).Guise.Outfit, rules.Disguises(&m.Situation, id)
	wear := func(outfit engine.Outfit) func() {
		return func() { m.screen.give(engine.Arrange{Dress: []engine.Dress{{Trooper: id, Outfit: outfit}}}) }
	}
	row := ui.Flow().Gap(4)
	for _, disguise := range disguises {
		rule, _ := m.Edition.Rule(disguise)
		switched := engine.Outfit{Forgone: toggledIn(outfit.Forgone, disguise), Imitates: outfit.Imitates}
		row.Add(compact(ui.Button{Label: rule.Name, Icon: theme.IconMask, Tip: rule.Summary, Selected: !slices.Contains(outfit.Forgone, disguise), OnClick: wear(switched)}))
	}
	if slices.Contains(disguises, rules.HoloMaskID) && !slices.Contains(outfit.Forgone, rules.HoloMaskID) {
		entries := rules.Imitable(&m.Situation, id)
		for _, entry := range m.Setup.Seats[m.Prompt.Player].Army.Troopers {
			if i := slices.IndexFunc(entries, func(e army.Entry) bool { return e.ID == entry.ID }); i >= 0 {
				row.Add(compact(ui.Button{Label: "As " + entry.Name, Icon: theme.IconEye, Selected: i == 0, OnClick: wear(engine.Outfit{Forgone: outfit.Forgone, Imitates: entry.ID})}))
			}
		}
	}
	return ui.If(len(disguises) > 0, row)
}

func toggledIn[T comparable](items []T, item T) []T {
	if i := slices.Index(items, item); i >= 0 {
		return slices.Concat(items[:i], items[i+1:])
	}
	return append(slices.Clip(items), item)
}
