package play

import (
	"slices"

	"firelane/engine"
	"firelane/render/ui"
)

// choosesSpecial reports whether an attack is a split Burst with Special Dice or a reroll to give to one share.
func choosesSpecial(attack engine.Declaration, contests []engine.Contest) bool {
	return len(attack.Shots) > 1 && slices.ContainsFunc(attemptsOf(contests), func(a engine.Attempt) bool {
		return a.Trooper == attack.Trooper && (a.Special() > 0 || a.Reroll != "")
	})
}

// favouring gives the Special Dice to one share of a Burst; a negative one leaves them to the default.
func favouring(attack engine.Declaration, share int) engine.Declaration {
	attack.Shots = slices.Clone(attack.Shots)
	for i := range attack.Shots {
		attack.Shots[i].Special = i == share
	}
	return attack
}

func (m moment) specialButton(label string, attack engine.Declaration, share int, set func(engine.Declaration)) *ui.Box {
	return captioned(label, nil, share == attack.SpecialShot(), func() { set(favouring(attack, share)) }).
		Tip("Roll any Special Dice and reroll against " + m.say.Figure(attack.Shots[share].Target))
}

// special moves the Special Dice to a target.
func (a *aim) special(target engine.Figure) ui.Widget {
	share := slices.IndexFunc(a.attack.Shots, func(s engine.Shot) bool { return s.Target == target.ID })
	if share < 0 || !choosesSpecial(a.attack, a.contests) {
		return nil
	}
	return a.specialButton("SD", a.attack, share, a.set)
}

// special offers the Special Dice to each target.
func (d *drafter) special() ui.Widget {
	row := ui.Row().Gap(4)
	for share, shot := range d.draft.Shots {
		row.Add(d.specialButton("SD at "+d.say.Figure(shot.Target), d.draft, share, d.set).Even())
	}
	return ui.If(choosesSpecial(d.draft, d.contests), row)
}
