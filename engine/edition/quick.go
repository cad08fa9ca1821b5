package edition

import (
	"firelane/engine"
	"firelane/engine/army"
	"firelane/engine/mission"
	"firelane/engine/rules"
	"firelane/los"
)

// QuickSetup is a Standard Game between the starter squads, with the Coach on and
// each Lieutenant drawn at random. intN gives a number below its argument.
func QuickSetup(intN func(int) int) engine.Setup {
	setup := engine.Setup{Edition: N5ID, Mission: mission.Standard(), Points: 150, Quick: true, Coach: true, Templates: los.DefaultTemplateSizes()}
	squads := army.Starters()
	for player, name := range [...]string{"Blue", "Orange"} {
		setup.Seats[player] = engine.Seat{Name: name, Army: rules.Led(squads[player], intN)}
	}
	return setup
}
