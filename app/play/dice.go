package play

import (
	"firelane/app/words"
	"firelane/engine"
	"firelane/render"
	"firelane/render/ui"
)

// diceStage shows what is about to be rolled, and rolls it.
type diceStage struct {
	moment
	question engine.RollDice
}

func (d diceStage) saving() bool { return len(d.question.Saves) > 0 }

func (d diceStage) title() string {
	if d.saving() {
		return "roll the saves"
	}
	return "roll the dice"
}

func (d diceStage) body() ui.Widget {
	body := ui.Column(d.outcome(), d.forecast(d.question.Contests, nil)).Gap(6)
	for _, save := range d.question.Saves {
		body.Add(d.saveCard(save))
	}
	return body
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
