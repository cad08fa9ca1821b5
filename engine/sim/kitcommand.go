package sim

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
	"firelane/scene"
)

var commandKits = []kit{
	having(`forward-deployment (+4")`), having(`forward-deployment (+8")`), having("strategic-deployment"),
	having("infiltration"), having("infiltration (PH=15, ReRoll)"), having("sapper"),
	having("combat-jump"), having("combat-jump (PH=11, Explosion)"), having("parachutist"), having("parachutist (Dep. Zone)"),
	having("booty"), having("booty (ReRoll)"), having("metachemistry (ReRoll)"),
	having("chain-of-command"), having("nco"), having("counterintelligence"), having("mnemonica"),
	leading("strategos-1"), leading("strategos-2"), leading("inspiring-leadership"), leading("lieutenant (+1 Order, +1 Command Token)"),
}

// leading is the kit of a rule that needs its trooper to be the Lieutenant.
func leading(rule string) kit {
	return func(list *army.List, trooper int) {
		for i := range list.Troopers {
			profile := &list.Troopers[i].Profiles[0]
			profile.Rules = slices.DeleteFunc(slices.Clone(profile.Rules), func(r army.Rule) bool { return r.ID == rules.LieutenantID })
		}
		having("lieutenant", rule)(list, trooper)
	}
}

// commanding now and then gives a command in place of the answer that is asked for, and places what commands bring.
func (p player) commanding() engine.Answer {
	switch question := p.Prompt.Question.(type) {
	case engine.ChooseOrder:
		commands := slices.Concat(p.Commands(p.Prompt.Player), p.Commands(p.Prompt.Player.Opponent()))
		if len(commands) > 0 && (p.oneIn(8) || !p.Turn.Underway && p.oneIn(3)) {
			rule := pick(p.random, commands).Rule
			return pick(p.random, slices.DeleteFunc(commands, func(c engine.Command) bool { return c.Rule != rule && p.Commanding(c.Rule).Paid }))
		}
	case engine.ChooseDeployment:
		if commands := p.Commands(p.Prompt.Player); len(commands) > 0 && p.oneIn(8) {
			return pick(p.random, commands)
		}
		return p.venture(question.Waiting)
	case engine.ChooseDrop:
		for range tries {
			if spot := (engine.DropAt{At: p.anywhere(question.Berth, engine.Drop{}.Figure())}); p.CheckDrop(question, spot) == nil {
				return spot
			}
		}
	}
	return nil
}

// tries is how many random spots are tried for a legal one.
const tries = 1000

func (p player) anywhere(berth engine.Berth, figure scene.Figure) mgl64.Vec3 {
	wish := mgl64.Vec3{p.random.Float64() * p.Table.Size.X(), p.random.Float64() * p.Table.Size.Y(), 0}
	return scene.Round(p.Nearest(berth, figure.Radius(), wish))
}

// venture puts a trooper who lands, and often one who infiltrates, anywhere that it may go.
func (p player) venture(waiting []engine.TrooperID) engine.Answer {
	for _, id := range waiting {
		if p.Landing == nil && (!p.Uses(id, rules.InfiltrationID) || len(p.Kin(id)) > 1 || p.oneIn(2)) {
			continue
		}
		figure := p.Standing(engine.Placement{Trooper: id})
		for range tries {
			if figure.At = p.anywhere(p.BerthFor(id), figure.Figure); p.CheckDeployment(figure) == nil {
				return engine.Arrange{Place: []engine.Placement{{Trooper: id, Pose: figure.Pose}}}
			}
		}
	}
	return nil
}
