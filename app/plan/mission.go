package plan

import (
	"fmt"
	"slices"

	"firelane/app/words"
	"firelane/engine/mission"
	"firelane/render/printout"
)

// addMission draws a mission's areas and objectives, and lists where they are.
func addMission(p *printout.Plan, layout *mission.Layout) {
	list := printout.List{
		Title: fmt.Sprintf("%s, at %d points", layout.Name, layout.Points), Notes: []string{howToMeasure},
		Columns: []printout.Column{{Heading: "Name", Share: 0.3}, {Heading: "Centre, or corners", Share: 0.2}, {Share: 0.2}, {Heading: "Note", Share: 0.3}},
	}
	for _, f := range layout.Fixtures {
		note := ""
		if f.Displaced() {
			note = "moved " + words.Shift(f.Shift)
		}
		p.Objectives = append(p.Objectives, printout.Area{Name: string(f.Name), Box: f.Bounds()})
		list.Rows = append(list.Rows, []string{string(f.Name), position(f.At.Vec2(), p.Table.Size), "", note})
	}
	for i, r := range slices.Concat(layout.Regions, layout.Excluded) {
		note := "scoring area"
		if i >= len(layout.Regions) {
			note = "no deployment"
		}
		p.Areas = append(p.Areas, printout.Area{Name: string(r.Name), Box: r.Box})
		list.Rows = append(list.Rows, []string{string(r.Name), position(r.Min.Vec2(), p.Table.Size), position(r.Max.Vec2(), p.Table.Size), note})
	}
	if list.Rows != nil {
		p.Subtitle += " · " + layout.Name
		p.Lists = append(p.Lists, list)
	}
}
