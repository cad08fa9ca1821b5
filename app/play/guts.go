package play

import (
	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/rules"
	"firelane/engine/save"
	"firelane/input"
	"firelane/render/theme"
	"firelane/render/ui"
)

// gutsStage settles a Guts Roll in one click: the choice, the die and, where
// players may measure beforehand, the move that a failure would bring.
type gutsStage struct {
	stage
	m       moment
	trooper engine.TrooperID
	roll    engine.Attempt
	// recoil lays that move. It is nil if the move must wait for the failure.
	recoil *planner
}

// optionStageFor is the stage for a choice from a short list.
func optionStageFor(m moment, question engine.ChooseOption) stage {
	plain := optionStage{m, question}
	if question.Rule != rules.GutsID {
		return plain
	}
	g := &gutsStage{stage: plain, m: m, trooper: question.Trooper, roll: rules.GutsRoll(&m.Situation, question.Trooper)}
	if m.MayMeasureFreely() && !m.Setup.TypedDice {
		g.recoil = newPlanner(m, rules.Recoil(&m.Situation, g.trooper))
		g.stage = g.recoil
	}
	return g
}

func (g *gutsStage) title() string { return g.m.say.Trooper(g.trooper) + "'s Guts Roll" }

func (g *gutsStage) body() ui.Widget {
	roll := ui.Card(ui.Heading("To stand its ground"), sum(g.m.terms(g.roll), words.Needs(g.roll))).Gap(5).Pad(10, 8).Accent(theme.Warning)
	if g.recoil == nil {
		rule, _ := g.m.Edition.Rule(rules.GutsID)
		return ui.Column(roll, ui.Muted(rule.Summary).Size(13), g.m.outcome())
	}
	rule, _ := g.m.Edition.Rule(g.recoil.question.Rule)
	command, may := rules.Steeling(&g.m.Situation, g.trooper)
	insured := compact(ui.Button{Label: "Roll, and spend a Command Token if it fails", Icon: theme.IconCommand, OnClick: func() { g.settle(rules.RollGuts, command) }})
	return ui.Column(roll, ui.If(may, ui.Row(insured)), ui.Column(ui.Text("If it fails: "+rule.Name).Bold(), ui.Muted(rule.Summary).Size(13)).Gap(2), g.recoil.body())
}

func (g *gutsStage) buttons() ui.Widget {
	return ui.Row(
		ui.Button{Label: "Fail at will", Key: input.Decline, OnClick: func() { g.settle(rules.FailGuts, nil) }},
		ui.If(!g.m.Setup.TypedDice, ui.Button{Icon: theme.IconDie, Tip: "Go to the roll, to type in a real die", OnClick: func() {
			g.m.screen.give(engine.Pick{Option: engine.Option{ID: rules.RollGuts}})
		}}),
		confirm("Roll WIP", func() { g.settle(rules.RollGuts, nil) }),
	).Gap(6).Grow()
}

// settle gives an answer of its own to a failure, or else the move that has been laid.
func (g *gutsStage) settle(option engine.OptionID, planned engine.Answer) {
	if g.recoil != nil && planned == nil {
		// A route that could be refused after the die would give a second try at it.
		route := engine.TakeRoute{Legs: g.recoil.route.Legs}
		planned = route
		if refusal := g.m.CheckRoute(g.recoil.question, route); refusal != nil {
			g.m.screen.refuse(refusal)
			return
		}
	}
	own := g.subject().ID
	g.m.screen.change(func(match *save.Match) error {
		if err := match.Answer(engine.Pick{Option: engine.Option{ID: option}}); err != nil {
			return err
		}
		if _, rolls := match.View(engine.Public).Prompt.Question.(engine.RollDice); rolls && !g.m.Setup.TypedDice {
			if err := match.Roll(g.m.screen.IntN); err != nil {
				return err
			}
		}
		if move, _ := match.View(engine.Public).Prompt.Question.(engine.ChooseRoute); move.Figure == own && planned != nil {
			return match.Answer(planned)
		}
		return nil
	})
}
