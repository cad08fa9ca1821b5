package setup

import (
	"firelane/app/board"
	"firelane/engine"
	"firelane/engine/edition"
	"firelane/render"
	"firelane/render/ui"
)

// missionChoice is the mission that the players have picked, among those on offer.
type missionChoice struct {
	offered []engine.Mission
	chosen  int
}

func newMissionChoice() missionChoice { return missionChoice{offered: edition.N5().Missions} }

func (c missionChoice) mission() engine.Mission { return c.offered[c.chosen] }

// agree writes the choice into a set-up.
func (c missionChoice) agree(setup *engine.Setup) { setup.Mission = c.mission().ID }

// missionPicker is the set-up's line for the mission.
func (s *Screen) missionPicker() ui.Widget {
	return line("Mission", ui.Text(s.missions.mission().Name).OneLine(), ui.Button{Label: "Another mission…", OnClick: s.offerMissions})
}

func (s *Screen) offerMissions() {
	s.Shell.Open(func() ui.Widget {
		list := ui.Column().Gap(4)
		for i, mission := range s.missions.offered {
			list.Add(ui.Button{Label: mission.Name, Align: ui.Start, Selected: i == s.missions.chosen, OnClick: func() {
				s.Shell.Dismiss()
				s.missions.chosen = i
			}})
		}
		return ui.Dialog("Choose a mission", 480, list, s.Shell.DismissButton("Cancel"))
	})
}

// preview is the table with what the mission puts on it.
func (s *Screen) preview() render.Picture {
	table := s.table.Scenery
	return render.Picture{Table: table, Zones: board.UnclaimedZones(s.missions.mission(), table), Overlay: board.ZoneMarks(table.Zones)}
}
