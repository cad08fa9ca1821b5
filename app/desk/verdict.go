package desk

import (
	"context"

	"firelane/app/board"
	"firelane/app/ruling"
	"firelane/app/shell"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/engine/army"
	"firelane/input"
	"firelane/maps"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
)

// judge keeps the ruling up with the document, off the frame and one at a time however fast a figure is dragged.
type judge struct {
	ruling *ruling.Ruling
	// file and weapon are what was last asked about.
	file    *maps.File
	weapon  *army.Weapon
	working bool
}

func (s *Screen) followRuling() {
	j := &s.judge
	if j.working || j.file == s.doc.file && j.weapon == s.weapon {
		return
	}
	j.file, j.weapon = s.doc.file, s.weapon
	question := s.Game.Question(s.doc.file, s.doc.table, s.doc.zones)
	question.Weapon = s.weapon
	if _, disputed := s.doc.pair(); !disputed {
		j.ruling = nil
		s.proof.Clear()
		return
	}
	var others []render.Figure
	for _, figure := range s.doc.file.Figures {
		if figure.ID != question.Pair[viewer].ID && figure.ID != question.Pair[target].ID {
			others = append(others, s.livery(figure))
		}
	}
	j.working = true
	rule := func(context.Context) (ruling.Ruling, error) { return ruling.Rule(question), nil }
	shell.Go(s.Shell, "", rule, func(r ruling.Ruling, _ error) {
		j.working, j.ruling = false, &r
		there := r.Directions[viewer]
		s.proof.Show(there.Board, s.livery(r.Pair[viewer]), s.livery(r.Pair[target]), others, board.ZoneMarks(r.Zones), there.Evidence)
		s.followRuling()
	})
}

func (s *Screen) verdict() ui.Widget {
	r := s.judge.ruling
	body := ui.Scroll("verdict", ui.If(s.doc.file.Note != "", ui.Muted(s.doc.file.Note).Size(13))).Gap(8).Grow()
	if r == nil {
		return body.Add(ui.Text("Put two figures on the table to get a ruling."))
	}
	facts := ui.Card().Gap(3).Pad(12, 8)
	for _, fact := range r.Facts {
		facts.Add(ui.Text(fact).Size(13))
	}
	facts.Add(worktop.Warnings(r.CloseCalls))
	for _, given := range r.Givens {
		facts.Add(ui.Muted(given).Size(13))
	}
	facts.Add(s.weaponButton())
	body.Add(ui.If(r.Doubts != nil, ui.Card(worktop.Warnings(r.Doubts)).Pad(12, 8).Accent(theme.Danger)))
	for _, sentence := range r.Struck {
		body.Add(ui.Card(ui.Text(sentence).Size(13).Bold()).Pad(12, 8).Accent(theme.Warning))
	}
	return body.Add(s.directionCard(r, viewer), s.directionCard(r, target), ui.If(!r.Unmeasured, facts), s.lockedNote())
}

// directionCard is one figure's LoF to the other. A click on the second turns the proof round.
func (s *Screen) directionCard(r *ruling.Ruling, role int) ui.Widget {
	direction, icon, colour := r.Directions[role], theme.IconEyeOff, theme.Danger
	if direction.Evidence.Verdict.LoF {
		icon, colour = theme.IconEye, theme.Good
	}
	card := ui.Card(ui.Row(ui.Icon(icon, 20, colour), ui.Grow(ui.Text(direction.Headline).Size(16).Bold().Colour(colour))))
	for _, reason := range direction.Reasons {
		card.Add(ui.Text(reason).Size(13))
	}
	card.Add(worktop.Warnings(direction.CloseCalls)).Gap(4).Pad(12, 8).Accent(s.colourOf(r.Pair[role]))
	if role == target {
		card.Add(ui.Button{Label: "Show the proof this way", Style: ui.Quiet, Key: input.Next, OnClick: func() { s.cast(r.Pair[target], viewer) }})
	}
	return card
}

func (s *Screen) lockedNote() ui.Widget {
	return ui.If(s.locked(), ui.Small("Click any figure to rule on it. Distances, and moving things, wait for the Coach or the end of the game."))
}

func (s *Screen) weaponButton() ui.Widget {
	label := "Choose a weapon for its range"
	if s.weapon != nil {
		label = "Change the weapon"
	}
	return ui.Button{Label: label, Icon: theme.IconCrosshair, Style: ui.Quiet, OnClick: func() { s.Shell.Open(s.weaponDialog) }}
}

func (s *Screen) weaponDialog() ui.Widget {
	choose := func(weapon *army.Weapon) func() {
		return func() {
			s.Shell.Dismiss()
			s.weapon = weapon
		}
	}
	list := ui.Flow().Gap(4)
	for _, weapon := range army.Ranged() {
		list.Add(ui.Button{Label: weapon.Name, Tip: words.Bands(weapon), OnClick: choose(&weapon)})
	}
	return ui.Dialog("Whose range bands?", 740, list, ui.Button{Label: "None", OnClick: choose(nil)}, s.Shell.DismissButton("Cancel"))
}
