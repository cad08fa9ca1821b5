package play

import (
	"strings"

	"firelane/app/words"
	"firelane/engine"
	"firelane/render/ui"
)

func (m moment) saveCard(save engine.Save, turn int) ui.Widget {
	return ui.Card(ui.Heading("Saving Roll"), m.saver(save), m.saveSum(save), diceRow(save.Faces, save.Outcomes, turn)).Gap(5).Pad(10, 8)
}

func (m moment) saver(save engine.Save) ui.Widget {
	return ui.Row(m.name(save.Trooper), ui.Grow(ui.Small("against "+m.say.SaveCause(save)))).Gap(6)
}

// saveSum is a save's check and, where they are unusual, why it has its dice and what a failure costs.
func (m moment) saveSum(save engine.Save) ui.Widget {
	roll, notes := engine.Attempt{Check: save.Check, Dice: save.Dice}, m.say.SaveTerms(save)
	return ui.Column(sum(m.terms(roll), words.Needs(roll)), ui.If(len(notes) > 0, ui.Small(strings.Join(notes, " ")))).Gap(3)
}
