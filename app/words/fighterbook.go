package words

import (
	"fmt"
	"strings"

	"firelane/engine"
	"firelane/engine/rules"
	"firelane/scene"
)

type fighterBook struct{}

func (fighterBook) event(g Game, event engine.Event) Line {
	switch e := event.(type) {
	case engine.Chose:
		if e.Rule == rules.CourageID || e.Rule == rules.ReligiousTroopID {
			deed := map[engine.OptionID]string{rules.StandFirm: "stands its ground", rules.Withdraw: "would rather give ground"}[e.Option.ID]
			return Line{Text: fmt.Sprintf("%s: %s %s.", g.Rule(e.Rule), g.Trooper(e.Trooper), deed)}
		}
	case engine.Marked:
		switch e.Rule {
		case rules.TerrainID:
			return Line{Text: g.Trooper(e.Trooper) + " keeps to that type of terrain for the whole game."}
		case rules.PowerUpID:
			return Line{Text: fmt.Sprintf("%s adds 1 to %s's VITA.", g.Rule(rules.ProtheionID), g.Trooper(e.Trooper)), Weight: Notable}
		}
	}
	return Line{}
}

func (fighterBook) refusal(g Game, r *engine.Refusal) string {
	return map[engine.Cause]string{
		rules.MustReach:      fmt.Sprintf("A Berserk charge must end in contact with %s.", g.Figure(r.Figure)),
		engine.StayedMuffled: fmt.Sprintf("%s keeps %s from noticing %s.", g.Rule(r.Rule), g.Trooper(r.Trooper), g.Figure(r.Figure)),
	}[r.Cause]
}

func (fighterBook) option(_ Game, rule engine.RuleID, option engine.Option) Option {
	switch {
	case rule == rules.TerrainID:
		name := scene.Terrain(option.Number).String()
		return Option{Label: strings.ToUpper(name[:1]) + name[1:]}
	case rule == rules.AIMotorcycleID:
		return Option{Label: "Get off " + map[int]string{
			0: "in front", 45: "in front, to the left", -45: "in front, to the right", 90: "to the left", -90: "to the right",
			135: "behind, to the left", -135: "behind, to the right", 180: "behind",
		}[option.Number]}
	case rule != rules.CourageID && rule != rules.ReligiousTroopID:
		return Option{}
	case option.ID == rules.StandFirm:
		return Option{"Stand its ground", "It passes its Guts Roll with no die."}
	case rule == rules.ReligiousTroopID:
		return Option{"Roll WIP to give ground", `On a success it seeks safety within 2", or drops Prone.`}
	}
	return Option{"Give ground", `It seeks safety within 2", or drops Prone.`}
}
