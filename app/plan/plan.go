// Package plan measures and words the printed plan from which a real table is set out.
package plan

import (
	"cmp"
	"fmt"

	"firelane/app/words"
	"firelane/engine"
	"firelane/engine/mission"
	"firelane/maps"
	"firelane/maps/jsonfile"
	"firelane/render/printout"
	"firelane/scene"
)

// Write saves the plan of a file, and of the table built from it, as a PDF: whole or not at all.
// The warning, unless it is empty, says what could not be printed.
func Write(path string, file *maps.File, table *scene.Table, layout *mission.Layout, paper printout.Paper) (warning string, err error) {
	const mostShown = 12
	p := compose(file, table, layout)
	p.Paper = paper
	document, lacking, err := p.PDF()
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	if len(lacking) > 0 {
		warning = fmt.Sprintf(`The plan has "?" for %s that its font lacks: %.*s`, words.Count(len(lacking), "character"), mostShown, string(lacking))
	}
	return warning, jsonfile.WriteBytes(path, document)
}

func compose(file *maps.File, table *scene.Table, layout *mission.Layout) printout.Plan {
	surveys := surveyAll(file, table)
	agreed := agreements(surveys)
	p := printout.Plan{
		Title:    cmp.Or(file.Name, "Table plan"),
		Subtitle: fmt.Sprintf("%s × %s · %s", words.Length(table.Size.X()), words.Length(table.Size.Y()), words.Count(len(surveys), "piece")),
		Table:    table,
		Key: []string{
			"The grid is numbered in inches. ● and ○ are the points of each piece that the list of positions measures to.",
			"A dashed piece lies under another. Dotted green lines bound terrain zones.",
		},
		Lists: []printout.List{positions(surveys, table.Size), zones(file.Zones, table), agreed, parts(surveys)},
	}
	if agreed.Rows != nil {
		p.Key = append(p.Key, "A piece with a thick violet frame blocks no sight. One with a violet cross has no entry.")
	}
	for _, player := range engine.Players {
		zone := layout.Zone(scene.Side(player + 1))
		p.Deployment = append(p.Deployment, printout.Area{Name: "Deployment, " + words.Length(zone.Max.Y()-zone.Min.Y()), Box: zone})
	}
	addMission(&p, layout)
	for _, s := range surveys {
		p.Marks = append(p.Marks, s.Mark)
	}
	for i := range table.Zones {
		p.Terrain = append(p.Terrain, zoneTag(i))
	}
	return p
}
