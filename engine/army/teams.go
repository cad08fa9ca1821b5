package army

import (
	"cmp"
	"slices"
	"strings"
)

// TeamType is a type of Fireteam.
type TeamType string

// The types of Fireteam.
const (
	Duo   TeamType = "duo"
	Haris TeamType = "haris"
	Core  TeamType = "core"
)

// MostInTeam is the size of the largest Fireteam.
const MostInTeam = 5

// takes reports whether a Fireteam of the type may be created with so many members.
func (t TeamType) takes(members int) bool {
	return t == Duo && members == 2 || t == Haris && members == 3 || t == Core && members >= 3 && members <= MostInTeam
}

// TeamChart is an army's Fireteams Chart.
type TeamChart struct {
	Most  TeamLimits `json:"most"`
	Kinds []TeamKind `json:"kinds"`
	// Wildcards may be part of a Fireteam of any kind.
	Wildcards []TeamLine `json:"wildcards,omitempty"`
}

// TeamLimits is how many Fireteams of each type may be on the table at once.
type TeamLimits struct {
	Duo   int `json:"duo,omitzero"`
	Haris int `json:"haris,omitzero"`
	Core  int `json:"core,omitzero"`
}

// Of is the limit for one type.
func (l TeamLimits) Of(t TeamType) int {
	return map[TeamType]int{Duo: l.Duo, Haris: l.Haris, Core: l.Core}[t]
}

// TeamKind is one table of a chart.
type TeamKind struct {
	Name  string     `json:"name"`
	Types []TeamType `json:"types"`
	Lines []TeamLine `json:"lines"`
	// NoWildcards and Grants, the skills that every member gains, come from the table's notes.
	NoWildcards bool   `json:"noWildcards,omitzero"`
	Grants      []Rule `json:"grants,omitempty"`
}

// TeamLine is one Unit in a table.
type TeamLine struct {
	Unit string `json:"unit"`
	// Option, such as "FTO", must be in the name of the trooper's option.
	Option string `json:"option,omitzero"`
	Min    int    `json:"min,omitzero"`
	Max    int    `json:"max"`
	// Starred lines must supply at least one member between them.
	Starred bool `json:"starred,omitzero"`
	// CountsAs is the terms in brackets: Units or labels that count towards the Fireteam Level.
	CountsAs []string `json:"countsAs,omitempty"`
}

// UnitName is what a chart calls the trooper: its Unit or, lacking one, its first profile.
func (e Entry) UnitName() string { return cmp.Or(e.Unit, e.Profiles[0].Name) }

func (l TeamLine) lists(e Entry) bool {
	return strings.EqualFold(l.Unit, e.UnitName()) && strings.Contains(e.Option, l.Option)
}

// Kind finds a table by its name.
func (c TeamChart) Kind(name string) TeamKind {
	if i := slices.IndexFunc(c.Kinds, func(k TeamKind) bool { return k.Name == name }); i >= 0 {
		return c.Kinds[i]
	}
	return TeamKind{}
}

func (c TeamChart) lines(kind TeamKind) []TeamLine {
	if kind.NoWildcards {
		return kind.Lines
	}
	return slices.Concat(kind.Lines, c.Wildcards)
}

// Lists reports whether a trooper could be in a Fireteam of a kind.
func (c TeamChart) Lists(kind TeamKind, e Entry) bool {
	return slices.ContainsFunc(c.lines(kind), func(l TeamLine) bool { return l.lists(e) })
}

// Allows reports whether a Fireteam of a kind and a type may be created from these members.
func (c TeamChart) Allows(kind TeamKind, t TeamType, members []Entry) bool {
	if !slices.Contains(kind.Types, t) || !t.takes(len(members)) || c.Most.Of(t) == 0 {
		return false
	}
	lines := c.lines(kind)
	counts := make([]int, len(lines))
	for _, member := range members {
		i := slices.IndexFunc(lines, func(l TeamLine) bool { return l.lists(member) })
		if i < 0 {
			return false
		}
		counts[i]++
	}
	needsStar, hasStar := false, false
	for i, line := range lines {
		if counts[i] < line.Min || counts[i] > line.Max {
			return false
		}
		needsStar, hasStar = needsStar || line.Starred, hasStar || line.Starred && counts[i] > 0
	}
	return hasStar || !needsStar
}

// Level is the Fireteam Level: the most members who belong to, or count as, one Unit.
func (c TeamChart) Level(kind TeamKind, members []Entry) (level int) {
	lines, counts := c.lines(kind), map[string]int{}
	for _, member := range members {
		terms := []string{member.UnitName()}
		if i := slices.IndexFunc(lines, func(l TeamLine) bool { return l.lists(member) }); i >= 0 {
			terms = append(terms, lines[i].CountsAs...)
		}
		for i := range terms {
			terms[i] = strings.ToLower(terms[i])
		}
		slices.Sort(terms)
		for _, term := range slices.Compact(terms) {
			counts[term]++
			level = max(level, counts[term])
		}
	}
	return level
}
