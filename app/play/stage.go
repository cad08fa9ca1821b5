package play

import (
	"image/color"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/input"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// stage is the screen's way of getting an answer to one prompt.
type stage interface {
	// title says what the deciding player is to do.
	title() string
	body() ui.Widget
	buttons() ui.Widget
	marks() render.Overlay
	// subject is the figure that the stage is about, as it would stand; its ID is empty if there is none.
	subject() scene.Figure
	point(event board.Event, shift bool)
	// back drops whatever has been drafted, and reports whether there was anything.
	back() bool
}

func stageFor(m moment) stage {
	m.declared = m.orderMarks()
	if m.Turn.Result != nil {
		return resultStage{m}
	}
	switch question := m.Prompt.Question.(type) {
	case engine.ChooseOrder:
		return orderStage{m}
	case engine.ChooseSkill:
		return newSkillStage(m, question.Choices[0])
	case engine.ChooseRoute:
		return newPlanner(m, question)
	case engine.ChooseReactions:
		return newReactionStage(m, question.Choices)
	case engine.RollDice:
		return diceStage{m, question}
	}
	return secretStage{m}
}

// moment is what every stage knows, and what it does unless it says otherwise.
type moment struct {
	*engine.View
	say    words.Game
	screen *Screen
	// declared shows the routes and templates of the Order so far.
	declared render.Overlay
}

func momentOf(view *engine.View, screen *Screen) moment {
	return moment{View: view, say: words.Game{View: view}, screen: screen}
}

func (moment) point(board.Event, bool) {}
func (moment) back() bool              { return false }
func (m moment) subject() scene.Figure { return m.active().Figure }

// marks is a copy, so that a stage can add to it.
func (m moment) marks() (marks render.Overlay) {
	marks.Add(m.declared)
	return marks
}

// active is the figure that the Order activates, if one is being spent.
func (m moment) active() (figure engine.Figure) {
	if m.Order != nil {
		figure, _ = m.FigureOf(m.Order.Troopers[0])
	}
	return figure
}

func (m moment) colour(trooper engine.TrooperID) color.RGBA {
	return theme.Sides[m.Trooper(trooper).Controller]
}

func (m moment) name(trooper engine.TrooperID) *ui.Label {
	return ui.Text(m.say.Trooper(trooper)).Bold().Colour(m.colour(trooper))
}

// spotlight makes a hover callback that points a trooper out on the table.
func (m moment) spotlight(trooper engine.TrooperID) func(bool) {
	return tracking(&m.screen.mentioned, trooper)
}

func tracking(hovered *engine.TrooperID, trooper engine.TrooperID) func(bool) {
	return func(over bool) {
		if over {
			*hovered = trooper
		} else if *hovered == trooper {
			*hovered = ""
		}
	}
}

func confirm(label string, do func()) ui.Widget {
	return ui.Grow(ui.Button{Label: label, Style: ui.Primary, Key: input.Confirm, OnClick: do})
}

func hint(icon theme.Icon, colour color.RGBA, text string) ui.Widget {
	return ui.Row(ui.Icon(icon, 15, colour), ui.Grow(ui.Text(text).Size(13).Colour(colour))).Gap(6)
}
