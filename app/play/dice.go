package play

import (
	"firelane/app/words"
	"firelane/engine"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// diceStage shows what is about to be rolled, and rolls it.
type diceStage struct {
	moment
	question engine.RollDice
}

func (d diceStage) vantage(enemy engine.Figure) scene.Figure {
	return d.attackedAt(d.question.Contests, enemy)
}

func (d diceStage) saving() bool { return len(d.question.Saves) > 0 }

func (d diceStage) title() string {
	if d.saving() {
		return "roll the saves"
	}
	return "roll the dice"
}

func (d diceStage) body() ui.Widget {
	return ui.Column(d.savesDue(), d.outcome(), d.forecast(d.question.Contests, nil)).Gap(6)
}

// savesDue is a line for each save, so that the rolls that caused them stay in view.
func (d diceStage) savesDue() ui.Widget {
	card := ui.Card(ui.Heading("Saves to roll")).Gap(4).Pad(10, 8).Accent(theme.Warning)
	for _, save := range d.question.Saves {
		roll := engine.Attempt{Check: save.Check, Dice: save.Dice}
		card.Add(ui.Row(d.name(save.Trooper), sum(d.terms(roll), words.Needs(roll)).Grow()).Gap(6))
	}
	return ui.If(d.saving(), card)
}

func (d diceStage) buttons() ui.Widget {
	if d.saving() {
		return confirm("Roll "+words.Count(d.question.Count, "save"), d.screen.roll)
	}
	return confirm("Roll "+words.Count(d.question.Count, "die"), d.screen.roll)
}

func (d diceStage) marks() render.Overlay {
	marks := d.moment.marks()
	marks.Add(d.shotMarks(d.question.Contests))
	for _, event := range d.lastOrder() {
		if rolled, ok := event.(engine.Rolled); ok {
			marks.Add(d.shotMarks([]engine.Contest{rolled.Contest}))
		}
	}
	return marks
}
