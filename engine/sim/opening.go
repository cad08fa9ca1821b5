package sim

import (
	"math/rand/v2"
	"slices"

	"firelane/engine"
	"firelane/engine/edition"
	"firelane/maps"
	"firelane/scene"
)

// anySetup is a quick game or, more often, one that opens in full, between starter armies that have yet to name their Lieutenants.
func anySetup(random *rand.Rand, layout *maps.File) engine.Setup {
	setup := edition.QuickSetup(random.IntN)
	if setup.Quick = random.IntN(4) == 0; !setup.Quick {
		if setup.Points = 300; layout.Size.Y() < 40*scene.Inch {
			setup.Points = 150
		}
		for player, list := range pick(random, edition.Size{Points: setup.Points}.Matchups()) {
			setup.Seats[player].Army = list
		}
	}
	return setup
}

// opening deploys automatically, keeping any trooper back. If there is no room, the refusal ends the game as a fault.
func (p player) opening() engine.Answer {
	question, deploys := p.Prompt.Question.(engine.ChooseDeployment)
	if !deploys {
		return nil
	}
	troopers := slices.Clone(question.Waiting)
	p.random.Shuffle(len(troopers), func(i, j int) { troopers[i], troopers[j] = troopers[j], troopers[i] })
	placements, _ := edition.SuggestDeployment(&p.Situation, troopers[min(question.Reserves, len(troopers)):])
	if len(placements) == 0 {
		return engine.ConfirmDeployment{}
	}
	return engine.Arrange{Place: placements}
}
