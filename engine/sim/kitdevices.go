package sim

import (
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/rules"
)

var deviceKits = []kit{
	minelayer("minelayer", "shock-mines"), minelayer("minelayer (2)", "cybermines", "crazykoala"),
	carrying("em-mines", "drop-bears"), carrying("madtraps", "wildparrot"), carrying("armed-turret-combi-rifle"),
	carrying("pitcher", "fastpanda", "deployable-repeater"), carrying("shock-mine-dispenser", "dazer"),
	carrying("disco-baller", "deactivator"), carrying("deployable-cover", "d-charges"),
}

func minelayer(skill string, weapons ...string) kit {
	return func(list *army.List, trooper int) {
		having(skill)(list, trooper)
		carrying(weapons...)(list, trooper)
	}
}

// spot puts a thing anywhere that it may go, or else gives it up.
func (p player) spot(question engine.ChooseSpot) engine.TakeSpot {
	anywhere := p.Table.Size.Mul(p.random.Float64()).Vec3(question.From.At.Z())
	if placing, refusal := rules.NearestSpot(&p.Situation, question.At(anywhere)); refusal == nil && p.oneIn(3) {
		return engine.TakeSpot{At: &placing.Thing.At}
	}
	if placing, found := rules.LikelySpot(&p.Situation, question.Placing); found {
		return engine.TakeSpot{At: &placing.Thing.At}
	}
	return engine.TakeSpot{}
}
