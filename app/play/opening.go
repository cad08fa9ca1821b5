package play

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/board"
	"firelane/engine"
	"firelane/engine/dice"
	"firelane/engine/rules"
	"firelane/engine/save"
	"firelane/render"
	"firelane/render/theme"
	"firelane/render/ui"
	"firelane/scene"
)

// openingStage is the stage for what is asked before the first turn, where that is not the usual one.
func openingStage(m moment) stage {
	switch question := m.Prompt.Question.(type) {
	case engine.ChooseDeployment:
		return newDeployStage(m, question)
	case engine.ChooseDrop:
		return &dropStage{moment: m, question: question}
	case engine.RollDice:
		if m.Turn.Phase == engine.InitiativePhase {
			return initiativeRoll{diceStage{m, question}}
		}
	case engine.ChooseOption:
		if m.Turn.Phase == engine.InitiativePhase {
			return initiativeChoice{optionStage{m, question}}
		}
	case nil:
		if m.Turn.Phase == engine.DeploymentPhase || m.Landing != nil {
			return handOver{m}
		}
	}
	return nil
}

// initiativeRoll is the dice stage for a roll that names no trooper.
type initiativeRoll struct{ diceStage }

func (initiativeRoll) title() string { return "the Initiative Roll" }

func (r initiativeRoll) body() ui.Widget {
	return ui.Column(ui.Muted(rules.InitiativeRoll.Summary), r.initiativeCard(), r.diceStage.body()).Gap(6)
}

// initiativeCard shows the Lieutenants' WIP and the latest dice, once they are known.
func (m moment) initiativeCard() ui.Widget {
	var last engine.InitiativeRolled
	for _, event := range m.Log {
		switch event := event.(type) {
		case engine.InitiativeCalled:
			last = engine.InitiativeRolled{WIP: event.WIP}
		case engine.InitiativeRolled:
			last = event
		}
	}
	card, rolled := ui.Card(ui.Heading("Face to Face Roll")).Gap(5).Pad(10, 8), last.Faces[0].Valid()
	for _, player := range engine.Players {
		card.Add(ui.Row(
			ui.Grow(ui.Text(m.say.Player(player)+"'s Lieutenant").Bold().Colour(theme.Sides[player]).OneLine()),
			ui.Chip{Text: fmt.Sprintf("WIP %d", last.WIP[player]), Colour: theme.Text},
			ui.If(rolled, diceRow([]dice.Face{last.Faces[player]}, []dice.Outcome{last.Outcomes[player]}, m.screen.tray.tumble.turn)),
		).Gap(8))
	}
	return ui.If(last.WIP[0] > 0, card.Add(ui.If(rolled, ui.Text(m.say.InitiativeResult(last)).Size(13).Bold())))
}

// initiativeChoice is a choice that follows the roll. An edge can also be taken by a click on its zone.
type initiativeChoice struct{ optionStage }

var edgeOptions = map[scene.Side]engine.Option{engine.SouthEdge: {ID: rules.SouthEdge}, engine.NorthEdge: {ID: rules.NorthEdge}}

func (c initiativeChoice) body() ui.Widget {
	return ui.Column(c.optionStage.body(), c.initiativeCard()).Gap(6)
}

func (c initiativeChoice) marks() (marks render.Overlay) {
	for _, edge := range []scene.Side{engine.SouthEdge, engine.NorthEdge} {
		label := c.say.Option(rules.KeepingDeploymentID, edgeOptions[edge]).Label
		marks.Labels = append(marks.Labels, render.Label{At: c.Mission.Zone(edge).Centre(), Text: label, Colour: render.Tint(theme.Text, 1), Strong: true})
	}
	return marks
}

func (c initiativeChoice) point(event board.Event, _ bool) {
	for edge, option := range edgeOptions {
		within := c.Mission.Zone(edge).Grown(scene.Grain).Overlaps(scene.BoxAround(event.Point.Vec2().Vec3(0)))
		if event.Clicked && event.OnTable && within && slices.Contains(c.question.Options, option) {
			c.take(option)()
		}
	}
}

// handOver gives the screen to the player who is to deploy.
type handOver struct{ moment }

func (h handOver) title() string { return "take the screen" }

func (h handOver) body() ui.Widget {
	player := h.Prompt.Player
	return hint(theme.IconLock, theme.Text, fmt.Sprintf(
		"%s deploys next, with their whole list and their Lieutenant on show. %s, please look away until the deployment is confirmed.",
		h.say.Player(player), h.say.Player(player.Opponent()),
	))
}

func (h handOver) buttons() ui.Widget {
	return confirm("Deploy as "+h.say.Player(h.Prompt.Player), func() {
		if !h.screen.busy {
			h.screen.deploying = deploying{audience: h.Prompt.Audience}
			h.screen.Keep()
		}
	})
}

// viewOf is Open Information, unless the screen has been handed to a player who is still deploying.
func (s *Screen) viewOf(match save.Match) *engine.View {
	view := match.View(s.deploying.audience)
	if view.Prompt.Audience == s.deploying.audience || s.deploying.audience == engine.Public {
		return view
	}
	return match.View(engine.Public)
}

// followDeployment takes the screen back when a player's step of deployment is over.
func (s *Screen) followDeployment(before, now *engine.View) {
	if s.deploying.audience != engine.Public && s.deploying.audience != now.Prompt.Audience {
		s.deploying = deploying{}
	}
	if now.Opening.Steps != before.Opening.Steps || now.Turn.Phase != before.Turn.Phase {
		_, deploys := now.Prompt.Question.(engine.ChooseDeployment)
		if s.deploying.chosen = ""; !deploys {
			s.deploying = deploying{}
		}
		s.faceActivePlayer()
	}
}

// yawFrom is the camera's direction from behind a player's edge.
func yawFrom(view *engine.View, player engine.Player) float64 {
	return math.Abs(mgl64.DegToRad(float64(view.Forward(player) - 90)))
}

// deploymentZones are nobody's until an edge has been chosen.
func (m moment) deploymentZones() []render.Zone {
	chosen := slices.ContainsFunc(m.Log, func(event engine.Event) bool {
		chose, _ := event.(engine.Chose)
		return chose.Rule == rules.KeepingDeploymentID
	})
	if m.Turn.Phase == engine.InitiativePhase && !chosen {
		return board.UnclaimedZones(m.Mission.Layout)
	}
	return board.DeploymentZones(m.Mission.Layout, m.Opening.South)
}
