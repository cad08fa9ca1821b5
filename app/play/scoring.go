package play

import (
	"firelane/render"
	"firelane/render/ui"
)

// scoringStage is the stage for what is asked by the mission.
func scoringStage(moment) stage { return nil }

// missionMarks shows the objectives.
func (moment) missionMarks() (marks render.Overlay) { return marks }

// score shows how the mission stands.
func (*Screen) score() ui.Widget { return nil }
