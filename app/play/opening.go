package play

import (
	"firelane/app/board"
	"firelane/render"
	"firelane/render/ui"
)

// openingStage is the stage for what is asked before the first turn.
func openingStage(moment) stage { return nil }

func (m moment) deploymentZones() []render.Zone { return board.DeploymentZones(m.Mission, m.Table) }

// clocks shows the time that each player has left.
func (*Screen) clocks() ui.Widget { return nil }
