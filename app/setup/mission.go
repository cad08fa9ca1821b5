package setup

import (
	"firelane/app/board"
	"firelane/app/words"
	"firelane/app/worktop"
	"firelane/engine"
	"firelane/engine/mission"
	"firelane/render"
	"firelane/render/ui"
)

// missionPicker is the set-up's line for the mission.
func (s *Screen) missionPicker() ui.Widget {
	offer := func() {
		worktop.OfferMissions(s.Shell, s.Files, s.setup.Mission, func(chosen *mission.File) { s.setup.Mission = chosen })
	}
	return line("Mission", ui.Text(s.setup.Mission.Name).OneLine(), ui.Button{Label: "Another mission…", OnClick: offer})
}

// missionLayout is the chosen mission on the chosen table.
func (s *Screen) missionLayout() *mission.Layout {
	if table := s.table.Scenery; s.setOn != table || s.setOut.File != s.setup.Mission || s.setOut.Points != s.setup.Points {
		s.setOn, s.setOut = table, s.setup.Mission.On(table, s.setup.Points)
	}
	return s.setOut
}

func (s *Screen) missionWarnings() (sentences []string) {
	for _, fixture := range s.missionLayout().Fixtures {
		if fixture.Displaced() {
			sentences = append(sentences, words.Displaced(fixture.Name, fixture.Shift))
		}
	}
	return sentences
}

// preview is the table with what the mission puts on it.
func (s *Screen) preview() render.Picture {
	table := s.table.Scenery
	picture := render.Picture{Table: table, Zones: board.UnclaimedZones(s.missionLayout()), Overlay: board.ZoneMarks(table.Zones)}
	board.ShowMission(&picture, s.missionLayout(), engine.State{})
	return picture
}
