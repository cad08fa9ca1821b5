package army_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"firelane/engine/army"
)

// members reads each name as a Unit and, after a slash, an option.
func members(names ...string) (entries []army.Entry) {
	for _, name := range names {
		unit, option, _ := strings.Cut(name, "/")
		entries = append(entries, army.Entry{Unit: unit, Option: option, Profiles: []army.Profile{{}}})
	}
	return entries
}

var anyType = []army.TeamType{army.Duo, army.Haris, army.Core}

func chartOf(wildcards []army.TeamLine, lines ...army.TeamLine) (army.TeamChart, army.TeamKind) {
	kind := army.TeamKind{Name: "kind", Types: anyType, Lines: lines}
	return army.TeamChart{Most: army.TeamLimits{Duo: 9, Haris: 2, Core: 1}, Kinds: []army.TeamKind{kind}, Wildcards: wildcards}, kind
}

func TestExampleCreatingAFireteam(t *testing.T) {
	same := []string{"Line"}
	chart, kind := chartOf(nil,
		army.TeamLine{Unit: "Line", Min: 1, Max: 5}, army.TeamLine{Unit: "Medic", Max: 1, CountsAs: same},
		army.TeamLine{Unit: "Chief", Max: 1, CountsAs: same}, army.TeamLine{Unit: "Hunter", Option: "FTO", Max: 1})
	team := members("Line", "Line", "Line", "Medic", "Chief")
	assert.True(t, chart.Allows(kind, army.Core, team))
	assert.Equal(t, 5, chart.Level(kind, team))
	assert.False(t, chart.Allows(kind, army.Haris, team), "a Haris has three")
	assert.False(t, chart.Allows(kind, army.Duo, members("Medic", "Chief")), "below a minimum")
	assert.False(t, chart.Allows(kind, army.Haris, members("Line", "Medic", "Medic")), "over a maximum")
	assert.False(t, chart.Allows(kind, army.Duo, members("Line", "Hunter")))
	assert.True(t, chart.Allows(kind, army.Duo, members("Line", "Hunter/Hunter FTO-2")))
}

func TestExampleWildcards(t *testing.T) {
	chart, kind := chartOf([]army.TeamLine{{Unit: "Police", Max: 3}}, army.TeamLine{Unit: "Line", Min: 1, Max: 5})
	assert.True(t, chart.Allows(kind, army.Core, members("Line", "Line", "Police", "Police", "Police")))
	assert.False(t, chart.Allows(kind, army.Core, members("Line", "Police", "Police", "Police", "Police")))
	kind.NoWildcards = true
	assert.False(t, chart.Allows(kind, army.Duo, members("Line", "Police")))
}

func TestExampleFireteamLevelBonuses(t *testing.T) {
	starred := func(unit string, most int) army.TeamLine {
		return army.TeamLine{Unit: unit, Max: most, Starred: true, CountsAs: []string{"Morat"}}
	}
	chart, kind := chartOf(nil, starred("Vanguard", 5), starred("Kurgat", 3), starred("Yaogat", 5), starred("Kaitok", 3),
		army.TeamLine{Unit: "Kyosot", Max: 2}, army.TeamLine{Unit: "Zabuk", Max: 1})
	assert.Equal(t, 5, chart.Level(kind, members("Kurgat", "Kurgat", "Kurgat", "Yaogat", "Kaitok")))
	assert.Equal(t, 3, chart.Level(kind, members("Vanguard", "Vanguard", "Vanguard", "Kyosot", "Zabuk")))
	assert.Equal(t, 1, chart.Level(kind, members("Vanguard", "Kyosot")))
	assert.False(t, chart.Allows(kind, army.Duo, members("Kyosot", "Zabuk")), "one starred Unit is needed")
}
