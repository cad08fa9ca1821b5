package play

import (
	"cmp"
	"image/color"
	"slices"

	"firelane/app/board"
	"firelane/app/words"
	"firelane/engine"
	"firelane/input"
	"firelane/los"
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
	// vantage is the subject at the point of its route that matters most to an enemy.
	vantage(enemy engine.Figure) scene.Figure
	point(event board.Event, shift bool)
	// back drops whatever has been drafted, and reports whether there was anything.
	back() bool
}

// cycler is a stage or an editor with targets to step through. next reports whether it had any.
type cycler interface{ next() bool }

// detailer is a stage whose body is a list, with more to say about the line that is open.
type detailer interface{ details() ui.Widget }

// chooser is a stage that takes a click on a line of the roster itself, even for a trooper that is off the table.
type chooser interface{ choose(engine.TrooperID) }

func stageFor(m moment, left *engine.Order) stage {
	m.declared = m.orderMarks()
	m.declared.Add(m.deviceMarks())
	if m.Turn.Result != nil {
		return resultStage{m}
	}
	if opening := openingStage(m); opening != nil {
		return opening
	}
	switch question := m.Prompt.Question.(type) {
	case engine.ChooseOrder:
		return orderStage{m}
	case engine.ChooseSkill:
		return likelySkillStage(m, question.Choices)
	case engine.ChooseRoute:
		return withFollowers(newPlanner(m, question))
	case engine.ChooseTeams:
		return newTeamStage(m)
	case engine.ChooseReactions:
		return newReactionStage(m, question.Choices, left)
	case engine.ChooseAim:
		return newReaimStage(m, question)
	case engine.ChooseSpot:
		return newSpotStage(m, question)
	case engine.RollDice:
		return diceStage{m, question}
	case engine.ChooseOption:
		return optionStageFor(m, question)
	case nil:
		return secretStage{m}
	}
	return cmp.Or(conclusionStage(m), scoringStage(m))
}

// moment is what every stage knows, and what it does unless it says otherwise.
type moment struct {
	*engine.View
	say    words.Game
	screen *Screen
	// acting picks out one of several activated troopers.
	acting engine.TrooperID
	// declared shows the routes and templates of the Order so far.
	declared render.Overlay
	glances  *glances
}

func momentOf(view *engine.View, screen *Screen) moment {
	return moment{View: view, say: words.Game{View: view}, screen: screen, glances: &glances{}}
}

func (moment) point(board.Event, bool) {}
func (moment) back() bool              { return false }
func (m moment) subject() scene.Figure { return m.active().Figure }

// marks is a copy, so that a stage can add to it.
func (m moment) marks() (marks render.Overlay) {
	marks.Add(m.declared)
	return marks
}

func (m moment) vantage(enemy engine.Figure) scene.Figure {
	active := m.active()
	if active.ID == "" {
		return active.Figure
	}
	return m.FigureAt(active, mostTelling(m.Route(active), m.Passage(active, enemy)))
}

// mostTelling is a distance along a route at which the mover is seen in the open, or seen, or sees; or else its end.
func mostTelling(route scene.Route, passage los.Passage) float64 {
	return slices.Concat(passage.Exposed, passage.Seen, passage.Sees, []scene.Stretch{{From: route.Length(), To: route.Length()}})[0].Middle()
}

// attackedAt is the point at which an enemy's shot is taken, or else the usual vantage.
func (m moment) attackedAt(contests []engine.Contest, enemy engine.Figure) scene.Figure {
	for _, a := range attemptsOf(contests) {
		if a.Trooper == enemy.Trooper && a.Attack != nil && a.Attack.At.ID == m.active().ID {
			return a.Attack.At
		}
	}
	return m.vantage(enemy)
}

// active is the activated figure that the stage is about, if an Order is being spent.
func (m moment) active() (figure engine.Figure) {
	if m.Order != nil {
		figure, _ = m.FigureOf(cmp.Or(m.acting, m.Order.Troopers[0]))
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

func confirm(label string, do func()) ui.Widget { return confirmUnless("", label, do) }

// confirmUnless is greyed if there is an objection.
func confirmUnless(objection, label string, do func()) ui.Widget {
	return ui.Grow(ui.Button{Label: label, Style: ui.Primary, Key: input.Confirm, Disabled: objection, OnClick: do})
}

func hint(icon theme.Icon, colour color.RGBA, text string) ui.Widget {
	return ui.Row(ui.Icon(icon, 15, colour), ui.Grow(ui.Text(text).Size(13).Colour(colour))).Gap(6)
}
