package sim

import (
	"math/rand/v2"
	"slices"

	"firelane/engine"
	"firelane/engine/army"
)

// rearm gives every trooper two more weapons from anywhere on the chart, ahead of its own, so that all of it is exercised.
func rearm(setup *engine.Setup, random *rand.Rand) {
	chart := army.Chart()
	for _, player := range engine.Players {
		list := setup.Seats[player].Army.Clone()
		for _, entry := range list.Troopers {
			extra := []army.Carried{{ID: pick(random, chart).ID.Base()}, {ID: pick(random, chart).ID.Base()}}
			entry.Profiles[0].Weapons = slices.Concat(extra, entry.Profiles[0].Weapons)
		}
		setup.Seats[player].Army = list.Charted()
	}
}
