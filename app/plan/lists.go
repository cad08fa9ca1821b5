package plan

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"firelane/app/words"
	"firelane/maps"
	"firelane/render/printout"
	"firelane/scene"
)

const howToMeasure = "Distances are inches in from the nearest edges: West or East, then South or North. A negative one is past the edge."

func positions(surveys []survey, tableSize mgl64.Vec2) printout.List {
	list := printout.List{
		Title: "Positions",
		Notes: []string{howToMeasure, "● and ○ are corners of the piece's foot, as drawn, or ● alone is the centre of a round piece. Angles are anticlockwise from east."},
		Columns: []printout.Column{
			{Heading: "No.", Share: 0.06}, {Heading: "Piece", Share: 0.29}, {Heading: "● is at", Share: 0.17},
			{Heading: "○ is at", Share: 0.17}, {Heading: "Angle", Share: 0.08}, {Heading: "Stands on", Share: 0.23},
		},
	}
	for i, s := range surveys {
		var places [2]string
		for j, p := range s.Points {
			places[j] = position(p, tableSize)
		}
		angle := math.Mod(math.Mod(math.Round(float64(s.Turn)), 360)+360, 360)
		list.Rows = append(list.Rows, []string{strconv.Itoa(i + 1), s.name(), places[0], places[1], fmt.Sprintf("%g°", angle), s.footing()})
	}
	return list
}

// position is a point's distances from its two nearest edges, as in `W 12.5  N 3.0`.
func position(p, tableSize mgl64.Vec2) string {
	from := func(near, far string, along, side float64) string {
		if along > side/2 {
			return far + " " + inches(side-along)
		}
		return near + " " + inches(along)
	}
	return from("W", "E", p.X(), tableSize.X()) + "   " + from("S", "N", p.Y(), tableSize.Y())
}

// inches is a length to a tenth of an inch. Rounding to a whole number first leaves no negative zero.
func inches(mm float64) string {
	return fmt.Sprintf("%.1f", float64(int(math.Round(10*mm/scene.Inch)))/10)
}

func (s survey) name() string {
	if s.Name != "" && s.Kind != "" {
		return fmt.Sprintf("%s (%s)", s.Name, s.Kind)
	}
	return s.part()
}

// part is what to fetch from the shelf.
func (s survey) part() string {
	if s.Plan != nil && s.Plan.Storeys > 1 {
		return fmt.Sprintf("%s, %d storeys", s.Kind, s.Plan.Storeys)
	}
	return cmp.Or(string(s.Kind), s.Name, "shape")
}

func (s survey) footing() string {
	switch {
	case s.level <= scene.Contact && s.Covered:
		return fmt.Sprintf("the table, under no. %d", s.cover+1)
	case s.level <= scene.Contact:
		return "the table"
	case s.support == nothing:
		return inches(s.level) + `" up`
	}
	return fmt.Sprintf(`no. %d, %s" up`, s.support+1, inches(s.level))
}

func zoneTag(index int) string { return "Z" + strconv.Itoa(index+1) }

// zones gives each zone a row for every few corners.
func zones(drawn maps.Zones, table *scene.Table) printout.List {
	const cornersInRow = 2
	list := printout.List{
		Title: "Terrain zones", Notes: []string{howToMeasure},
		Columns: []printout.Column{
			{Heading: "No.", Share: 0.06}, {Heading: "Zone, and its effect on fire", Share: 0.43}, {Heading: "Terrain", Share: 0.17},
			{Heading: "Corners", Share: 0.17}, {Share: 0.17},
		},
	}
	for i, zone := range drawn {
		row := []string{zoneTag(i), words.Zone(table.Zones[i]), terrain(zone)}
		for corners := range slices.Chunk(zone.Footprint, cornersInRow) {
			for _, corner := range corners {
				row = append(row, position(corner, table.Size))
			}
			list.Rows, row = append(list.Rows, row), []string{"", "", ""}
		}
	}
	return list
}

func terrain(zone maps.Zone) string {
	if zone.Terrain == scene.NoTerrain {
		return ""
	}
	return zone.Terrain.String()
}

// agreements lists the pieces that play otherwise than they look.
func agreements(surveys []survey) printout.List {
	list := printout.List{
		Title:   "Agreed by the players",
		Columns: []printout.Column{{Heading: "No.", Share: 0.06}, {Heading: "Piece", Share: 0.6}, {Heading: "Agreed", Share: 0.34}},
	}
	for i, s := range surveys {
		var terms []string
		if s.SeeThrough {
			terms = append(terms, "blocks no sight")
		}
		if s.NoEntry {
			terms = append(terms, "no entry")
		}
		if terms != nil {
			list.Rows = append(list.Rows, []string{strconv.Itoa(i + 1), s.name(), strings.Join(terms, ", ")})
		}
	}
	return list
}

// parts counts the pieces that are alike to the millimetre.
func parts(surveys []survey) printout.List {
	type part struct {
		name string
		size mgl64.Vec3
	}
	var kinds []part
	numbers := map[part][]string{}
	for i, s := range surveys {
		size := cmp.Or(s.Extent(), s.size)
		p := part{s.part(), mgl64.Vec3{math.Round(size.X()), math.Round(size.Y()), math.Round(size.Z())}}
		if numbers[p] = append(numbers[p], strconv.Itoa(i+1)); len(numbers[p]) == 1 {
			kinds = append(kinds, p)
		}
	}
	slices.SortFunc(kinds, func(a, b part) int { return cmp.Or(cmp.Compare(a.name, b.name), slices.Compare(b.size[:], a.size[:])) })
	list := printout.List{
		Title: "Parts", Notes: []string{"Sizes are length × depth × height."},
		Columns: []printout.Column{
			{Heading: "Count", Share: 0.08}, {Heading: "Kind", Share: 0.27}, {Heading: "Millimetres", Share: 0.17},
			{Heading: "Inches", Share: 0.17}, {Heading: "Numbers", Share: 0.31},
		},
	}
	for _, p := range kinds {
		x, y, z := p.size.Elem()
		list.Rows = append(list.Rows, []string{
			strconv.Itoa(len(numbers[p])), p.name, fmt.Sprintf("%g × %g × %g", x, y, z),
			inches(x) + " × " + inches(y) + " × " + inches(z), strings.Join(numbers[p], ", "),
		})
	}
	return list
}
