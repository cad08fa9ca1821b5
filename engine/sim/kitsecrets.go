package sim

import (
	"math/rand/v2"

	"firelane/engine"
)

var secretKits = []kit{
	having("camouflage", "mimetism (-3)", "surprise-attack (-3)"), having("camouflage (1 Use)"),
	having("hidden-deployment", "camouflage", "surprise-attack (CC-6)"), having("hidden-deployment"),
	having("impersonation", "surprise-attack (-6)"), having("impersonation (IMP-2)"), having("sensor"), having("biometric-visor"),
	having("decoy (2)"), having("decoy (1)", "camouflage"), having("holomask"), having("holoprojector", "surprise-attack (-3)"), having("holoprojector", "holomask"),
}

// stepsOut now and then has a trooper in disguise try to step out, which no prompt asks for. It reports whether one did.
func stepsOut(game *engine.Game, random *rand.Rand) bool {
	if random.IntN(12) > 0 {
		return false
	}
	side := pick(random, engine.Players[:])
	for _, trooper := range game.View(side.Private()).Troopers {
		if trooper.Guise.Disguised() && trooper.Owner == side && random.IntN(2) == 0 && game.Answer(engine.StepOut{Trooper: trooper.ID}) == nil {
			return true
		}
	}
	return false
}
